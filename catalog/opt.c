// The action of mlir-c-opt and of users' own tools: parse, run the passes, check and print.
#include "buffer.h"
#include "driver.h"
#include "pieces.h"

#include <mlirc/bytecode.h>
#include <mlirc/catalog.h>
#include <mlirc/funclets.h>
#include <mlirc/interfaces.h>
#include <mlirc/llvm_check.h>
#include <mlirc/to_llvm.h>

#include <stdio.h>

typedef struct opt_settings {
  tool_action actions[2];
  const char *pipeline;
  bool verifies_each;
  bool verifies_export;
  bool verifies_round_trip;
  bool prints_before;
  bool prints_after;
  bool prints_after_failure;
} opt_settings;

// --- Passes ---

static void dump(const char *when, const mlirc_pass_def *pass, const char *outcome, mlirc_op *op,
                 unsigned flags) {
  fprintf(stderr, "// -----// IR Dump %s %s%s (%s) //----- //\n", when, pass->name, outcome,
          pass->name);
  // An inner op's aliases would be defined with its module, which isn't shown. Without them,
  // each location would spell out all its debug info.
  if (mlirc_op_parent(op))
    flags |=
        MLIRC_PRINT_LOCAL_SCOPE | (flags & MLIRC_PRINT_LOCATIONS ? 0 : MLIRC_PRINT_NO_LOCATIONS);
  mlirc_print(op, flags, mc_tool_write_error, NULL);
  fputs("\n\n", stderr);
  fflush(stderr);
}

static void observe_pass(mlirc_pass_event event, const mlirc_pass_def *pass, mlirc_op *op,
                         void *user) {
  tool_job *job = user;
  const opt_settings *settings = job->user;
  switch (event) {
  case MLIRC_PASS_STARTING:
    if (settings->prints_before)
      dump("Before", pass, "", op, job->print_flags);
    mlirc_private_tool_phase(job, pass->name);
    break;
  case MLIRC_PASS_RETURNED:
    mlirc_private_tool_phase(job, "Verifier");
    break;
  case MLIRC_PASS_SUCCEEDED:
    if (settings->prints_after)
      dump("After", pass, "", op, job->print_flags);
    break;
  case MLIRC_PASS_FAILED:
    if (settings->prints_after || settings->prints_after_failure)
      dump("After", pass, " Failed", op, job->print_flags | MLIRC_PRINT_GENERIC);
    break;
  }
}

static mlirc_pass_manager *make_pipeline(tool_job *job) {
  const opt_settings *settings = job->user;
  mlirc_pass_manager *manager = mlirc_pass_manager_create(job->ctx);
  mlirc_pass_manager_verify_each(manager, settings->verifies_each);
  if (job->keeps_time || settings->prints_before || settings->prints_after ||
      settings->prints_after_failure)
    mlirc_pass_manager_observe(manager, observe_pass, job);
  if (settings->pipeline && job->chosen_passes->def) {
    mlirc_report(job->ctx, MLIRC_ERROR, NULL,
                 "--%s cannot be used with --pass-pipeline; name the pass in the pipeline",
                 job->chosen_passes->def->name);
    return NULL;
  }
  bool is_valid = !settings->pipeline ||
                  mlirc_pass_manager_add_pipeline(manager, settings->pipeline, job->known_passes);
  for (const chosen_pass *pass = job->chosen_passes; is_valid && pass->def; pass++)
    is_valid = mlirc_pass_manager_add_with(manager, pass->def, pass->options, NULL);
  return is_valid ? manager : NULL;
}

static bool run_pipeline(tool_job *job, mlirc_pass_manager *manager, mlirc_op *root) {
  const opt_settings *settings = job->user;
  // Only valid IR can be printed, so it is verified at the end if not along the way.
  return mlirc_pass_manager_run(manager, root) && (settings->verifies_each || mlirc_verify(root));
}

// --- Checks ---

// The form that shows everything about an op.
enum { FULL_FORM = MLIRC_PRINT_GENERIC | MLIRC_PRINT_LOCATIONS };

// An mlirc_write_fn that takes the text off the front of an mlirc_string, or fails if it differs.
static bool consume(const char *data, size_t size, void *user) {
  mlirc_string *rest = user;
  if (size > rest->size || memcmp(rest->data, data, size) != 0)
    return false;
  *rest = (mlirc_string){rest->data + size, rest->size - size};
  return true;
}

static bool reads_back_as(tool_job *job, mlirc_string text, unsigned form, mlirc_string expected) {
  mlirc_context *ctx = mc_tool_new_context(job);
  mlirc_op *copy =
      ctx ? mlirc_parse(mlirc_source_create(ctx, "<round trip>", text, 1), job->parse_flags) : NULL;
  bool is_same = copy && mlirc_print(copy, form, consume, &expected) && !expected.size;
  mlirc_context_destroy(ctx);
  return is_same;
}

