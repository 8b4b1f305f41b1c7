// Callbacks that send text and diagnostics to a C stream:
//
//   mlirc_context_on_diagnostic(ctx, mlirc_report_to_stream, stderr);
//   mlirc_print(module, 0, mlirc_write_to_stream, stdout);
#ifndef MLIRC_STREAM_H
#define MLIRC_STREAM_H

#include <mlirc/context.h>

#include <stdio.h>

MLIRC_BEGIN_DECLS

// An mlirc_write_fn whose `user` is a FILE *. Fails if fwrite does.
MLIRC_API bool mlirc_write_to_stream(const char *data, size_t size, void *stream);

// An mlirc_diagnostic_fn whose `user` is a FILE *. It writes what mlirc_diagnostic_render does.
MLIRC_API void mlirc_report_to_stream(const mlirc_diagnostic *diagnostic, void *stream);

MLIRC_END_DECLS

#endif
