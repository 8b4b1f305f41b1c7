// The layout of an LLVM type, or else which part of it has none, and why.
#include "c_types.h"

#include <mlirc/text.h>

static const char *own_fault(c_types *types, mlirc_type *type) {
  switch (mlirc_llvm_type_kind_of(type)) {
  case MLIRC_LLVM_TYPE_VECTOR:
    return mlirc_type_is_scalable(type, 0) ? "is a scalable vector" : "is too large";
  case MLIRC_LLVM_TYPE_STRUCT:
    return mlirc_llvm_struct_is_opaque(type) ? "is an opaque struct" : "is too large";
  case MLIRC_LLVM_TYPE_ARRAY:
    return "is too large";
  default:
    return mlirc_format(types->ctx, "has the type '%s', which C lacks", mlirc_type_text(type));
  }
}

static void find_fault(c_types *types, mlirc_type *type) {
  mlirc_llvm_type_kind kind = mlirc_llvm_type_kind_of(type);
  if (kind == MLIRC_LLVM_TYPE_ARRAY && !mc_llvm_layout(types, mlirc_llvm_array_element(type)))
    return;
  for (size_t i = 0; kind == MLIRC_LLVM_TYPE_STRUCT && i < mlirc_llvm_struct_field_count(type); i++)
    if (!mc_llvm_layout(types, mlirc_llvm_struct_field(type, i))) {
      mc_buffer_printf(&types->fault_path, "field %zu of ", i);
      return;
    }
  mc_c_types_fail(types, own_fault(types, type));
}

const llvm_layout *mc_llvm_layout(c_types *types, mlirc_type *type) {
  const llvm_layout *layout = mlirc_llvm_layout_of_type(types->layout, type);
  // Whoever gets a layout may recurse over the type.
  unsigned depth = types->depth;
  types->depth += layout ? (unsigned)layout->depth : 0;
  bool is_shallow = mc_c_types_descend(types);
  if (is_shallow && !layout)
    find_fault(types, type);
  types->depth = depth;
  return is_shallow ? layout : NULL;
}
