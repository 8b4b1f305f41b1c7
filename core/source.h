// The texts that a context has read, and positions in them.
//
// A text that was parsed is freed with the last op or block argument that has a position in it.
// Those are counted: each thread keeps a tally for the source that it met last.
#ifndef MLIRC_CORE_SOURCE_H
#define MLIRC_CORE_SOURCE_H

#include "map.h"
#include "vec.h"

#include <mlirc/text.h>

#include <stdatomic.h>

// An offset into all of a context's sources, laid end to end; 0 is nowhere. Ops keep one of these,
// so that no line is counted and no location made until someone asks.
typedef uint32_t source_position;

#define BYTECODE_MAGIC "ML\xEFR"

static inline bool has_bytecode_magic(mlirc_string bytes) {
  return bytes.size >= strlen(BYTECODE_MAGIC) &&
         !memcmp(bytes.data, BYTECODE_MAGIC, strlen(BYTECODE_MAGIC));
}

// What the reader of bytecode leaves with a source. A position there may stand for a location.
typedef struct binary_source {
  mlirc_attr *(*location_at)(const struct binary_source *self, size_t offset); // or NULL
  void (*free)(struct binary_source *self);
} binary_source;

struct mlirc_source {
  mlirc_context *ctx;
  mlirc_attr *name;
  mlirc_string text;
  source_position start; // 0 once the text is freed
  unsigned first_line;
  char *buffer; // NULL if the text is borrowed
  size_t buffer_size;
  struct line_table *_Atomic lines; // made on demand
  binary_source *binary;            // NULL for text
  ptrdiff_t holders;
  bool is_parsed;
  bool is_handed_out; // so the host may still use the handle
  uint32_t distinct_series;
  // What the text said about the whole file, for printing it again. Each is an array or NULL.
  mlirc_attr *spellings;          // a type and then a string, for each
  mlirc_attr *external_resources; // a name and then an array of keys and values, for each group
};

typedef struct source_table {
  VEC(mlirc_source *) by_start;
  source_position next_start;
  bool has_unheld;
  bool has_put_off_bodies; // so an op may be unread
  uint32_t series_count;
  pointer_map spare_series; // by the name of the source that had it
} source_table;

// A change to a source's `holders` that is yet to be made.
typedef struct source_tally {
  source_position start;
  uint32_t size;
  ptrdiff_t holders;
  mlirc_source *source;
} source_tally;

static inline source_position position_in(const mlirc_source *source, const char *at) {
  return source->start + (source_position)(at - source->text.data);
}

// Stands for a source as a whole, and is at no line.
static inline source_position position_of_whole(const mlirc_source *source) {
  return source->start + (source_position)source->text.size + 1;
}

// Takes over `buffer`, whose first `size` bytes are the text and which has room for the padding.
mlirc_source *mc_add_source(mlirc_context *ctx, const char *name, char *buffer, size_t buffer_size,
                            size_t size);

// NULL if the position is nowhere.
mlirc_source *mc_source_at(mlirc_context *ctx, source_position position);

// The source of the outermost op that is or holds this one, or NULL.
mlirc_source *mc_source_around(const mlirc_op *op);

// Makes a tally's change, and empties it.
void mc_settle_tally(source_tally *tally);

// Settles a tally, and turns it to the source with this position. False if there is none.
bool mc_move_tally(mlirc_context *ctx, source_tally *tally, source_position position);

// The same, unless it is at that source already.
static inline bool find_in_tally(mlirc_context *ctx, source_tally *tally,
                                 source_position position) {
  return position - tally->start < tally->size || (position && mc_move_tally(ctx, tally, position));
}

// Bracket a parse, which holds the source meanwhile.
void mc_begin_parsing(mlirc_source *source);
void mc_end_parsing(mlirc_source *source);

// Frees the parsed texts that nothing holds. While threads run, that waits.
void mc_free_unheld_sources(mlirc_context *ctx);

// Distinct attribute number `index` of a source. A later source of the same name gets the same
// ones once this one is freed, so that reading a file again and again takes no more memory.
mlirc_attr *mc_distinct_attr_of_source(mlirc_source *source, uint64_t index,
                                       mlirc_attr *referenced);

// In a protected call.
void mc_set_spelling(mlirc_source *source, mlirc_type *type, const char *spelling);

// --- places.c ---

mlirc_place mc_place_at(mlirc_context *ctx, source_position position);
mlirc_place mc_place_of_location(mlirc_context *ctx, mlirc_attr *location);

// The file location of a position, or the unknown location.
mlirc_attr *mc_location_at(mlirc_context *ctx, source_position position);

void mc_free_lines(mlirc_source *source);

#endif
