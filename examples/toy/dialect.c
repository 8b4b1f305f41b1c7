// The toy dialect's type and ops. Their parsers, printers and most checks come from these tables.
#include "toy.h"

#include <mlirc/llvm.h>
#include <mlirc/translate.h>

#include <llvm-c/Core.h>

// --- The type ---

static const char *verify_decimal(mlirc_type *type) {
  uint64_t digits = mlirc_type_field(type, "digits").number;
  return digits >= 1 && digits <= 9 ? NULL : "a decimal has 1 to 9 digits after its point";
}

static const mlirc_type_def types[] = {
    {.name = "toy.decimal",
     .summary = "A 64-bit count of tenths, hundredths or smaller units",
     .params = MLIRC_PARAMS({.name = "digits", .kind = MLIRC_PARAM_UNSIGNED}),
     .format = "`<` $digits `>`",
     .verify = verify_decimal},
    {0},
};

bool toy_is_decimal(mlirc_type *type) { return mlirc_type_def_of(type) == &types[0]; }

static bool is_number(mlirc_type *type) {
  return toy_is_decimal(type) || mlirc_type_is_integer(type, 64);
}

static const mlirc_type_constraint decimal = {.description = "a decimal",
                                              .accepts = toy_is_decimal};
static const mlirc_type_constraint number = {.description = "a decimal or an i64",
                                             .accepts = is_number};

// --- The ops ---

bool toy_may_throw(mlirc_op *op) {
  return toy_is(op, "toy.throw") ||
         (mlirc_llvm_op_kind(op) == MLIRC_LLVM_CALL && !mlirc_op_property(op, "no_unwind"));
}

mlirc_op *toy_find_throw(mlirc_block *block) {
  MLIRC_EACH_OP(statement, block)
    MLIRC_WALK(op, statement)
      if (toy_may_throw(op))
        return op;
  return NULL;
}

static bool verify_try(mlirc_op *op) {
  for (size_t region = TOY_BODY; region <= TOY_FINALLY; region++) {
    mlirc_op *last = toy_block(op, region) ? mlirc_block_last_op(toy_block(op, region)) : NULL;
    if (!last)
      return mlirc_op_error(op, "needs an op in each region");
    if (mlirc_op_has_trait(last, MLIRC_TERMINATOR))
      return mlirc_op_error(last, "can't leave a toy.try");
  }
  // Windows ends the program when an exception leaves a cleanup, and Linux doesn't.
  mlirc_op *thrower = toy_find_throw(toy_block(op, TOY_FINALLY));
  return !thrower || mlirc_op_error(thrower, "may throw, so can't be in a finally");
}

static bool export_add(mlirc_exporter *exporter, mlirc_op *op) {
  LLVMValueRef lhs = mlirc_exporter_value(exporter, mlirc_op_operand(op, 0));
  LLVMValueRef rhs = mlirc_exporter_value(exporter, mlirc_op_operand(op, 1));
  LLVMValueRef sum = LLVMBuildAdd(mlirc_exporter_builder(exporter), lhs, rhs, "");
  mlirc_exporter_bind(exporter, mlirc_op_result(op, 0), sum);
  return true;
}

static const mlirc_export_methods add_exporter = {.export_llvm = export_add};

static const mlirc_op_def ops[] = {
    {.name = "toy.constant",
     .summary = "A decimal, given in its smallest units",
     .traits = MLIRC_CONSTANT_LIKE,
     .effects = MLIRC_NO_EFFECT,
     .properties = MLIRC_PROPERTIES({.name = "units", .constraint = &mlirc_is_i64_attr}),
     .results = MLIRC_VALUES({.name = "result", .constraint = &decimal}),
     .format = "$units attr-dict `:` type($result)"},

    {.name = "toy.cast",
     .summary = "Reads an integer as that many of a decimal's smallest units",
     .effects = MLIRC_NO_EFFECT,
     .operands = MLIRC_VALUES({.name = "units", .constraint = &mlirc_is_i64}),
     .results = MLIRC_VALUES({.name = "result", .constraint = &decimal}),
     .format = "$units attr-dict `:` type($result)"},

    {.name = "toy.add",
     .summary = "Adds two numbers, wrapping on overflow",
     .traits = MLIRC_SAME_OPERANDS_AND_RESULT_TYPE | MLIRC_COMMUTATIVE,
     .effects = MLIRC_NO_EFFECT,
     .operands = MLIRC_VALUES({.name = "lhs"}, {.name = "rhs"}),
     .results = MLIRC_VALUES({.name = "sum", .constraint = &number}),
     .format = "$lhs `,` $rhs attr-dict `:` type($sum)",
     .interfaces = MLIRC_IMPLEMENTS({&mlirc_export_interface, &add_exporter, NULL})},

    {.name = "toy.print",
     .summary = "Prints a line: a label, and perhaps a decimal",
     .properties = MLIRC_PROPERTIES({.name = "label", .constraint = &mlirc_is_string_attr}),
     .operands = MLIRC_VALUES({.name = "value", .constraint = &decimal, .arity = MLIRC_OPTIONAL}),
     .format = "$label (`,` $value^ `:` type($value))? attr-dict"},

    {.name = "toy.throw", .summary = "Throws an exception", .format = "attr-dict"},

    {.name = "toy.try",
     .summary = "Runs its body and then its finally, even if the body throws",
     .traits = MLIRC_SINGLE_BLOCK | MLIRC_NO_TERMINATOR | MLIRC_NO_REGION_ARGUMENTS,
     .regions = MLIRC_NAMES("body", "finally"),
     .format = "$body `finally` $finally attr-dict",
     .verify_regions = verify_try},
    {0},
};

const mlirc_dialect_def toy_dialect = {
    .name = "toy",
    .summary = "Decimal numbers, printing, and exceptions",
    .types = MLIRC_POINTERS(mlirc_type_def, types),
    .ops = MLIRC_POINTERS(mlirc_op_def, ops),
    .dependencies = MLIRC_POINTERS(mlirc_dialect_def, &mlirc_llvm_dialect),
};
