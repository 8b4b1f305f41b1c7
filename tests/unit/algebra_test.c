// Makes every small instance of each rule, in each dialect, and of each op on constants. Each is
// run before and after canonicalization, on every input, and the result must refine the original.
// Widths up to 3 bits have all their values, and wider types have those at their edges.
#include "../support/evaluator.h"
#include "../support/fixture.h"
#include "rules.h"
#include "vec.h"

#include <mlirc/catalog.h>
#include <mlirc/interfaces.h>

extern const algebra mc_arith_algebra, mc_index_algebra, mc_llvm_algebra;

static const uint64_t edges[] = {0,          1,         UINT64_MAX,  INT32_MAX,
                                 0x80000000, 0x1002001, 0x100000000, 0x8000000000000000};
static const double reals[] = {
    0.0, -0.0, 1, -1, 2.5, 1e-7, 0x1.002p0, INFINITY, -INFINITY, NAN, 0x1.0020000001p0};

// --- Making instances ---

// Goes through all sequences of choices, as an odometer does.
typedef struct maker {
  fixture *test;
  const algebra *algebra;
  mlirc_value *variables[SLOT_COUNT];
  size_t choices[32], limits[32], depth;
} maker;

static size_t choose(maker *self, size_t count) {
  self->limits[self->depth] = count;
  return self->choices[self->depth++];
}

static bool advance(maker *self) {
  while (self->depth && ++self->choices[self->depth - 1] == self->limits[self->depth - 1])
    self->depth--;
  memset(&self->choices[self->depth], 0, sizeof self->choices - (self->depth * sizeof(size_t)));
  return self->depth;
}

typedef enum family { BOOLEAN, SMALL, INTEGERS, FLOATS, BIT_PATTERNS, ANYTHING } family;

static mlirc_type *choose_type(maker *self, family wanted) {
  mlirc_context *ctx = self->test->ctx;
  mlirc_type *i1 = mlirc_integer_type(ctx, 1);
  mlirc_type *i3 = mlirc_integer_type(ctx, 3);
  mlirc_type *i32 = mlirc_integer_type(ctx, 32);
  mlirc_type *f32 = mlirc_float_type(ctx, MLIRC_F32);
  mlirc_type *index = mlirc_index_type(ctx);
  mlirc_type *families[][7] = {
      [BOOLEAN] = {i1},
      [SMALL] = {i1, i3, index},
      [INTEGERS] = {i1, mlirc_integer_type(ctx, 2), i3, i32, mlirc_integer_type(ctx, 64), index},
      [FLOATS] = {mlirc_float_type(ctx, MLIRC_F16), f32, mlirc_float_type(ctx, MLIRC_F64)},
      [BIT_PATTERNS] = {i32, f32},
      [ANYTHING] = {i1, i3, f32},
  };
  size_t count = 0;
  while (families[wanted][count])
    count++;
  return families[wanted][choose(self, count)];
}

static family family_of(const term *shape, bool of_result) {
  opcode code = shape->what.code;
  if (of_result && (code == OP_ICMP || code == OP_FCMP || code == OP_CARRY))
    return BOOLEAN;
  if (code == OP_SELECT || code == OP_BITCAST)
    return code == OP_SELECT ? ANYTHING : BIT_PATTERNS;
  if (code >= OP_UITOFP)
    return (code <= OP_SITOFP) == of_result ? FLOATS : INTEGERS;
  bool is_float = (code >= OP_FADD && code <= OP_FMAX_NUM) || code == OP_FNEG || code == OP_FCMP ||
                  code == OP_FPEXT || code == OP_FPTRUNC;
  return is_float ? FLOATS : is_cast(code) ? INTEGERS : SMALL;
}

// The last sample is poison.
static size_t sample_count(unsigned width, bool is_float) {
  return 1 + (is_float ? COUNT_OF(reals) : width && width <= 3 ? 1U << width : COUNT_OF(edges));
}

static datum sample(unsigned width, bool is_float, size_t i) {
  if (i + 1 == sample_count(width, is_float))
    return (datum){.is_poison = true};
  if (is_float)
    return (datum){0, round_to(reals[i], width)};
  return (datum){width && width <= 3 ? i : low_bits(edges[i], width ? width : 64)};
}

