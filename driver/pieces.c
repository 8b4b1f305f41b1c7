// Finds split markers where MLIR 22 finds them: anywhere in a line, unless a `0` follows.
#include "pieces.h"

#include <mlirc/builtin.h>
#include <mlirc/bytecode.h>

// A marker that lacks no more than this many of its last characters was probably mistyped.
enum { NEAR_MISS = 2 };

piece_vec mc_split_text(mlirc_context *ctx, const char *name, mlirc_string text,
                        const char *marker) {
  mlirc_attr *file = mlirc_string_attr(ctx, mlirc_string_of(name));
  size_t size = mlirc_is_bytecode(text) ? 0 : strlen(marker);
  size_t stem = size > NEAR_MISS ? size - NEAR_MISS : size;
  const char *end = text.data + text.size;
  const char *line_start = text.data;
  unsigned line = 1;
  piece_vec pieces = {0};
  piece current = {text, 1, 1};
  for (const char *at = text.data; size && at < end; at++) {
    if (*at == '\n') {
      line++;
      line_start = at + 1;
    }
    if (*at != *marker || strncmp(at, marker, stem) != 0)
      continue;
    unsigned column = (unsigned)(at - line_start) + 1;
    if (strncmp(at, marker, size) != 0 || at[size] == '0') {
      mlirc_report(ctx, MLIRC_WARNING, mlirc_file_location(file, line, column),
                   "this resembles the split marker '%s', but does not split the file", marker);
      at += stem - 1;
      continue;
    }
    current.text.size = (size_t)(at - current.text.data);
    vec_push(ctx, &pieces, current);
    at += size - 1;
    current = (piece){{at + 1, (size_t)(end - at - 1)}, line, column + (unsigned)size};
  }
  vec_push(ctx, &pieces, current);
  return pieces;
}
