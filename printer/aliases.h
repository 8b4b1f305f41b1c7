// Aliases: the `#name = ...` lines at the top and bottom of a file.
//
// Which ones there are, and their order and numbers, depend on what gets printed. So the printer
// first runs with `collecting` set, and visits each type and attribute in place of printing it.
#ifndef MLIRC_PRINTER_ALIASES_H
#define MLIRC_PRINTER_ALIASES_H

#include "output.h"
#include "registry/node.h"

void mc_begin_collecting(mlirc_printer *printer);
void mc_visit_node(mlirc_printer *printer, node *self);

// The same for one that may be NULL, or too deep or large to print.
void mc_visit_child(mlirc_printer *printer, node *self);

// The location after an op, whose alias may be defined at the bottom of the file.
void mc_visit_op_location(mlirc_printer *printer, mlirc_attr *location);

// Orders and names the aliases.
void mc_end_collecting(mlirc_printer *printer);

// Prints the node's alias and returns true, if it has one.
bool mc_print_alias_of(mlirc_printer *printer, const node *self);

void mc_print_alias_definitions(mlirc_printer *printer, bool at_bottom);
void mc_free_aliases(mlirc_printer *printer);

// A type or attribute spelled out, though what is in it may go by an alias.
void mc_print_unaliased(mlirc_printer *printer, node *self, type_elision elision);

#endif
