// The interfaces through which a pass moves ops out of loops. They work as those of
// <mlirc/interfaces.h> do.
#ifndef MLIRC_LOOPS_H
#define MLIRC_LOOPS_H

#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

// --- Loops ---

typedef struct mlirc_loop_methods {
  // Whether the op may run this region many times, in place. Without the method, each one.
  bool (*repeats)(mlirc_op *op, size_t region);
  void *reserved[4];
} mlirc_loop_methods;

MLIRC_API extern const mlirc_interface mlirc_loop_interface;

MLIRC_API bool mlirc_op_repeats(mlirc_op *op, size_t region);

// --- Speculation ---

typedef struct mlirc_speculation_methods {
  // Whether the op may run where the program wouldn't have run it: it ends, and never traps or has
  // undefined behaviour. It may give poison. Asked only of an op that has no effect, or only reads.
  bool (*is_speculatable)(mlirc_op *op);
  void *reserved[4];
} mlirc_speculation_methods;

MLIRC_API extern const mlirc_interface mlirc_speculation_interface;

MLIRC_API bool mlirc_op_is_speculatable(mlirc_op *op);

// Whether a division by this value never traps: it is a constant other than 0 and, if signed, -1.
// An index must be so in 32 bits too.
MLIRC_API bool mlirc_is_safe_divisor(mlirc_value *divisor, bool is_signed);

MLIRC_END_DECLS

#endif
