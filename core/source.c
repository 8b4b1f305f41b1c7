#include "state.h"

#include <errno.h>
#include <stdio.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

static const char byte_order_mark[] = "\xEF\xBB\xBF";

// Takes over `text`, which has room for the padding.
static mlirc_source *add_source(mlirc_context *ctx, const char *name, char *text, size_t size,
                                unsigned first_line) {
  memset(text + size, 0, SOURCE_PADDING);
  if (!memcmp(text, byte_order_mark, strlen(byte_order_mark))) {
    text += strlen(byte_order_mark);
    size -= strlen(byte_order_mark);
  }
  const mlirc_source *last = ctx->last_source;
  source_position start = last ? position_in(last, last->text.data + last->text.size) + 1 : 1;
  if (size >= UINT32_MAX - start) {
    mlirc_report(ctx, MLIRC_ERROR, NULL, "'%s' is too large: a context reads up to 4 GiB", name);
    return NULL;
  }
  mlirc_attr *name_attr = mlirc_string_attr(ctx, mlirc_string_of(name));
  mlirc_source *source = name_attr ? mlirc_alloc(ctx, sizeof *source) : NULL;
  if (!source)
    return NULL;
  *source =
      (mlirc_source){ctx, name_attr, {text, size}, start, first_line, .previous = ctx->last_source};
  return ctx->last_source = source;
}

mlirc_source *mlirc_source_create(mlirc_context *ctx, const char *name, mlirc_string text,
                                  unsigned first_line) {
  char *copy = mc_alloc_raw(ctx, text.size + SOURCE_PADDING);
  if (!copy)
    return NULL;
  if (text.size)
    memcpy(copy, text.data, text.size);
  return add_source(ctx, name, copy, text.size, first_line);
}

// --- Files ---

typedef struct file_reader {
  mlirc_context *ctx;
  FILE *file;
  char *text;
  size_t size;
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
  size_t allocated = 0;
  // Asking for more than there is finds the end in a single read.
  size_t wanted = remaining_size(reader->file) + BUFSIZ;
  do {
    char *grown = mc_alloc_raw(reader->ctx, wanted + SOURCE_PADDING);
    if (grown && reader->text)
      memcpy(grown, reader->text, reader->size);
    mlirc_free(reader->ctx, reader->text, allocated);
    reader->text = grown;
    if (!grown)
      return;
    allocated = wanted + SOURCE_PADDING;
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

mlirc_source *mlirc_source_read(mlirc_context *ctx, const char *path) {
  bool is_stdin = !strcmp(path, "-");
  const char *name = is_stdin ? "<stdin>" : path;
  file_reader reader = {ctx, is_stdin ? standard_input() : fopen(path, "rb")};
  int error = errno;
  bool is_read = false;
  if (reader.file) {
    // Running out of memory must not jump past the closing of the file.
    jmp_buf *recovery = ctx->recovery;
    ctx->recovery = NULL;
    read_to_end(&reader);
    ctx->recovery = recovery;
    error = errno;
    is_read = !ferror(reader.file);
    if (!is_stdin)
      (void)fclose(reader.file);
  }
  if (ctx->has_failed)
    mc_out_of_memory(ctx);
  else if (!is_read)
    mlirc_report(ctx, MLIRC_ERROR, NULL, "cannot read '%s': %s", name, strerror(error));
  return is_read && reader.text ? add_source(ctx, name, reader.text, reader.size, 1) : NULL;
}

const char *mlirc_source_name(const mlirc_source *source) {
  return mlirc_string_attr_value(source->name).data;
}

mlirc_string mlirc_source_text(const mlirc_source *source) { return source->text; }

// --- Lines ---

// Counts the lines and, given room, notes where each begins.
static size_t find_lines(mlirc_string text, uint32_t *offsets) {
  size_t count = 0;
  for (const char *line = text.data; line; count++) {
    size_t offset = (size_t)(line - text.data);
    if (offsets)
      offsets[count] = (uint32_t)offset;
    const char *end = memchr(line, '\n', text.size - offset);
    line = end ? end + 1 : NULL;
  }
  return count;
}

static bool index_lines(mlirc_source *source) {
  if (!source->line_offsets) {
    source->line_count = find_lines(source->text, NULL);
    source->line_offsets = mc_alloc_raw(source->ctx, source->line_count * sizeof(uint32_t));
    if (source->line_offsets)
      find_lines(source->text, source->line_offsets);
  }
  return source->line_offsets;
}

static mlirc_string line_text(const mlirc_source *source, size_t line) {
  const char *start = source->text.data + source->line_offsets[line];
  const char *end = line + 1 < source->line_count
                        ? source->text.data + source->line_offsets[line + 1] - 1
                        : source->text.data + source->text.size;
  if (end > start && end[-1] == '\r')
    end--;
  return (mlirc_string){start, (size_t)(end - start)};
}

static mlirc_source *source_at(mlirc_context *ctx, source_position position) {
  mlirc_source *source = ctx->last_source;
  while (source && source->start > position)
    source = source->previous;
  return source;
}

mlirc_place mc_place_at(mlirc_context *ctx, source_position position) {
  mlirc_source *source = source_at(ctx, position);
  if (!source || !index_lines(source))
    return (mlirc_place){0};
  uint32_t offset = position - source->start;
  size_t line = 0;
  for (size_t end = source->line_count; end - line > 1;) {
    size_t middle = line + (end - line) / 2;
    *(source->line_offsets[middle] <= offset ? &line : &end) = middle;
  }
  return (mlirc_place){mlirc_source_name(source), source->first_line + (unsigned)line,
                       offset - source->line_offsets[line] + 1, line_text(source, line)};
}

mlirc_place mc_place_of_location(mlirc_context *ctx, mlirc_attr *location) {
  location = location ? mlirc_location_find_file(location) : NULL;
  if (!location)
    return (mlirc_place){0};
  mlirc_attr *file = mlirc_file_location_file(location);
  mlirc_place place = {mlirc_string_attr_value(file).data, mlirc_file_location_line(location),
                       mlirc_file_location_column(location)};
  for (mlirc_source *source = ctx->last_source; source; source = source->previous) {
    size_t line = (size_t)place.line - source->first_line;
    if (source->name == file && index_lines(source) && line < source->line_count) {
      place.line_text = line_text(source, line);
      break;
    }
  }
  return place;
}

mlirc_attr *mc_location_at(mlirc_context *ctx, source_position position) {
  mlirc_place place = mc_place_at(ctx, position);
  return place.file ? mlirc_file_location(source_at(ctx, position)->name, place.line, place.column)
                    : mlirc_unknown_location(ctx);
}
