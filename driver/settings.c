// The flags that every tool has, and how they combine with a program's actions, passes and flags.
#include "settings.h"

#include "buffer.h"
#include "command_line.h"
#include "pieces.h"

#include <stdlib.h>

typedef VEC(const mlirc_pass_def *) pass_vec;

// The flags that don't go into the settings as they are.
typedef struct request {
  command_line line;
  choice_vec actions;
  choice_vec passes;
  const char *verified_diagnostics;
  bool no_implicit_module;
  bool generic;
  bool locations;
  bool decides_locations;
  bool local_scope;
  bool is_single_threaded;
  const char *threads;
  const char *shortcuts;
  bool help;
  bool version;
  bool dialects;
} request;

static void add_common_flags(request *asked, tool_settings *settings) {
  const tool_flag input[] = {
      {"allow-unregistered-dialect", "accept ops, types and attributes of unknown dialects",
       &settings->allows_unregistered},
      {"no-implicit-module", "take the input's one op as it is, with no module around it",
       &asked->no_implicit_module},
      {"allow-unsafe-eh", "only warn of exception handling that LLVM accepts but miscompiles",
       &settings->job.allow_unsafe_eh},
      {"split-input-file", "treat each piece between '" DEFAULT_SPLIT_MARKER "' lines on its own",
       &settings->splits, &settings->split_marker, "MARKER"},
      {"verify-diagnostics", "succeed if diagnostics match the expected-* comments",
       &settings->verifies_diagnostics, &asked->verified_diagnostics, "all|only-expected"},
      {0},
  };
  const tool_flag output[] = {
      {"o", "write to FILE, which a failed run leaves as it was", NULL, &settings->output, "FILE"},
      {"output-split-marker", "put this line between the outputs of pieces", NULL,
       &settings->output_marker, "TEXT"},
      {"mlir-print-op-generic", "print ops in the generic form", &asked->generic},
      {"mlir-print-debuginfo", "print locations; the default if they hold debug info",
       &asked->locations, .is_given = &asked->decides_locations},
      {"mlir-print-local-scope", "print no aliases", &asked->local_scope},
      {0},
  };
  const tool_flag general[] = {
      {"color", "colour diagnostics, as on a terminal; --color=false never does",
       &settings->uses_colour},
      {"mlir-timing", "report the time that each phase takes", &settings->job.keeps_time},
      {"threads", "use at most N threads; the default, 0, is one for each processor", NULL,
       &asked->threads, "N"},
      {"mlir-disable-threading", "use one thread", &asked->is_single_threaded},
      {"shortcuts", "for tests: use caches and threads on any input, or on none", NULL,
       &asked->shortcuts, "always|never"},
      {"show-dialects", "list the dialects", &asked->dialects},
      {"help", "show this help", &asked->help, .alias = "h"},
      {"version", "show the version", &asked->version},
      {0},
  };
  mc_command_line_add(&asked->line, "Input", input);
  mc_command_line_add(&asked->line, "Output", output);
  mc_command_line_add(&asked->line, "General", general);
}

static void add_actions(request *asked, const tool_action *actions) {
  for (const tool_action *action = actions; action->run && action->name; action++) {
    tool_flag flag = {action->name, action->help, .alias = action->alias};
    vec_push(asked->line.ctx, &asked->line.flags,
             (listed_flag){"Actions", flag, action, &asked->actions});
  }
}

static void add_passes(request *asked, const mlirc_pass_def *const *passes, pass_vec *known) {
  for (; passes && *passes; passes++) {
    const mlirc_pass_def *pass = *passes;
    tool_flag flag = {pass->name, pass->summary ? pass->summary : ""};
    vec_push(
        asked->line.ctx, &asked->line.flags,
        (listed_flag){"Passes, run in the order given", flag, pass, &asked->passes, pass->options});
    vec_push(asked->line.ctx, known, pass);
  }
}

// A program's passes come from its author, so their names may be missing or taken.
static bool check_names(const command_line *line) {
  for (size_t i = 0; i < line->flags.count; i++) {
    const char *name = line->flags.items[i].flag.name;
    if (!name || !*name) {
      mlirc_report(line->ctx, MLIRC_ERROR, NULL, "a pass of this tool has no name");
      return false;
    }
    for (size_t j = 0; j < i; j++) {
      if (strcmp(name, line->flags.items[j].flag.name) == 0) {
        mlirc_report(line->ctx, MLIRC_ERROR, NULL, "two flags of this tool are named '%s'", name);
        return false;
      }
    }
  }
  return true;
}

