// Reuses text that was printed before. A module has many ops, but few distinct types and
// attribute dictionaries.
#ifndef MLIRC_PRINTER_TEXTS_H
#define MLIRC_PRINTER_TEXTS_H

#include "output.h"

// Everything that the text depends on.
typedef struct text_key {
  const void *parts[4];
} text_key;

// Where text is to be remembered, once it has been printed.
typedef struct text_capture {
  text_key key;
  struct cached_text *slot;
  const char *start;
  size_t flushed;
  size_t impure_count;
} text_capture;

// Prints the text for `key` and returns true if it is known. Otherwise starts a capture.
bool mc_recall_text(mlirc_printer *printer, text_key key, text_capture *capture);
void mc_remember_text(mlirc_printer *printer, const text_capture *capture);

void mc_forget_texts(mlirc_printer *printer);

#endif
