#include "records.h"

static const char *mark_fault(const c_signature *signature, size_t index, const c_value *value,
                              bool is_result) {
  if (index == signature->count)
    return "can't be in memory; give the first argument '" MLIRC_ABI_MARK_SRET "' instead";
  if (mlirc_llvm_type_kind_of(value->type) != MLIRC_LLVM_TYPE_POINTER ||
      mlirc_llvm_pointer_address_space(value->type))
    return "names a record in memory, so it must be an '!llvm.ptr'";
  mlirc_type *function = signature->original;
  if (is_result &&
      (index || !mlirc_llvm_function_param_count(function) ||
       mlirc_llvm_type_kind_of(mlirc_llvm_function_result(function)) != MLIRC_LLVM_TYPE_VOID))
    return "has '" MLIRC_ABI_MARK_SRET
           "', which belongs on the first argument of a function with no result";
  return NULL;
}

bool mc_read_pointee(c_types *types, const c_signature *signature, size_t index, c_value *value,
                     mlirc_attr *attributes) {
  mlirc_attr *argument = mlirc_dictionary_find(attributes, MLIRC_ABI_MARK_BYVAL);
  mlirc_attr *result = mlirc_dictionary_find(attributes, MLIRC_ABI_MARK_SRET);
  if (!argument && !result)
    return true;
  const char *fault = argument && result ? "has both '" MLIRC_ABI_MARK_BYVAL
                                           "' and '" MLIRC_ABI_MARK_SRET "'"
                                         : mark_fault(signature, index, value, result);
  if (fault)
    return mc_c_types_fail(types, fault);
  value->type = mlirc_type_attr_value(argument ? argument : result);
  value->is_in_memory = true;
  const llvm_layout *layout = mc_llvm_layout(types, value->type);
  if (!layout)
    return false;
  mlirc_attr *stated = mlirc_dictionary_find(attributes, "llvm.align");
  value->alignment = stated ? mlirc_integer_attr_unsigned(stated) : layout->alignment;
  return (value->alignment && !(value->alignment & (value->alignment - 1))) ||
         mc_c_types_fail(types, "has an 'llvm.align' that is not a power of two");
}

bool mc_check_pointee(c_types *types, mlirc_type *type, const c_view *view) {
  if (view->type->bits || view->type->kind == MLIRC_ABI_VECTOR)
    return mc_c_types_fail(types, "points to no record; pass a scalar or a vector as a value");
  if (view->has_spare_bits)
    return mc_c_types_fail(types,
                           "points to an integer whose spare bits C may set; widen that integer");
  return view->is_stated || mc_c_check_same_layout(types, type, view);
}

bool mc_check_movable(c_types *types, const c_value *value) {
  if (!is_nontrivial(value))
    return !value->is_movable ||
           mc_c_types_fail(types, "has '" MLIRC_ABI_MARK_MOVABLE
                                  "', which has no effect without '" MLIRC_ABI_MARK_NONTRIVIAL "'");
  return value->is_in_memory || value->is_movable ||
         mc_c_types_fail(types,
                         "is a non-trivial class, which as a value would be moved as bytes; pass a "
                         "pointer with '" MLIRC_ABI_MARK_BYVAL "' or '" MLIRC_ABI_MARK_SRET
                         "', or if it may move, add '" MLIRC_ABI_MARK_MOVABLE "'");
}

uint64_t mc_object_alignment(c_types *types, const c_value *value) {
  uint64_t alignment = value->view.type->alignment;
  if (!value->is_in_memory)
    return alignment;
  uint64_t in_llvm = mc_llvm_layout(types, value->type)->alignment;
  alignment = in_llvm > alignment ? in_llvm : alignment;
  return value->alignment > alignment ? value->alignment : alignment;
}
