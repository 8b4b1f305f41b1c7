// A text is cut into phrases: each is a token, with any bracketed part that it opens or that is
// attached to it. A mutation replaces, adds or removes a phrase, a list's item or a line.
#include "mutator.h"

#include "vec.h"
#include "vocabulary.h"

#include <ctype.h>
#include <stdio.h>

typedef enum phrase_kind {
  VALUE,
  BLOCK,
  SYMBOL,
  ATTR,
  TYPE,
  NUMBER,
  STRING,
  WORD,
  GROUP
} phrase_kind;

typedef struct phrase {
  phrase_kind kind;
  mlirc_string text;
  mlirc_string token;  // its first
  mlirc_string before; // the word before it
} phrase;

typedef struct phrases {
  mlirc_string text;
  phrase items[LONGEST_CASE];
  size_t count;
} phrases;

typedef struct mutation {
  uint64_t random;
  phrases own;
  phrases donor;
  char result[LONGEST_CASE];
  size_t size;
  size_t capacity;
} mutation;

// clang-format off
static const char *const types[] = {
    "i0", "i1", "i7", "i8", "i16", "i32", "i64", "i65", "i128", "si32", "ui8", "index", "none",
    "f16", "bf16", "f32", "f64", "f80", "f128", "f8E5M2", "tf32", "token", "complex<f32>",
    "vector<1xi1>", "vector<4xi1>", "vector<4xi32>", "vector<[4]xi32>", "vector<[4]xi1>",
    "vector<4xf32>", "vector<2x2xf32>", "vector<f32>", "vector<4x!llvm.ptr>", "tensor<4xi32>",
    "tensor<0xi8>", "tensor<?xf32>", "memref<4xi8>", "!llvm.ptr", "!llvm.ptr<1>", "!llvm.void",
    "!llvm.label", "!llvm.metadata", "!llvm.ppc_fp128", "!llvm.x86_amx", "!llvm.target<\"t\">",
    "!llvm.array<0 x i8>", "!llvm.array<4 x i32>", "!llvm.array<2 x vector<[1]xi8>>",
    "!llvm.struct<()>", "!llvm.struct<(i32, i1)>", "!llvm.struct<packed (i8, f64)>",
    "!llvm.struct<(vector<[1]xi8>)>", "!llvm.struct<\"o\", opaque>", "!llvm.func<void ()>",
    "!llvm.struct<\"r\", (struct<\"r\">)>", "!llvm.func<i32 (ptr, ...)>", "() -> ()", "!x.y"};
static const char *const numbers[] = {
    "0", "1", "2", "3", "4", "7", "8", "16", "64", "-1", "255", "65536", "16777215", "2147483647",
    "2147483648", "-2147483648", "4294967295", "4294967296", "9223372036854775807",
    "-9223372036854775808", "18446744073709551615", "0x7FC00001", "0.0", "-1.5", "1.0e400"};
static const char *const attrs[] = {
    "unit", "true", "\"\"", "\"\\00\"", "\"llvm.x\"", "[]", "[[]]", "[{}]", "[0]", "[\"\"]", "{}",
    "0 : i32", "-1 : i64", "1 : i128", "1.0 : f32", "@f", "@f::@g", "i32", "array<i32>",
    "array<i32: 0>", "array<i64: -1>", "dense<1> : vector<4xi32>", "dense<> : tensor<0xi8>",
    "#llvm.zero", "#llvm.undef", "#llvm.poison", "loc(unknown)", "distinct[0]<>", "#x.y"};
// clang-format on

static size_t below(mutation *self, size_t limit) {
  self->random = self->random * 6364136223846793005U + 1442695040888963407U;
  return limit ? (self->random >> 33) % limit : 0;
}

#define ANY_OF(self, table) mlirc_string_of((table)[below(self, COUNT_OF(table))])

static mlirc_string between(const char *start, const char *end) {
  return (mlirc_string){start, (size_t)(end - start)};
}
static const char *end_of(mlirc_string text) { return text.data + text.size; }
static bool is_among(char c, const char *set) { return c && strchr(set, c); }
static bool are_equal(mlirc_string a, mlirc_string b) {
  return a.size == b.size && !memcmp(a.data, b.data, a.size);
}

// --- Phrases ---

static const char *end_of_token(const char *at, const char *end) {
  if (*at == '"') {
    const char *quote = memchr(at + 1, '"', (size_t)(end - at - 1));
    return quote ? quote + 1 : end;
  }
  if (!isalnum((unsigned char)*at) && !is_among(*at, "%^@#!_"))
    return at + 1;
  bool is_number = isdigit((unsigned char)*at);
  bool is_dimension = *at == 'x';
  for (at++; at < end && !is_dimension && !(is_number && *at == 'x'); at++)
    if (!isalnum((unsigned char)*at) && !is_among(*at, "._"))
      break;
  return at;
}

// The first of `stops` outside brackets, or the bracket that closes those around `at`.
static const char *skip_balanced(const char *at, const char *end, const char *stops) {
  for (size_t depth = 0; at < end && (depth || !is_among(*at, stops)); at++) {
    if (*at == '-' && at + 1 < end && at[1] == '>')
      at++;
    else if (is_among(*at, "(<[{"))
      depth++;
    else if (is_among(*at, ")>]}") && !depth--)
      break;
  }
  return at;
}

