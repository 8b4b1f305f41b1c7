// The hand-written syntax of the types, for their descriptors.
#ifndef MLIRC_LLVM_TYPES_SYNTAX_H
#define MLIRC_LLVM_TYPES_SYNTAX_H

#include <mlirc/syntax.h>

mlirc_param mc_llvm_parse_nested_param(mlirc_parser *parser);
void mc_llvm_print_nested_param(mlirc_printer *printer, mlirc_param param);

mlirc_type *mc_llvm_parse_token(mlirc_parser *parser, const mlirc_type_def *def);
void mc_llvm_print_token(mlirc_printer *printer, mlirc_type *type);

mlirc_type *mc_llvm_parse_struct(mlirc_parser *parser, const mlirc_type_def *def);
void mc_llvm_print_struct(mlirc_printer *printer, mlirc_type *type);

mlirc_type *mc_llvm_parse_function_type(mlirc_parser *parser, const mlirc_type_def *def);
void mc_llvm_print_function_type(mlirc_printer *printer, mlirc_type *type);

mlirc_type *mc_llvm_parse_target_type(mlirc_parser *parser, const mlirc_type_def *def);
void mc_llvm_print_target_type(mlirc_printer *printer, mlirc_type *type);

// Gives a named struct its body: a literal struct, or void to declare it opaque. Returns why it
// can't have that body, or NULL.
const char *mc_llvm_define_struct(mlirc_type *type, mlirc_type *body);

// Whether the context has several structs with this one's name.
bool mc_llvm_has_namesake(const mlirc_type *type);

// The first struct of this name that has this body, or none yet.
mlirc_type *mc_llvm_struct_for_body(mlirc_string name, mlirc_type *body);

#endif
