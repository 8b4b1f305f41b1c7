// A tool's output, which takes the place of an existing file only once it is complete.
#ifndef MLIRC_DRIVER_OUTPUT_FILE_H
#define MLIRC_DRIVER_OUTPUT_FILE_H

#include <mlirc/context.h>

#include <stdio.h>

// Start one as `output_file output = {ctx, path};`. The first write opens it.
typedef struct output_file {
  mlirc_context *ctx;
  const char *path; // "-" for standard output
  FILE *stream;
  const char *target; // the file that the stream is to replace, unless it is written directly
  int error;          // the errno of the first failure
} output_file;

bool mc_output_is_standard(const output_file *output);
bool mc_output_file_write(output_file *output, const char *data, size_t size);

// Ends the output, and puts it in place if `keep`. Returns whether all went well.
bool mc_output_file_close(output_file *output, bool keep);

#endif
