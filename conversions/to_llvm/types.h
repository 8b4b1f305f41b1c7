// The part of every conversion to LLVM that converts the builtin types.
#ifndef MLIRC_TO_LLVM_TYPES_H
#define MLIRC_TO_LLVM_TYPES_H

#include <mlirc/to_llvm.h>

extern const mlirc_conversion_def mc_to_llvm_types;

#endif
