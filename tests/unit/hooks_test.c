// What a dialect from outside the tree gets from the core: interfaces, folding, names for results,
// formats in any order, and hooks that no jump crosses and that are reused only if pure.
#include "../support/fixture.h"

#include <mlirc/interfaces.h>
#include <mlirc/syntax.h>

typedef struct hook_log {
  int entered;
  int returned;
} hook_log;

// Reads `[1, 2]`, and is not pure: each op gets the number of ops that were read before it.
static void parse_counted(mlirc_parser *parser, mlirc_draft *draft) {
  hook_log *log = mlirc_context_user(mlirc_parser_context(parser));
  mlirc_draft_set_number(draft, "count", (uint64_t)log->entered++);
  mlirc_expect(parser, "[");
  do
    mlirc_parse_unsigned(parser, 8);
  while (mlirc_accept(parser, ","));
  mlirc_expect(parser, "]");
  log->returned++;
}

static void print_counted(mlirc_printer *printer, mlirc_op *op) {
  hook_log *log = mlirc_context_user(mlirc_op_context(op));
  mlirc_print_text(printer, mlirc_hook_data(mlirc_op_context(op)));
  mlirc_print_unsigned(printer, (uint64_t)log->entered++);
}

static void name_by_attribute(mlirc_printer *printer, mlirc_op *op) {
  mlirc_attr *names = mlirc_op_attribute(op, "names");
  for (size_t i = 0; i < mlirc_array_count(names); i++)
    mlirc_printer_name_result(printer, i,
                              mlirc_string_attr_value(mlirc_array_element(names, i)).data);
}

static bool fold_first(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results) {
  *results = (mlirc_folded){operands[0], mlirc_op_operand(op, 0)};
  return true;
}

typedef struct cost_methods {
  int cost;
} cost_methods;

static const mlirc_interface cost_interface = {"cost"};
static const cost_methods costs[] = {{0}, {1}, {2}, {3}};

static const mlirc_op_def ops[] = {
    {.name = "d.br",
     .traits = MLIRC_TERMINATOR,
     .successors = MLIRC_SUCCESSORS({"normal"}, {"error"}),
     .format = "`catch` $error `then` $normal attr-dict"},
    {.name = "d.loop",
     .effects = MLIRC_EFFECTS_OF_REGIONS,
     .traits = MLIRC_NO_TERMINATOR,
     .regions = MLIRC_NAMES("cond", "body"),
     .format = "`do` $body `while` $cond attr-dict"},
    {.name = "d.three",
     .results = MLIRC_VALUES({"a"}, {"b", &mlirc_is_i1}, {"c"}),
     .format = "attr-dict type($c) `after` type($a)"},
    {.name = "d.counted",
     .properties = MLIRC_PROPERTIES({"count", &mlirc_is_i32_attr}),
     .parse = parse_counted,
     .print = print_counted,
     .data = " #"},
    {.name = "d.named",
     .operands = MLIRC_VALUES({"inputs", NULL, MLIRC_VARIADIC}),
     .results = MLIRC_VALUES({"outputs", NULL, MLIRC_VARIADIC}),
     .format = "$inputs attr-dict `:` functional-type($inputs, $outputs)",
     .name_results = name_by_attribute},
    {.name = "d.first",
     .effects = MLIRC_NO_EFFECT,
     .operands = MLIRC_VALUES({"input"}),
     .results = MLIRC_VALUES({"output"}),
     .fold = fold_first,
     .interfaces = MLIRC_IMPLEMENTS({&cost_interface, &costs[2]})},
    {0},
};

static const mlirc_dialect_def dialect = {"d", .ops = MLIRC_POINTERS(mlirc_op_def, ops),
                                          .interfaces =
                                              MLIRC_IMPLEMENTS({&cost_interface, &costs[1]})};

static mlirc_op *first_in_function(fixture *self, const char *body) {
  assert_true(mlirc_register_dialect(self->ctx, &dialect));
  mlirc_context_set_shortcuts(self->ctx, MLIRC_SHORTCUTS_ALWAYS);
  mlirc_op *function = parse_first_op(
      self, mlirc_format(self->ctx, "llvm.func @f(%%x: i32) {\n%s\nllvm.return\n}", body));
  return mlirc_walk_next(function, function);
}

static void a_format_binds_by_name(void **state) {
  fixture *self = *state;
  mlirc_op *loop = first_in_function(
      self, "d.loop do { \"t.body\"() : () -> () } while { \"t.cond\"() : () -> () }\n"
            "%r:3 = d.three i8 after i16\n"
            "d.br catch ^error then ^ok\n"
            "^again:\nd.br catch ^error then ^ok\n"
            "^error:\nllvm.unreachable\n^ok:");
  assert_string_equal(mlirc_op_name(mlirc_walk_next(loop, loop)), "t.cond");
  const char *text = printed(self, mlirc_op_parent(loop), MLIRC_PRINT_GENERIC);
  assert_non_null(strstr(text, "() -> (i16, i1, i8)\n  \"d.br\"()[^bb3, ^bb2]"));
  assert_non_null(strstr(text, "// no predecessors\n  \"d.br\"()[^bb3, ^bb2]"));
}

static void a_hook_always_returns(void **state) {
  fixture *self = *state;
  hook_log log = {0};
  mlirc_context_set_user(self->ctx, &log);
  assert_true(mlirc_register_dialect(self->ctx, &dialect));
  assert_null(mlirc_parse_string(self->ctx, "d.counted [1, 300, 2]"));
  assert_error(self, "from 0 to 255");
  assert_int_equal(log.returned, 1);
}

