// The parser's state, and its reading of characters. There is no token stream: `cursor` rests on
// the first character of the next token, and each parse function looks at what it needs.
#ifndef MLIRC_PARSER_LEXER_H
#define MLIRC_PARSER_LEXER_H

#include "buffer.h"
#include "builtin_parser.h"
#include "characters.h"
#include "hints.h"
#include "name_table.h"
#include "vec.h"

#include <mlirc/text.h>

#include <setjmp.h>

struct mlirc_parser {
  const char *cursor;
  const char *previous_end; // of the last token consumed
  const char *end;          // a NUL stands here, and SOURCE_PADDING readable bytes follow
  mlirc_context *ctx;
  mlirc_source *source;
  unsigned nesting;
  text_buffer unescaped;
  VEC(mlirc_param) stack; // for lists being parsed: note `count`, push, use and restore it
  type_vec entered;
  bool has_recursive_types;
  name_table type_aliases;
  name_table attr_aliases;
  builtin_parse_state builtin;
  struct spelling_cache *spellings;
  struct op_parser *ops;
  jmp_buf on_error;
};

const char *mc_skip_comments(const mlirc_parser *parser, const char *at);

// Consumes the text up to `end`, and the spaces and comments after it.
MC_ALWAYS_INLINE void mc_advance(mlirc_parser *parser, const char *end) {
  parser->previous_end = end;
  while (char_is(*end, CHAR_SPACE))
    end++;
  parser->cursor = *end == '/' ? mc_skip_comments(parser, end) : end;
}

MC_ALWAYS_INLINE bool mc_accept_char(mlirc_parser *parser, char character) {
  if (*parser->cursor != character)
    return false;
  mc_advance(parser, parser->cursor + 1);
  return true;
}

// `{-#` begins no dictionary and no region.
static inline bool mc_is_at_file_metadata(const mlirc_parser *parser) {
  return parser->cursor[0] == '{' && parser->cursor[1] == '-' && parser->cursor[2] == '#';
}

// For looking ahead by more than a token.
typedef struct parser_point {
  const char *cursor;
  const char *previous_end;
} parser_point;

static inline parser_point mc_save_point(const mlirc_parser *parser) {
  return (parser_point){parser->cursor, parser->previous_end};
}

static inline void mc_restore_point(mlirc_parser *parser, parser_point point) {
  parser->cursor = point.cursor;
  parser->previous_end = point.previous_end;
}

void mc_parser_report(mlirc_parser *parser, mlirc_severity severity, mlirc_mark mark,
                      const char *message);

// Ends the parse, after an error has been reported.
MLIRC_NORETURN void mc_abandon_parse(mlirc_parser *parser);
MLIRC_NORETURN void mc_fail_with_note(mlirc_parser *parser, mlirc_mark mark, const char *message,
                                      mlirc_mark note_mark, const char *note);
MLIRC_NORETURN void mc_expected_char(mlirc_parser *parser, char character);

MC_ALWAYS_INLINE void mc_expect_char(mlirc_parser *parser, char character) {
  if (!mc_accept_char(parser, character))
    mc_expected_char(parser, character);
}

static inline void mc_push_param(mlirc_parser *parser, mlirc_param param) {
  vec_push(parser->ctx, &parser->stack, param);
}

// The contents of `"..."`, unescaped. Valid until the next string is read.
mlirc_string mc_parse_string_literal(mlirc_parser *parser);

// The name after `%`, `^`, `#` or `!`, at which the parser stands. Consumes both.
MC_ALWAYS_INLINE written_name mc_parse_name(mlirc_parser *parser) {
  written_name name = scan_name(parser->cursor);
  if (name.end == name.start)
    mlirc_parser_fail(parser, parser->cursor, "expected a name after '%c'", *parser->cursor);
  mc_advance(parser, name.end);
  return name;
}

// Whether a name after `#` or `!` is an alias, and not a dialect's.
static inline bool is_alias_name(written_name name) {
  return *name.end != '<' &&
         (name.digits || !memchr(name.start, '.', (size_t)(name.end - name.start)));
}

// Brackets any recursion that the input controls.
void mc_nest(mlirc_parser *parser);
static inline void mc_unnest(mlirc_parser *parser) { parser->nesting--; }

// Fails at `mark` if the type or attribute breaks its descriptor's rules or a limit.
mlirc_type *mc_checked_type(mlirc_parser *parser, mlirc_mark mark, mlirc_type *type);
mlirc_attr *mc_checked_attr(mlirc_parser *parser, mlirc_mark mark, mlirc_attr *attr);

// The attribute or alias at the `#` where the parser stands. `type` may be NULL.
mlirc_attr *mc_parse_named_attr(mlirc_parser *parser, mlirc_type *type);

// As mlirc_parse_attr_of_type, where `type` may be NULL; returns NULL if no attribute begins here.
mlirc_attr *mc_accept_attr(mlirc_parser *parser, mlirc_type *type);

#endif