static mlirc_value *make_constant(maker *self, mlirc_type *type) {
  bool is_float = mlirc_type_kind_of(type) == MLIRC_TYPE_FLOAT;
  unsigned width = mlirc_type_width(type);
  datum value = sample(width, is_float, choose(self, sample_count(width, is_float)));
  mlirc_attr *constant = value.is_poison ? self->algebra->poison(self->test->ctx)
                         : is_float      ? mlirc_float_attr(type, value.real)
                                         : mlirc_number_attr(type, &value.bits);
  return mlirc_build_constant(self->test->builder, self->algebra->dialect, constant, type);
}

static mlirc_value *make_variable(maker *self, slot name, mlirc_type *type) {
  if (!self->variables[name]) {
    mlirc_draft *draft = mlirc_build(self->test->builder, "test.input");
    mlirc_draft_add_result(draft, type);
    self->variables[name] = mlirc_op_result(mlirc_draft_finish(draft), 0);
  }
  return mlirc_value_type(self->variables[name]) == type ? self->variables[name] : NULL;
}

static operation choose_operation(maker *self, operation what) {
  opcode code = what.code;
  if (what.mode == ANY_PREDICATE)
    what.mode =
        (unsigned)choose(self, code == OP_ICMP ? MLIRC_INT_UGE + 1 : MLIRC_FLOAT_ALWAYS + 1);
  what.flags = 0;
  if (self->algebra == &mc_index_algebra)
    return what;
  if (code == OP_ADD || code == OP_SUB || code == OP_MUL || code == OP_TRUNC)
    what.flags = (unsigned)choose(self, OVERFLOW_FLAGS + 1);
  else if (code == OP_FPEXT || code == OP_FPTRUNC)
    what.flags = choose(self, 2) ? CONTRACT : 0;
  else if (code >= OP_FADD && code <= OP_FMAX_NUM)
    what.flags = (const unsigned[]){0, NNAN, NSZ, NNAN | NSZ}[choose(self, 4)];
  return what;
}

// Literals get every value too, so that a rule is also seen to leave the others alone.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the term.
static mlirc_value *make(maker *self, const term *shape, mlirc_type *type) {
  if (shape->kind != TERM_OPERATION)
    return shape->kind == TERM_VALUE ? make_variable(self, shape->slot, type)
                                     : make_constant(self, type);
  opcode code = shape->what.code;
  mlirc_type *i1 = mlirc_integer_type(self->test->ctx, 1);
  bool is_test = family_of(shape, true) == BOOLEAN;
  if (is_test && type != i1)
    return NULL;
  mlirc_type *from = is_test || is_cast(code) ? choose_type(self, family_of(shape, false)) : type;
  if (!is_cast(code) && self->algebra != &mc_arith_algebra &&
      (self->algebra == &mc_index_algebra) != (mlirc_type_kind_of(from) == MLIRC_TYPE_INDEX))
    return NULL;
  mlirc_value *in[MAX_OPERANDS] = {0};
  for (size_t i = 0; i < MAX_OPERANDS && shape->operands[i]; i++)
    if (!(in[i] = make(self, shape->operands[i], code == OP_SELECT && !i ? i1 : from)))
      return NULL;
  mlirc_arith_kind extended = code == OP_CARRY       ? MLIRC_ARITH_ADDUI_EXTENDED
                              : code == OP_SMUL_HIGH ? MLIRC_ARITH_MULSI_EXTENDED
                              : code == OP_UMUL_HIGH ? MLIRC_ARITH_MULUI_EXTENDED
                                                     : MLIRC_ARITH_FOREIGN;
  if (extended && self->algebra == &mc_arith_algebra)
    return mlirc_op_result(mlirc_arith_build_extended(self->test->builder, extended, in[0], in[1]),
                           1);
  return self->algebra->build(self->test->builder, choose_operation(self, shape->what), in, type);
}

// --- Checking them ---

static bool refines(datum after, datum before, bool ignores_sign_of_zero) {
  if (before.is_poison || after.is_poison)
    return before.is_poison;
  if (isnan(before.real))
    return isnan(after.real);
  return after.bits == before.bits && after.real == before.real &&
         (ignores_sign_of_zero || !signbit(after.real) == !signbit(before.real));
}

static bool refines_on(const program *after, const program *before, const datum *inputs,
                       unsigned index_bits) {
  datum expected[2] = {0};
  datum actual[2] = {0};
  bool nsz = before->steps[before->count - 2].nsz;
  return !run_program(before, inputs, index_bits, expected) ||
         (run_program(after, inputs, index_bits, actual) && refines(actual[0], expected[0], nsz) &&
          refines(actual[1], expected[1], nsz));
}

