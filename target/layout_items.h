// The items of a data layout string.
//
// A layout is a list of items with `-` between them. An item is a letter and then fields with `:`
// between them, such as `p270:32:32`. Sizes and alignments are in bits.
#ifndef MLIRC_TARGET_LAYOUT_ITEMS_H
#define MLIRC_TARGET_LAYOUT_ITEMS_H

#include <mlirc/target.h>

typedef struct layout_item {
  mlirc_string text;
  char letter;
  char variant; // the letter after `m:`, `F` or `n`, or else the last of a pointer's flags
  bool is_well_formed;
  size_t count;
  uint64_t numbers[5]; // the first of them; only the lists of `n` and `ni` may have more
  mlirc_string fields; // all of them as text, for mc_next_layout_number
} layout_item;

// Takes the next item off `rest`, if there is one.
bool mc_next_layout_item(mlirc_string *rest, layout_item *item);

// Takes the next number off the `fields` of a well-formed item.
unsigned mc_next_layout_number(mlirc_string *fields);

// Whether two items state the same thing, so that a later one overrides an earlier one.
bool mc_layout_items_clash(const layout_item *a, const layout_item *b);

#endif
