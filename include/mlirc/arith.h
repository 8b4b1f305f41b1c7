// The part of the `arith` dialect that tests written for MLIR get their values from:
// `arith.constant`. Its other ops count as unregistered.
#ifndef MLIRC_ARITH_H
#define MLIRC_ARITH_H

#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

MLIRC_API extern const mlirc_dialect_def mlirc_arith_dialect;

MLIRC_END_DECLS

#endif
