// A user's own tool, with a dialect that has an op for each trait and effect that passes go by, and
// with passes that succeed and fail in each way.
#include <mlirc/builtin.h>
#include <mlirc/rewrite.h>
#include <mlirc/tool.h>

#define ANY_OPERANDS .operands = MLIRC_VALUES({"inputs", .arity = MLIRC_VARIADIC})
#define ANY_RESULTS .results = MLIRC_VALUES({"outputs", .arity = MLIRC_VARIADIC})
#define ONE_REGION .regions = MLIRC_NAMES("body")
#define SYMBOL_PROPERTIES                                                                          \
  .properties = MLIRC_PROPERTIES({"sym_name", &mlirc_is_string_attr},                              \
                                 {"sym_visibility", &mlirc_is_string_attr, MLIRC_OPTIONAL})

static const mlirc_op_def ops[] = {
    {"calc.number", .traits = MLIRC_CONSTANT_LIKE, .effects = MLIRC_NO_EFFECT,
     .results = MLIRC_VALUES({"result", &mlirc_is_i64}),
     .properties = MLIRC_PROPERTIES({"value", &mlirc_is_i64_attr}), .format = "$value attr-dict"},
    {"calc.add", .traits = MLIRC_COMMUTATIVE, .effects = MLIRC_NO_EFFECT,
     .operands = MLIRC_VALUES({"lhs", &mlirc_is_i64}, {"rhs", &mlirc_is_i64}),
     .results = MLIRC_VALUES({"result", &mlirc_is_i64}), .format = "$lhs `,` $rhs attr-dict"},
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

static mlirc_rewrite_result expand_double(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_draft *draft = mlirc_build(mlirc_rewriter_builder(rewriter), "calc.add");
  mlirc_draft_add_operand(draft, "lhs", mlirc_op_operand(op, 0));
  mlirc_draft_add_operand(draft, "rhs", mlirc_op_operand(op, 0));
  return mlirc_rewriter_replace_with_op(rewriter, op, mlirc_draft_finish(draft));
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
    {"fold", "fold sums", .run = fold},
    {"misspell", "apply a pattern for an unknown op", .run = misspell},
    {"greet", "remark on each island", "calc.island", greet},
    {"refuse", "fail", .run = refuse},
    {"corrupt", "leave invalid IR", .run = corrupt},
};

int main(int argc, char **argv) {
  const mlirc_tool_def tool = {
      .name = "calc-opt",
      .summary = "Calculates.",
      .dialects = MLIRC_POINTERS(mlirc_dialect_def, &dialect),
      .passes = MLIRC_POINTERS(mlirc_pass_def, &passes[0], &passes[1], &passes[2], &passes[3],
                               &passes[4]),
  };
  return mlirc_opt_main(argc, argv, &tool);
}
