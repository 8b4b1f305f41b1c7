// The names that hooks suggest for results, such as `%c1_i32`. A name is unique among those of its
// region and the regions around it.
#ifndef MLIRC_PRINTER_RESULT_NAMES_H
#define MLIRC_PRINTER_RESULT_NAMES_H

#include "buffer.h"
#include "ir/structure.h"

// A value's `printed_number` with this bit is the index of its group.
#define NAMED_GROUP (UINT32_C(1) << 31)

// A longer name is cut, before any suffix. The decimal of an i1024 constant still fits.
enum { LONGEST_SUGGESTION = 320 };

// Results that share a name, as in `%sizes:2`.
typedef struct result_group {
  const mlirc_region *region;
  uint32_t hash;
  uint32_t earlier; // 1 more than the group before it in its bucket
  uint32_t offset;  // of the name in `text`
  uint16_t size;
  uint16_t first_result;
  uint16_t result_count;
} result_group;

// A stack, whose top goes when the printer leaves an op. A zeroed one is empty.
typedef struct result_names {
  VEC(result_group) groups;
  VEC(uint32_t) buckets; // 1 more than the last group with each hash
  text_buffer text;
  mlirc_op *op; // whose hook is running
  value_numbering *next;
} result_names;

// Gives the op's results their names or numbers, by its hook.
void mc_name_results(mlirc_printer *printer, mlirc_op *op, value_numbering *next);
void mc_name_result(mlirc_printer *printer, size_t index, const char *name);

// Keeps only the first `count` groups.
void mc_forget_result_names(result_names *names, size_t count);
void mc_free_result_names(mlirc_printer *printer);

#endif
