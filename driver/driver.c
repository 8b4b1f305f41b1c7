// One run of a tool: read the command line and the input, run the action on each piece, and put
// the output in place if all went well.
#include "driver.h"

#include "buffer.h"
#include "expectations.h"
#include "input_file.h"
#include "output_file.h"
#include "pieces.h"
#include "settings.h"
#include "system.h"
#include "timing.h"

#include <mlirc/builtin.h>

typedef struct tool_run {
  tool_job job; // first, so that a job leads to its run
  const tool_program *program;
  int argc;
  char **argv;
  mlirc_context *ctx; // holds the run's own state, and is the job's unless the input is split
  tool_settings settings;
  input_file input;
  const char *input_name; // in diagnostics, or NULL until it is open
  output_file output;
  phase_timer timer;
  piece piece; // the job's part of the input
  expectations expected;
} tool_run;

static tool_run *run_of(tool_job *job) { return (tool_run *)job; }

// --- Diagnostics ---

bool mc_tool_write_error(const char *data, size_t size, void *unused) {
  (void)unused;
  return fwrite(data, 1, size, stderr) == size;
}

static void show_diagnostic(const mlirc_diagnostic *diagnostic, void *user) {
  const tool_run *run = user;
  if (!diagnostic->place.file)
    fprintf(stderr, "%s: ", run->program->def.name);
  // As in MLIR, the module around a file's ops is located at line 0, where no editor can go.
  mlirc_diagnostic shown = *diagnostic;
  if (shown.place.file && !shown.place.line && run->input_name &&
      strcmp(shown.place.file, run->input_name) == 0)
    shown.place = (mlirc_place){shown.place.file, run->piece.line, run->piece.column};
  mlirc_diagnostic_render(&shown, run->settings.uses_colour, mc_tool_write_error, NULL);
  fflush(stderr);
}

// --- What actions call ---

typedef struct phase_call {
  phase_timer *timer;
  const char *name;
} phase_call;

static bool enter_phase(void *user) {
  const phase_call *call = user;
  mc_timer_enter(call->timer, call->name);
  return true;
}

// An observer of passes may call this, and so from outside a protected call.
void mlirc_private_tool_phase(tool_job *job, const char *name) {
  if (job->keeps_time)
    mlirc_protect(run_of(job)->ctx, enter_phase, &(phase_call){&run_of(job)->timer, name});
}

// The module that is put around a piece's ops is located where the piece begins.
static void locate_implicit_module(mlirc_op *op, const piece *part) {
  mlirc_attr *location = mlirc_op_location(op);
  if (mlirc_attr_kind_of(location) == MLIRC_LOC_FILE && mlirc_file_location_line(location) == 0)
    mlirc_op_set_location(
        op, mlirc_file_location(mlirc_file_location_file(location), part->line, part->column));
}

// Later pieces will need the text.
static void set_input_aside(const tool_run *run) {
  if (!run->settings.splits)
    mc_input_file_set_aside(&run->input);
}

mlirc_op *mlirc_private_tool_parse(tool_job *job) {
  mlirc_private_tool_phase(job, "Parser");
  mlirc_op *op = mlirc_parse(job->source, job->parse_flags | MLIRC_PARSE_NO_VERIFY);
  if (!op)
    return NULL;
  if (run_of(job)->piece.column > 1)
    locate_implicit_module(op, &run_of(job)->piece);
  set_input_aside(run_of(job));
  mlirc_private_tool_phase(job, "Verifier");
  return mlirc_verify(op) ? op : NULL;
}

bool mlirc_private_tool_write(const char *data, size_t size, void *job) {
  return mc_output_file_write(&run_of(job)->output, data, size);
}

bool mlirc_private_tool_print(tool_job *job, mlirc_op *op) {
  set_input_aside(run_of(job));
  mlirc_private_tool_phase(job, "Output");
  return mlirc_print(op, job->print_flags, mlirc_private_tool_write, job);
}

// Only a leak checker cares about memory that is not freed just before exit.
static bool frees_at_exit(void) {
#ifdef MLIRC_TEAR_DOWN
  return true;
#else
  return false;
#endif
}

bool mlirc_private_tool_tears_down(tool_job *job) {
  return frees_at_exit() || run_of(job)->settings.splits;
}

static void apply_settings(const tool_settings *settings, mlirc_context *ctx) {
  mlirc_context_allow_unregistered(ctx, settings->allows_unregistered);
  mlirc_context_set_threads(ctx, settings->threads);
  mlirc_context_set_shortcuts(ctx, settings->shortcuts);
}

static bool set_up_context(tool_run *run, mlirc_context *ctx) {
  mlirc_context_on_diagnostic(ctx, show_diagnostic, run);
  bool is_ready = run->program->register_dialects(ctx);
  // A tool's own dialects are checked in full, so that their author hears of a fault at once.
  for (const mlirc_dialect_def *const *own = run->program->def.dialects; own && *own; own++)
    is_ready = is_ready && mlirc_register_dialect(ctx, *own) && mlirc_check_dialect(ctx, *own);
  return is_ready;
}

mlirc_context *mc_tool_new_context(tool_job *job) {
  mlirc_context *ctx = mlirc_context_create(NULL);
  if (!ctx)
    show_diagnostic(&(mlirc_diagnostic){MLIRC_ERROR, "out of memory"}, run_of(job));
  apply_settings(&run_of(job)->settings, ctx);
  if (ctx && set_up_context(run_of(job), ctx))
    return ctx;
  mlirc_context_destroy(ctx);
  return NULL;
}

// --- Jobs ---