static bool is_builtin_type(mlirc_string word) {
  return (word.size > 1 && is_among(word.data[0], "if") && isdigit((unsigned char)word.data[1])) ||
         mlirc_string_is(word, "vector") || mlirc_string_is(word, "tensor");
}

static phrase_kind kind_of(mlirc_string token) {
  static const char sigils[] = {[VALUE] = '%', [BLOCK] = '^', [SYMBOL] = '@',
                                [ATTR] = '#',  [TYPE] = '!',  [STRING] = '"'};
  const char *sigil = token.data[0] ? memchr(sigils, token.data[0], sizeof sigils) : NULL;
  if (sigil)
    return (phrase_kind)(sigil - sigils);
  if (isdigit((unsigned char)token.data[0]))
    return NUMBER;
  if (isalpha((unsigned char)token.data[0]))
    return is_builtin_type(token) ? TYPE : WORD;
  return GROUP;
}

static void cut(phrases *self, mlirc_string text) {
  self->text = text;
  self->count = 0;
  mlirc_string before = mlirc_string_of("");
  for (const char *at = text.data, *end = end_of(text); at < end;) {
    mlirc_string token = between(at, end_of_token(at, end));
    phrase each = {kind_of(token), token, token, before};
    at = end_of(token);
    if (each.kind == GROUP && !is_among(*token.data, "(<[{"))
      continue;
    if (each.kind == GROUP || (at < end && *at == '<')) {
      const char *last = skip_balanced(at + (each.kind != GROUP), end, "");
      each.text = between(token.data, last + (last < end));
    }
    before = each.kind == WORD ? token : before;
    self->items[self->count++] = each;
  }
}

// A phrase of the same kind, and after the same word if `in_context`. Failing that, `like` itself.
static const phrase *find_like(mutation *self, const phrases *among, const phrase *like,
                               bool in_context) {
  const phrase *found = like;
  for (size_t i = 0, seen = 0; i < among->count; i++) {
    const phrase *each = &among->items[i];
    bool fits = in_context ? are_equal(each->before, like->before) : each->kind == like->kind;
    if (fits && !are_equal(each->text, like->text) && !below(self, ++seen))
      found = each;
  }
  return found;
}

static const phrase *any_phrase(mutation *self, const phrases *among) {
  return &among->items[below(self, among->count)];
}

static mlirc_string line_of(const phrases *among, const phrase *part) {
  const char *start = part->text.data;
  while (start > among->text.data && start[-1] != '\n')
    start--;
  const char *end = skip_balanced(part->text.data + 1, end_of(among->text), "\n");
  const char *newline = memchr(end, '\n', (size_t)(end_of(among->text) - end));
  return between(start, newline ? newline + 1 : end_of(among->text));
}

// From a phrase to the end of its item in a list.
static mlirc_string item_of(const phrases *among, const phrase *part) {
  return between(part->text.data, skip_balanced(part->text.data, end_of(among->text), ",\n"));
}

static mlirc_string neighbour_of(mutation *self, mlirc_string word) {
  const vocabulary *known = the_vocabulary();
  size_t index = 0;
  while (index < known->count && !mlirc_string_is(word, known->words[index]))
    index++;
  size_t near = index + below(self, 25) - 12;
  return mlirc_string_of(
      known->words[index < known->count && near < known->count ? near : below(self, known->count)]);
}

// --- Mutations ---

static void put(mutation *self, mlirc_string text) {
  size_t room = self->capacity - self->size;
  size_t size = text.size < room ? text.size : room;
  memcpy(self->result + self->size, text.data, size);
  self->size += size;
}

static void replace(mutation *self, mlirc_string old, mlirc_string new, const char *separator) {
  put(self, between(self->own.text.data, old.data));
  put(self, new);
  put(self, mlirc_string_of(separator));
  put(self, between(end_of(old), end_of(self->own.text)));
}

static void insert(mutation *self, const char *at, mlirc_string new, const char *separator) {
  replace(self, between(at, at), new, separator);
}

static mlirc_string substitute_for(mutation *self, const phrase *old) {
  if (old->kind == TYPE && below(self, 4))
    return ANY_OF(self, types);
  if (old->kind == NUMBER)
    return ANY_OF(self, numbers);
  if (old->kind == WORD)
    return neighbour_of(self, old->token);
  if (old->kind > TYPE && below(self, 2))
    return ANY_OF(self, attrs);
  return find_like(self, old->kind < ATTR || below(self, 2) ? &self->own : &self->donor, old, false)
      ->text;
}

static void change_one(mutation *self, const phrase *old) {
  replace(self, old->kind == WORD ? old->token : old->text, substitute_for(self, old), "");
}

