// The C of docs/architecture.md and docs/dialects.md that is in no example.
#include "../support/fixture.h"

#include <mlirc/arithmetic.h>
#include <mlirc/interfaces.h>
#include <mlirc/pass.h>
#include <mlirc/syntax.h>

// --- An interface ---

typedef struct cost_methods {
  unsigned (*cycles)(mlirc_op *op);
} cost_methods;

static const mlirc_interface cost_interface = {"cost"};

static unsigned cost_of(mlirc_op *op) {
  const mlirc_implementation *found = mlirc_op_implementation(op, &cost_interface);
  return found ? ((const cost_methods *)found->methods)->cycles(op) : 1;
}

static unsigned cycles_of_product(mlirc_op *op) {
  return mlirc_type_width(mlirc_op_result_type(op, 0)) > 32 ? 4 : 3;
}

static const cost_methods product_cost = {.cycles = cycles_of_product};

// --- An op ---

static bool fold_square(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results) {
  (void)op;
  results[0].constant = mlirc_integer_binary(MLIRC_INT_MUL, operands[0], operands[0], NULL);
  return results[0].constant;
}

static void name_square(mlirc_printer *printer, mlirc_op *op) {
  (void)op;
  mlirc_printer_name_result(printer, 0, "square");
}

static const mlirc_op_def ops[] = {
    {.name = "demo.square",
     .summary = "Multiplies an integer by itself",
     .traits = MLIRC_SAME_OPERANDS_AND_RESULT_TYPE,
     .effects = MLIRC_NO_EFFECT,
     .operands = MLIRC_VALUES({.name = "input", .constraint = &mlirc_is_signless_integer}),
     .results = MLIRC_VALUES({.name = "result"}),
     .format = "$input attr-dict `:` type($result)",
     .name_results = name_square,
     .fold = fold_square,
     .interfaces = MLIRC_IMPLEMENTS({&cost_interface, &product_cost})},
    {0},
};

static const mlirc_dialect_def demo_dialect = {.name = "demo",
                                               .ops = MLIRC_POINTERS(mlirc_op_def, ops)};

// --- A pass ---

static bool report_cost(mlirc_op *function) {
  unsigned total = 0;
  MLIRC_WALK(op, function)
    total += op == function ? 0 : cost_of(op);
  mlirc_op_report(function, MLIRC_REMARK, "takes about %u cycles", total);
  return true;
}

static const mlirc_pass_def cost_pass = {.name = "report-cost",
                                         .summary = "estimate the cycles of each function",
                                         .anchor = "llvm.func",
                                         .run = report_cost};

static bool set_up(mlirc_context *ctx) {
  return mlirc_register_dialect(ctx, &demo_dialect) &&
         mlirc_attach_to_op(ctx, "llvm.mul",
                            &(mlirc_implementation){&cost_interface, &product_cost});
}

static void keep_message(const mlirc_diagnostic *diagnostic, void *user) {
  fixture *self = user;
  (void)snprintf(self->printed, sizeof self->printed, "%s", diagnostic->message);
}

static void an_op_an_interface_and_a_pass(void **state) {
  fixture *self = *state;
  assert_true(set_up(self->ctx));
  mlirc_op *function = parse_first_op(self, "llvm.func @f(%x: i64) {\n"
                                            "  %a = demo.square %x : i64\n"
                                            "  %b = llvm.mul %a, %x : i64\n"
                                            "  llvm.return\n}");
  assert_non_null(strstr(printed(self, function, 0), "%square = demo.square %arg0 : i64"));

  mlirc_attr *nine = mlirc_attr_from_text(self->ctx, "9 : i64");
  mlirc_folded folded;
  assert_true(mlirc_op_fold(mlirc_walk_next(function, function), &nine, &folded));
  assert_int_equal(mlirc_integer_attr_signed(folded.constant), 81);

  mlirc_context_on_diagnostic(self->ctx, keep_message, self);
  mlirc_pass_manager *manager = mlirc_pass_manager_create(self->ctx);
  assert_true(mlirc_pass_manager_add(manager, &cost_pass));
  assert_true(mlirc_pass_manager_run(manager, mlirc_op_parent(function)));
  assert_string_equal(self->printed, "takes about 9 cycles");
}

int main(void) {
  const struct CMUnitTest tests[] = {FIXTURE_TEST(an_op_an_interface_and_a_pass)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
