// Reading a file as a source.
#include "state.h"

#include <errno.h>
#include <stdio.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

enum { SLICE_SIZE = 2 << 20 };

typedef struct file_reader {
  mlirc_context *ctx;
  const char *path; // NULL for standard input
  FILE *file;
  size_t expected_size;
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

// Each thread opens the file for itself.
static bool read_slice(size_t index, void *user) {
  const file_reader *reader = user;
  size_t start = index * SLICE_SIZE;
  FILE *file = fopen(reader->path, "rb");
  if (!file)
    return false;
  bool is_read = !fseek(file, (long)start, SEEK_SET) &&
                 fread(reader->text + start, 1, SLICE_SIZE, file) == SLICE_SIZE;
  return !fclose(file) && is_read;
}

// Copying a large file, and clearing the pages for it, takes long enough to share out.
static bool read_slices(void *user) {
  file_reader *reader = user;
  size_t count = reader->expected_size / SLICE_SIZE;
  size_t threads = mc_threads_for(reader->ctx, count, 1);
  if (threads > 1 && mc_run_jobs(reader->ctx, threads, count, read_slice, reader) &&
      !fseek(reader->file, (long)(count * SLICE_SIZE), SEEK_SET))
    reader->size = count * SLICE_SIZE;
  return true;
}

static void read_to_end(file_reader *reader) {
  // Asking for more than there is finds the end in a single read.
  reader->expected_size = remaining_size(reader->file);
  size_t wanted = reader->expected_size + BUFSIZ;
  do {
    char *grown = mc_alloc_raw(reader->ctx, wanted + SOURCE_PADDING);
    if (grown && reader->text)
      memcpy(grown, reader->text, reader->size);
    mlirc_free(reader->ctx, reader->text, reader->allocated);
    reader->text = grown;
    if (!grown)
      return;
    reader->allocated = wanted + SOURCE_PADDING;
    if (!reader->size && reader->path)
      mlirc_protect(reader->ctx, read_slices, reader);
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
