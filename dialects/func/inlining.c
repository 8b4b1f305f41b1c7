// The dialect's side of inlining. Lowering hands a function's attributes on to LLVM, so those that
// we don't know may change what its body means.
#include "ops.h"
#include "spelling.h"

#include <mlirc/cf.h>
#include <mlirc/interfaces.h>

#include <string.h>

// An attribute may be written with or without LLVM's prefix.
static bool has_name_among(mlirc_attr *name, const char *const *names) {
  mlirc_string text = mlirc_string_attr_value(name);
  take_prefix(&text, "llvm.");
  return is_among(text, names);
}

static bool has_any(const mlirc_attr *dictionary, const char *const *names) {
  for (size_t i = 0; i < mlirc_dictionary_count(dictionary); i++)
    if (has_name_among(mlirc_dictionary_entry(dictionary, i).name, names))
      return true;
  return false;
}

static bool has_mark(const mlirc_op *op, const char *name) {
  return mlirc_op_property(op, name) || has_any(mlirc_op_attributes(op), MLIRC_NAMES(name));
}

static mlirc_inline_wish wish(mlirc_op *op) {
  return has_mark(op, "no_inline")       ? MLIRC_INLINE_NEVER
         : has_mark(op, "always_inline") ? MLIRC_INLINE_ALWAYS
         : has_mark(op, "inline_hint")   ? MLIRC_INLINE_HINTED
                                         : MLIRC_INLINE_IF_SMALL;
}

// The descriptor of an unranked memref that a call returns is copied to the stack.
static uint32_t facts(mlirc_op *op) {
  if (mlirc_op_is_call(op) && (mc_func_returns_twice(op) || mc_func_is_tail_call(op)))
    return MLIRC_INLINE_PINNED;
  for (size_t i = 0; i < mlirc_op_result_count(op); i++)
    if (mlirc_type_kind_of(mlirc_op_result_type(op, i)) == MLIRC_TYPE_UNRANKED_MEMREF)
      return MLIRC_INLINE_MOVES_STACK;
  if (mlirc_func_op_kind(op) != MLIRC_FUNC_FUNC)
    return 0;
  return (has_mark(op, "no_unwind") ? MLIRC_INLINE_NEVER_UNWINDS : 0) |
         (has_mark(op, "optimize_none") ? MLIRC_INLINE_UNOPTIMIZED | MLIRC_INLINE_PINNED : 0);
}

// Whether `other` has each attribute of `function` that may bear on its body.
static bool is_covered(const mlirc_op *function, const mlirc_op *other) {
  static const char *const harmless[] = {
      "abi.c",         "always_inline", "bareptr",   "dll_storage", "emit_c_interface",
      "func.varargs",  "inline_hint",   "linkage",   "no_inline",   "no_unwind",
      "optimize_none", "readnone",      "dso_local", "visibility_", NULL};
  mlirc_attr *attributes = mlirc_op_attributes(function);
  for (size_t i = 0; i < mlirc_dictionary_count(attributes); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(attributes, i);
    if (!has_name_among(entry.name, harmless) &&
        mlirc_op_attribute(other, mlirc_string_attr_value(entry.name).data) != entry.value)
      return false;
  }
  return true;
}

static bool passes_only_values(const mlirc_op *op) {
  static const char *const special[] = {
      "byval", "inalloca", "preallocated", "abi.byval", "abi.sret", "abi.nontrivial", NULL};
  mlirc_attr *all = mlirc_op_property(op, mc_func_inputs.attrs_property);
  for (size_t i = 0; i < mlirc_array_count(all); i++)
    if (has_any(mlirc_array_element(all, i), special))
      return false;
  return true;
}

static bool can_jump(const mlirc_op *callee) {
  mlirc_block *entry = entry_of(callee);
  bool is_straight = !mlirc_block_next(entry) &&
                     mlirc_func_op_kind(mlirc_block_last_op(entry)) == MLIRC_FUNC_RETURN;
  return is_straight || mlirc_find_op_def(mlirc_op_context(callee), "cf.br");
}

static bool allows(mlirc_op *op, const mlirc_inline_site *site) {
  if (op == site->call)
    return passes_only_values(op) && !mc_func_is_tail_call(op) && can_jump(site->callee);
  if (op == site->callee)
    return passes_only_values(op) && is_covered(op, site->caller);
  return is_covered(op, site->callee);
}

static bool adapt(mlirc_op *op, const mlirc_inline_site *site) {
  return !site->never_unwinds || !mlirc_op_is_call(op) || !mlirc_op_may_unwind(op) ||
         mlirc_op_set_attribute(op, "no_unwind", mlirc_unit_attr(mlirc_op_context(op)));
}

static mlirc_op *build_jump(mlirc_builder *builder, mlirc_block *block,
                            mlirc_value *const *arguments, size_t count) {
  return mlirc_cf_build_br(builder, (mlirc_cf_jump){block, arguments, count});
}

const mlirc_inlining_methods mc_func_inlining = {
    .facts = facts, .adapt = adapt, .wish = wish, .allows = allows, .build_jump = build_jump};
