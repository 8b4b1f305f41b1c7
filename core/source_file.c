// Reading a file as a source.
#include "state.h"

#include <errno.h>
#include <stdio.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

typedef struct file_reader {
  mlirc_context *ctx;
  const char *path; // NULL for standard input
  FILE *file;
  char *text;
  size_t size;
  size_t allocated;
} file_reader;

// The bytes left in a file that can tell, and else 0.
static size_t remaining_size(FILE *file) {
  long start = ftell(file);
  if (start < 0 || fseek(file, 0, SEEK_END))
    return 0;
  long end = ftell(file);
  bool is_known = !fseek(file, start, SEEK_SET) && end > start && end - start < INT32_MAX;
  return is_known ? (size_t)(end - start) : 0;
}

static void read_to_end(file_reader *reader) {
  // Asking for more than there is finds the end in a single read.
  size_t wanted = remaining_size(reader->file) + BUFSIZ;
  do {
    char *grown = mc_alloc_raw(reader->ctx, wanted + MLIRC_SOURCE_PADDING);
    if (grown && reader->text)
      memcpy(grown, reader->text, reader->size);
    mlirc_free(reader->ctx, reader->text, reader->allocated);
    reader->text = grown;
    if (!grown)
      return;
    reader->allocated = wanted + MLIRC_SOURCE_PADDING;
    reader->size += fread(grown + reader->size, 1, wanted - reader->size, reader->file);
    wanted *= 2;
  } while (!feof(reader->file) && !ferror(reader->file) && reader->size < UINT32_MAX);
}

static FILE *standard_input(void) {
#ifdef _WIN32
  _setmode(_fileno(stdin), _O_BINARY);
#endif
  return stdin;
}

// Returns the reason if it can't.
static const char *read_file(file_reader *reader) {
  reader->file = reader->path ? fopen(reader->path, "rb") : standard_input();
  if (!reader->file)
    return strerror(errno);
  read_to_end(reader);
  const char *fault = ferror(reader->file) ? strerror(errno) : NULL;
  if (reader->path)
    (void)fclose(reader->file);
  return fault;
}

mlirc_source *mlirc_source_read(mlirc_context *ctx, const char *path) {
  if (!ctx)
    return NULL;
  bool is_stdin = !strcmp(path, "-");
  const char *name = is_stdin ? "<stdin>" : path;
  file_reader reader = {ctx, is_stdin ? NULL : path};
  const char *fault = NULL;
  // Running out of memory must not jump past the closing of the file.
  CALL_HOOK(ctx, NULL, fault = read_file(&reader));
  if (!fault)
    return mc_add_source(ctx, name, reader.text, reader.allocated, reader.size);
  mlirc_report(ctx, MLIRC_ERROR, NULL, "cannot read '%s': %s", name, fault);
  mlirc_free(ctx, reader.text, reader.allocated);
  return NULL;
}
