#include "outline.h"
#include "spelling.h"

#include <stdio.h>

enum { LONGEST_OP_NAME = 128, DEEPEST_BRACES = 1024 };

typedef struct scanner {
  outline found;
  const char *text;
  uint32_t at;
  uint32_t end;
  uint32_t last_end;   // of the last token
  uint32_t current;    // the innermost open scope
  uint32_t depth;      // of braces
  uint32_t list_start; // the first of the values that have just come with only commas between
  uint32_t label_end;  // the `:` of the last block label
  bool may_begin_op;   // this token is the first of its line or its braces
} scanner;

// --- Characters ---

static bool is_letter(char c) { return c == '_' || ((c | ' ') >= 'a' && (c | ' ') <= 'z'); }
static bool is_in_word(char c) { return is_letter(c) || is_digit(c) || c == '$' || c == '.'; }

span mc_word_at(const document *source, uint32_t offset) {
  span word = {offset, offset};
  while (word.start && is_in_word(source->text.items[word.start - 1]))
    word.start--;
  while (is_in_word(source->text.items[word.end]))
    word.end++;
  return word;
}

static uint32_t end_of_word(const char *text, uint32_t at, bool may_have_dashes) {
  while (is_in_word(text[at]) || (may_have_dashes && text[at] == '-' && text[at + 1] != '>'))
    at++;
  return at;
}

// Where the closing quote is, or should be.
static uint32_t end_of_quoted(const scanner *self, uint32_t quote) {
  uint32_t at = quote + 1;
  for (; at < self->end && self->text[at] != '"' && self->text[at] != '\n'; at++)
    at += self->text[at] == '\\' && at + 1 < self->end;
  return at;
}

static uint32_t skip_blanks(const scanner *self, uint32_t at) {
  return at + (uint32_t)strspn(self->text + at, " \t\r\n");
}

static char peek(const scanner *self) { return self->text[skip_blanks(self, self->at)]; }

// Takes a mark and the number after it, as in `%a:2` and `%a#1`.
static uint32_t accept_number(scanner *self, char mark, uint32_t otherwise) {
  if (self->text[self->at] != mark || !is_digit(self->text[self->at + 1]))
    return otherwise;
  uint32_t number = 0;
  while (is_digit(self->text[++self->at]))
    number = number * 10 + (uint32_t)(self->text[self->at] - '0');
  return number;
}

// --- Scopes ---

static scope *current_scope(const scanner *self) {
  return &self->found.scopes.items[self->current];
}

static bool is_op(const scope *self) { return self->op_name.end; }

const char *mc_default_dialect(const outline *self, uint32_t where) {
  for (; where; where = self->scopes.items[where].parent) {
    const scope *each = &self->scopes.items[where];
    const mlirc_op_def *owner = is_op(each) ? NULL : self->scopes.items[each->parent].def;
    if (owner && owner->default_dialect)
      return owner->default_dialect;
  }
  return "builtin";
}

// The op that a word names in a scope, where a dialect's prefix may be left off. NULL if none.
static const mlirc_op_def *op_named(const outline *self, uint32_t where, mlirc_string word) {
  char full_name[LONGEST_OP_NAME];
  const char *dialect = memchr(word.data, '.', word.size) ? "" : mc_default_dialect(self, where);
  int size = snprintf(full_name, sizeof full_name, "%s%s%.*s", dialect, *dialect ? "." : "",
                      (int)word.size, word.data);
  return size < LONGEST_OP_NAME ? mlirc_find_op_def(self->ctx, full_name) : NULL;
}

static void open_scope(scanner *self, scope opened) {
  opened.range.end = self->end;
  opened.parent = self->current;
  self->current = (uint32_t)self->found.scopes.count;
  vec_push(self->found.ctx, &self->found.scopes, opened);
}

static void close_scope(scanner *self, uint32_t end) {
  current_scope(self)->range.end = end;
  self->current = current_scope(self)->parent;
}

