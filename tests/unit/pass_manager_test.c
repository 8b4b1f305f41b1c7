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
  assert_string_equal(events, "<-+<!");
  mlirc_context_destroy(ctx);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(faulty_additions_leave_the_pipeline_alone),
      cmocka_unit_test(the_observer_hears_of_each_run),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
