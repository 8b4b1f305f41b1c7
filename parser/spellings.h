// Recognizes text that was parsed before. Compiler output repeats the same long struct types and
// the same attribute dictionaries thousands of times, and comparing is far cheaper than parsing.
#ifndef MLIRC_PARSER_SPELLINGS_H
#define MLIRC_PARSER_SPELLINGS_H

#include "lexer.h"

typedef struct spelling {
  mlirc_string text;
  void *meaning; // the type or attribute
} spelling;

// Where a spelling is to be remembered, once it has been parsed.
typedef struct spelling_probe {
  mlirc_string text;
  spelling *slot;
  size_t impure_count;
} spelling_probe;

// The parser stands at `!name`, `#name` or `{`. If what follows is known, consumes it and returns
// what it means. Otherwise returns NULL and fills in the probe.
void *mc_recall_spelling(mlirc_parser *parser, spelling_probe *probe);
void mc_remember_spelling(const mlirc_parser *parser, const spelling_probe *probe, void *meaning);

void mc_free_spellings(mlirc_parser *parser);

#endif