static void close_op(scanner *self, uint32_t end) {
  if (is_op(current_scope(self)))
    close_scope(self, end);
}

static void open_op(scanner *self, uint32_t start, span op_name) {
  open_scope(self,
             (scope){{start},
                     op_name,
                     op_named(&self->found, self->current, text_in(self->found.source, op_name))});
}

// Braces past a depth are ignored, which bounds each search of the scopes around a name.
static void scan_punctuation(scanner *self) {
  char mark = self->text[self->at++];
  bool opens = mark == '{';
  if (!opens && (mark != '}' || !self->depth))
    return;
  self->depth += opens ? 1 : -1;
  if (opens && self->depth <= DEEPEST_BRACES) {
    current_scope(self)->last_braces = (uint32_t)self->found.scopes.count;
    open_scope(self, (scope){{self->at - 1}});
  } else if (!opens && self->depth < DEEPEST_BRACES) {
    close_op(self, self->last_end);
    close_scope(self, self->at);
  }
}

// --- Tokens ---

// Passes over a word or a string, and returns it without its quotes.
static span scan_text(scanner *self, bool may_have_dashes) {
  uint32_t start = self->at;
  if (self->text[start] != '"')
    return (span){start, self->at = end_of_word(self->text, start, may_have_dashes)};
  uint32_t end = end_of_quoted(self, start);
  self->at = end + (self->text[end] == '"');
  return (span){start + 1, end};
}

// Where the `:` after a block's name and any arguments is. A successor has none, and gives 0.
static uint32_t find_end_of_label(const scanner *self) {
  uint32_t at = skip_blanks(self, self->at);
  for (size_t depth = 0;
       at < self->end && self->text[at] != '^' && (depth || self->text[at] == '('); at++)
    depth += (size_t)(self->text[at] == '(') - (self->text[at] == ')');
  at = skip_blanks(self, at);
  return self->text[at] == ':' ? at : 0;
}

bool mc_declares_property(const mlirc_op_def *def, const char *property) {
  const mlirc_property_def *each = def ? def->properties : NULL;
  while (each && each->name && strcmp(each->name, property) != 0)
    each++;
  return each && each->name;
}

// Whether the value just scanned is all that stands ahead of a region or its results' types, as the
// label does in `eh.block %done {`.
static bool is_whole_heading(const scanner *self) {
  return self->last_end == current_scope(self)->op_name.end &&
         (peek(self) == '{' || peek(self) == '-');
}

static name_role scan_role(scanner *self, name *found) {
  scope *op = current_scope(self);
  switch (found->sigil) {
  case '%':
    found->number = accept_number(self, '#', 0);
    if (self->at <= self->label_end)
      return ROLE_DEFINITION;
    return peek(self) == ':' || peek(self) == '=' || is_whole_heading(self) ? ROLE_ARGUMENT_OR_USE
                                                                            : ROLE_USE;
  case '^':
    if (!self->may_begin_op || !(self->label_end = find_end_of_label(self)))
      return ROLE_USE;
    close_op(self, self->last_end);
    return ROLE_DEFINITION;
  case '@':
    if (op->has_symbol || op->last_braces || !mc_declares_property(op->def, "sym_name") ||
        self->text[op->op_name.end] == '"')
      return ROLE_USE;
    op->has_symbol = true;
    return ROLE_DEFINITION;
  default:
    if (!self->may_begin_op || peek(self) != '=')
      return ROLE_USE;
    close_op(self, self->last_end);
    return ROLE_DEFINITION;
  }
}

static void scan_name(scanner *self) {
  uint32_t start = self->at++;
  name found = {.sigil = self->text[start], .text = scan_text(self, true)};
  found.range = (span){start, self->at};
  found.is_nested = start >= 2 && !strncmp(self->text + start - 2, "::", 2);
  found.role = scan_role(self, &found);
  found.scope = self->current;
  vec_push(self->found.ctx, &self->found.names, found);
  accept_number(self, ':', 0);
}

