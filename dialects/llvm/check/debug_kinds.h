// Telling the kinds of debug info node apart.
#ifndef MLIRC_LLVM_CHECK_DEBUG_KINDS_H
#define MLIRC_LLVM_CHECK_DEBUG_KINDS_H

#include <mlirc/llvm.h>

#define IS(attr, KIND) (mlirc_llvm_attr_kind_of(attr) == MLIRC_LLVM_ATTR_DI_##KIND)

static inline bool is_local_scope(const mlirc_attr *attr) {
  return IS(attr, SUBPROGRAM) || IS(attr, LEXICAL_BLOCK) || IS(attr, LEXICAL_BLOCK_FILE);
}

#endif