static bool refines_on_all_inputs(const program *after, const program *before) {
  bool has_index = false;
  for (size_t i = 0; i + 1 < before->count; i++)
    has_index |= !before->steps[i].width;
  for (size_t combination = 0;; combination++) {
    datum inputs[SLOT_COUNT];
    datum *next = inputs;
    size_t rest = combination;
    for (const step *each = before->steps; each != before->steps + before->count; each++) {
      if (each->verb != do_input)
        continue;
      size_t count = sample_count(each->width, each->is_float);
      *next++ = sample(each->width, each->is_float, rest % count);
      rest /= count;
    }
    if (rest)
      return true;
    if (!refines_on(after, before, inputs, 64) ||
        (has_index && !refines_on(after, before, inputs, 32)))
      return false;
  }
}

// Returns whether the program got shorter.
static bool check_instance(maker *self, mlirc_pass_manager *passes, mlirc_op *module,
                           const char *name) {
  program before;
  program after;
  mlirc_op *original = mlirc_op_clone(module);
  read_program(&before, mlirc_module_body(module));
  assert_true(mlirc_pass_manager_run(passes, module));
  read_program(&after, mlirc_module_body(module));
  if (!refines_on_all_inputs(&after, &before)) {
    print_error("%s", printed(self->test, original, 0));
    fail_msg("'%s' is wrong: the above became\n%s", name, printed(self->test, module, 0));
  }
  mlirc_op_erase(original);
  return after.count < before.count;
}

// Returns how often the rule fired. With no table, that is how often the program got shorter.
static size_t check_rule(fixture *test, const algebra *dialect, const rule *const *table,
                         const rule *checked) {
  mlirc_pass_manager *passes = mlirc_pass_manager_create(test->ctx);
  mlirc_pass_manager_add(passes, &mlirc_canonicalize_pass);
  maker self = {test, dialect};
  size_t fired = 0;
  do {
    self.depth = 0;
    memset((void *)self.variables, 0, sizeof self.variables);
    mlirc_op *module = mlirc_module_create(test->ctx, NULL);
    mlirc_builder_at_end(test->builder, mlirc_module_body(module));
    mlirc_value *top =
        make(&self, checked->from, choose_type(&self, family_of(checked->from, true)));
    if (top && mlirc_verify(module)) {
      mlirc_op *op = mlirc_value_op(top);
      mlirc_draft *output = mlirc_build(test->builder, "test.output");
      // An extended op is rewritten if its second result is unused.
      size_t used = 1 + choose(&self, mlirc_op_result_count(op));
      for (size_t i = 0; i < used; i++)
        mlirc_draft_add_operand(output, NULL, mlirc_op_result(op, i));
      mlirc_draft_finish(output);
      fired += table && mc_find_rule(dialect, table, op, mlirc_value_index(top)) == checked;
      bool is_shorter = check_instance(&self, passes, module, checked->name);
      fired += !table && is_shorter;
    }
    mlirc_op_erase(module);
  } while (advance(&self));
  return fired;
}

static void check_in_each_dialect(fixture *test, const rule *const *table, const rule *checked) {
  assert_true(mlirc_register_all_dialects(test->ctx));
  if (!check_rule(test, &mc_arith_algebra, table, checked))
    fail_msg("'%s' never fired, so nothing checks it", checked->name);
  check_rule(test, &mc_index_algebra, table, checked);
  check_rule(test, &mc_llvm_algebra, table, checked);
}

static void check_table(fixture *test, const rule *const *table) {
  for (size_t code = 0; code < OPCODE_COUNT; code++)
    for (const rule *each = table[code]; each && each->name; each++) {
      assert_int_equal(each->from->what.code, code);
      check_in_each_dialect(test, table, each);
    }
}

static void test_folds(void **state) { check_table(*state, mc_folds); }
static void test_rewrites(void **state) { check_table(*state, mc_rewrites); }

static void test_ops_on_constants(void **state) {
  static const term constant = {TERM_CONSTANT};
  for (opcode code = OP_NONE + 1; code < OPCODE_COUNT; code++) {
    bool is_unary = is_cast(code) || code == OP_FNEG;
    term shape = {
        .what = {code, code == OP_ICMP || code == OP_FCMP ? ANY_PREDICATE : 0},
        .operands = {&constant, is_unary ? NULL : &constant, code == OP_SELECT ? &constant : NULL}};
    check_in_each_dialect(*state, NULL, &(rule){"an op on constants", &shape});
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FIXTURE_TEST(test_ops_on_constants),
      FIXTURE_TEST(test_folds),
      FIXTURE_TEST(test_rewrites),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