// The generic form has a symbol's name as `sym_name = "name"`, in the op's properties.
static void scan_symbol_name(scanner *self) {
  uint32_t owner = current_scope(self)->parent;
  self->at = skip_blanks(self, skip_blanks(self, self->at) + 1);
  if (self->text[self->at] != '"' || !is_op(&self->found.scopes.items[owner]))
    return;
  uint32_t start = self->at;
  span text = scan_text(self, false);
  vec_push(self->found.ctx, &self->found.names,
           (name){{start, self->at}, text, owner, .sigil = '@', .role = ROLE_DEFINITION});
}

static void scan_word(scanner *self) {
  uint32_t start = self->at;
  span word = scan_text(self, false);
  mlirc_string text = text_in(self->found.source, word);
  if (peek(self) == '=') {
    if (mlirc_string_is(text, "sym_name"))
      scan_symbol_name(self);
    return;
  }
  bool is_quoted = word.start != start;
  if (!self->may_begin_op || (is_quoted && peek(self) != '('))
    return;
  if (!memchr(text.data, '.', text.size) && !op_named(&self->found, self->current, text))
    return;
  close_op(self, self->last_end);
  open_op(self, start, word);
}

// Values ahead of a `=` are results if an op's name follows, and not a value or a number.
static void scan_results(scanner *self) {
  outline *found = &self->found;
  self->at++;
  if (self->list_start == found->names.count || (peek(self) != '"' && !is_letter(peek(self))))
    return;
  uint32_t start = found->names.items[self->list_start].range.start;
  uint32_t previous_end = start;
  while (previous_end && strchr(" \t\r\n", self->text[previous_end - 1]))
    previous_end--;
  close_op(self, previous_end);
  self->at = skip_blanks(self, self->at);
  open_op(self, start, scan_text(self, false));
  uint32_t resume = self->at;
  uint32_t number = 0;
  for (size_t i = self->list_start; i < found->names.count; i++) {
    name *result = &found->names.items[i];
    result->role = ROLE_RESULT;
    result->scope = self->current;
    result->number = number;
    self->at = result->range.end;
    number += accept_number(self, ':', 1);
  }
  self->at = resume;
}

static void scan_token(scanner *self) {
  char first = self->text[self->at];
  if (first == '%' && !(self->last_end && self->text[self->last_end - 1] == ','))
    self->list_start = (uint32_t)self->found.names.count;
  if (first && strchr("%^@#!", first))
    scan_name(self);
  else if (first == '"' || is_in_word(first))
    scan_word(self);
  else if (first == '=')
    scan_results(self);
  else
    scan_punctuation(self);
  if (first != '%' && first != ',')
    self->list_start = (uint32_t)self->found.names.count;
  self->may_begin_op = first == '{' || (first == ':' && self->at == self->label_end + 1);
  self->last_end = self->at;
}

outline mc_outline(mlirc_context *ctx, const document *source, span range) {
  scanner self = {{ctx, source}, source->text.items, range.start, range.end, .may_begin_op = true};
  open_scope(&self, (scope){range});
  while (self.at < self.end) {
    char next = self.text[self.at];
    self.may_begin_op |= next == '\n' || next == '\r';
    if (next == '/' && self.text[self.at + 1] == '/')
      self.at += (uint32_t)strcspn(self.text + self.at, "\r\n");
    else if (next == ' ' || next == '\t' || next == '\r' || next == '\n' || (next & 0x80))
      self.at++;
    else
      scan_token(&self);
  }
  return self.found;
}

// --- Looking up by offset ---

const name *mc_name_at(const outline *self, uint32_t offset) {
  const name *found = NULL;
  VEC_EACH(const name, each, &self->names)
    if (each->range.start <= offset && offset <= each->range.end)
      found = each;
  return found;
}

uint32_t mc_scope_at(const outline *self, uint32_t offset) {
  uint32_t found = 0;
  for (uint32_t i = 1; i < self->scopes.count; i++)
    if (self->scopes.items[i].range.start < offset && offset <= self->scopes.items[i].range.end)
      found = i;
  return found;
}
