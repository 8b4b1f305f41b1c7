// The words of triples, layouts and feature lists, and the lists in which tables hold names.
#ifndef MLIRC_TARGET_WORDS_H
#define MLIRC_TARGET_WORDS_H

#include "spelling.h"

// Takes the text up to the next separator off `rest`, whose `data` becomes NULL after the last.
static inline mlirc_string take_word(mlirc_string *rest, char separator) {
  const char *end = rest->size ? memchr(rest->data, separator, rest->size) : NULL;
  mlirc_string word = {rest->data, end ? (size_t)(end - rest->data) : rest->size};
  *rest = end ? (mlirc_string){end + 1, rest->size - word.size - 1} : (mlirc_string){0};
  return word;
}

static inline bool words_are_equal(mlirc_string a, mlirc_string b) {
  return a.size == b.size && (!a.size || !memcmp(a.data, b.data, a.size));
}

static inline bool word_begins(mlirc_string word, mlirc_string prefix) {
  return word.size >= prefix.size &&
         words_are_equal((mlirc_string){word.data, prefix.size}, prefix);
}

static inline bool word_ends(mlirc_string word, mlirc_string suffix) {
  return word.size && word.size >= suffix.size &&
         words_are_equal((mlirc_string){word.data + word.size - suffix.size, suffix.size}, suffix);
}

// Whether `word` stands in the relation to one of `names`, which have spaces between them.
static inline bool matches_any(mlirc_string word, bool (*relation)(mlirc_string, mlirc_string),
                               const char *names) {
  for (mlirc_string rest = mlirc_string_of(names); rest.data;)
    if (relation(word, take_word(&rest, ' ')))
      return true;
  return false;
}

static inline bool is_any(mlirc_string word, const char *names) {
  return matches_any(word, words_are_equal, names);
}

static inline bool begins_with_any(mlirc_string word, const char *names) {
  return matches_any(word, word_begins, names);
}

enum { NUMBER_LIMIT = 1 << 24 };

// Takes any digits off the word. Without any, the number is 0; past the limit, it stays there.
static inline unsigned take_number(mlirc_string *word) {
  unsigned number = 0;
  for (; word->size && is_digit(*word->data); word->data++, word->size--)
    number = number < NUMBER_LIMIT ? number * 10 + (unsigned)(*word->data - '0') : NUMBER_LIMIT;
  return number;
}

#endif
