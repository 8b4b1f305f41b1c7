// Printing a long list on several threads: the ops of a symbol table, or the definitions of
// aliases.
//
// Each thread has a helper, a printer of its own that prints batches of the list into memory. The
// calling thread leads: it also writes the batches out, in order. A helper stops at whatever
// depends on all that was printed earlier, and the leader then goes on alone from there.
#ifndef MLIRC_PRINTER_TEAM_H
#define MLIRC_PRINTER_TEAM_H

#include "output.h"

typedef struct print_list {
  size_t count;
  const void *items;
  size_t (*size)(const struct print_list *list, size_t index); // a guess, in bytes
  void (*print)(mlirc_printer *printer, const struct print_list *list, size_t index);
} print_list;

void mc_print_list(mlirc_printer *printer, const print_list *list);

// For what a helper can't print. Returns false, and stops it, if this is one.
static inline bool mc_prints_alone(mlirc_printer *printer) {
  printer->stopped |= printer->batch != NULL;
  return !printer->batch;
}

// Distinct attributes are numbered as they are printed, so a helper leaves the number to the
// leader.
void mc_print_distinct_number(mlirc_printer *printer, mlirc_attr *attr);

#endif
