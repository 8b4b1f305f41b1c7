// The scalars that clang makes a C type of in LLVM IR. System V names its registers' types for
// them.
#ifndef MLIRC_ABI_STORAGE_H
#define MLIRC_ABI_STORAGE_H

#include "target.h"

// The scalar that begins at an offset. It is void if there is none.
mlirc_abi_piece mc_abi_scalar_at(const mlirc_abi_type *type, uint64_t offset);

// Whether no field touches the bits from `start` up to `end`. Bit-fields are left out, unless
// `wide_bit_fields` counts each, named or not, as a whole value of its type.
bool mc_abi_is_padding(const mlirc_abi_type *type, int64_t start, int64_t end,
                       bool wide_bit_fields);

#endif
