// Cuts the source into tokens. The library has read the file, dropped any byte-order mark, and put
// a NUL after the text.
#include "toy.h"

#include <ctype.h>

static const char *const keywords[] = {"break",     "catch",  "continue", "defer", "else", "enum",
                                       "exception", "extern", "finally",  "fn",    "if",   "return",
                                       "throw",     "try",    "var",      "while", NULL};

// The longest come first.
static const char *const punctuation[] = {"...", "->", "==", "!=", "<=", ">=", "&&", "||", "(",
                                          ")",   "{",  "}",  ",",  ":",  ";",  "=",  "<",  ">",
                                          "+",   "-",  "*",  "/",  "%",  "!",  NULL};

toy_lexer toy_start_lexer(toy_program *program) {
  mlirc_string text = mlirc_source_text(program->source);
  mlirc_string path = mlirc_string_of(mlirc_source_name(program->source));
  return (toy_lexer){.program = program,
                     .file = mlirc_string_attr(program->ctx, path),
                     .at = text.data,
                     .end = text.data + text.size,
                     .line_start = text.data,
                     .line = 1};
}

static mlirc_attr *here(const toy_lexer *self) {
  return mlirc_file_location(self->file, self->line, (unsigned)(self->at - self->line_start) + 1);
}

static void skip_spaces_and_comments(toy_lexer *self) {
  for (bool in_comment = false; self->at < self->end; self->at++) {
    if (*self->at == '\n') {
      in_comment = false;
      self->line++;
      self->line_start = self->at + 1;
    } else if (self->at[0] == '/' && self->at[1] == '/') {
      in_comment = true;
    } else if (!in_comment && !isspace((unsigned char)*self->at)) {
      return;
    }
  }
}

static void read_word(toy_lexer *self, toy_token *token) {
  while (isalnum((unsigned char)*self->at) || *self->at == '_')
    self->at++;
  token->text.size = (size_t)(self->at - token->text.data);
  token->kind = TOY_TOKEN_NAME;
  for (const char *const *keyword = keywords; *keyword; keyword++)
    if (mlirc_string_is(token->text, *keyword))
      token->kind = TOY_TOKEN_FIXED;
}

static void read_number(toy_lexer *self, toy_token *token) {
  token->kind = TOY_TOKEN_NUMBER;
  while (isdigit((unsigned char)*self->at)) {
    int digit = *self->at++ - '0';
    if (token->number > (INT32_MAX - digit) / 10)
      TOY_FAIL(token->location, "this number is too large for an 'int'");
    token->number = token->number * 10 + digit;
  }
}

static char read_character(toy_lexer *self) {
  static const char escapes[] = "nt\\\"";
  static const char meanings[] = "\n\t\\\"";
  if (*self->at != '\\')
    return *self->at++;
  const char *escape = memchr(escapes, self->at[1], sizeof escapes - 1);
  if (!escape)
    TOY_FAIL(here(self), "unknown escape; a string may have \\n, \\t, \\\\ and \\\"");
  self->at += 2;
  return meanings[escape - escapes];
}

// Reads it twice: for its size, and then for its value.
static void read_string(toy_lexer *self, toy_token *token) {
  const char *start = ++self->at;
  size_t size = 0;
  for (; *self->at != '"'; size++, read_character(self))
    if (*self->at == '\n' || *self->at == '\0')
      TOY_FAIL(token->location, "this string has no closing quote");
  char *value = toy_alloc(self->program, size + 1);
  self->at = start;
  for (size_t i = 0; i < size; i++)
    value[i] = read_character(self);
  self->at++;
  token->kind = TOY_TOKEN_STRING;
  token->text = (mlirc_string){value, size};
}

static void read_punctuation(toy_lexer *self, toy_token *token) {
  const char *const *mark = punctuation;
  while (*mark && strncmp(self->at, *mark, strlen(*mark)) != 0)
    mark++;
  if (!*mark)
    TOY_FAIL(token->location, "unexpected character");
  token->kind = TOY_TOKEN_FIXED;
  token->text.size = strlen(*mark);
  self->at += token->text.size;
}

toy_token toy_next_token(toy_lexer *self) {
  skip_spaces_and_comments(self);
  toy_token token = {.kind = TOY_TOKEN_END, .location = here(self), .text = {self->at, 0}};
  if (!token.location)
    exit(1); // the context has reported that memory ran out
  if (isalpha((unsigned char)*self->at) || *self->at == '_')
    read_word(self, &token);
  else if (isdigit((unsigned char)*self->at))
    read_number(self, &token);
  else if (*self->at == '"')
    read_string(self, &token);
  else if (self->at < self->end)
    read_punctuation(self, &token);
  return token;
}
