#ifndef MLIRC_CF_PATTERNS_H
#define MLIRC_CF_PATTERNS_H

#include <mlirc/canonicalize.h>

extern const mlirc_canonical_methods mc_cf_canonical;

#endif
