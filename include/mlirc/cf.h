// The `cf` dialect: branches over any types. They are parsed, verified and printed, but not
// exported.
#ifndef MLIRC_CF_H
#define MLIRC_CF_H

#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

MLIRC_API extern const mlirc_dialect_def mlirc_cf_dialect;

MLIRC_END_DECLS

#endif
