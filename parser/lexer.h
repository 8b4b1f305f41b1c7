// The parser's state, and its reading of characters. There is no token stream: `cursor` rests on
// the first character of the next token, and each parse function looks at what it needs.
#ifndef MLIRC_PARSER_LEXER_H
#define MLIRC_PARSER_LEXER_H

#include "bounds.h"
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
  const char *end;          // a NUL stands here, and MLIRC_SOURCE_PADDING readable bytes follow
  mlirc_context *ctx;
  mlirc_source *source;
  unsigned nesting;
  text_buffer unescaped;
  VEC(mlirc_param) stack; // for lists being parsed: note `count`, push, use and restore it
  type_vec entered;
  bool has_recursive_types;
  struct alias_table *aliases;
  struct parser_team *team; // NULL unless threads may help; see team.h
  bool is_helper;
  mlirc_mark current_definition; // of an alias
  builtin_parse_state builtin;
  struct spelling_cache *spellings;
  struct op_parser *ops;
  pointer_map slots;
  jmp_buf *on_error;
  bool is_guarded;     // a hook is running that no jump may cross; see hooks.c
  bool has_failed;     // and it has yet to return
  size_t impure_count; // calls of hooks whose work can't be reused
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

// Each mc_ function with the name of one in <mlirc/syntax.h> does the same, and jumps on an error.
MLIRC_NORETURN void mc_parser_fail(mlirc_parser *parser, mlirc_mark mark, const char *format, ...)
    MLIRC_PRINTF(3);
MLIRC_NORETURN void mc_parser_expected(mlirc_parser *parser, const char *what);
void mc_expect(mlirc_parser *parser, const char *literal);
mlirc_string mc_parse_keyword(mlirc_parser *parser);
uint64_t mc_parse_unsigned(mlirc_parser *parser, unsigned width);
int64_t mc_parse_signed(mlirc_parser *parser, unsigned width);
uint64_t mc_parse_dimension(mlirc_parser *parser);
mlirc_attr *mc_parse_quoted(mlirc_parser *parser);
mlirc_attr *mc_parse_symbol_name(mlirc_parser *parser);
bool mc_accept_enum(mlirc_parser *parser, const mlirc_enum_def *def, uint64_t *value);
uint64_t mc_parse_enum(mlirc_parser *parser, const mlirc_enum_def *def);
mlirc_type *mc_accept_type(mlirc_parser *parser);
mlirc_type *mc_parse_type(mlirc_parser *parser);
mlirc_attr *mc_parse_attr(mlirc_parser *parser);
mlirc_attr *mc_parse_attr_of_type(mlirc_parser *parser, mlirc_type *type);
mlirc_attr *mc_accept_dictionary(mlirc_parser *parser);

// Runs `call`, a statement that calls a syntax hook of `dialect`.
#define CALL_PARSE_HOOK(parser, dialect, data, call)                                               \
  do {                                                                                             \
    mlirc_hook_frame outer_frame = mc_enter_parse_hook(parser, dialect, data);                     \
    call;                                                                                          \
    mc_leave_parse_hook(parser, outer_frame);                                                      \
  } while (0)

mlirc_hook_frame mc_enter_parse_hook(mlirc_parser *parser, const mlirc_dialect_def *dialect,
                                     const void *data);
void mc_leave_parse_hook(mlirc_parser *parser, mlirc_hook_frame outer);

// Jumps out, after an error has been reported.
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

// Where the next `{` or `}` or line's end is that is in no string or comment, or else the text's
// end.
const char *mc_find_brace_or_newline(const mlirc_parser *parser, const char *at);

// The contents of `"..."`, unescaped. Valid until the next string is read.
mlirc_string mc_parse_string_literal(mlirc_parser *parser);

// The name after `%`, `^`, `#` or `!`, at which the parser stands. Consumes both.
MC_ALWAYS_INLINE written_name mc_parse_name(mlirc_parser *parser) {
  written_name name = scan_name(parser->cursor);
  if (name.end == name.start)
    mc_parser_fail(parser, parser->cursor, "expected a name after '%c'", *parser->cursor);
  mc_advance(parser, name.end);
  return name;
}

// Whether a name after `#` or `!` is an alias, and not a dialect's.
static inline bool is_alias_name(written_name name) {
  return *name.end != '<' &&
         (name.digits || !memchr(name.start, '.', (size_t)(name.end - name.start)));
}

// Brackets any recursion that the input controls.
void mc_nest_by(mlirc_parser *parser, unsigned steps);
static inline void mc_nest(mlirc_parser *parser) { mc_nest_by(parser, TYPES_PER_LEVEL); }
static inline void mc_unnest(mlirc_parser *parser) { parser->nesting -= TYPES_PER_LEVEL; }

// Fails at `mark` if the type or attribute breaks its descriptor's rules or a limit.
mlirc_type *mc_checked_type(mlirc_parser *parser, mlirc_mark mark, mlirc_type *type);
mlirc_attr *mc_checked_attr(mlirc_parser *parser, mlirc_mark mark, mlirc_attr *attr);

// The attribute or alias at the `#` where the parser stands. `type` may be NULL.
mlirc_attr *mc_parse_named_attr(mlirc_parser *parser, mlirc_type *type);

// As mc_parse_attr_of_type, where `type` may be NULL; returns NULL if no attribute begins here.
mlirc_attr *mc_accept_attr(mlirc_parser *parser, mlirc_type *type);

#endif
