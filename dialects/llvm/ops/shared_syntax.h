// Pieces of hand-written syntax that several ops use.
#ifndef MLIRC_LLVM_OPS_SHARED_SYNTAX_H
#define MLIRC_LLVM_OPS_SHARED_SYNTAX_H

#include "ops/ops.h"

// An enumeration's keyword that is left out for the value 0. A space follows it.
void mc_llvm_parse_modifier(mlirc_parser *parser, mlirc_draft *draft, const char *property,
                            const mlirc_enum_def *enumeration);
void mc_llvm_print_modifier(mlirc_printer *printer, mlirc_op *op, const char *property,
                            const mlirc_enum_def *enumeration);

// An optional ` comdat(@table::@selector)`.
void mc_llvm_parse_comdat(mlirc_parser *parser, mlirc_draft *draft);
void mc_llvm_print_comdat(mlirc_printer *printer, mlirc_op *op);

// An optional ` ["tag"(%a : i32), ...]`.
void mc_llvm_parse_bundles(mlirc_parser *parser, mlirc_draft *draft);
void mc_llvm_print_bundles(mlirc_printer *printer, mlirc_op *op);

// Gathers the dictionaries of a signature's arguments, at no cost while all are empty.
typedef struct argument_attrs {
  attr_vec given; // up to the last one that isn't empty, with NULL for the empty ones
  size_t count;
} argument_attrs;

// Notes the next argument's dictionary, which may be NULL.
void mc_llvm_add_argument_attrs(mlirc_context *ctx, argument_attrs *all, mlirc_attr *dictionary);

// Sets `arg_attrs` unless all are empty, and frees the list.
void mc_llvm_finish_argument_attrs(mlirc_context *ctx, argument_attrs *all, mlirc_draft *draft);

// What follows a signature's arrow. Sets `res_attrs`, and returns NULL for `()`.
mlirc_type *mc_llvm_parse_result(mlirc_parser *parser, mlirc_draft *draft);
void mc_llvm_print_result(mlirc_printer *printer, mlirc_op *op, mlirc_type *type);

// `type {attributes}`. The dictionary may be NULL.
void mc_llvm_print_parameter(mlirc_printer *printer, mlirc_type *type, mlirc_attr *dictionary);

static inline void print_own_name(mlirc_printer *printer, mlirc_op *op) {
  mlirc_print_symbol_name(printer, mlirc_string_attr_value(mlirc_symbol_name(op)));
}

#endif
