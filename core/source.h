// The texts that a context has read, and positions in them.
#ifndef MLIRC_CORE_SOURCE_H
#define MLIRC_CORE_SOURCE_H

#include <mlirc/text.h>

// An offset into all of a context's sources, laid end to end; 0 is nowhere. Ops keep one of these,
// so that no line is counted and no location made until someone asks.
typedef uint32_t source_position;

// Zero bytes after the text, which let a scanner read a word at a time.
enum { SOURCE_PADDING = 64 };

struct mlirc_source {
  mlirc_context *ctx;
  mlirc_attr *name;
  mlirc_string text;
  source_position start;
  unsigned first_line;
  uint32_t *line_offsets; // made on demand
  size_t line_count;
  mlirc_source *previous;
};

static inline source_position position_in(const mlirc_source *source, const char *at) {
  return source->start + (source_position)(at - source->text.data);
}

mlirc_place mc_place_at(mlirc_context *ctx, source_position position);
mlirc_place mc_place_of_location(mlirc_context *ctx, mlirc_attr *location);

// The file location of a position, or the unknown location.
mlirc_attr *mc_location_at(mlirc_context *ctx, source_position position);

#endif
