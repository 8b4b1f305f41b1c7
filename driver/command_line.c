// Flags are spelled as LLVM's tools spell them:
//
//   argument ::= input | `--` | (`-` | `--`) name (`=` value)? | (`-` | `--`) name ` ` value
#include "command_line.h"

#include "buffer.h"
#include "nearest.h"

enum { HELP_COLUMN = 34 };

void mc_command_line_add(command_line *line, const char *heading, const tool_flag *flags) {
  for (; flags && flags->name; flags++)
    vec_push(line->ctx, &line->flags, (listed_flag){heading, *flags});
}

// One dash goes before a single letter, and before a level such as O2.
static const char *dashes(const char *name) { return name[1] && name[0] != 'O' ? "--" : "-"; }

static const listed_flag *find_flag(const command_line *line, mlirc_string name) {
  VEC_EACH(const listed_flag, listed, &line->flags) {
    const tool_flag *flag = &listed->flag;
    if (mlirc_string_is(name, flag->name) || (flag->alias && mlirc_string_is(name, flag->alias)))
      return listed;
  }
  return NULL;
}

static void report_unknown(const command_line *line, const char *argument, mlirc_string name) {
  nearest_name nearest = {name};
  VEC_EACH(const listed_flag, listed, &line->flags) {
    mc_nearest_offer(&nearest, listed->flag.name);
    if (listed->flag.alias)
      mc_nearest_offer(&nearest, listed->flag.alias);
  }
  if (nearest.best)
    nearest.best = mlirc_format(line->ctx, "%s%s", dashes(nearest.best), nearest.best);
  mlirc_report(line->ctx, MLIRC_ERROR, NULL, "unknown flag '%s'%s", argument,
               nearest.best ? mc_nearest_hint(line->ctx, &nearest) : "; --help lists the flags");
}

static bool read_boolean(const char *text, bool *value) {
  static const char *const spellings[] = {"0",     "1",    "false", "true",
                                          "False", "True", "FALSE", "TRUE"};
  for (size_t i = 0; i < COUNT_OF(spellings); i++) {
    if (strcmp(text, spellings[i]) == 0) {
      *value = i % 2;
      return true;
    }
  }
  return false;
}

// Returns what is wrong with `value`, which is NULL if none was given, or else stores it.
static const char *store(command_line *line, const listed_flag *listed, const char *value) {
  const tool_flag *flag = &listed->flag;
  if (listed->choices) {
    if (value && *value && !listed->options)
      return "takes no value";
    vec_push(line->ctx, listed->choices, (choice){listed->choice, value});
    return NULL;
  }
  if (flag->is_given)
    *flag->is_given = true;
  if (flag->is_set)
    *flag->is_set = true;
  if (!value)
    return flag->is_set ? NULL : "needs a value";
  if (flag->value)
    *flag->value = value;
  else if (!flag->is_set || !read_boolean(value, flag->is_set))
    return "takes only 'true' or 'false' as a value";
  return NULL;
}

// Reads the flag at `*position`, and moves on to its value if that is the next argument.
static bool read_flag(command_line *line, int argc, char **argv, int *position) {
  const char *argument = argv[*position];
  const char *start = argument + (argument[1] == '-' ? 2 : 1);
  mlirc_string name = {start, strcspn(start, "=")};
  const listed_flag *listed = find_flag(line, name);
  if (!listed) {
    report_unknown(line, argument, name);
    return false;
  }
  const char *value = start[name.size] ? start + name.size + 1 : NULL;
  if (!value && listed->flag.value && !listed->flag.is_set && *position + 1 < argc)
    value = argv[++*position];
  const char *fault = store(line, listed, value);
  if (fault)
    mlirc_report(line->ctx, MLIRC_ERROR, NULL, "'%s%s' %s", dashes(listed->flag.name),
                 listed->flag.name, fault);
  else if (listed->flag.on_use)
    listed->flag.on_use(&listed->flag);
  return !fault;
}

bool mc_command_line_read(command_line *line, int argc, char **argv) {
  bool takes_flags = true;
  for (int i = 1; i < argc; i++) {
    if (takes_flags && strcmp(argv[i], "--") == 0) {
      takes_flags = false;
    } else if (takes_flags && argv[i][0] == '-' && argv[i][1]) {
      if (!read_flag(line, argc, argv, &i))
        return false;
    } else if (line->input) {
      mlirc_report(line->ctx, MLIRC_ERROR, NULL,
                   "both '%s' and '%s' are named as the input; name an output with -o", line->input,
                   argv[i]);
      return false;
    } else {
      line->input = argv[i];
    }
  }
  return true;
}

// Ends the line that began at `start`.
static void add_help(text_buffer *text, size_t start, const char *help) {
  int width = (int)(text->count - start);
  if (width >= HELP_COLUMN) {
    mc_buffer_add_char(text, '\n');
    width = 0;
  }
  mc_buffer_printf(text, "%*s%s\n", HELP_COLUMN - width, "", help);
}

static void describe(text_buffer *text, const tool_flag *flag) {
  size_t start = text->count;
  mc_buffer_printf(text, "  %s%s", dashes(flag->name), flag->name);
  if (flag->alias)
    mc_buffer_printf(text, ", %s%s", dashes(flag->alias), flag->alias);
  if (flag->value)
    mc_buffer_printf(text, flag->is_set ? "[=%s]" : " %s", flag->value_name);
  add_help(text, start, flag->help);
}

static void describe_option(text_buffer *text, const mlirc_option_def *option) {
  size_t start = text->count;
  mc_buffer_printf(text, "      %s=", option->name);
  const char *fallback = option->default_text ? option->default_text : "";
  switch (option->kind) {
  case MLIRC_OPTION_BOOL:
    mc_buffer_add_text(text, "true|false");
    fallback = option->default_number ? "true" : "false";
    break;
  case MLIRC_OPTION_NUMBER:
    mc_buffer_add_text(text, "N");
    fallback = mlirc_format(text->ctx, "%llu", (unsigned long long)option->default_number);
    break;
  case MLIRC_OPTION_TEXT:
    mc_buffer_add_text(text, "TEXT");
    break;
  case MLIRC_OPTION_CHOICE:
    for (const mlirc_enum_case *each = option->cases; each && each->keyword; each++) {
      mc_buffer_printf(text, "%s%s", each == option->cases ? "" : "|", each->keyword);
      fallback = each->value == option->default_number ? each->keyword : fallback;
    }
  }
  const char *summary = option->summary ? option->summary : "";
  add_help(text, start,
           *fallback ? mlirc_format(text->ctx, "%s (default: %s)", summary, fallback) : summary);
}

const char *mc_command_line_help(const command_line *line) {
  text_buffer text = {line->ctx};
  const char *heading = "";
  VEC_EACH(const listed_flag, listed, &line->flags) {
    if (!listed->flag.help)
      continue;
    if (strcmp(heading, listed->heading) != 0)
      mc_buffer_printf(&text, "\n%s:\n", listed->heading);
    heading = listed->heading;
    describe(&text, &listed->flag);
    for (const mlirc_option_def *option = listed->options; option && option->name; option++)
      describe_option(&text, option);
  }
  return mc_buffer_string(&text).data;
}