static bool run_job(void *user) {
  tool_run *run = user;
  tool_job *job = &run->job;
  if (!run->settings.verifies_diagnostics)
    return run->settings.action->run(job);
  run->expected =
      (expectations){job->ctx, show_diagnostic, run, run->settings.allows_other_diagnostics};
  mlirc_source_keep(job->source);
  mc_expectations_read(&run->expected, job->source, run->piece.line);
  mlirc_context_on_diagnostic(job->ctx, mc_expectations_match, &run->expected);
  run->settings.action->run(job);
  mlirc_context_on_diagnostic(job->ctx, show_diagnostic, run);
  return mc_expectations_finish(&run->expected);
}

// Spaces stand for what precedes the piece on its first line, so that columns are the file's.
static bool run_job_on_piece(void *user) {
  tool_run *run = user;
  text_buffer text = {run->job.ctx};
  mc_buffer_printf(&text, "%*s", (int)run->piece.column - 1, "");
  mc_buffer_append(&text, run->piece.text.data, run->piece.text.size);
  run->job.source = mlirc_source_create(run->job.ctx, mlirc_source_name(run->job.source),
                                        mc_buffer_string(&text), run->piece.line);
  mc_buffer_free(&text);
  return run->job.source && run_job(run);
}

static bool write_text(tool_run *run, const char *text) {
  return mc_output_file_write(&run->output, text, strlen(text));
}

// Each piece has a context of its own, since a named type can be defined only once in each.
static bool run_pieces(tool_run *run, mlirc_source *whole) {
  piece_vec pieces = mc_split_text(run->ctx, mlirc_source_name(whole), mlirc_source_text(whole),
                                   run->settings.split_marker);
  bool succeeded = true;
  for (size_t i = 0; i < pieces.count; i++) {
    if (i > 0 && !(write_text(run, run->settings.output_marker) && write_text(run, "\n")))
      return false;
    run->piece = pieces.items[i];
    run->job.source = whole;
    run->job.ctx = mc_tool_new_context(&run->job);
    if (!run->job.ctx)
      return false;
    succeeded &= mlirc_protect(run->job.ctx, run_job_on_piece, run);
    mlirc_context_destroy(run->job.ctx);
  }
  return succeeded;
}

static bool check_binary_output(tool_run *run) {
  const char *fault = NULL;
  if (run->settings.splits)
    fault = "so it cannot be used with --split-input-file";
  else if (mc_output_is_standard(&run->output) && mc_system_is_terminal(stdout))
    fault = "which would garble the terminal; name a file with -o";
  if (fault)
    mlirc_report(run->ctx, MLIRC_ERROR, NULL, "--%s writes binary data, %s",
                 run->settings.action->name, fault);
  return !fault;
}

static bool check_input_survives(tool_run *run) {
  if (run->program->may_replace_input || mc_output_is_standard(&run->output) ||
      !mc_system_is_same_file(run->settings.input, run->output.path))
    return true;
  mlirc_report(run->ctx, MLIRC_ERROR, NULL,
               "the output '%s' is the input, which would be lost; name another file with -o",
               run->output.path);
  return false;
}

static bool run_action(tool_run *run) {
  if ((run->settings.action->writes_binary && !check_binary_output(run)) ||
      !check_input_survives(run))
    return false;
  apply_settings(&run->settings, run->ctx);
  run->job = run->settings.job;
  mlirc_private_tool_phase(&run->job, "Input");
  mlirc_source *source = mc_input_file_open(&run->input, run->ctx, run->settings.input);
  if (!source)
    return false;
  run->job.ctx = run->ctx;
  run->job.source = source;
  run->input_name = mlirc_source_name(source);
  run->piece = (piece){mlirc_source_text(source), 1, 1};
  // The empty write creates the output even if the action had nothing to say.
  return (run->settings.splits ? run_pieces(run, source) : run_job(run)) && write_text(run, "");
}

static bool run_tool(void *user) {
  tool_run *run = user;
  if (!set_up_context(run, run->ctx) ||
      !mc_settings_read(&run->settings, run->ctx, run->program, run->argc, run->argv))
    return false;
  run->output = (output_file){run->ctx, run->settings.output};
  run->timer = (phase_timer){run->ctx};
  return run->settings.answer ? write_text(run, run->settings.answer) : run_action(run);
}

static bool close_output(tool_run *run, bool keep) {
  if (mc_output_file_close(&run->output, keep))
    return true;
  const char *reason = strerror(run->output.error);
  if (mc_output_is_standard(&run->output))
    mlirc_report(run->ctx, MLIRC_ERROR, NULL, "cannot write to standard output: %s", reason);
  else
    mlirc_report(run->ctx, MLIRC_ERROR, NULL, "cannot write '%s': %s", run->output.path, reason);
  return false;
}

int mlirc_private_tool_main(int argc, char **argv, const tool_program *program) {
  mc_system_use_binary_streams();
  // A diagnostic is written in many small parts, and then flushed.
  setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
  tool_run run = {.program = program, .argc = argc, .argv = argv};
  run.settings.uses_colour = mc_system_shows_colour(stderr);
  run.ctx = mlirc_context_create(NULL);
  if (!run.ctx) {
    show_diagnostic(&(mlirc_diagnostic){MLIRC_ERROR, "out of memory"}, &run);
    return 1;
  }
  bool succeeded = mlirc_protect(run.ctx, run_tool, &run);
  succeeded = close_output(&run, succeeded) && succeeded;
  if (run.timer.phases.count)
    mc_timer_report(&run.timer);
  fflush(stderr);
  if (frees_at_exit()) {
    mlirc_context_destroy(run.ctx);
    mc_input_file_close(&run.input);
  }
  return succeeded ? 0 : 1;
}
