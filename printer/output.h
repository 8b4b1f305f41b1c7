// The printer's state, and its buffered output.
#ifndef MLIRC_PRINTER_OUTPUT_H
#define MLIRC_PRINTER_OUTPUT_H

#include "builtin_printer.h"
#include "decimal.h"
#include "state.h"

#include <mlirc/text.h>

struct mlirc_printer {
  char *cursor;
  char *limit;
  char *start;
  size_t flushed; // bytes that left the buffer before `start`
  mlirc_context *ctx;
  mlirc_write_fn write;
  mlirc_substitute_fn substitute;
  void *user;
  unsigned flags;
  bool stopped;          // `write` refused more; a long loop should give up
  bool collecting;       // a first pass that finds aliases, and whose text is dropped
  bool is_for_message;   // the text is cut short, and what it shows may be invalid
  bool is_guarded;       // a hook is running that no jump may cross; see hooks.c
  size_t impure_count;   // calls of hooks whose work can't be reused
  mlirc_attr *spellings; // as a source has them
  mlirc_op *current_op;
  type_vec entered;
  pointer_map slots;
  builtin_print_state builtin;
  struct alias_table *aliases; // NULL when printing without any
  struct text_cache *texts;
  struct op_printer *ops;
  struct print_batch *batch; // NULL unless this is a helper; see team.h
};

// Give a printer of ops its buffer, and free all that it has.
void mc_open_printer(mlirc_printer *printer);
void mc_close_printer(mlirc_printer *printer);

MC_COLD void mc_flush(mlirc_printer *printer);
MC_COLD void mc_put_long(mlirc_printer *printer, const char *data, size_t size);

static inline size_t mc_printed_size(const mlirc_printer *printer) {
  return printer->flushed + (size_t)(printer->cursor - printer->start);
}

// Setting up a cache would cost a short output more than it saves.
static inline bool mc_is_worth_caching(const mlirc_printer *printer) {
  enum { LEAST_OUTPUT = 4096 };
  return !printer->is_for_message &&
         takes_shortcut(printer->ctx, mc_printed_size(printer), LEAST_OUTPUT);
}

// Makes room for `size` more bytes, and returns where they go. A message's buffer has only 512.
MC_ALWAYS_INLINE char *mc_reserve(mlirc_printer *printer, size_t size) {
  if ((size_t)(printer->limit - printer->cursor) < size)
    mc_flush(printer);
  return printer->cursor;
}

MC_ALWAYS_INLINE void mc_put_char(mlirc_printer *printer, char character) {
  *mc_reserve(printer, 1) = character;
  printer->cursor++;
}

MC_ALWAYS_INLINE void mc_put_bytes(mlirc_printer *printer, const char *data, size_t size) {
  if ((size_t)(printer->limit - printer->cursor) < size) {
    mc_put_long(printer, data, size);
    return;
  }
  memcpy(printer->cursor, data, size);
  printer->cursor += size;
}

enum { SHORT_COPY = 32 };

// The same for text that has SHORT_COPY readable bytes after it: copying a fixed size is faster.
MC_ALWAYS_INLINE void mc_put_padded(mlirc_printer *printer, const char *data, size_t size) {
  if (size > SHORT_COPY) {
    mc_put_bytes(printer, data, size);
    return;
  }
  memcpy(mc_reserve(printer, SHORT_COPY), data, SHORT_COPY);
  printer->cursor += size;
}

MC_ALWAYS_INLINE void mc_put(mlirc_printer *printer, const char *text) {
  mc_put_bytes(printer, text, strlen(text));
}

// Runs `call`, a statement that calls a syntax hook of `dialect`. A helper stops at an impure one.
#define CALL_PRINT_HOOK(printer, dialect, data, call)                                              \
  do {                                                                                             \
    if ((printer)->batch && !(dialect)->has_pure_syntax) {                                         \
      (printer)->stopped = true;                                                                   \
      break;                                                                                       \
    }                                                                                              \
    mlirc_hook_frame outer_frame = mc_enter_print_hook(printer, dialect, data);                    \
    call;                                                                                          \
    mc_leave_print_hook(printer, outer_frame);                                                     \
  } while (0)

mlirc_hook_frame mc_enter_print_hook(mlirc_printer *printer, const mlirc_dialect_def *dialect,
                                     const void *data);
void mc_leave_print_hook(mlirc_printer *printer, mlirc_hook_frame outer);

// Each mc_ function with the name of one in <mlirc/syntax.h> does the same, in a protected call.
void mc_print_type(mlirc_printer *printer, mlirc_type *type);
void mc_print_type_body(mlirc_printer *printer, mlirc_type *type);
void mc_print_constrained(mlirc_printer *printer, mlirc_attr *attr,
                          const mlirc_attr_constraint *constraint);

// The text as a keyword if it is one, and else in quotes.
void mc_print_keyword_or_quoted(mlirc_printer *printer, mlirc_string text);

// Several flags stand between two of `quote`.
void mc_print_enum(mlirc_printer *printer, const mlirc_enum_def *def, uint64_t value,
                   const char *quote);

// An attribute, through its alias if it has one.
void mc_print_attr(mlirc_printer *printer, mlirc_attr *attr, type_elision elision);

// Prints the alias of a location nested in another and returns true, if it has one. While
// collecting, this visits the location and always returns true.
bool mc_print_alias(mlirc_printer *printer, mlirc_attr *attr);

#endif
