// The pass manager as a library: what the tools' flags don't reach.
#include <mlirc/llvm.h>
#include <mlirc/pass.h>
#include <mlirc/text.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static const char module_text[] = "llvm.func @unused() attributes {sym_visibility = \"private\"}\n"
                                  "llvm.func @f(%x: i32) -> i32 {\n"
                                  "  %a = llvm.add %x, %x : i32\n"
                                  "  %b = llvm.add %x, %x : i32\n"
                                  "  %c = llvm.mul %a, %b : i32\n"
                                  "  %d = llvm.sub %c, %c : i32\n"
                                  "  llvm.return %c : i32\n"
                                  "}\n";
static const char pipeline[] = "builtin.module(llvm.func(dce, cse), symbol-dce)";
enum { OPS_BEFORE = 8, OPS_AFTER = 5 };

static mlirc_op *parse_module(mlirc_context *ctx) {
  assert_true(mlirc_register_dialect(ctx, &mlirc_llvm_dialect));
  mlirc_op *module = mlirc_parse_string(ctx, module_text);
  assert_non_null(module);
  return module;
}

static size_t count_ops(mlirc_op *root) {
  size_t count = 0;
  MLIRC_WALK(op, root)
    count++;
  return count;
}

static void faulty_additions_leave_the_pipeline_alone(void **state) {
  (void)state;
  mlirc_context *ctx = mlirc_context_create(NULL);
  mlirc_op *module = parse_module(ctx);
  mlirc_pass_manager *manager = mlirc_pass_manager_create(ctx);
  assert_false(mlirc_pass_manager_add(manager, &(mlirc_pass_def){.name = "idle"}));
  assert_false(mlirc_pass_manager_add_pipeline(manager, "any(cse, nothing)", NULL));
  assert_true(mlirc_pass_manager_run(manager, module));
  assert_int_equal(count_ops(module), OPS_BEFORE);

  assert_true(mlirc_pass_manager_add_pipeline(manager, pipeline, NULL));
  assert_true(mlirc_pass_manager_run(manager, module));
  assert_int_equal(count_ops(module), OPS_AFTER);
  mlirc_context_destroy(ctx);
}

static void record_event(mlirc_pass_event event, const mlirc_pass_def *pass, mlirc_op *op,
                         void *user) {
  (void)pass, (void)op;
  char *events = user;
  events[strlen(events)] = "<-+!"[event];
}

static bool give_up(mlirc_op *op) { return mlirc_op_error(op, "gave up"); }

static void the_observer_hears_of_each_run(void **state) {
  (void)state;
  static const mlirc_pass_def failing = {"failing", .anchor = "llvm.func", .run = give_up};
  char events[16] = "";
  mlirc_context *ctx = mlirc_context_create(NULL);
  mlirc_pass_manager *manager = mlirc_pass_manager_create(ctx);
  mlirc_pass_manager_observe(manager, record_event, events);
  assert_true(mlirc_pass_manager_add(manager, &mlirc_cse_pass));
  assert_true(mlirc_pass_manager_add(manager, &failing));
  assert_false(mlirc_pass_manager_run(manager, parse_module(ctx)));
  assert_string_equal(events, "<-+<!<!");
  mlirc_context_destroy(ctx);
}

// --- The examples of docs/passes.md ---

static void *count_all(mlirc_pass_run *run, mlirc_op *op) {
  (void)run;
  size_t *count = mlirc_alloc(mlirc_op_context(op), sizeof *count);
  if (count)
    *count = count_ops(op);
  return count;
}

static void free_count(mlirc_context *ctx, void *count) { mlirc_free(ctx, count, sizeof(size_t)); }

static const mlirc_analysis_def op_count = {.compute = count_all, .destroy = free_count};

static bool limit_size(mlirc_pass_run *run, mlirc_op *function) {
  const size_t *count = mlirc_pass_analysis(run, &op_count);
  mlirc_pass_preserve(run, NULL); // it changes nothing
  return count && (*count <= mlirc_pass_number(run, 0) ||
                   mlirc_op_error(function, "has %zu ops, which is too many", *count));
}

