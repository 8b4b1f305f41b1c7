// A pass may show which function an indirect call reaches. If the two don't suit each other, that
// is no fault of a program in which the call never runs, so the pass hides the function again.
#ifndef MLIRC_PASSES_CALLEES_H
#define MLIRC_PASSES_CALLEES_H

#include <mlirc/ir.h>

// Ahead of a pass: whether `root` has indirect calls, none of which is a misfit. One that the front
// end wrote must stay in sight, to be reported.
bool mc_has_callees_to_watch(mlirc_op *root);

// After the pass, if that was so. Both assume a protected call.
void mc_hide_misfit_callees(mlirc_op *root);

#endif