static void an_impure_hook_runs_for_each_op(void **state) {
  fixture *self = *state;
  hook_log log = {0};
  mlirc_context_set_user(self->ctx, &log);
  mlirc_op *op =
      first_in_function(self, "d.counted [1]\nd.counted [1]\nd.counted [1]\nd.counted [1]");
  for (mlirc_op *each = op; mlirc_op_next(each); each = mlirc_op_next(each))
    mlirc_op_set_number(each, "count", 0);
  assert_int_equal(log.entered, 4);
  assert_non_null(strstr(printed(self, mlirc_op_parent(op), 0), "#6\n  d.counted #7\n"));
}

static void results_get_valid_and_unique_names(void **state) {
  fixture *self = *state;
  mlirc_op *op = first_in_function(
      self, "%a = d.named {names = [\"c\"]} : () -> i8\n"
            "%b:4 = d.named {names = [\"\", \"c\", \"\", \"1 +\"]} : () -> (i8, i8, i8, i8)\n"
            "d.loop do { %c = d.named {names = [\"k\"]} : () -> i8 } while {\n"
            "  %c = d.named {names = [\"k\"]} : () -> i8\n"
            "  %d = d.named %b#0, %b#2, %b#3 {names = [\"c\"]} : (i8, i8, i8) -> i8\n"
            "  %e = d.named {names = [\"arg0\"]} : () -> i8 }");
  const char *text = printed(self, mlirc_op_parent(op), 0);
  assert_non_null(strstr(text, "%c = d.named"));
  assert_non_null(strstr(text, "%0, %c_0:2, %_1__ = d.named"));
  assert_non_null(strstr(strstr(text, "%k = ") + 1, "%k = "));
  assert_non_null(strstr(text, "%c_1 = d.named %0, %c_0#1, %_1__ "));
  assert_non_null(mlirc_parse_string(self->ctx, text));
}

static int cost_of(const mlirc_op *op) {
  const mlirc_implementation *found = mlirc_op_implementation(op, &cost_interface);
  return found ? ((const cost_methods *)found->methods)->cost : -1;
}

static void anyone_can_attach_an_interface(void **state) {
  fixture *self = *state;
  mlirc_op *first =
      first_in_function(self, "%a = \"d.first\"(%x) : (i32) -> i32\n%b:3 = d.three i8 after i8");
  mlirc_op *exit = mlirc_block_last_op(mlirc_op_block(first));
  assert_int_equal(cost_of(first), 2);
  assert_int_equal(cost_of(mlirc_op_next(first)), 1);
  assert_int_equal(cost_of(exit), -1);
  const mlirc_implementation dear = {&cost_interface, &costs[3]};
  assert_true(mlirc_attach_to_dialect(self->ctx, "llvm",
                                      &(mlirc_implementation){&cost_interface, &costs[0]}));
  assert_true(mlirc_attach_to_op(self->ctx, "d.first", &dear));
  assert_true(mlirc_attach_to_type(self->ctx, "builtin.integer", &dear));
  assert_int_equal(cost_of(exit), 0);
  assert_int_equal(cost_of(first), 3);
  assert_ptr_equal(
      mlirc_type_implementation(mlirc_op_result_type(first, 0), &cost_interface)->methods,
      &costs[3]);
  assert_false(mlirc_attach_to_op(self->ctx, "d.none", &dear));
  assert_error(self, "no op 'd.none' is registered to attach 'cost' to");
  assert_false(mlirc_op_is_call(first));
  assert_int_equal(mlirc_op_effects_on(first, 0), MLIRC_ANY_EFFECT);
}

static void a_fold_must_keep_the_type(void **state) {
  fixture *self = *state;
  mlirc_op *op = first_in_function(
      self, "%a = \"d.first\"(%x) : (i32) -> i32\n%b = \"d.first\"(%x) : (i32) -> i8");
  mlirc_attr *unknown = NULL;
  mlirc_folded result;
  assert_true(mlirc_op_fold(op, &unknown, &result));
  assert_ptr_equal(result.value, mlirc_op_operand(op, 0));
  assert_false(mlirc_op_fold(mlirc_op_next(op), &unknown, &result));
}

static void effects_come_from_the_regions(void **state) {
  fixture *self = *state;
  mlirc_op *op =
      first_in_function(self, "d.loop do { %a = llvm.add %x, %x : i32 } while {}\n"
                              "d.loop do {} while { d.loop do { %p = llvm.mlir.zero : !llvm.ptr\n"
                              "%v = llvm.load %p : !llvm.ptr -> i8 } while {} }\n"
                              "d.loop do {} while { \"t.any\"() : () -> () }");
  assert_int_equal(mlirc_op_effects(op), MLIRC_NO_EFFECT);
  assert_int_equal(mlirc_op_effects(op = mlirc_op_next(op)), MLIRC_READS);
  assert_int_equal(mlirc_op_effects(mlirc_op_next(op)), MLIRC_ANY_EFFECT);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FIXTURE_TEST(a_format_binds_by_name),
      FIXTURE_TEST(a_hook_always_returns),
      FIXTURE_TEST(an_impure_hook_runs_for_each_op),
      FIXTURE_TEST(results_get_valid_and_unique_names),
      FIXTURE_TEST(anyone_can_attach_an_interface),
      FIXTURE_TEST(a_fold_must_keep_the_type),
      FIXTURE_TEST(effects_come_from_the_regions),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
