// Checks a property without libFuzzer: on each file, and then on mutants of them, which are the
// same on every run.
//
//   PROGRAM COUNT SEED FILE...   leaves the mutant being tried in `mutant.mlir`
//   PROGRAM --dictionary         prints the vocabulary for libFuzzer
#include "mutator.h"
#include "properties.h"
#include "vocabulary.h"

#include <stdio.h>
#include <stdlib.h>

static bool holds_for(const char *name, mlirc_string text) {
  const char *fault = check_property(text);
  if (fault)
    printf("%s: finding: %s\n", name, fault);
  return !fault;
}

static bool holds_for_mutant(const mlirc_string *cases, size_t count, uint64_t seed) {
  char text[LONGEST_CASE];
  size_t size = cases[seed % count].size < sizeof text ? cases[seed % count].size : sizeof text;
  memcpy(text, cases[seed % count].data, size);
  for (uint64_t round = 0; round <= seed / count % 2; round++)
    size = mutate(text, size, sizeof text, cases[seed * 7919 / 13 % count], 2 * seed + round);
  // A crash leaves no chance to write it afterwards.
  FILE *record = fopen("mutant.mlir", "wb");
  if (!record)
    return false;
  bool is_written = fwrite(text, 1, size, record) == size;
  return !fclose(record) && is_written && holds_for("mutant.mlir", (mlirc_string){text, size});
}

static bool run(mlirc_context *ctx, uint64_t mutants, uint64_t seed, char **paths, size_t count) {
  mlirc_string *cases = mlirc_alloc(ctx, count * sizeof *cases);
  bool holds = true;
  for (size_t i = 0; i < count; i++) {
    mlirc_source *source = mlirc_source_read(ctx, paths[i]);
    if (!source) {
      perror(paths[i]);
      return false;
    }
    cases[i] = mlirc_source_text(source);
    holds &= holds_for(paths[i], cases[i]);
  }
  for (uint64_t i = 0; holds && i < mutants; i++)
    holds = holds_for_mutant(cases, count, (seed << 24) + i);
  return holds;
}

int main(int argc, char **argv) {
  if (argc == 2 && !strcmp(argv[1], "--dictionary")) {
    for (size_t i = 0; i < the_vocabulary()->count; i++)
      printf("\"%s\"\n", the_vocabulary()->words[i]);
    return 0;
  }
  if (argc < 4) {
    fprintf(stderr, "usage: %s COUNT SEED FILE...\n", argv[0]);
    return 2;
  }
  mlirc_context *ctx = create_full_context();
  bool holds = run(ctx, strtoull(argv[1], NULL, 10), strtoull(argv[2], NULL, 10), argv + 3,
                   (size_t)argc - 3);
  mlirc_context_destroy(ctx);
  return !holds;
}
