// The members of arrays, structs and vectors, seen alike.
#include <mlirc/llvm_types.h>

bool mlirc_llvm_is_scalable_vector(const mlirc_type *type) {
  return mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_VECTOR && mlirc_type_is_scalable(type, 0);
}

uint64_t mlirc_llvm_member_count(const mlirc_type *type) {
  switch (mlirc_llvm_type_kind_of(type)) {
  case MLIRC_LLVM_TYPE_ARRAY:
    return mlirc_llvm_array_length(type);
  case MLIRC_LLVM_TYPE_STRUCT:
    return mlirc_llvm_struct_field_count(type);
  default:
    return (uint64_t)mlirc_type_dimension(type, 0);
  }
}

mlirc_type *mlirc_llvm_member_type(const mlirc_type *type, size_t index) {
  switch (mlirc_llvm_type_kind_of(type)) {
  case MLIRC_LLVM_TYPE_ARRAY:
    return mlirc_llvm_array_element(type);
  case MLIRC_LLVM_TYPE_STRUCT:
    return mlirc_llvm_struct_field(type, index);
  default:
    return mlirc_type_element(type);
  }
}
