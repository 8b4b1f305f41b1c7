#include "entry_point.h"

#include <mlirc/builtin.h>
#include <mlirc/llvm.h>
#include <mlirc/text.h>

static const char *const result_names[] = {"void", "i32", "i64", "f32", "f64"};

result_kind result_kind_named(const char *name) {
  result_kind kind = RESULT_VOID;
  while (kind != RESULT_OTHER && strcmp(name, result_names[kind]) != 0)
    kind++;
  return kind;
}

// --- Signatures, which are of the LLVM dialect or builtin ---

static bool is_builtin(const mlirc_type *signature) {
  return mlirc_type_kind_of(signature) == MLIRC_TYPE_FUNCTION;
}

// NULL for an op that is no function.
static mlirc_type *signature_of(const mlirc_op *op) {
  mlirc_attr *attr = mlirc_op_property(op, "function_type");
  if (!attr || mlirc_attr_kind_of(attr) != MLIRC_ATTR_TYPE || !mlirc_op_region_count(op))
    return NULL;
  mlirc_type *type = mlirc_type_attr_value(attr);
  return is_builtin(type) || mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_FUNCTION ? type
                                                                                       : NULL;
}

static result_kind result_kind_of(const mlirc_type *signature) {
  if (is_builtin(signature) && mlirc_function_type_result_count(signature) != 1)
    return mlirc_function_type_result_count(signature) ? RESULT_OTHER : RESULT_VOID;
  mlirc_type *type = is_builtin(signature) ? mlirc_function_type_result(signature, 0)
                                           : mlirc_llvm_function_result(signature);
  if (mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_VOID)
    return RESULT_VOID;
  if (mlirc_type_kind_of(type) == MLIRC_TYPE_INDEX)
    return sizeof(void *) == sizeof(int64_t) ? RESULT_I64 : RESULT_I32;
  return result_kind_named(mlirc_type_text(type));
}

static bool takes_argc_and_argv(const mlirc_block *body) {
  return mlirc_block_argument_count(body) == 2 &&
         mlirc_type_is_integer(mlirc_value_type(mlirc_block_argument(body, 0)), 32) &&
         mlirc_llvm_type_kind_of(mlirc_value_type(mlirc_block_argument(body, 1))) ==
             MLIRC_LLVM_TYPE_POINTER;
}

// Another dialect's function has as an attribute what lowering makes the property.
static uint64_t convention_of(const mlirc_op *function) {
  if (mlirc_llvm_op_kind(function) == MLIRC_LLVM_FUNC)
    return mlirc_op_number(function, "CConv");
  mlirc_attr *stated = mlirc_op_attribute(function, "CConv");
  stated = stated ? stated : mlirc_op_attribute(function, "llvm.CConv");
  return mlirc_llvm_attr_kind_of(stated) == MLIRC_LLVM_ATTR_CALLING_CONVENTION
             ? mlirc_attr_params(stated)->number
             : MLIRC_LLVM_CC_C;
}

static bool check_result(mlirc_op *function, result_kind actual, const char *asked) {
  if (asked ? actual == result_kind_named(asked) : actual == RESULT_VOID || actual == RESULT_I32)
    return true;
  if (actual == RESULT_OTHER)
    return mlirc_op_error(function, "is the entry point, so it must return i32, i64, f32, f64 or "
                                    "nothing");
  return mlirc_op_error(function, "returns %s, %s%s; give --entry-point-result=%s",
                        result_names[actual], asked ? "and not " : "which is no exit status",
                        asked ? asked : "", result_names[actual]);
}

bool find_entry_point(mlirc_op *module, const char *name, const char *result, entry_point *entry) {
  mlirc_context *ctx = mlirc_op_context(module);
  mlirc_op *function = mlirc_symbol_lookup(module, mlirc_string_attr(ctx, mlirc_string_of(name)));
  if (!function)
    return mlirc_op_error(module, "has no function '%s' to run; name the entry point with -e",
                          name);
  mlirc_type *signature = signature_of(function);
  mlirc_block *body = signature ? mlirc_region_entry(mlirc_op_region(function, 0)) : NULL;
  if (!body)
    return mlirc_op_error(function, "is the entry point, so it must be a function with a body");
  *entry = (entry_point){result_kind_of(signature), takes_argc_and_argv(body)};
  if ((mlirc_block_argument_count(body) && !entry->takes_arguments) ||
      (!is_builtin(signature) && mlirc_llvm_function_is_variadic(signature)))
    return mlirc_op_error(function, "is the entry point, so it must take nothing, or argc and argv "
                                    "as (i32, !llvm.ptr)");
  if (convention_of(function) != MLIRC_LLVM_CC_C)
    return mlirc_op_error(function, "is the entry point, so it must have C's calling convention");
  return check_result(function, entry->result, result);
}

entry_result call_entry_point(entry_point entry, mlirc_jit_function function, int argc,
                              char **argv) {
#define CALL(type)                                                                                 \
  (entry.takes_arguments ? ((type (*)(int, char **))function)(argc, argv)                          \
                         : ((type (*)(void))function)())
  switch (entry.result) {
  case RESULT_I32:
    return (entry_result){.integer = CALL(int32_t)};
  case RESULT_I64:
    return (entry_result){.integer = CALL(int64_t)};
  case RESULT_F32:
    return (entry_result){.real = CALL(float)};
  case RESULT_F64:
    return (entry_result){.real = CALL(double)};
  default:
    CALL(void);
    return (entry_result){0};
  }
#undef CALL
}
