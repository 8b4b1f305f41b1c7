// A user's own tool, with a dialect that has an op for each trait and effect that passes go by, and
// with passes that succeed and fail in each way.
#include <mlirc/builtin.h>
#include <mlirc/interfaces.h>
#include <mlirc/rewrite.h>
#include <mlirc/tool.h>

#define ANY_OPERANDS .operands = MLIRC_VALUES({"inputs", .arity = MLIRC_VARIADIC})
#define ANY_RESULTS .results = MLIRC_VALUES({"outputs", .arity = MLIRC_VARIADIC})
#define ONE_REGION .regions = MLIRC_NAMES("body")
#define SYMBOL_PROPERTIES                                                                          \
  .properties = MLIRC_PROPERTIES({"sym_name", &mlirc_is_string_attr},                              \
                                 {"sym_visibility", &mlirc_is_string_attr, MLIRC_OPTIONAL})

static bool fold_number(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results) {
  (void)operands;
  results[0].constant = mlirc_op_property(op, "value");
  return true;
}

static bool fold_add(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results) {
  if (operands[0] && operands[1])
    results[0].constant =
        mlirc_integer_attr(mlirc_op_result_type(op, 0), mlirc_integer_attr_signed(operands[0]) +
                                                            mlirc_integer_attr_signed(operands[1]));
  else if (operands[1] && mlirc_integer_attr_signed(operands[1]) == 0)
    results[0].value = mlirc_op_operand(op, 0);
  return results[0].constant || results[0].value;
}

static mlirc_op *build_number(mlirc_builder *builder, mlirc_attr *value, mlirc_type *type) {
  (void)type;
  mlirc_draft *draft = mlirc_build(builder, "calc.number");
  mlirc_draft_set_property(draft, "value", value);
  return mlirc_draft_finish(draft);
}

static const mlirc_constant_methods constant_methods = {.build = build_number};

static const mlirc_op_def ops[] = {
    {"calc.number", .traits = MLIRC_CONSTANT_LIKE, .effects = MLIRC_NO_EFFECT,
     .results = MLIRC_VALUES({"result", &mlirc_is_i64}),
     .properties = MLIRC_PROPERTIES({"value", &mlirc_is_i64_attr}), .format = "$value attr-dict",
     .fold = fold_number},
    {"calc.add", .traits = MLIRC_COMMUTATIVE, .effects = MLIRC_NO_EFFECT,
     .operands = MLIRC_VALUES({"lhs", &mlirc_is_i64}, {"rhs", &mlirc_is_i64}),
     .results = MLIRC_VALUES({"result", &mlirc_is_i64}), .format = "$lhs `,` $rhs attr-dict",
     .fold = fold_add},
    {"calc.double", .effects = MLIRC_NO_EFFECT, .operands = MLIRC_VALUES({"input", &mlirc_is_i64}),
     .results = MLIRC_VALUES({"result", &mlirc_is_i64}), .format = "$input attr-dict"},
    {"calc.pure", .effects = MLIRC_NO_EFFECT, ANY_OPERANDS, ANY_RESULTS},
    {"calc.read", .effects = MLIRC_READS, ANY_OPERANDS, ANY_RESULTS},
    {"calc.allocate", .effects = MLIRC_ALLOCATES, ANY_OPERANDS, ANY_RESULTS},
    {"calc.write", .effects = MLIRC_WRITES, ANY_OPERANDS, ANY_RESULTS},
    {"calc.use", ANY_OPERANDS, ANY_RESULTS},
    {"calc.scope", .traits = MLIRC_NO_TERMINATOR, ONE_REGION},
    {"calc.either", .traits = MLIRC_NO_TERMINATOR, .regions = MLIRC_NAMES("first", "second")},
    {"calc.lambda", .traits = MLIRC_NO_TERMINATOR, .effects = MLIRC_NO_EFFECT, ANY_RESULTS,
     ONE_REGION},
    {"calc.loop", .traits = MLIRC_NO_TERMINATOR, .effects = MLIRC_EFFECTS_OF_REGIONS, ANY_RESULTS,
     ONE_REGION},
    {"calc.yield", .traits = MLIRC_TERMINATOR, .effects = MLIRC_NO_EFFECT, ANY_OPERANDS},
    {"calc.island", .traits = MLIRC_NO_TERMINATOR | MLIRC_ISOLATED_FROM_ABOVE, ONE_REGION},
    {"calc.symbol", .traits = MLIRC_SYMBOL, .effects = MLIRC_NO_EFFECT, SYMBOL_PROPERTIES},
    {0},
};

static const mlirc_attr_def attrs[] = {
    {"calc.box", .params = MLIRC_PARAMS({"content"}), .format = "`<` $content `>`"},
    {0},
};

static const mlirc_dialect_def dialect = {
    .name = "calc",
    .ops = MLIRC_POINTERS(mlirc_op_def, ops),
    .attrs = MLIRC_POINTERS(mlirc_attr_def, attrs),
    .interfaces = MLIRC_IMPLEMENTS({&mlirc_constant_interface, &constant_methods}),
};

// --- Patterns ---

static bool read_number(mlirc_value *value, uint64_t *number) {
  mlirc_op *op = mlirc_value_op(value);
  if (!op || !mlirc_op_has_trait(op, MLIRC_CONSTANT_LIKE))
    return false;
  *number = mlirc_op_number(op, "value");
  return true;
}

static mlirc_rewrite_result drop_zero(mlirc_rewriter *rewriter, mlirc_op *op) {
  uint64_t right = 0;
  if (!read_number(mlirc_op_operand(op, 1), &right) || right != 0)
    return MLIRC_NO_MATCH;
  mlirc_value *left = mlirc_op_operand(op, 0);
  return mlirc_rewriter_replace(rewriter, op, &left, 1);
}

