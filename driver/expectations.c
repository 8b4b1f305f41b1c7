// Matches diagnostics against the comments that announce them. A line holds at most one:
//
//   expectation ::= `expected-` severity `-re`? (`@` where)? `{{` text `}}`
//   where       ::= (`+` | `-`) digits | `above` | `below` | `unknown`
//
// The text must be part of the message. With `-re`, what it has in `{{ }}` is a regular expression.
#include "expectations.h"

#include "buffer.h"
#include "spelling.h"
#include "system.h"

#include <limits.h>
#include <stdlib.h>

// Values of `line` that are no line: for a diagnostic without a place, and for `@below` until the
// next line without an expectation is reached.
#define NOWHERE LLONG_MIN
#define BELOW LLONG_MAX

static const char *const severity_names[] = {
    [MLIRC_ERROR] = "error",
    [MLIRC_WARNING] = "warning",
    [MLIRC_REMARK] = "remark",
    [MLIRC_NOTE] = "note",
};

static void fail(expectations *expected, mlirc_diagnostic diagnostic, const char *message) {
  diagnostic.severity = MLIRC_ERROR;
  diagnostic.message = message ? message : "out of memory";
  expected->show(&diagnostic, expected->user);
  expected->has_failed = true;
}

// --- Reading ---

static void advance(mlirc_string *text, size_t count) {
  text->data += count;
  text->size -= count;
}

static bool accept(mlirc_string *text, const char *prefix) {
  size_t size = strlen(prefix);
  if (text->size < size || memcmp(text->data, prefix, size) != 0)
    return false;
  advance(text, size);
  return true;
}

static void skip_spaces(mlirc_string *text) {
  while (text->size && (*text->data == ' ' || *text->data == '\t'))
    advance(text, 1);
}

static bool read_severity(mlirc_string *text, mlirc_severity *severity) {
  for (size_t i = 0; i < COUNT_OF(severity_names); i++) {
    *severity = (mlirc_severity)i;
    if (accept(text, severity_names[i]))
      return true;
  }
  return false;
}

static long long read_digits(mlirc_string *text) {
  long long number = 0;
  for (; text->size && is_digit(*text->data) && number < UINT_MAX; advance(text, 1))
    number = (number * 10) + (*text->data - '0');
  return number;
}

static long long read_line(mlirc_string *text, long long here, long long above) {
  if (accept(text, "@+"))
    return here + read_digits(text);
  if (accept(text, "@-"))
    return here - read_digits(text);
  if (accept(text, "@above"))
    return above;
  if (accept(text, "@below"))
    return BELOW;
  return accept(text, "@unknown") ? NOWHERE : here;
}

// NULL if a `{{` is never closed.
static const char *make_pattern(mlirc_context *ctx, const char *text) {
  text_buffer pattern = {ctx};
  while (*text) {
    if (strncmp(text, "{{", 2) == 0) {
      const char *end = strstr(text, "}}");
      if (!end)
        return NULL;
      mc_buffer_printf(&pattern, "(%.*s)", (int)(end - text - 2), text + 2);
      text = end + 2;
      continue;
    }
    if (strchr("\\^$.|?*+()[{", *text))
      mc_buffer_add_char(&pattern, '\\');
    mc_buffer_add_char(&pattern, *text++);
  }
  return mc_buffer_string(&pattern).data;
}

static void compile_pattern(expectations *expected, expectation *entry) {
  const char *fault = NULL;
  entry->pattern = make_pattern(expected->ctx, entry->text);
  if (entry->pattern)
    mc_system_matches(expected->ctx, entry->pattern, "", &fault);
  else
    fault = "its '{{' has no '}}'";
  if (!fault)
    return;
  entry->is_met = true;
  fail(expected, (mlirc_diagnostic){.place = entry->place},
       mlirc_format(expected->ctx, "cannot use this regular expression: %s", fault));
}

// Reads what follows `expected-`, up to the end of the line, and returns whether it is well formed.
static bool read_expectation(expectations *expected, mlirc_string text, mlirc_place place,
                             long long above) {
  expectation entry = {.place = place};
  if (!read_severity(&text, &entry.severity))
    return false;
  bool is_pattern = accept(&text, "-re");
  skip_spaces(&text);
  entry.line = read_line(&text, place.line, above);
  skip_spaces(&text);
  if (!accept(&text, "{{") || text.size < 2 || memcmp(text.data + text.size - 2, "}}", 2) != 0)
    return false;
  entry.text = mlirc_format(expected->ctx, "%.*s", (int)(text.size - 2), text.data);
  if (is_pattern)
    compile_pattern(expected, &entry);
  vec_push(expected->ctx, &expected->list, entry);
  return true;
}

