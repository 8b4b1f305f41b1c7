// All the dialects and passes of the library. A program that needs only a few can name those
// instead, and a static link then leaves out the rest.
#ifndef MLIRC_CATALOG_H
#define MLIRC_CATALOG_H

#include <mlirc/dialect.h>
#include <mlirc/pass.h>

MLIRC_BEGIN_DECLS

// Each list ends with NULL.
MLIRC_API const mlirc_dialect_def *const *mlirc_all_dialects(void);
MLIRC_API const mlirc_pass_def *const *mlirc_all_passes(void);

MLIRC_API bool mlirc_register_all_dialects(mlirc_context *ctx);

MLIRC_END_DECLS

#endif
