// Callbacks that send text and diagnostics to a C stream:
//
//   mlirc_context_on_diagnostic(ctx, mlirc_report_to_stream, stderr);
//   mlirc_print(module, 0, mlirc_write_to_stream, stdout);
//
// They are inline, so the stream never leaves the C library that your program is linked with.
#ifndef MLIRC_STREAM_H
#define MLIRC_STREAM_H

#include <mlirc/context.h>

#include <stdio.h>

// An mlirc_write_fn whose `user` is a FILE *. Fails if fwrite does.
static inline bool mlirc_write_to_stream(const char *data, size_t size, void *stream) {
  return !size || fwrite(data, 1, size, (FILE *)stream) == size;
}

// An mlirc_diagnostic_fn whose `user` is a FILE *. It writes what mlirc_diagnostic_render does.
static inline void mlirc_report_to_stream(const mlirc_diagnostic *diagnostic, void *stream) {
  mlirc_diagnostic_render(diagnostic, false, mlirc_write_to_stream, stream);
}

#endif
