// Tokens, and the errors that end a parse.
#include "lexer.h"

#include "bounds.h"
#include "state.h"

const char *mc_skip_comments(const mlirc_parser *parser, const char *at) {
  while (at[0] == '/' && at[1] == '/') {
    do
      at = find_among(at + 1, '\n', '\r', '\0', '\0');
    while (!*at && at != parser->end);
    at = end_of_padded_run(at, CHAR_SPACE);
  }
  return at;
}

static const char *end_of_string(const mlirc_parser *parser, const char *at) {
  for (;; at += *at == '\\' && at + 1 != parser->end ? 2 : 1) {
    at = find_among(at, '"', '\\', '\n', '\0');
    if (at == parser->end || *at == '\n' || *at == '"')
      return at + (*at == '"');
  }
}

const char *mc_find_brace_or_newline(const mlirc_parser *parser, const char *at) {
  while (at != parser->end && *at != '{' && *at != '}' && *at != '\n') {
    if (*at == '"') {
      at = end_of_string(parser, at + 1);
    } else if (at[0] == '/' && at[1] == '/') {
      at = memchr(at, '\n', (size_t)(parser->end - at));
      return at ? at : parser->end;
    } else {
      at++;
    }
  }
  return at;
}

mlirc_context *mlirc_parser_context(const mlirc_parser *parser) { return parser->ctx; }
mlirc_mark mlirc_parser_mark(const mlirc_parser *parser) { return parser->cursor; }

char mlirc_parser_peek(const mlirc_parser *parser) {
  return mc_is_at_file_metadata(parser) ? '\0' : *parser->cursor;
}

// --- Errors ---

// A byte at the cursor that begins no token, or the NUL that follows it in UTF-16. Else NULL.
static const char *find_stray_byte(const mlirc_parser *parser) {
  const char *at = parser->cursor;
  if (at == parser->end)
    return NULL;
  if (*at < ' ' || *at > '~')
    return at;
  return at + 1 != parser->end && !at[1] ? at + 1 : NULL;
}

void mc_parser_report(mlirc_parser *parser, mlirc_severity severity, mlirc_mark mark,
                      const char *message) {
  mc_report(parser->ctx, severity, NULL, position_in(parser->source, mark), "%s", message);
}

void mc_abandon_parse(mlirc_parser *parser) { longjmp(*parser->on_error, 1); }

void mc_parser_fail(mlirc_parser *parser, mlirc_mark mark, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = mc_vformat(parser->ctx, format, arguments);
  va_end(arguments);
  if (mark == parser->end && mark != parser->source->text.data)
    mark--; // to stay on the last line
  // Whatever seemed to be missing, such a byte is the cause.
  const char *stray = find_stray_byte(parser);
  if (stray) {
    mark = stray;
    message = mlirc_format(parser->ctx,
                           "unexpected byte 0x%02X: the input must be UTF-8, with only ASCII "
                           "outside strings and comments",
                           (unsigned char)*mark);
  }
  mc_parser_report(parser, MLIRC_ERROR, mark, message);
  mc_abandon_parse(parser);
}

void mc_fail_with_note(mlirc_parser *parser, mlirc_mark mark, const char *message,
                       mlirc_mark note_mark, const char *note) {
  mc_parser_report(parser, MLIRC_ERROR, mark, message);
  mc_parser_report(parser, MLIRC_NOTE, note_mark, note);
  mc_abandon_parse(parser);
}

void mc_parser_expected(mlirc_parser *parser, const char *what) {
  const char *gap = parser->previous_end;
  bool is_on_later_line =
      gap != parser->source->text.data && memchr(gap, '\n', (size_t)(parser->cursor - gap));
  mc_parser_fail(parser, is_on_later_line ? gap : parser->cursor, "expected %s%s", what,
                 parser->cursor == parser->end ? ", but the input ends" : "");
}

void mc_expected_char(mlirc_parser *parser, char character) {
  mc_parser_expected(parser, mlirc_format(parser->ctx, "'%c'", character));
}