static const mlirc_pass_def limit_pass = {
    .name = "limit-size",
    .summary = "refuse large functions",
    .anchor = "llvm.func",
    .run_with = limit_size,
    .options = MLIRC_OPTIONS({"ops", "the most ops", MLIRC_OPTION_NUMBER, .default_number = 100}),
    .is_thread_safe = true,
};

static bool note_function(mlirc_op *function) {
  mlirc_op_report(function, MLIRC_REMARK, "found a function");
  return true; // or, to fail: return mlirc_op_error(function, "...");
}

static const mlirc_pass_def note_pass = {.name = "note",
                                         .summary = "remark on each function",
                                         .anchor = "llvm.func",
                                         .run = note_function};

static void the_guide_runs(void **state) {
  (void)state;
  mlirc_context *ctx = mlirc_context_create(NULL);
  mlirc_op *module = parse_module(ctx);
  mlirc_pass_manager *manager = mlirc_pass_manager_create(ctx);
  bool succeeded = mlirc_pass_manager_add(manager, &note_pass) &&
                   mlirc_pass_manager_add_pipeline(manager, "builtin.module(cse)", NULL) &&
                   mlirc_pass_manager_run(manager, module);
  assert_true(succeeded);
  assert_true(mlirc_pass_manager_add_with(manager, &limit_pass, "ops=4", NULL));
  assert_true(mlirc_pass_manager_run(manager, module));
  assert_true(mlirc_pass_manager_add_with(manager, &limit_pass, "ops=3", NULL));
  assert_false(mlirc_pass_manager_run(manager, module));
  mlirc_context_destroy(ctx);
}

// --- The life of analyses ---

// The context's user is a log: a capital when an analysis is computed, and a small letter at its
// end.
static void *log_letter(mlirc_context *ctx, size_t which) {
  char *log = mlirc_context_user(ctx);
  log[strlen(log)] = ((const char *)mlirc_hook_data(ctx))[which];
  return log;
}

static void *compute_base(mlirc_pass_run *run, mlirc_op *op) {
  (void)run;
  return log_letter(mlirc_op_context(op), 0);
}

static void log_end(mlirc_context *ctx, void *result) {
  (void)result;
  log_letter(ctx, 1);
}

static const mlirc_analysis_def base = {compute_base, log_end, "Bb"};

static void *compute_derived(mlirc_pass_run *run, mlirc_op *op) {
  return mlirc_pass_analysis(run, &base) ? compute_base(run, op) : NULL;
}

static const mlirc_analysis_def derived = {compute_derived, log_end, "Dd"};

// Its data is a script: asks for `D`, preserves `b` or `d`, or invalidates the base with `!`.
static bool follow_script(mlirc_pass_run *run, mlirc_op *op) {
  for (const char *step = mlirc_hook_data(mlirc_op_context(op)); *step; step++) {
    if (*step == 'D')
      mlirc_pass_analysis(run, &derived);
    else if (*step == '!')
      mlirc_pass_invalidate(run, &base);
    else
      mlirc_pass_preserve(run, *step == 'b' ? &base : &derived);
  }
  return true;
}

static void expect_log(char *first, char *second, const char *expected) {
  static const mlirc_pass_def scripted = {"scripted", .run_with = follow_script};
  char log[32] = "";
  mlirc_context *ctx = mlirc_context_create(NULL);
  mlirc_context_set_user(ctx, log);
  mlirc_pass_manager *manager = mlirc_pass_manager_create(ctx);
  assert_true(mlirc_pass_manager_add_with(manager, &scripted, NULL, first));
  assert_true(mlirc_pass_manager_add_with(manager, &scripted, NULL, second));
  assert_true(mlirc_pass_manager_run(manager, parse_module(ctx)));
  assert_string_equal(log, expected);
  mlirc_context_destroy(ctx);
}

static void analyses_last_while_they_are_preserved(void **state) {
  (void)state;
  expect_log("DD", "D", "BDdbBDdb");
  expect_log("Dbd", "Dbd", "BDdb");
  expect_log("Db", "D", "BDdDdb");
  expect_log("Dd", "D", "BDdbBDdb");
  expect_log("D!Dbd", "D", "BDdbBDdb");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(faulty_additions_leave_the_pipeline_alone),
      cmocka_unit_test(the_observer_hears_of_each_run),
      cmocka_unit_test(the_guide_runs),
      cmocka_unit_test(analyses_last_while_they_are_preserved),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
