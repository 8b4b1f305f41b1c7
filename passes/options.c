// Reads the options of a pass:
//
//   options ::= (name (`=` value)?)*
//   value   ::= word | `"` text `"` | `'` text `'` | `{` text with balanced braces `}`
#include "buffer.h"
#include "nearest.h"
#include "pipeline.h"

static bool fail(option_reader *reader, const char *position, const char *fault) {
  reader->next = position;
  reader->fault = fault;
  return false;
}

// --- Values ---

static const char *closing_brace(const char *opening) {
  size_t depth = 0;
  for (const char *at = opening; *at; at++) {
    depth += *at == '{';
    if (*at == '}' && --depth == 0)
      return at;
  }
  return NULL;
}

static bool read_value(option_reader *reader, mlirc_string *value) {
  const char *start = reader->next;
  if (*start != '"' && *start != '\'' && *start != '{') {
    *value = (mlirc_string){start, strcspn(start, reader->end ? SPACES "}" : SPACES)};
    reader->next += value->size;
    return true;
  }
  const char *end = *start == '{' ? closing_brace(start) : strchr(start + 1, *start);
  if (!end)
    return fail(reader, start, mlirc_format(reader->ctx, "this %c is never closed", *start));
  *value = (mlirc_string){start + 1, (size_t)(end - start) - 1};
  reader->next = end + 1;
  return true;
}

static bool convert_number(mlirc_string text, uint64_t *number) {
  *number = 0;
  for (size_t i = 0; i < text.size; i++) {
    unsigned digit = (unsigned)(text.data[i] - '0');
    if (digit > 9 || *number > (UINT64_MAX - digit) / 10)
      return false;
    *number = *number * 10 + digit;
  }
  return text.size > 0;
}

static bool convert_keyword(const mlirc_enum_case *cases, mlirc_string text, uint64_t *number) {
  const mlirc_enum_case *found =
      cases ? mlirc_enum_find(&(mlirc_enum_def){NULL, cases}, text) : NULL;
  *number = found ? found->value : 0;
  return found;
}

static const char *list_keywords(mlirc_context *ctx, const mlirc_enum_case *cases) {
  text_buffer text = {ctx};
  for (const mlirc_enum_case *each = cases; each && each->keyword; each++)
    mc_buffer_printf(&text, "%s'%s'",
                     each == cases     ? ""
                     : each[1].keyword ? ", "
                                       : " or ",
                     each->keyword);
  return mc_buffer_string(&text).data;
}

// Stores the value, or else returns what the option takes.
static const char *convert(mlirc_context *ctx, const mlirc_option_def *option, mlirc_string text,
                           option_value *value) {
  static const mlirc_enum_case booleans[] = {{"true", 1}, {"false", 0}, {"1", 1}, {"0", 0}, {0}};
  switch (option->kind) {
  case MLIRC_OPTION_BOOL:
    return convert_keyword(booleans, text, &value->number) ? NULL : "'true' or 'false'";
  case MLIRC_OPTION_NUMBER:
    return convert_number(text, &value->number) ? NULL : "an unsigned number of up to 64 bits";
  case MLIRC_OPTION_CHOICE:
    return convert_keyword(option->cases, text, &value->number) ? NULL
                                                                : list_keywords(ctx, option->cases);
  case MLIRC_OPTION_TEXT:
    value->text = mlirc_format(ctx, "%.*s", (int)text.size, text.data);
  }
  return NULL;
}

// --- Options ---

static const mlirc_option_def *read_name(option_reader *reader, const mlirc_pass_def *pass) {
  nearest_name nearest = {{reader->next, strcspn(reader->next, SPACES "=}")}};
  for (const mlirc_option_def *option = pass->options; option && option->name; option++) {
    if (mlirc_string_is(nearest.typed, option->name)) {
      reader->next += nearest.typed.size;
      return option;
    }
    mc_nearest_offer(&nearest, option->name);
  }
  reader->fault = pass->options
                      ? mlirc_format(reader->ctx, "'%s' has no option '%.*s'%s", pass->name,
                                     (int)nearest.typed.size, nearest.typed.data,
                                     mc_nearest_hint(reader->ctx, &nearest))
                      : mlirc_format(reader->ctx, "'%s' has no options", pass->name);
  return NULL;
}

static bool read_option(option_reader *reader, const mlirc_pass_def *pass, option_value *values) {
  mlirc_context *ctx = reader->ctx;
  const char *start = reader->next;
  const mlirc_option_def *option = read_name(reader, pass);
  if (!option)
    return false;
  mlirc_string text = mlirc_string_of("true");
  if (*reader->next == '=') {
    reader->next++;
    if (!read_value(reader, &text))
      return false;
  } else if (option->kind != MLIRC_OPTION_BOOL) {
    return fail(reader, start,
                mlirc_format(ctx, "the option '%s' of '%s' needs a value, as in %s=...",
                             option->name, pass->name, option->name));
  }
  const char *wanted = convert(ctx, option, text, &values[option - pass->options]);
  return !wanted ||
         fail(reader, start,
              mlirc_format(ctx, "the option '%s' of '%s' takes %s, not '%.*s'%s", option->name,
                           pass->name, wanted, (int)text.size, text.data,
                           memchr(text.data, ',', text.size) ? "; spaces separate options" : ""));
}

static option_value *default_values(mlirc_context *ctx, const mlirc_option_def *options) {
  size_t count = 0;
  while (options && options[count].name)
    count++;
  option_value *values = mlirc_alloc(ctx, (count + 1) * sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = (option_value){options[i].default_number,
                               options[i].default_text ? options[i].default_text : ""};
  return values;
}

pipeline_step *mc_read_pass_step(option_reader *reader, const mlirc_pass_def *pass) {
  option_value *values = default_values(reader->ctx, pass->options);
  while (*(reader->next += strspn(reader->next, SPACES)) != reader->end) {
    if (!*reader->next)
      reader->fault = "expected '}'";
    if (reader->fault || !read_option(reader, pass, values))
      return NULL;
  }
  for (const mlirc_dialect_def *const *dialect = pass->dialects; dialect && *dialect; dialect++) {
    if (!mlirc_register_dialect(reader->ctx, *dialect)) {
      reader->fault = mlirc_format(reader->ctx, "'%s' lacks a dialect that it needs", pass->name);
      return NULL;
    }
  }
  pipeline_step *step = mlirc_alloc(reader->ctx, sizeof *step);
  *step = (pipeline_step){pass, values, pass->data};
  return step;
}
