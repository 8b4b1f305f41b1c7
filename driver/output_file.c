// A regular file is written with no name, and gets one only when it is complete. So a run that
// fails or is killed leaves nothing behind, and the old file as it was. Anything else, such as a
// device or a pipe, is written directly.
#include "output_file.h"

#include "system.h"

#include <errno.h>

bool mc_output_is_standard(const output_file *output) { return strcmp(output->path, "-") == 0; }

static void note_result(output_file *output, bool succeeded) {
  if (!succeeded && !output->error)
    output->error = errno ? errno : EIO;
}

static FILE *open_stream(output_file *output) {
  path_kind kind =
      mc_output_is_standard(output) ? PATH_STANDARD_OUTPUT : mc_system_path_kind(output->path);
  if (kind == PATH_STANDARD_OUTPUT)
    return stdout;
  if (kind == PATH_OTHER)
    return fopen(output->path, "wb");
  output->target = mc_system_follow_links(output->ctx, output->path);
  return mc_system_create_beside(output->ctx, output->target);
}

bool mc_output_file_write(output_file *output, const char *data, size_t size) {
  if (!output->stream && !output->error) {
    output->stream = open_stream(output);
    note_result(output, output->stream != NULL);
  }
  if (output->stream && !output->error && size)
    note_result(output, fwrite(data, 1, size, output->stream) == size);
  return !output->error;
}

bool mc_output_file_close(output_file *output, bool keep) {
  if (!output->stream)
    return !output->error;
  note_result(output, fflush(output->stream) == 0);
  if (output->target && keep && !output->error)
    note_result(output, mc_system_put_in_place(output->ctx, output->stream, output->target));
  if (output->stream != stdout)
    note_result(output, fclose(output->stream) == 0);
  output->stream = NULL;
  return !output->error;
}