void mc_nest_by(mlirc_parser *parser, unsigned steps) {
  parser->nesting += steps;
  if (parser->nesting > MAX_NESTING * TYPES_PER_LEVEL)
    mc_parser_fail(
        parser, parser->cursor,
        "regions, types and attributes may nest at most %d deep, and a dialect's types %d",
        MAX_NESTING, MAX_NESTING * TYPES_PER_LEVEL);
}

// --- Punctuation and keywords ---

bool mlirc_accept(mlirc_parser *parser, const char *literal) {
  const char *at = parser->cursor;
  const char *wanted = literal;
  for (; *wanted; wanted++, at++)
    if (*at != *wanted)
      return false;
  if (char_is(*literal, CHAR_KEYWORD_START) && char_is(*at, CHAR_KEYWORD))
    return false;
  mc_advance(parser, at);
  return true;
}

void mc_expect(mlirc_parser *parser, const char *literal) {
  if (mlirc_accept(parser, literal))
    return;
  const char *quoted = mlirc_format(parser->ctx, "'%s'", literal);
  if (char_is(*literal, CHAR_KEYWORD_START))
    mc_parser_fail(parser, parser->cursor, "expected %s", quoted);
  mc_parser_expected(parser, quoted);
}

mlirc_string mlirc_peek_keyword(const mlirc_parser *parser) {
  const char *start = parser->cursor;
  const char *end =
      char_is(*start, CHAR_KEYWORD_START) ? end_of_padded_run(start, CHAR_KEYWORD) : start;
  return (mlirc_string){start, (size_t)(end - start)};
}

mlirc_string mc_parse_keyword(mlirc_parser *parser) {
  mlirc_string keyword = mlirc_peek_keyword(parser);
  if (!keyword.size)
    mc_parser_fail(parser, parser->cursor, "expected a keyword");
  mc_advance(parser, keyword.data + keyword.size);
  return keyword;
}

// --- Strings ---

// escape ::= `\` (`"` | `\` | `n` | `t` | hex-digit hex-digit)
static const char *read_escape(mlirc_parser *parser, const char *at) {
  if (char_is(at[1], CHAR_HEX_DIGIT) && char_is(at[2], CHAR_HEX_DIGIT)) {
    mc_buffer_add_char(&parser->unescaped,
                       (char)(hex_digit_value(at[1]) << 4 | hex_digit_value(at[2])));
    return at + 3;
  }
  static const char written[] = "\"\\nt";
  static const char meant[] = "\"\\\n\t";
  const char *known = at[1] ? strchr(written, at[1]) : NULL;
  if (!known)
    mc_parser_fail(parser, at, "unknown escape: write \\\", \\\\, \\n, \\t or two hex digits");
  mc_buffer_add_char(&parser->unescaped, meant[known - written]);
  return at + 2;
}

mlirc_string mc_parse_string_literal(mlirc_parser *parser) {
  if (*parser->cursor != '"')
    mc_parser_expected(parser, "a string in quotes");
  const char *start = parser->cursor + 1;
  const char *run = start; // the text since the last escape
  const char *at = start;
  parser->unescaped.count = 0;
  while (*(at = end_of_padded_run(at, CHAR_VERBATIM)) != '"') {
    if (at == parser->end || *at == '\n' || *at == '\v' || *at == '\f')
      mc_parser_fail(parser, at, "the string has no closing '\"' on its line");
    if (*at == '\\') {
      mc_buffer_append(&parser->unescaped, run, (size_t)(at - run));
      at = run = read_escape(parser, at);
    } else {
      at++;
    }
  }
  mc_advance(parser, at + 1);
  if (run == start)
    return (mlirc_string){start, (size_t)(at - start)};
  mc_buffer_append(&parser->unescaped, run, (size_t)(at - run));
  return (mlirc_string){parser->unescaped.items, parser->unescaped.count};
}

mlirc_attr *mc_parse_quoted(mlirc_parser *parser) {
  return mlirc_string_attr(parser->ctx, mc_parse_string_literal(parser));
}

