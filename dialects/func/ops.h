// What the files of the `func` dialect share.
#ifndef MLIRC_FUNC_OPS_H
#define MLIRC_FUNC_OPS_H

#include <mlirc/builtin.h>
#include <mlirc/canonicalize.h>
#include <mlirc/func.h>
#include <mlirc/inlining.h>

// In the order of their kinds.
extern const mlirc_op_def mc_func_ops[];

extern const mlirc_canonical_methods mc_func_canonical;
extern const mlirc_inlining_methods mc_func_inlining;

// The inputs or the results of a function.
typedef struct side {
  const char *noun;
  const char *attrs_property;
  size_t (*count)(const mlirc_type *type);
  mlirc_type *(*type)(const mlirc_type *type, size_t index);
} side;

extern const side mc_func_inputs, mc_func_results;

// NULL if there are none.
mlirc_attr *mc_func_attrs_at(const mlirc_op *op, const side *side, size_t index);

static inline mlirc_block *entry_of(const mlirc_op *function) {
  return mlirc_region_entry(mlirc_op_region(function, 0));
}

static inline bool is_function_type(mlirc_type *type) {
  return type && mlirc_type_kind_of(type) == MLIRC_TYPE_FUNCTION;
}

void mc_func_parse_function(mlirc_parser *parser, mlirc_draft *draft);
void mc_func_print_function(mlirc_printer *printer, mlirc_op *function);
void mc_func_parse_indirect_call(mlirc_parser *parser, mlirc_draft *draft);
void mc_func_print_indirect_call(mlirc_printer *printer, mlirc_op *call);

// What a call's attributes, and its callee's, will tell LLVM.
bool mc_func_returns_twice(mlirc_op *call);
bool mc_func_is_tail_call(mlirc_op *call);

#endif
