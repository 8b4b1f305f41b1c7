// The lines and columns of positions and locations. A source's lines are counted on demand.
#include "state.h"

typedef struct line_table {
  size_t count;
  uint32_t offsets[];
} line_table;

static size_t table_size(size_t count) { return sizeof(line_table) + count * sizeof(uint32_t); }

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

// NULL for bytecode, or when out of memory.
static const line_table *lines_of(mlirc_source *source) {
  if (source->lines || has_bytecode_magic(source->text))
    return source->lines;
  mc_lock_tables(source->ctx);
  if (!source->lines) {
    line_table *lines = mc_alloc_raw(source->ctx, table_size(find_lines(source->text, NULL)));
    if (lines)
      lines->count = find_lines(source->text, lines->offsets);
    source->lines = lines;
  }
  mc_unlock_tables(source->ctx);
  return source->lines;
}

void mc_free_lines(mlirc_source *source) {
  line_table *lines = source->lines;
  if (lines)
    mlirc_free(source->ctx, lines, table_size(lines->count));
}

static mlirc_string line_text(const mlirc_source *source, const line_table *lines, size_t line) {
  const char *start = source->text.data + lines->offsets[line];
  const char *end = source->text.data +
                    (line + 1 < lines->count ? lines->offsets[line + 1] - 1 : source->text.size);
  if (end > start && end[-1] == '\r')
    end--;
  return (mlirc_string){start, (size_t)(end - start)};
}

// The location that a position in bytecode stands for, or NULL.
static mlirc_attr *stored_location(const mlirc_source *source, source_position position) {
  return source->binary->location_at(source->binary, position - source->start);
}

// Bytecode counts as one line.
static mlirc_place place_in_binary(const mlirc_source *source, source_position position) {
  mlirc_attr *location = stored_location(source, position);
  return location ? mc_place_of_location(source->ctx, location)
                  : (mlirc_place){mlirc_source_name(source), 1, position - source->start + 1};
}

static mlirc_place place_in(mlirc_source *source, source_position position) {
  if (source && source->binary && position != position_of_whole(source))
    return place_in_binary(source, position);
  const line_table *lines =
      source && position != position_of_whole(source) ? lines_of(source) : NULL;
  if (!lines)
    return (mlirc_place){0};
  uint32_t offset = position - source->start;
  size_t line = 0;
  for (size_t end = lines->count; end - line > 1;) {
    size_t middle = line + (end - line) / 2;
    *(lines->offsets[middle] <= offset ? &line : &end) = middle;
  }
  return (mlirc_place){mlirc_source_name(source), source->first_line + (unsigned)line,
                       offset - lines->offsets[line] + 1, line_text(source, lines, line)};
}

// The tally spares most look-ups the table's lock.
static mlirc_source *find_source(mlirc_context *ctx, source_position position) {
  source_tally *tally = &worker_of(ctx)->tally;
  return find_in_tally(ctx, tally, position) ? tally->source : NULL;
}

mlirc_place mc_place_at(mlirc_context *ctx, source_position position) {
  return place_in(find_source(ctx, position), position);
}

mlirc_attr *mc_location_at(mlirc_context *ctx, source_position position) {
  mlirc_source *source = find_source(ctx, position);
  if (!source || source->binary) {
    mlirc_attr *stored = source ? stored_location(source, position) : NULL;
    return stored ? stored : mlirc_unknown_location(ctx);
  }
  mlirc_place place = place_in(source, position);
  return place.file ? mlirc_file_location(source->name, place.line, place.column)
                    : mlirc_unknown_location(ctx);
}

mlirc_place mc_place_of_location(mlirc_context *ctx, mlirc_attr *location) {
  location = location ? mlirc_location_find_file(location) : NULL;
  if (!location)
    return (mlirc_place){0};
  mlirc_attr *file = mlirc_file_location_file(location);
  mlirc_place place = {mlirc_string_attr_value(file).data, mlirc_file_location_line(location),
                       mlirc_file_location_column(location)};
  mc_lock_tables(ctx);
  for (size_t i = ctx->sources.by_start.count; !place.line_text.data && i-- > 0;) {
    mlirc_source *source = ctx->sources.by_start.items[i];
    const line_table *lines = source->name == file ? lines_of(source) : NULL;
    size_t line = (size_t)place.line - source->first_line;
    if (lines && line < lines->count)
      place.line_text = line_text(source, lines, line);
  }
  mc_unlock_tables(ctx);
  return place;
}
