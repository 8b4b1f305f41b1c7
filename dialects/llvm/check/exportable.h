// What the export check's files know of LLVM's limits, beyond <mlirc/llvm_translation.h>.
#ifndef MLIRC_LLVM_CHECK_EXPORTABLE_H
#define MLIRC_LLVM_CHECK_EXPORTABLE_H

#include "../ops/access.h"
#include "map.h"
#include "vec.h"

enum {
  // The elements that a splat, a sparse constant or an insertion into a constant may spell out.
  MAX_EXPANDED_ELEMENTS = 1 << 24,
  // The same in bytes, where LLVM packs the elements: those of 8, 16, 32 or 64 bits.
  MAX_EXPANDED_BYTES = 1 << 28,
};

// Whether export reads this name in the dictionary of a parameter or result.
bool mc_is_parameter_attribute(const char *name);

// Maps each #llvm.blocktag in a function to its block.
static inline void llvm_find_block_tags(mlirc_op *function, pointer_map *tagged) {
  MLIRC_EACH_BLOCK(block, mlirc_op_region(function, 0))
    MLIRC_EACH_OP(op, block)
      if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_BLOCKTAG)
        mc_map_put(mlirc_op_context(op), tagged, mlirc_op_property(op, MLIRC_LLVM_PROP(tag)),
                   block);
}

// Whether the type is an array or a vector.
static inline bool llvm_is_sequence(const mlirc_type *type) {
  mlirc_llvm_type_kind kind = mlirc_llvm_type_kind_of(type);
  return kind == MLIRC_LLVM_TYPE_ARRAY || kind == MLIRC_LLVM_TYPE_VECTOR;
}

#endif
