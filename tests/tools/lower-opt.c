// A user's own tool, with a small dialect on `index` that a conversion lowers to the LLVM dialect.
#include <mlirc/conversion.h>
#include <mlirc/llvm.h>
#include <mlirc/text.h>
#include <mlirc/tool.h>

#define ANY_OPERANDS .operands = MLIRC_VALUES({"inputs", .arity = MLIRC_VARIADIC})
#define ANY_RESULTS .results = MLIRC_VALUES({"outputs", .arity = MLIRC_VARIADIC})
#define SAME_TYPES                                                                                 \
  .traits = MLIRC_SAME_OPERANDS_AND_RESULT_TYPE, .results = MLIRC_VALUES({"result"})
#define ANY_VALUES "($inputs^ `:` type($inputs))? (`->` type($outputs)^)? attr-dict"

static const mlirc_op_def ops[] = {
    {"high.func", .traits = MLIRC_SYMBOL | MLIRC_ISOLATED_FROM_ABOVE,
     .properties = MLIRC_PROPERTIES({"sym_name", &mlirc_is_symbol_name_attr}),
     .regions = MLIRC_NAMES("body"), .format = "$sym_name $body attr-dict"},
    {"high.one", .results = MLIRC_VALUES({"result"}), .format = "attr-dict `:` type($result)"},
    {"high.add", SAME_TYPES, .operands = MLIRC_VALUES({"lhs"}, {"rhs"}),
     .format = "$lhs `,` $rhs attr-dict `:` type($result)"},
    {"high.twice", SAME_TYPES, .operands = MLIRC_VALUES({"input"}),
     .format = "$input attr-dict `:` type($result)"},
    {"high.if", .operands = MLIRC_VALUES({"condition", &mlirc_is_i1}),
     .regions = MLIRC_NAMES("body"), .format = "$condition $body attr-dict"},
    {"high.let", .traits = MLIRC_NO_TERMINATOR, .operands = MLIRC_VALUES({"input"}),
     .regions = MLIRC_NAMES("body"), .format = "$input `:` type($input) $body attr-dict"},
    {"high.yield", .traits = MLIRC_TERMINATOR, .format = "attr-dict"},
    {"high.jump", .traits = MLIRC_TERMINATOR, ANY_OPERANDS,
     .successors = MLIRC_SUCCESSORS({"target", "inputs"}), .format = "$target attr-dict"},
    {"high.log", .operands = MLIRC_VALUES({"input"}),
     .format = "$input attr-dict `:` type($input)"},
    // The conversion retypes the first, finds the second legal, and has no pattern for the third.
    {"high.retyped", ANY_OPERANDS, ANY_RESULTS, .format = ANY_VALUES},
    {"high.kept", ANY_OPERANDS, ANY_RESULTS, .format = ANY_VALUES},
    {"high.stuck", ANY_OPERANDS, ANY_RESULTS, .format = ANY_VALUES},
    {0},
};

static const mlirc_dialect_def dialect = {.name = "high", .ops = MLIRC_POINTERS(mlirc_op_def, ops)};

// --- Patterns ---

static mlirc_rewrite_result lower_func(mlirc_rewriter *rewriter, mlirc_op *op) {
  enum { MAX_PARAMS = 8 };
  mlirc_region *body = mlirc_op_region(op, 0);
  mlirc_block *entry = mlirc_region_entry(body);
  size_t count = mlirc_block_argument_count(entry);
  if (count > MAX_PARAMS)
    return MLIRC_NO_MATCH;
  if (!mlirc_convert_region_arguments(rewriter, body))
    return MLIRC_REWRITE_FAILED;
  mlirc_type *params[MAX_PARAMS];
  for (size_t i = 0; i < count; i++)
    params[i] = mlirc_value_type(mlirc_block_argument(entry, i));
  mlirc_type *type =
      mlirc_llvm_function_type(mlirc_llvm_void_type(mlirc_op_context(op)), params, count, false);
  mlirc_draft *draft = mlirc_build(mlirc_rewriter_builder(rewriter), "llvm.func");
  mlirc_draft_set_property(draft, "sym_name", mlirc_symbol_name(op));
  mlirc_draft_set_property(draft, "function_type", mlirc_type_attr(type));
  mlirc_op *function = mlirc_draft_finish(draft);
  mlirc_region_splice(body, mlirc_op_region(function, 0), NULL);
  return mlirc_rewriter_replace_with_op(rewriter, op, function);
}

static mlirc_rewrite_result lower_one(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_type *type = mlirc_converted_type(rewriter, mlirc_op_result_type(op, 0));
  mlirc_value *one = mlirc_llvm_build_integer(mlirc_rewriter_builder(rewriter), type, 1);
  return mlirc_rewriter_replace(rewriter, op, &one, 1);
}

static mlirc_rewrite_result lower_add(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_draft *sum = mlirc_build(mlirc_rewriter_builder(rewriter), "llvm.add");
  mlirc_draft_add_operands(sum, NULL, mlirc_converted_operands(rewriter, op), 2);
  return mlirc_rewriter_replace_with_op(rewriter, op, mlirc_draft_finish(sum));
}

// Makes an op that is converted in turn.
static mlirc_rewrite_result expand_twice(mlirc_rewriter *rewriter, mlirc_op *op) {
  if (mlirc_op_attribute(op, "spin"))
    return MLIRC_REWRITTEN;
  mlirc_draft *sum = mlirc_build(mlirc_rewriter_builder(rewriter), "high.add");
  mlirc_draft_add_operand(sum, "lhs", mlirc_op_operand(op, 0));
  mlirc_draft_add_operand(sum, "rhs", mlirc_op_operand(op, 0));
  return mlirc_rewriter_replace_with_op(rewriter, op, mlirc_draft_finish(sum));
}

