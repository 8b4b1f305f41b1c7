// What a tool's command line asks for.
#ifndef MLIRC_DRIVER_SETTINGS_H
#define MLIRC_DRIVER_SETTINGS_H

#include "driver.h"

typedef struct tool_settings {
  const char *input;
  const char *output;
  const char *answer; // the text that --help or the like asks for, in place of any action
  const tool_action *action;
  tool_job job; // all but its context and its source
  bool allows_unregistered;
  bool splits;
  const char *split_marker;
  const char *output_marker;
  bool verifies_diagnostics;
  bool allows_other_diagnostics;
  unsigned threads; // 0 for one on each processor
  mlirc_shortcuts shortcuts;
  bool uses_colour;
} tool_settings;

// Fills in zeroed settings, or reports why not. `ctx` has the program's dialects.
bool mc_settings_read(tool_settings *settings, mlirc_context *ctx, const tool_program *program,
                      int argc, char **argv);

#endif
