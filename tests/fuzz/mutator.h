// Changes to MLIR text that often leave it valid, as changes to its bytes rarely do.
#ifndef MLIRC_FUZZ_MUTATOR_H
#define MLIRC_FUZZ_MUTATOR_H

#include <mlirc/base.h>

enum { LONGEST_CASE = 8192 };

// Makes one change to `text`, which has room for `capacity` bytes, and returns its new size. It may
// borrow from `donor`. The same seed gives the same change.
size_t mutate(char *text, size_t size, size_t capacity, mlirc_string donor, uint64_t seed);

#endif