// A type must usually change everywhere at once.
static void change_all(mutation *self, const phrase *old) {
  for (size_t tries = below(self, 16); tries && old->kind != TYPE; tries--)
    old = any_phrase(self, &self->own);
  mlirc_string new = substitute_for(self, old);
  const char *done = self->own.text.data;
  for (const phrase *each = self->own.items; each < self->own.items + self->own.count; each++) {
    if (each->text.data >= done && are_equal(each->text, old->text)) {
      put(self, between(done, each->text.data));
      put(self, new);
      done = end_of(each->text);
    }
  }
  put(self, between(done, end_of(self->own.text)));
}

static void change_value(mutation *self, const phrase *old) {
  const phrase *new = find_like(self, &self->donor, old, true);
  replace(self, item_of(&self->own, old),
          new != old ? item_of(&self->donor, new) : ANY_OF(self, attrs), "");
}

static void remove_phrase(mutation *self, const phrase *old) {
  replace(self, old->text, mlirc_string_of(""), "");
}

static void remove_item(mutation *self, const phrase *old) {
  mlirc_string item = item_of(&self->own, old);
  item.size += end_of(item) < end_of(self->own.text) && *end_of(item) == ',';
  replace(self, item, mlirc_string_of(""), "");
}

static void add_phrase(mutation *self, const phrase *at) {
  insert(self, at->text.data, find_like(self, &self->donor, at, below(self, 2))->text, " ");
}

static void repeat_item(mutation *self, const phrase *at) {
  insert(self, at->text.data, item_of(&self->own, at), ", ");
}

// The first `name = value` from some phrase on, or an empty string.
static mlirc_string any_entry(mutation *self, const phrases *among) {
  for (size_t i = below(self, among->count); i < among->count; i++) {
    mlirc_string item = item_of(among, &among->items[i]);
    size_t size = among->items[i].token.size;
    if (among->items[i].kind == WORD && item.size > size + 1 && item.data[size + 1] == '=')
      return item;
  }
  return mlirc_string_of("");
}

static void add_entry(mutation *self, const phrase *at) {
  char made[256];
  mlirc_string entry = any_entry(self, &self->donor);
  mlirc_string next = any_entry(self, &self->own);
  if (!entry.size || !below(self, 3)) {
    const char *end = next.size ? end_of_token(next.data, end_of(next)) : next.data;
    mlirc_string name = neighbour_of(self, between(next.data, end));
    (void)snprintf(made, sizeof made, "%s = %s", name.data,
                   (below(self, 2) ? ANY_OF(self, attrs) : ANY_OF(self, numbers)).data);
    entry = mlirc_string_of(made);
  }
  insert(self, next.size ? next.data : at->text.data, entry, ", ");
}

static void remove_line(mutation *self, const phrase *at) {
  replace(self, line_of(&self->own, at), mlirc_string_of(""), "");
}

// Its results get new names. The copies are what makes the parser and printer use a template.
static void add_lines(mutation *self, const phrase *at) {
  const phrases *from = below(self, 2) ? &self->own : &self->donor;
  mlirc_string line = line_of(from, any_phrase(self, from));
  const char *here = line_of(&self->own, at).data;
  const char *sigil = memchr(line.data, '%', line.size < 8 ? line.size : 8);
  put(self, between(self->own.text.data, here));
  for (size_t copies = sigil && !below(self, 4) ? 4 : 1; copies; copies--) {
    const char prefix[] = {'%', (char)('a' + below(self, 26))};
    put(self, (mlirc_string){prefix, sigil ? sizeof prefix : 0});
    put(self, between(sigil ? sigil + 1 : line.data, end_of(line)));
  }
  put(self, between(here, end_of(self->own.text)));
}

static void move_line(mutation *self, const phrase *at) {
  mlirc_string line = line_of(&self->own, at);
  const char *to = line_of(&self->own, any_phrase(self, &self->own)).data;
  const char *cuts[] = {to, line.data, end_of(line)};
  if (to >= end_of(line))
    cuts[0] = line.data, cuts[1] = end_of(line), cuts[2] = to;
  else if (to > line.data)
    cuts[0] = line.data;
  put(self, between(self->own.text.data, cuts[0]));
  put(self, between(cuts[1], cuts[2]));
  put(self, between(cuts[0], cuts[1]));
  put(self, between(cuts[2], end_of(self->own.text)));
}

static void (*const mutations[])(mutation *self, const phrase *at) = {
    change_one, change_one,   change_one,  change_one, change_all,  change_all,
    change_all, change_value, add_entry,   add_entry,  remove_item, remove_phrase,
    add_phrase, repeat_item,  remove_line, add_lines,  move_line};

size_t mutate(char *text, size_t size, size_t capacity, mlirc_string donor, uint64_t seed) {
  static mutation self; // too large for the stack
  if (size > LONGEST_CASE || donor.size > LONGEST_CASE)
    return size;
  self.random = seed * 0x9E3779B97F4A7C15U;
  self.size = 0;
  self.capacity = capacity < LONGEST_CASE ? capacity : LONGEST_CASE;
  cut(&self.own, (mlirc_string){text, size});
  cut(&self.donor, donor);
  if (!self.own.count || !self.donor.count)
    return size;
  mutations[below(&self, COUNT_OF(mutations))](&self, any_phrase(&self, &self.own));
  memcpy(text, self.result, self.size);
  return self.size;
}
