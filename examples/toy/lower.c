// Lowering to the LLVM dialect. A conversion replaces the simple ops, and then lower_try.c turns
// each toy.try into blocks. Only toy.add remains, since it exports itself.
#include "toy.h"

#include <mlirc/conversion.h>
#include <mlirc/funclets.h>
#include <mlirc/llvm.h>
#include <mlirc/text.h>

static mlirc_op *module_of(mlirc_op *op) {
  while (!toy_is(op, "builtin.module"))
    op = mlirc_op_parent(op);
  return op;
}

// A function of the runtime, for use by `op`.
static mlirc_op *declare(mlirc_builder *builder, mlirc_op *op, const char *name, const char *type) {
  return mlirc_llvm_declare_function(builder, module_of(op), name,
                                     mlirc_type_from_text(mlirc_op_context(op), type));
}

// --- Statements become calls of runtime.cpp ---

// The address of a print's label. Equal labels share one global.
static mlirc_value *build_label(mlirc_builder *builder, mlirc_op *op) {
  mlirc_context *ctx = mlirc_op_context(op);
  mlirc_string label = mlirc_string_attr_value(mlirc_op_property(op, "label"));
  const char *name = mlirc_format(ctx, "toy.label.%s", label.data);
  mlirc_op *global = mlirc_symbol_lookup(op, mlirc_string_attr(ctx, mlirc_string_of(name)));
  if (!global)
    global = mlirc_llvm_add_string(builder, module_of(op), name, label);
  return mlirc_llvm_build_addressof(builder, global);
}

static mlirc_rewrite_result lower_print(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_builder *builder = mlirc_rewriter_builder(rewriter);
  mlirc_value *arguments[3] = {build_label(builder, op)};
  mlirc_llvm_call call = {.arguments = {arguments, 1}};
  if (mlirc_op_operand_count(op)) {
    int64_t digits = (int64_t)mlirc_type_field(mlirc_op_operand_type(op, 0), "digits").number;
    arguments[1] = mlirc_converted_operand(rewriter, op, 0);
    arguments[2] =
        mlirc_llvm_build_integer(builder, mlirc_integer_type(mlirc_op_context(op), 32), digits);
    call.arguments.count = 3;
    call.function = declare(builder, op, "toy_print_decimal", "!llvm.func<void (ptr, i64, i32)>");
  } else {
    call.function = declare(builder, op, "toy_print", "!llvm.func<void (ptr)>");
  }
  if (!call.function ||
      !mlirc_op_set_number(mlirc_llvm_build_call(builder, &call), "no_unwind", true))
    return MLIRC_REWRITE_FAILED;
  return mlirc_rewriter_erase(rewriter, op);
}

static mlirc_rewrite_result lower_throw(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_builder *builder = mlirc_rewriter_builder(rewriter);
  mlirc_llvm_call call = {.function = declare(builder, op, "toy_throw", "!llvm.func<void ()>")};
  if (!call.function)
    return MLIRC_REWRITE_FAILED;
  return mlirc_rewriter_replace_with_op(rewriter, op, mlirc_llvm_build_call(builder, &call));
}

// --- Decimals become i64 ---

static mlirc_type *convert_type(mlirc_rewriter *rewriter, mlirc_type *type) {
  (void)rewriter;
  return toy_is_decimal(type) ? mlirc_integer_type(mlirc_type_context(type), 64) : type;
}

static mlirc_rewrite_result lower_constant(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_attr *units = mlirc_op_property(op, "units");
  mlirc_value *value =
      mlirc_llvm_build_constant(mlirc_rewriter_builder(rewriter), mlirc_attr_type(units), units);
  return mlirc_rewriter_replace(rewriter, op, &value, 1);
}

static mlirc_rewrite_result lower_cast(mlirc_rewriter *rewriter, mlirc_op *op) {
  mlirc_value *units = mlirc_op_operand(op, 0);
  return mlirc_rewriter_replace(rewriter, op, &units, 1);
}

// --- The passes ---

static const mlirc_conversion_def to_llvm = {
    .legal = MLIRC_NAMES("llvm", "toy.try"),
    .illegal = MLIRC_NAMES("toy"),
    .dynamic = MLIRC_NAMES("toy.add"),
    .legality_of = mlirc_legality_by_types,
    .convert_type = convert_type,
    .patterns = MLIRC_PATTERNS({.op_name = "toy.print", .rewrite = lower_print},
                               {.op_name = "toy.throw", .rewrite = lower_throw},
                               {.op_name = "toy.constant", .rewrite = lower_constant},
                               {.op_name = "toy.cast", .rewrite = lower_cast},
                               {.op_name = "toy.add", .rewrite = mlirc_convert_in_place}),
};

static bool lower(mlirc_op *module, toy_target target) {
  if (!mlirc_convert(module, &to_llvm, MLIRC_PARTIAL_CONVERSION))
    return false;
  MLIRC_EACH_OP(op, mlirc_module_body(module))
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC && !toy_lower_tries(op, target))
      return false;
  return true;
}

static bool lower_for_linux(mlirc_op *module) { return lower(module, TOY_LINUX); }

static bool lower_for_windows(mlirc_op *module) {
  return lower(module, TOY_WINDOWS) && mlirc_llvm_add_funclet_bundles_pass.run(module);
}

const mlirc_pass_def toy_lower_linux_pass = {.name = "toy-lower-linux",
                                             .summary = "lower toy ops, with landingpads",
                                             .anchor = "builtin.module",
                                             .run = lower_for_linux};

const mlirc_pass_def toy_lower_windows_pass = {.name = "toy-lower-windows",
                                               .summary = "lower toy ops, with funclets",
                                               .anchor = "builtin.module",
                                               .run = lower_for_windows};
