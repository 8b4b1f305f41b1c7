// Small questions about a text, whose answers don't depend on the locale.
#ifndef MLIRC_SUPPORT_SPELLING_H
#define MLIRC_SUPPORT_SPELLING_H

#include <mlirc/base.h>

static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

// `names` ends with NULL.
static inline bool is_among(mlirc_string name, const char *const *names) {
  while (*names && !mlirc_string_is(name, *names))
    names++;
  return *names != NULL;
}

// Takes a prefix off the text, if it has it.
static inline bool take_prefix(mlirc_string *text, const char *prefix) {
  size_t size = strlen(prefix);
  if (text->size < size || (size && memcmp(text->data, prefix, size) != 0))
    return false;
  *text = (mlirc_string){text->data + size, text->size - size};
  return true;
}

#endif
