// A function's processor, and how wide its vector registers are, which on x86 changes how vectors
// travel.
#ifndef MLIRC_C_ABI_PROCESSOR_H
#define MLIRC_C_ABI_PROCESSOR_H

#include "c_types.h"

typedef struct processor {
  mlirc_features features;
  mlirc_attr *cpu;         // its name, or NULL for a generic one
  bool is_stated;          // the function names a processor or features
  mlirc_attr *unknown_cpu; // or NULL
} processor;

// "+d" or "+f", if the variant of RISC-V's ABI needs it. Otherwise NULL.
const char *mc_riscv_float_feature(const c_types *types);

processor mc_processor_of(const c_types *types, mlirc_op *function);

typedef struct vector_registers {
  unsigned bits;           // 128 with SSE, 256 with AVX and 512 with AVX-512; otherwise 0
  mlirc_attr *unknown_cpu; // the name of a processor that may have wider ones, or NULL
} vector_registers;

static inline bool is_x86(const c_types *types) {
  return types->triple.arch == MLIRC_ARCH_X86 || types->triple.arch == MLIRC_ARCH_X86_64;
}

// Those of the function that is or holds `op`.
vector_registers mc_vector_registers(c_types *types, mlirc_op *op);

// Whether two functions on ARM are known to agree on NEON and on MVE. With either, LLVM passes a
// vector whole, and otherwise lane by lane.
bool mc_have_same_arm_vectors(const c_types *types, mlirc_op *function, mlirc_op *other);

// The function that is or holds `op`, or NULL.
mlirc_op *mc_enclosing_function(mlirc_op *op);

// The name of an entry of `passthrough`. Empty if it has none.
mlirc_string mc_passthrough_name(mlirc_attr *entry);

#endif