static mlirc_rewrite_result lower_if(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_builder *builder = mlirc_rewriter_builder(rewriter);
  mlirc_region *body = mlirc_op_region(op, 0);
  mlirc_op *yield = mlirc_block_last_op(mlirc_region_last_block(body));
  mlirc_block *head = mlirc_rewriter_split_before(rewriter, op);
  mlirc_block *rest = mlirc_op_block(op);
  mlirc_block *then = mlirc_rewriter_inline_region(rewriter, body, rest);

  mlirc_builder_at_end(builder, head);
  mlirc_llvm_build_cond_br(builder, mlirc_op_operand(op, 0), MLIRC_LLVM_TO(then),
                           MLIRC_LLVM_TO(rest));
  mlirc_builder_before(builder, yield);
  mlirc_llvm_build_br(builder, MLIRC_LLVM_TO(rest));
  mlirc_rewriter_erase(rewriter, yield);
  return mlirc_rewriter_erase(rewriter, op);
}

static mlirc_rewrite_result lower_let(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_block *body = mlirc_region_entry(mlirc_op_region(op, 0));
  if (mlirc_rewriter_inline_block(rewriter, body, op, mlirc_converted_operands(rewriter, op), 1) ==
      MLIRC_REWRITE_FAILED)
    return MLIRC_REWRITE_FAILED;
  return mlirc_rewriter_erase(rewriter, op);
}

static mlirc_rewrite_result lower_jump(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_block *target = mlirc_op_successor(op, 0);
  if (!mlirc_convert_block_arguments(rewriter, target))
    return MLIRC_REWRITE_FAILED;
  mlirc_draft *branch = mlirc_build(mlirc_rewriter_builder(rewriter), "llvm.br");
  mlirc_draft_add_successor(branch, target, mlirc_converted_operands(rewriter, op),
                            mlirc_op_operand_count(op));
  return mlirc_rewriter_replace_with_op(rewriter, op, mlirc_draft_finish(branch));
}

static const char *log_name(mlirc_op *op) {
  mlirc_attr *name = mlirc_op_attribute(op, "to");
  return name ? mlirc_string_attr_value(name).data : "log";
}

static mlirc_rewrite_result lower_log(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_builder *builder = mlirc_rewriter_builder(rewriter);
  mlirc_value *input = mlirc_converted_operand(rewriter, op, 0);
  mlirc_type *param = mlirc_value_type(input);
  mlirc_type *type =
      mlirc_llvm_function_type(mlirc_llvm_void_type(mlirc_op_context(op)), &param, 1, false);
  mlirc_op *module = mlirc_conversion_declarations(rewriter);
  mlirc_llvm_call call = {.function =
                              mlirc_llvm_declare_function(builder, module, log_name(op), type),
                          .arguments = {&input, 1}};
  return mlirc_rewriter_replace_with_op(rewriter, op, mlirc_llvm_build_call(builder, &call));
}

// --- The pass ---

static mlirc_type *convert_type(mlirc_rewriter *rewriter, mlirc_type *type) {
  (void)rewriter;
  mlirc_context *ctx = mlirc_type_context(type);
  const unsigned *width = mlirc_hook_data(ctx);
  if (mlirc_type_kind_of(type) == MLIRC_TYPE_TENSOR)
    return NULL;
  return type == mlirc_index_type(ctx) ? mlirc_integer_type(ctx, *width) : type;
}

static const mlirc_conversion_def high_to_llvm = {
    .legal = MLIRC_NAMES("llvm", "high.kept"),
    .illegal = MLIRC_NAMES("high"),
    .dynamic = MLIRC_NAMES("high.retyped"),
    .legality_of = mlirc_legality_by_types,
    .convert_type = convert_type,
    .patterns =
        MLIRC_PATTERNS({"high.func", lower_func}, {"high.one", lower_one}, {"high.add", lower_add},
                       {"high.twice", expand_twice}, {"high.if", lower_if}, {"high.let", lower_let},
                       {"high.jump", lower_jump}, {"high.log", lower_log},
                       {"high.retyped", mlirc_convert_in_place}),
    .is_thread_safe = true,
};

enum { WIDTH, MODE }; // the positions of the options

static bool lower(mlirc_pass_run *run, mlirc_op *module) {
  unsigned width = (unsigned)mlirc_pass_number(run, WIDTH);
  mlirc_conversion_def conversion = high_to_llvm;
  conversion.data = &width;
  return mlirc_convert(module, &conversion, (mlirc_conversion_mode)mlirc_pass_number(run, MODE));
}

static const mlirc_pass_def lower_pass = {
    .name = "lower",
    .summary = "lower the high dialect",
    .anchor = "builtin.module",
    .run_with = lower,
    .options = MLIRC_OPTIONS(
        {"width", "the bits of an index", MLIRC_OPTION_NUMBER, .default_number = 64},
        {"mode", "what may be left", MLIRC_OPTION_CHOICE, .default_number = MLIRC_FULL_CONVERSION,
         .cases =
             MLIRC_CASES({"full", MLIRC_FULL_CONVERSION}, {"partial", MLIRC_PARTIAL_CONVERSION})}),
    .dialects = MLIRC_POINTERS(mlirc_dialect_def, &mlirc_llvm_dialect),
};

int main(int argc, char **argv) {
  const mlirc_tool_def tool = {.name = "lower-opt",
                               .dialects = MLIRC_POINTERS(mlirc_dialect_def, &dialect),
                               .passes = MLIRC_POINTERS(mlirc_pass_def, &lower_pass)};
  return mlirc_opt_main(argc, argv, &tool);
}
