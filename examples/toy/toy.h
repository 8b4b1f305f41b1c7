// The toy dialect: decimal numbers, printing, and exceptions with `try` and `finally`.
#ifndef TOY_H
#define TOY_H

#include <mlirc/dialect.h>
#include <mlirc/pass.h>

extern const mlirc_dialect_def toy_dialect;

extern const mlirc_pass_def toy_fold_pass;
extern const mlirc_pass_def toy_lower_linux_pass;
extern const mlirc_pass_def toy_lower_windows_pass;

enum { TOY_BODY, TOY_FINALLY }; // the regions of toy.try

bool toy_is_decimal(mlirc_type *type);

// The first op in a block, at any depth, that may throw. NULL if there is none.
mlirc_op *toy_find_throw(mlirc_block *block);
bool toy_may_throw(mlirc_op *op);

typedef enum toy_target { TOY_LINUX, TOY_WINDOWS } toy_target;

// Turns each toy.try of an llvm.func into blocks, once its other toy ops are lowered.
bool toy_lower_tries(mlirc_op *function, toy_target target);

static inline bool toy_is(const mlirc_op *op, const char *name) {
  return op && !strcmp(mlirc_op_name(op), name);
}

// The block of one region of a toy.try.
static inline mlirc_block *toy_block(const mlirc_op *op, size_t region) {
  return mlirc_region_entry(mlirc_op_region(op, region));
}

#endif