static bool scan_line(expectations *expected, mlirc_string line, unsigned number, long long above) {
  while (line.size && strchr(" \t\r", line.data[line.size - 1]))
    line.size--;
  for (size_t i = 0; i < line.size; i++) {
    mlirc_string rest = {line.data + i, line.size - i};
    mlirc_place place = {expected->file, number, (unsigned)i + 1, line};
    if (accept(&rest, "expected-") && read_expectation(expected, rest, place, above))
      return true;
  }
  return false;
}

static int compare_lines(const void *left, const void *right) {
  const expectation *first = left;
  const expectation *second = right;
  if (first->line != second->line)
    return first->line < second->line ? -1 : 1;
  return first->place.line < second->place.line ? -1 : first->place.line > second->place.line;
}

void mc_expectations_read(expectations *expected, const mlirc_source *source, unsigned first_line) {
  expected->file = mlirc_source_name(source);
  mlirc_string text = mlirc_source_text(source);
  long long above = 0;
  size_t settled = 0;
  for (unsigned number = first_line; text.size; number++) {
    const char *end = memchr(text.data, '\n', text.size);
    mlirc_string line = {text.data, end ? (size_t)(end - text.data) : text.size};
    advance(&text, line.size + (end != NULL));
    if (scan_line(expected, line, number, above))
      continue;
    above = number;
    for (; settled < expected->list.count; settled++) {
      if (expected->list.items[settled].line == BELOW)
        expected->list.items[settled].line = number;
    }
  }
  if (expected->list.count)
    qsort(expected->list.items, expected->list.count, sizeof(expectation), compare_lines);
}

// --- Matching ---

static size_t first_on_line(const expectations *expected, long long line) {
  size_t low = 0;
  size_t high = expected->list.count;
  while (low < high) {
    size_t middle = low + ((high - low) / 2);
    if (expected->list.items[middle].line < line)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static bool describes(const expectations *expected, const expectation *entry,
                      const mlirc_diagnostic *diagnostic) {
  const char *fault = NULL;
  if (entry->severity != diagnostic->severity)
    return false;
  return entry->pattern
             ? mc_system_matches(expected->ctx, entry->pattern, diagnostic->message, &fault)
             : strstr(diagnostic->message, entry->text) != NULL;
}

// Meets the first open expectation on the line that fits. One that was met before also excuses a
// diagnostic, so that a repeated one needs a single comment.
static bool meet(expectations *expected, long long line, const mlirc_diagnostic *diagnostic) {
  bool is_expected = false;
  for (size_t i = first_on_line(expected, line);
       i < expected->list.count && expected->list.items[i].line == line; i++) {
    expectation *entry = &expected->list.items[i];
    if (!describes(expected, entry, diagnostic))
      continue;
    is_expected = true;
    if (!entry->is_met) {
      entry->is_met = true;
      break;
    }
  }
  return is_expected;
}

static bool meet_at(expectations *expected, mlirc_place place, const mlirc_diagnostic *diagnostic) {
  return place.file && strcmp(place.file, expected->file) == 0 &&
         meet(expected, place.line, diagnostic);
}

void mc_expectations_match(const mlirc_diagnostic *diagnostic, void *user) {
  expectations *expected = user;
  if (meet_at(expected, diagnostic->place, diagnostic) ||
      meet_at(expected, diagnostic->written, diagnostic) ||
      (!diagnostic->place.file && meet(expected, NOWHERE, diagnostic)) || expected->allows_others)
    return;
  fail(expected, *diagnostic,
       mlirc_format(expected->ctx, "unexpected %s: %s", severity_names[diagnostic->severity],
                    diagnostic->message));
}

bool mc_expectations_finish(expectations *expected) {
  VEC_EACH(expectation, entry, &expected->list) {
    if (!entry->is_met)
      fail(expected, (mlirc_diagnostic){.place = entry->place},
           mlirc_format(expected->ctx, "expected %s \"%s\" was not produced",
                        severity_names[entry->severity], entry->text));
  }
  return !expected->has_failed;
}