// A terminator that the custom form leaves out, as that of an `scf.if`, loses its location.
static bool may_omit_terminators(mlirc_op *root) {
  MLIRC_WALK(op, root)
    if (mlirc_op_has_region_flow(op))
      return true;
  return false;
}

static bool check_round_trip(tool_job *job, mlirc_op *root) {
  mlirc_private_tool_phase(job, "Round trip");
  text_buffer generic = {job->ctx};
  text_buffer custom = {job->ctx};
  if (!mlirc_print(root, FULL_FORM, mc_buffer_write, &generic) ||
      !mlirc_print(root, MLIRC_PRINT_LOCATIONS, mc_buffer_write, &custom))
    return false;
  mlirc_string full = mc_buffer_string(&generic);
  const char *faulty = reads_back_as(job, full, FULL_FORM, full) ? NULL : "generic";
  unsigned form = FULL_FORM;
  if (may_omit_terminators(root)) {
    form = MLIRC_PRINT_GENERIC | MLIRC_PRINT_NO_LOCATIONS;
    mc_buffer_free(&generic);
    if (!mlirc_print(root, form, mc_buffer_write, &generic))
      return false;
  }
  if (!faulty && !reads_back_as(job, mc_buffer_string(&custom), form, mc_buffer_string(&generic)))
    faulty = "custom";
  mc_buffer_free(&generic);
  mc_buffer_free(&custom);
  return !faulty || mlirc_op_error(root, "does not read back the same from its %s form", faulty);
}

// What is printed stays as it is, so a copy is lowered.
static bool check_export(mlirc_op *root, unsigned flags) {
  if (!mlirc_needs_lowering(root))
    return mlirc_verify_export(root, flags);
  mlirc_op *copy = mlirc_op_clone(root);
  bool passed = mlirc_lower_for_export(copy) && mlirc_verify_export(copy, flags);
  mlirc_op_erase(copy);
  return passed;
}

static bool check_result(tool_job *job, mlirc_op *root) {
  const opt_settings *settings = job->user;
  if (settings->verifies_export) {
    mlirc_private_tool_phase(job, "Export check");
    return check_export(root, job->allow_unsafe_eh ? MLIRC_EXPORT_ALLOW_UNSAFE_EH : 0);
  }
  mlirc_private_tool_phase(job, "Funclet check");
  return mlirc_llvm_check_funclets(root, MLIRC_LLVM_EH_WARN);
}

// --- The tool ---

static bool write_result(tool_job *job, mlirc_op *root) {
  const opt_settings *settings = job->user;
  if (!settings->actions[0].writes_binary)
    return mlirc_private_tool_print(job, root) && mlirc_private_tool_write("\n", 1, job);
  mlirc_private_tool_phase(job, "Output");
  return mlirc_write_bytecode(root, mlirc_private_tool_write, job);
}

static bool optimize(tool_job *job) {
  const opt_settings *settings = job->user;
  mlirc_pass_manager *manager = make_pipeline(job);
  mlirc_op *root = manager ? mlirc_private_tool_parse(job) : NULL;
  return root && (!settings->verifies_round_trip || check_round_trip(job, root)) &&
         run_pipeline(job, manager, root) && check_result(job, root) && write_result(job, root);
}

// The driver's messages about binary output name the action.
static void name_action(const tool_flag *flag) { ((tool_action *)flag->user)->name = flag->name; }

int mlirc_opt_main(int argc, char **argv, const mlirc_tool_def *tool) {
  opt_settings settings = {{{.run = optimize}}, .verifies_each = true};
  const tool_flag flags[] = {
      {"emit-bytecode", "write MLIR bytecode instead of text", &settings.actions[0].writes_binary,
       .on_use = name_action, .user = settings.actions},
      {"pass-pipeline", "run a pipeline such as 'builtin.module(llvm.func(cse))'", NULL,
       &settings.pipeline, "TEXT", "p"},
      {"verify-each", "verify after each pass (the default); if false, after the last",
       &settings.verifies_each},
      {"verify-export", "check that the result can be exported to LLVM IR",
       &settings.verifies_export},
      {"verify-roundtrip", "check that the input reads back the same from both forms",
       &settings.verifies_round_trip},
      {"mlir-print-ir-before-all", "print to standard error before each pass",
       &settings.prints_before},
      {"mlir-print-ir-after-all", "print to standard error after each pass",
       &settings.prints_after},
      {"mlir-print-ir-after-failure", "print to standard error after a pass that fails",
       &settings.prints_after_failure},
      {0},
  };
  tool_program program = {
      .def = tool ? *tool : (mlirc_tool_def){0},
      .actions = settings.actions,
      .flags = flags,
      .register_dialects = mlirc_register_all_dialects,
      .passes = mlirc_all_passes(),
      .output_marker = DEFAULT_SPLIT_MARKER,
      .may_replace_input = true,
      .user = &settings,
  };
  if (!program.def.name)
    program.def.name = argc > 0 ? argv[0] : "opt";
  return mlirc_private_tool_main(argc, argv, &program);
}