static int compare_names(const void *left, const void *right) {
  return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static const char *list_dialects(mlirc_context *ctx) {
  VEC(const char *) names = {0};
  for (size_t i = 0; mlirc_context_dialect(ctx, i); i++)
    vec_push(ctx, &names, mlirc_context_dialect(ctx, i)->name);
  if (names.count)
    qsort((void *)names.items, names.count, sizeof *names.items, compare_names);
  text_buffer text = {ctx};
  mc_buffer_add_text(&text, "Available Dialects: ");
  for (size_t i = 0; i < names.count; i++)
    mc_buffer_printf(&text, "%s%c", names.items[i], i + 1 < names.count ? ',' : '\n');
  return mc_buffer_string(&text).data;
}

static const char *answer(const request *asked, const tool_program *program) {
  mlirc_context *ctx = asked->line.ctx;
  const char *name = program->def.name;
  const char *summary = program->def.summary;
  const char *note = program->version_note;
  if (asked->help)
    return mlirc_format(
        ctx, "Usage: %s [FLAGS] [FILE]\n\n%s%s%s\n%s", name, summary ? summary : "",
        summary ? "\n" : "",
        "With no FILE, or with -, reads standard input. Flags take one dash or two.",
        mc_command_line_help(&asked->line));
  if (asked->version)
    return mlirc_format(ctx, "%s (mlir-c) %s\n%s%s", name, mlirc_version(), note ? note : "",
                        note ? "\n" : "");
  return asked->dialects ? list_dialects(ctx) : NULL;
}

static const tool_action *choose_action(const request *asked, const tool_action *actions) {
  mlirc_context *ctx = asked->line.ctx;
  if (!actions[1].run)
    return actions;
  if (asked->actions.count == 1)
    return asked->actions.items[0].subject;
  text_buffer names = {ctx};
  for (const tool_action *action = actions; action->run; action++)
    mc_buffer_printf(&names, "%s--%s", action == actions ? "" : ", ", action->name);
  mlirc_report(ctx, MLIRC_ERROR, NULL, "give exactly one of %s", mc_buffer_string(&names).data);
  return NULL;
}

static bool refuse_value(const request *asked, const char *flag, const char *values) {
  mlirc_report(asked->line.ctx, MLIRC_ERROR, NULL, "'--%s' takes only %s as a value", flag, values);
  return false;
}

static bool settle_threads(tool_settings *settings, const request *asked) {
  size_t digits = strspn(asked->threads, "0123456789");
  if (!digits || digits > 9 || asked->threads[digits])
    return refuse_value(asked, "threads", "a number of up to nine digits");
  settings->threads = asked->is_single_threaded ? 1 : (unsigned)strtoul(asked->threads, NULL, 10);
  if (!asked->shortcuts)
    return true;
  bool is_always = strcmp(asked->shortcuts, "always") == 0;
  settings->shortcuts = is_always ? MLIRC_SHORTCUTS_ALWAYS : MLIRC_SHORTCUTS_NEVER;
  return is_always || strcmp(asked->shortcuts, "never") == 0 ||
         refuse_value(asked, "shortcuts", "'always' or 'never'");
}

static bool settle(tool_settings *settings, const request *asked) {
  mlirc_context *ctx = asked->line.ctx;
  const char *verified = asked->verified_diagnostics;
  settings->allows_other_diagnostics = strcmp(verified, "only-expected") == 0;
  if (*verified && strcmp(verified, "all") != 0 && !settings->allows_other_diagnostics)
    return refuse_value(asked, "verify-diagnostics", "'all' or 'only-expected'");
  if (!*settings->split_marker)
    settings->split_marker = DEFAULT_SPLIT_MARKER;
  settings->input = asked->line.input ? asked->line.input : "-";
  settings->job.parse_flags = asked->no_implicit_module ? MLIRC_PARSE_NO_IMPLICIT_MODULE : 0;
  settings->job.print_flags = (asked->generic ? MLIRC_PRINT_GENERIC : 0) |
                              (asked->locations ? MLIRC_PRINT_LOCATIONS : 0) |
                              (asked->local_scope ? MLIRC_PRINT_LOCAL_SCOPE : 0);
  if (asked->decides_locations && !asked->locations)
    settings->job.print_flags |= MLIRC_PRINT_NO_LOCATIONS;
  VEC(chosen_pass) chosen = {0};
  VEC_EACH(const choice, pass, &asked->passes)
    vec_push(ctx, &chosen, (chosen_pass){pass->subject, pass->value});
  vec_push(ctx, &chosen, (chosen_pass){0});
  settings->job.chosen_passes = chosen.items;
  return true;
}

bool mc_settings_read(tool_settings *settings, mlirc_context *ctx, const tool_program *program,
                      int argc, char **argv) {
  request asked = {{ctx}, .verified_diagnostics = "", .threads = "0"};
  pass_vec known = {0};
  add_actions(&asked, program->actions);
  add_passes(&asked, program->passes, &known);
  add_passes(&asked, program->def.passes, &known);
  vec_push(ctx, &known, NULL);
  mc_command_line_add(&asked.line, "Options", program->flags);
  add_common_flags(&asked, settings);

  settings->output = "-";
  settings->split_marker = "";
  settings->output_marker = program->output_marker ? program->output_marker : "";
  settings->job.known_passes = known.items;
  settings->job.user = program->user;
  if (!check_names(&asked.line) || !mc_command_line_read(&asked.line, argc, argv))
    return false;
  settings->answer = answer(&asked, program);
  if (settings->answer)
    return true;
  settings->action = choose_action(&asked, program->actions);
  return settings->action && settle(settings, &asked) && settle_threads(settings, &asked);
}
