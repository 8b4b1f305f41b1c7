// Reduces a module to what MLIR 22 reads, and translates to the same program.
#include "reduce/reduce.h"

#include <mlirc/llvm_translation.h>
#include <mlirc/text.h>

#include <string.h>

// One thing may be a hint in one place and not in another, so each severity is counted apart.
static bool is_first_report(reducer *self, const char *what, mlirc_severity severity) {
  mlirc_attr *words = mlirc_string_attr(self->ctx, mlirc_string_of(what));
  map_value *seen = mc_map_slot(self->ctx, &self->reported, words);
  bool is_first = !(seen->number & 1U << severity);
  seen->number |= 1U << severity;
  return is_first;
}

void mc_reduce_leave_out(reducer *self, mlirc_op *op, const char *what) {
  if (is_first_report(self, what, MLIRC_WARNING))
    mlirc_op_report(op, MLIRC_WARNING, "left out %s, which MLIR 22 has no place for", what);
}

void mc_reduce_refuse(reducer *self, mlirc_op *op, const char *what) {
  self->failed = true;
  if (is_first_report(self, what, MLIRC_ERROR))
    mlirc_op_report(op, MLIRC_ERROR,
                    "MLIR 22 has no place for %s, and leaving it out would change the program",
                    what);
}

// What an op is, if MLIR 22 has no such op. Otherwise NULL.
static const char *missing_op(reducer *self, const mlirc_op *op) {
  const mlirc_dialect_def *dialect = mlirc_op_dialect(op);
  if (!dialect || !mlirc_op_def_of(op) ||
      (dialect->mirrors_mlir && !mlirc_op_def_of(op)->is_extension))
    return NULL;
  return mlirc_llvm_family_of(mlirc_llvm_op_kind(op)) == MLIRC_LLVM_FAMILY_FUNCLET
             ? "a funclet"
             : mlirc_format(self->ctx, "the op '%s'", mlirc_op_name(op));
}

// MLIR 22 would take these for discardable attributes, and ignore them.
static void reduce_properties(reducer *self, mlirc_op *op) {
  const mlirc_property_def *each = mlirc_llvm_op_kind(op) ? mlirc_op_def_of(op)->properties : NULL;
  for (; each && each->name && !self->keeps_attributes; each++) {
    if (!each->is_extension || !mlirc_op_property(op, each->name))
      continue;
    const char *what = mlirc_format(self->ctx, "the '%s' of an %s", each->name, mlirc_op_name(op));
    bool is_hint = strcmp(each->name, MLIRC_LLVM_PROP(convergent)) != 0;
    (is_hint ? mc_reduce_leave_out : mc_reduce_refuse)(self, op, what);
    mlirc_op_set_property(op, each->name, NULL);
  }
}

#define CONVENTION_CASE(constant, keyword, value)                                                  \
  case MLIRC_LLVM_##constant:                                                                      \
    return "the calling convention '" keyword "'";

static const char *missing_convention(const mlirc_op *op) {
  switch (mlirc_op_number(op, MLIRC_LLVM_PROP(CConv))) {
    MLIRC_LLVM_LATER_CALLING_CONVENTIONS(CONVENTION_CASE)
  default:
    return NULL;
  }
}

static bool holds_ppc_fp128(reducer *self, mlirc_attr *value) {
  if (!value || mlirc_attr_kind_of(value) != MLIRC_ATTR_ARRAY)
    return mlirc_llvm_attr_kind_of(value) == MLIRC_LLVM_ATTR_PPC_FP128;
  if (!mc_map_add(self->ctx, &self->searched, value))
    return false;
  for (size_t i = 0; i < mlirc_array_count(value); i++)
    if (holds_ppc_fp128(self, mlirc_array_element(value, i)))
      return true;
  return false;
}

// What one of MLIR 22's ops has that it can't have there, or NULL.
static const char *missing_form(reducer *self, mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind == MLIRC_LLVM_ATOMICRMW &&
      mlirc_op_number(op, MLIRC_LLVM_PROP(bin_op)) != MLIRC_LLVM_ATOMIC_XCHG) {
    mlirc_type *type = mlirc_op_result_type(op, 0);
    return mlirc_type_is_integer(type, 0) && mlirc_type_width(type) > 64
               ? "atomic arithmetic on more than 64 bits"
               : NULL;
  }
  if (holds_ppc_fp128(self, mlirc_llvm_constant_value(op)))
    return "a constant of type !llvm.ppc_fp128";
  return kind == MLIRC_LLVM_FUNC || mlirc_llvm_is_call(op) ? missing_convention(op) : NULL;
}

static void reduce_op(reducer *self, mlirc_op *op) {
  const char *missing = missing_op(self, op);
  if (!missing)
    missing = missing_form(self, op);
  if (missing)
    mc_reduce_refuse(self, op, missing);
  bool copies_phi =
      mlirc_llvm_op_kind(op) == MLIRC_LLVM_INTR_SSA_COPY && mlirc_op_attribute(op, MLIRC_LLVM_PHI);
  reduce_properties(self, op);
  mc_reduce_attributes(self, op);
  // MLIR 22 would make it a call, for which LLVM generates no code.
  if (copies_phi && !mlirc_op_attribute(op, MLIRC_LLVM_PHI)) {
    mlirc_value_replace_uses(mlirc_op_result(op, 0), mlirc_op_operand(op, 0));
    mlirc_op_erase(op);
  }
}

static bool reduce_module(void *user) {
  reducer *self = user;
  mc_reduce_debug_info(self);
  for (mlirc_op *op = self->module, *next = NULL; op; op = next) {
    next = mlirc_walk_next(self->module, op);
    reduce_op(self, op);
  }
  mlirc_module_set_spelling(self->module, mlirc_token_type(self->ctx), "!llvm.token");
  mc_map_free(self->ctx, &self->reported);
  mc_map_free(self->ctx, &self->readable);
  mc_map_free(self->ctx, &self->searched);
  return !self->failed;
}

static bool reduce(mlirc_pass_run *run, mlirc_op *module) {
  reducer self = {mlirc_op_context(module), module, .keeps_attributes = mlirc_pass_number(run, 0)};
  return mlirc_protect(self.ctx, reduce_module, &self);
}

const mlirc_pass_def mlirc_llvm_reduce_to_mlir_22_pass = {
    .name = "llvm-reduce-to-mlir-22",
    .summary = "leave out what MLIR 22 can't read, or refuse if that would change the program",
    .anchor = "builtin.module",
    .run_with = reduce,
    .options = MLIRC_OPTIONS({"keep-attributes",
                              "keep those that MLIR 22 reads, but ignores as it translates",
                              MLIRC_OPTION_BOOL}),
};
