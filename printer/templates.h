// Prints an op by filling in the text of one that is like it. See likeness.h.
#ifndef MLIRC_PRINTER_TEMPLATES_H
#define MLIRC_PRINTER_TEMPLATES_H

#include "op_printer.h"

// Prints the op's line up to its location, or returns false if no op like it has been learned.
bool mc_print_by_template(mlirc_printer *printer, const mlirc_op *op);

// Prints that much with `print`, and keeps it as a template.
void mc_print_and_learn(mlirc_printer *printer, mlirc_op *op,
                        void (*print)(mlirc_printer *printer, mlirc_op *op));

// Notes that the text from `start` up to the cursor names a value, a block, or an op's results.
void mc_note_hole(mlirc_printer *printer, const char *start, const void *named);

void mc_free_print_templates(mlirc_printer *printer);

#endif
