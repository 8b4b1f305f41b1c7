// What export asks of a call through the address of a function, and not of one through a pointer
// that it knows nothing of.
#include "ops/interfaces.h"
#include "vec.h"

#include <mlirc/llvm_abi.h>
#include <mlirc/llvm_builder.h>
#include <mlirc/llvm_translation.h>

static bool has_other_convention(const mlirc_op *call, const mlirc_op *callee) {
  return mlirc_op_number(call, MLIRC_LLVM_PROP(CConv)) !=
             mlirc_op_number(callee, MLIRC_LLVM_PROP(CConv)) &&
         !mlirc_op_attribute(call, MLIRC_LLVM_MISMATCHED_CONVENTION);
}

// Only the marks of a function that is defined here are known to be complete.
static bool expects_c_abi_in_vain(const mlirc_op *call, const mlirc_op *callee) {
  return mlirc_op_attribute(call, MLIRC_ABI_MARK_C) && mlirc_llvm_body(callee) &&
         !mlirc_op_attribute(callee, MLIRC_ABI_MARK_C);
}

static bool is_swift_error(const mlirc_attr *attrs) {
  return mc_llvm_lists_attribute(mlirc_dictionary_find(attrs, "llvm.passthrough"), "swifterror");
}

static bool omits_special_argument(const mlirc_op *call, const mlirc_op *callee) {
  static const char *const special[] = {"llvm.inalloca", "llvm.preallocated"};
  for (size_t i = 0; i < mlirc_llvm_call_arguments(call).count; i++) {
    mlirc_attr *wanted = mlirc_llvm_argument_attrs(callee, i);
    mlirc_attr *given = mlirc_llvm_argument_attrs(call, i);
    if (is_swift_error(wanted) && !is_swift_error(given))
      return true;
    for (size_t j = 0; j < COUNT_OF(special); j++)
      if (mlirc_dictionary_find(wanted, special[j]) && !mlirc_dictionary_find(given, special[j]))
        return true;
  }
  return false;
}

static bool lacks_needed_line(mlirc_op *call, mlirc_op *callee) {
  mlirc_op *function = call;
  while (mlirc_op_parent(function) && !mlirc_op_has_trait(function, MLIRC_ISOLATED_FROM_ABOVE))
    function = mlirc_op_parent(function);
  return mlirc_llvm_subprogram(function) && mlirc_llvm_body(callee) &&
         mlirc_llvm_subprogram(callee) && !mlirc_location_find_file(mlirc_op_location(call));
}

bool mc_llvm_misfits_callee(mlirc_op *call) {
  mlirc_op *callee =
      mlirc_llvm_resolve_function(mlirc_llvm_addressed_symbol(mlirc_op_operand(call, 0)));
  return callee && (has_other_convention(call, callee) || expects_c_abi_in_vain(call, callee) ||
                    omits_special_argument(call, callee) || lacks_needed_line(call, callee));
}

// No fold sees through a freeze.
void mc_llvm_hide_callee(mlirc_op *call, mlirc_builder *builder) {
  mlirc_draft *draft = mlirc_build(builder, "llvm.freeze");
  mlirc_draft_add_operand(draft, "val", mlirc_op_operand(call, 0));
  mlirc_draft_add_result(draft, mlirc_op_operand_type(call, 0));
  mlirc_op *frozen = mlirc_draft_finish(draft);
  if (frozen)
    mlirc_op_set_operand(call, 0, mlirc_op_result(frozen, 0));
}
