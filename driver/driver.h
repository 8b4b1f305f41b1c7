// What mlir-c-opt and mlir-c-translate share. A program describes itself in a table, and the driver
// does the rest: the command line, the input, the output, diagnostics, --split-input-file,
// --verify-diagnostics and --mlir-timing.
#ifndef MLIRC_DRIVER_DRIVER_H
#define MLIRC_DRIVER_DRIVER_H

#include <mlirc/text.h>
#include <mlirc/tool.h>

// A pass whose flag was given.
typedef struct chosen_pass {
  const mlirc_pass_def *def;
  const char *options; // or NULL
} chosen_pass;

// One run of an action: on the input or, under --split-input-file, on one piece of it.
typedef struct tool_job {
  mlirc_context *ctx; // has every dialect of the library, and the program's own
  mlirc_source *source;
  unsigned parse_flags;
  unsigned print_flags;
  bool allow_unsafe_eh;
  bool keeps_time;
  const mlirc_pass_def *const *known_passes; // those that have flags; ends with NULL
  const chosen_pass *chosen_passes;          // ends with one that has no `def`
  void *user;                                // the program's
} tool_job;

// A flag, taken with one dash or two. A switch has `is_set`, and one with a value has `value`.
// With both, the value is optional.
typedef struct tool_flag {
  const char *name;
  const char *help; // NULL hides it from --help
  bool *is_set;
  const char **value;
  const char *value_name;
  const char *alias;
  bool *is_given; // for a switch whose `=false` differs from its absence
  // For a flag that may be repeated: is told of each use, once that has been stored.
  void (*on_use)(const struct tool_flag *flag);
  void *user;
} tool_flag;

// Something that a program does. If it has several, the user picks one by its flag.
typedef struct tool_action {
  const char *name;
  const char *alias;
  const char *help;
  bool (*run)(tool_job *job); // a protected call, which reports why it fails
  bool writes_binary;         // so not to a terminal, and not in pieces
} tool_action;

// Each table ends with an entry that has no `run` or no name.
typedef struct tool_program {
  mlirc_tool_def def;
  const char *version_note;                      // a further line for --version, or NULL
  bool (*register_dialects)(mlirc_context *ctx); // those that come before the ones in `def`
  const tool_action *actions;
  const tool_flag *flags;              // besides the common ones, or NULL
  const mlirc_pass_def *const *passes; // those that come before the ones in `def`, or NULL
  const char *output_marker; // the line between the outputs of pieces; NULL for an empty one
  bool may_replace_input;    // its output holds the same IR
  void *user;
} tool_program;

// Runs the program, and returns its exit status.
MLIRC_API int mlirc_private_tool_main(int argc, char **argv, const tool_program *program);

// Parses and verifies the job's source, as the phases "Parser" and "Verifier". NULL after an error.
MLIRC_API mlirc_op *mlirc_private_tool_parse(tool_job *job);

// Prints an op to the output as the flags ask, as the phase "Output".
MLIRC_API bool mlirc_private_tool_print(tool_job *job, mlirc_op *op);

// An mlirc_write_fn for the output, whose user is the job. The driver reports a failure.
MLIRC_API bool mlirc_private_tool_write(const char *data, size_t size, void *job);

// Charges the time from now until the next call to the phase `name`, a string that stays alive.
MLIRC_API void mlirc_private_tool_phase(tool_job *job, const char *name);

// A second context that is set up as the job's was, which the caller destroys. NULL on failure.
mlirc_context *mc_tool_new_context(tool_job *job);

// Writes to standard error. An mlirc_write_fn, which needs no user.
bool mc_tool_write_error(const char *data, size_t size, void *unused);

// Whether the job must free its memory. It need not if the tool is about to exit.
MLIRC_API bool mlirc_private_tool_tears_down(tool_job *job);

#endif
