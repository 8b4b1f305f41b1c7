// The words of the dialects, from their descriptors. Words that can stand in the same place, such
// as the cases of an enumeration, are neighbours.
#ifndef MLIRC_FUZZ_VOCABULARY_H
#define MLIRC_FUZZ_VOCABULARY_H

#include <stddef.h>

typedef struct vocabulary {
  const char *words[8192];
  size_t count;
} vocabulary;

const vocabulary *the_vocabulary(void);

#endif