mlirc_attr *mc_parse_symbol_name(mlirc_parser *parser) {
  const char *at = parser->cursor;
  if (at[0] != '@' || (at[1] != '"' && !char_is(at[1], CHAR_KEYWORD_START)))
    mc_parser_fail(parser, at, "expected a symbol, as in @name or @\"any text\"");
  parser->cursor++;
  return at[1] == '"' ? mc_parse_quoted(parser)
                      : mlirc_string_attr(parser->ctx, mc_parse_keyword(parser));
}

// --- Enumerations ---

static mlirc_string trimmed(const char *start, const char *end) {
  while (start < end && *start == ' ')
    start++;
  while (end > start && end[-1] == ' ')
    end--;
  return (mlirc_string){start, (size_t)(end - start)};
}

// A keyword may hold the separator, and is then a run of flags with a meaning of its own.
static const mlirc_enum_case *find_run(const mlirc_enum_def *def, const char *at, const char *end) {
  for (const mlirc_enum_case *each = def->cases; each->keyword; each++) {
    if (each->keyword[0] != *at || !strchr(each->keyword, def->separator[0]))
      continue;
    size_t size = strlen(each->keyword);
    if (size <= (size_t)(end - at) && !memcmp(at, each->keyword, size) &&
        (at + size == end || at[size] == def->separator[0]))
      return each;
  }
  return NULL;
}

static bool read_quoted_cases(const mlirc_enum_def *def, mlirc_string text, uint64_t *value) {
  const char *end = text.data + text.size;
  uint64_t all = 0;
  for (const char *at = text.data; at;) {
    const char *stop = def->separator ? memchr(at, def->separator[0], (size_t)(end - at)) : NULL;
    const mlirc_enum_case *found = stop ? find_run(def, at, end) : NULL;
    if (found)
      stop = at + strlen(found->keyword) < end ? at + strlen(found->keyword) : NULL;
    else
      found = mlirc_enum_find(def, trimmed(at, stop ? stop : end));
    if (!found)
      return false;
    all |= found->value;
    at = stop ? stop + 1 : NULL;
  }
  *value = all;
  return true;
}

static bool accept_case(mlirc_parser *parser, const mlirc_enum_def *def, uint64_t *value) {
  mlirc_string keyword = mlirc_peek_keyword(parser);
  const mlirc_enum_case *found = keyword.size ? mlirc_enum_find(def, keyword) : NULL;
  if (found) {
    *value = found->value;
    mc_advance(parser, keyword.data + keyword.size);
  }
  return found;
}

bool mc_accept_enum(mlirc_parser *parser, const mlirc_enum_def *def, uint64_t *value) {
  parser_point start = mc_save_point(parser);
  if (*parser->cursor == '"') {
    if (read_quoted_cases(def, mc_parse_string_literal(parser), value))
      return true;
    mc_restore_point(parser, start);
    return false;
  }
  if (!accept_case(parser, def, value))
    return false;
  while (def->separator) {
    // A comma may also begin whatever follows the flags.
    parser_point before = mc_save_point(parser);
    uint64_t flag = 0;
    if (!mc_accept_char(parser, def->separator[0]) || !accept_case(parser, def, &flag)) {
      mc_restore_point(parser, before);
      break;
    }
    *value |= flag;
  }
  return true;
}

uint64_t mc_parse_enum(mlirc_parser *parser, const mlirc_enum_def *def) {
  enum { MOST_CASES_LISTED = 16 };
  uint64_t value = 0;
  if (mc_accept_enum(parser, def, &value))
    return value;
  text_buffer cases = {parser->ctx};
  size_t count = 0;
  for (; def->cases[count].keyword && count < MOST_CASES_LISTED; count++)
    mc_buffer_printf(&cases, "%s'%s'", count ? ", " : "", def->cases[count].keyword);
  mc_parser_fail(parser, parser->cursor, "expected %s: %s%s", def->description,
                 mc_buffer_string(&cases).data, def->cases[count].keyword ? ", ..." : "");
}
