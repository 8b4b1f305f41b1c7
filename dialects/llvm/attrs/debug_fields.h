// What the table of debug info attributes is made of.
#ifndef MLIRC_LLVM_ATTRS_DEBUG_FIELDS_H
#define MLIRC_LLVM_ATTRS_DEBUG_FIELDS_H

#include "attrs/define.h"

#include <mlirc/llvm_debug.h>

extern const mlirc_attr_constraint mc_di_node, mc_di_nodes, mc_di_type, mc_di_scope, mc_di_variable,
    mc_di_computed, mc_di_value, mc_di_values, mc_di_file, mc_di_compile_unit,
    mc_di_subroutine_type, mc_di_global_variable, mc_di_operation;

extern const mlirc_enum_def mc_di_emission_kinds, mc_di_name_table_kinds, mc_di_node_flags,
    mc_di_subprogram_flags, mc_di_checksum_kinds, mc_di_enum_kinds, mc_di_fixed_point_kinds;

// DWARF's constants, by their standard names.
extern const mlirc_enum_def mc_dwarf_tags, mc_dwarf_encodings, mc_dwarf_languages,
    mc_dwarf_language_names, mc_dwarf_calling_conventions, mc_dwarf_macro_kinds,
    mc_dwarf_operations;

// The syntax of one operation of an expression: on its own, and in a list.
mlirc_attr *mc_di_parse_operation(mlirc_parser *parser, const mlirc_attr_def *def);
void mc_di_print_operation(mlirc_printer *printer, mlirc_attr *attr);
mlirc_param mc_di_parse_listed_operation(mlirc_parser *parser);
void mc_di_print_listed_operation(mlirc_printer *printer, mlirc_param listed);

#endif
