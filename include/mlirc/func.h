// The `func` dialect: functions over any types, in which tests written for MLIR wrap their ops.
// They are parsed, verified and printed, but not exported.
#ifndef MLIRC_FUNC_H
#define MLIRC_FUNC_H

#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

MLIRC_API extern const mlirc_dialect_def mlirc_func_dialect;

MLIRC_END_DECLS

#endif
