// What the files of the `arith` dialect share.
#ifndef MLIRC_DIALECTS_ARITH_PARTS_H
#define MLIRC_DIALECTS_ARITH_PARTS_H

#include "algebra.h"

#include <mlirc/arith.h>

// attrs.c
extern const mlirc_attr_def mc_arith_attrs[];
extern const mlirc_attr_constraint mc_arith_is_overflow, mc_arith_is_integer_predicate,
    mc_arith_is_float_predicate, mc_arith_is_rounding;

// types.c
extern const mlirc_type_constraint mc_arith_is_fixed_integer_like, mc_arith_is_index_castable,
    mc_arith_is_bitcastable;
bool mc_arith_verify_cast(mlirc_op *op);
bool mc_arith_verify_widening(mlirc_op *op);
bool mc_arith_verify_narrowing(mlirc_op *op);
bool mc_arith_verify_index_cast(mlirc_op *op);
bool mc_arith_verify_bitcast(mlirc_op *op);
bool mc_arith_verify_select(mlirc_op *op);

// constant.c
extern const mlirc_attr_constraint mc_arith_is_constant_value;
void mc_arith_parse_constant(mlirc_parser *parser, mlirc_draft *draft);
void mc_arith_print_constant(mlirc_printer *printer, mlirc_op *op);
void mc_arith_name_constant(mlirc_printer *printer, mlirc_op *op);
bool mc_arith_verify_constant(mlirc_op *op);
bool mc_arith_fold_constant(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results);
mlirc_op *mc_arith_materialize(mlirc_builder *builder, mlirc_attr *value, mlirc_type *type);

// fold.c
extern const algebra mc_arith_algebra;
extern const mlirc_canonical_methods mc_arith_canonical;
bool mc_arith_fold(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results);

#endif
