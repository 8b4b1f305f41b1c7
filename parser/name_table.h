// Maps the names after `%`, `^`, `#` or `!` to pointers.
//
// Printed names are a stem and a number, as in `arg0` or `loc1234`. The number then indexes an
// array for that stem, which spares hashing the name and keeps neighbours close in memory.
#ifndef MLIRC_PARSER_NAME_TABLE_H
#define MLIRC_PARSER_NAME_TABLE_H

#include "map.h"
#include "vec.h"

enum { MOST_STEMS = 32 };

typedef struct name_family {
  uint64_t key; // stands for a short stem, and tells most long ones apart
  mlirc_string stem;
  VEC(void *) slots;
} name_family;

// A zeroed one is empty.
typedef struct name_table {
  size_t family_count;
  size_t slot_count; // in all families
  pointer_map others;
  name_family families[MOST_STEMS];
} name_table;

// The name's pointer, which is NULL at first. Its address is valid until the next call. The name
// must lie in the source.
void **mc_name_slot(mlirc_parser *parser, name_table *table, mlirc_string name);

// Also frees what the pointers point to, unless `pointee_size` is 0.
void mc_free_name_table(mlirc_context *ctx, name_table *table, size_t pointee_size);

#endif
