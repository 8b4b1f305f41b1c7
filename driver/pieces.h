// Cuts an input at its markers, for --split-input-file.
#ifndef MLIRC_DRIVER_PIECES_H
#define MLIRC_DRIVER_PIECES_H

#include "vec.h"

#include <mlirc/text.h>

#define DEFAULT_SPLIT_MARKER "// -----"

typedef struct piece {
  mlirc_string text; // from the end of one marker to the start of the next
  unsigned line;
  unsigned column;
} piece;

typedef VEC(piece) piece_vec;

// A NUL follows the text. There is at least one piece. Warns of what is nearly a marker.
piece_vec mc_split_text(mlirc_context *ctx, const char *name, mlirc_string text,
                        const char *marker);

#endif
