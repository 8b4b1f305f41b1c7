// What mlir-c-translate needs of the importer, and users don't.
#ifndef MLIRC_TRANSLATE_IMPORT_IMPORT_SOURCE_H
#define MLIRC_TRANSLATE_IMPORT_IMPORT_SOURCE_H

#include <mlirc/import.h>

// mlirc_import_source, for a program that has set LLVM's `-disable-auto-upgrade-debug-info`, and so
// needs no preview (see preview.h). It frees what LLVM holds only if `tears_down`. That takes up to
// a tenth of the time, which a tool that is about to exit can save.
MLIRC_API mlirc_op *mlirc_private_import_source(mlirc_context *ctx, mlirc_source *source,
                                                bool tears_down);

#endif
