#include "nearest.h"

enum { LONGEST_NAME = 96 };

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

// The Levenshtein distance, keeping one row of the table.
static size_t edit_distance(mlirc_string typed, const char *candidate) {
  size_t row[LONGEST_NAME + 1];
  for (size_t i = 0; i <= typed.size; i++)
    row[i] = i;
  for (; *candidate; candidate++) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i <= typed.size; i++) {
      size_t replaced = diagonal + (typed.data[i - 1] != *candidate);
      diagonal = row[i];
      row[i] = smaller(replaced, smaller(row[i], row[i - 1]) + 1);
    }
  }
  return row[typed.size];
}

void mc_nearest_offer(nearest_name *nearest, const char *candidate) {
  if (nearest->typed.size > LONGEST_NAME)
    return;
  size_t distance = edit_distance(nearest->typed, candidate);
  size_t limit = nearest->best ? nearest->distance : 2 + smaller(nearest->typed.size / 4, 3);
  if (distance < limit) {
    nearest->best = candidate;
    nearest->distance = distance;
  }
}

const char *mc_nearest_hint(mlirc_context *ctx, const nearest_name *nearest) {
  return nearest->best ? mlirc_format(ctx, "; did you mean '%s'?", nearest->best) : "";
}
