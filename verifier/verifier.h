// What the parser needs of the verifier.
#ifndef MLIRC_VERIFIER_VERIFIER_H
#define MLIRC_VERIFIER_VERIFIER_H

#include <mlirc/ir.h>

// For a module that lacks some of its symbols.
bool mc_verify_but_for_symbols(mlirc_op *op);

// Reports a note at where a value is defined.
void mc_note_definition(mlirc_value *value);

#endif