static mlirc_rewrite_result fold_sum(mlirc_rewriter *rewriter, mlirc_op *op) {
  uint64_t left = 0;
  uint64_t right = 0;
  if (!read_number(mlirc_op_operand(op, 0), &left) || !read_number(mlirc_op_operand(op, 1), &right))
    return MLIRC_NO_MATCH;
  mlirc_draft *draft = mlirc_build(mlirc_rewriter_builder(rewriter), "calc.number");
  mlirc_draft_set_number(draft, "value", left + right);
  return mlirc_rewriter_replace_with_op(rewriter, op, mlirc_draft_finish(draft));
}

// double x is x + x.
static mlirc_rewrite_result expand_double(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_draft *sum = mlirc_build(mlirc_rewriter_builder(rewriter), "calc.add");
  mlirc_draft_add_operand(sum, "lhs", mlirc_op_operand(op, 0));
  mlirc_draft_add_operand(sum, "rhs", mlirc_op_operand(op, 0));
  return mlirc_rewriter_replace_with_op(rewriter, op, mlirc_draft_finish(sum));
}

// Does what an attribute of the op asks for.
static mlirc_rewrite_result obey(mlirc_rewriter *rewriter, mlirc_op *op) {
  if (mlirc_op_attribute(op, "spin"))
    return MLIRC_REWRITTEN;
  if (mlirc_op_attribute(op, "replace_with_nothing"))
    return mlirc_rewriter_replace(rewriter, op, NULL, 0);
  if (mlirc_op_attribute(op, "erase_next"))
    mlirc_rewriter_erase(rewriter, mlirc_op_next(op));
  else if (mlirc_op_attribute(op, "erase_parent"))
    return mlirc_rewriter_erase(rewriter, mlirc_op_parent(op));
  else
    return MLIRC_NO_MATCH;
  return mlirc_rewriter_erase(rewriter, op);
}

// --- Passes ---

static bool fold(mlirc_op *root) {
  return mlirc_apply_patterns(root, MLIRC_PATTERNS({"calc.add", drop_zero}, {"calc.add", fold_sum},
                                                   {"calc.double", expand_double}, {NULL, obey}));
}

static void count_erased(mlirc_op *op, void *count) {
  (void)op;
  ++*(unsigned *)count;
}

static bool simplify(mlirc_op *root) {
  unsigned erased = 0;
  mlirc_listener listener = {.erasing = count_erased, .user = &erased};
  mlirc_rewrite_options options = {.folds = true, .listener = &listener};
  mlirc_pattern_set *set = mlirc_pattern_set_create(mlirc_op_context(root));
  bool succeeded =
      mlirc_pattern_set_add(set, MLIRC_PATTERNS({"calc.double", expand_double}, {NULL, obey})) &&
      mlirc_pattern_set_apply(set, root, &options);
  mlirc_pattern_set_destroy(set);
  mlirc_op_report(root, MLIRC_REMARK, "%u ops were erased", erased);
  return succeeded;
}

enum { TEXT, LOUD, COUNT, MOOD };

static const mlirc_option_def say_options[] = {
    [TEXT] = {"text", "what to say", MLIRC_OPTION_TEXT, .default_text = "hello"},
    [LOUD] = {"loud", "whether to shout", MLIRC_OPTION_BOOL},
    [COUNT] = {"count", "how often", MLIRC_OPTION_NUMBER, 2},
    [MOOD] = {"mood", "how", MLIRC_OPTION_CHOICE, 1, .cases = MLIRC_CASES({"glad", 1}, {"sad", 2})},
    {0},
};

static bool say(mlirc_pass_run *run, mlirc_op *op) {
  mlirc_op_report(op, MLIRC_REMARK, "[%s] %d %llu %d", mlirc_pass_text(run, TEXT),
                  (int)mlirc_pass_number(run, LOUD),
                  (unsigned long long)mlirc_pass_number(run, COUNT),
                  (int)mlirc_pass_number(run, MOOD));
  return true;
}

static bool misspell(mlirc_op *root) {
  return mlirc_apply_patterns(root, MLIRC_PATTERNS({"calc.ad", fold_sum}));
}

static bool greet(mlirc_op *op) {
  mlirc_op_report(op, MLIRC_REMARK, "hello from %s", mlirc_op_name(op));
  return true;
}

static bool refuse(mlirc_op *op) { return mlirc_op_error(op, "is refused"); }

// Erases the first number, whose users are then invalid.
static bool corrupt(mlirc_op *root) {
  MLIRC_WALK(op, root) {
    if (mlirc_op_has_trait(op, MLIRC_CONSTANT_LIKE)) {
      mlirc_op_erase(op);
      break;
    }
  }
  return true;
}

static const mlirc_pass_def passes[] = {
    {"fold", "fold sums", .run = fold, .is_thread_safe = true},
    {"misspell", "apply a pattern for an unknown op", .run = misspell},
    {"greet", "remark on each island", "calc.island", greet, .is_thread_safe = true},
    {"refuse", "fail", .run = refuse},
    {"corrupt", "leave invalid IR", .run = corrupt, .is_thread_safe = true},
    {"simplify", "fold by the hooks of ops", .run = simplify},
    {"say", "remark on its options", .run_with = say, .options = say_options},
};

int main(int argc, char **argv) {
  const mlirc_tool_def tool = {
      .name = "calc-opt",
      .summary = "Calculates.",
      .dialects = MLIRC_POINTERS(mlirc_dialect_def, &dialect),
      .passes = MLIRC_POINTERS(mlirc_pass_def, &passes[0], &passes[1], &passes[2], &passes[3],
                               &passes[4], &passes[5], &passes[6]),
  };
  return mlirc_opt_main(argc, argv, &tool);
}
