// The `abi` dialect, which has only attributes. A mark that would have no effect is an error.
#include "abi_marks.h"

#include "nearest.h"
#include "ops/access.h"
#include "vec.h"

#include <mlirc/builtin.h>
#include <mlirc/interfaces.h>
#include <mlirc/llvm_abi.h>

typedef enum mark_place {
  ON_FUNCTION = 1 << 0,
  ON_PARAMETER = 1 << 1,
  ON_OBJECT = 1 << 2 // a global or an llvm.va_arg
} mark_place;

typedef struct mark_def {
  const char *name;
  mlirc_attr_kind kind;
  unsigned places;
  const char *places_text;
} mark_def;

static const mark_def marks[] = {
    {MLIRC_ABI_MARK_C, MLIRC_ATTR_UNIT, ON_FUNCTION, "a function, call or invoke"},
    {MLIRC_ABI_MARK_INSTANCE_METHOD, MLIRC_ATTR_UNIT, ON_FUNCTION, "a function, call or invoke"},
    {MLIRC_ABI_MARK_NONTRIVIAL, MLIRC_ATTR_UNIT, ON_PARAMETER, "an argument or result"},
    {MLIRC_ABI_MARK_MOVABLE, MLIRC_ATTR_UNIT, ON_PARAMETER, "an argument or result"},
    {MLIRC_ABI_MARK_BYVAL, MLIRC_ATTR_TYPE, ON_PARAMETER, "a pointer argument"},
    {MLIRC_ABI_MARK_SRET, MLIRC_ATTR_TYPE, ON_PARAMETER, "a pointer argument"},
    {MLIRC_ABI_MARK_TYPE, MLIRC_ATTR_STRING, ON_PARAMETER | ON_OBJECT,
     "an argument, result, global or va_arg"},
};

static bool verify_mark(mlirc_op *op, const char *name, mlirc_attr *value, unsigned place) {
  nearest_name nearest = {mlirc_string_of(name)};
  for (const mark_def *mark = marks; mark != marks + COUNT_OF(marks); mark++) {
    if (strcmp(name, mark->name) != 0) {
      mc_nearest_offer(&nearest, mark->name);
      continue;
    }
    if (!(mark->places & place))
      return mlirc_op_error(op, "has '%s', which belongs on %s", name, mark->places_text);
    if (mlirc_attr_kind_of(value) != mark->kind)
      return mlirc_op_error(op, "has '%s', which must %s", name,
                            mark->kind == MLIRC_ATTR_UNIT   ? "have no value"
                            : mark->kind == MLIRC_ATTR_TYPE ? "be a type"
                                                            : "be a string");
    return true;
  }
  return mlirc_op_error(op, "has the unknown attribute '%s'%s", name,
                        mc_nearest_hint(mlirc_op_context(op), &nearest));
}

// A direct call owes its mark to its callee.
static bool verify_is_marked(mlirc_op *op, const char *name) {
  mlirc_attr *callee = mlirc_llvm_is_call(op) ? mlirc_llvm_callee(op) : NULL;
  mlirc_op *function = callee ? mlirc_llvm_resolve_function(mlirc_symbol_lookup(op, callee)) : op;
  return (function && mlirc_op_attribute(function, MLIRC_ABI_MARK_C)) ||
         mlirc_op_error(op, "has '%s', which has no effect without '" MLIRC_ABI_MARK_C "'%s", name,
                        callee ? " on the function that it calls" : "");
}

bool mc_abi_verify_parameter_attribute(mlirc_op *op, const char *name, mlirc_attr *value) {
  unsigned place =
      mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC || mlirc_llvm_is_call(op) ? ON_PARAMETER : 0;
  return strncmp(name, "abi.", 4) != 0 ||
         (verify_mark(op, name, value, place) && verify_is_marked(op, name));
}

// A function or call of another dialect is checked in full once it is lowered.
static bool is_foreign_function_or_call(const mlirc_op *op) {
  return mlirc_llvm_op_kind(op) == MLIRC_LLVM_FOREIGN &&
         (mlirc_op_is_call(op) || mlirc_op_implementation(op, &mlirc_callable_interface));
}

static bool verify_attribute(mlirc_op *op, const char *name, mlirc_attr *value) {
  if (is_foreign_function_or_call(op))
    return verify_mark(op, name, value, ON_FUNCTION);
  if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC || mlirc_llvm_is_call(op))
    return verify_mark(op, name, value, ON_FUNCTION) && verify_is_marked(op, name);
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  return verify_mark(op, name, value,
                     kind == MLIRC_LLVM_GLOBAL || kind == MLIRC_LLVM_VA_ARG ? ON_OBJECT : 0);
}

const mlirc_dialect_def mlirc_abi_dialect = {
    .name = "abi",
    .summary = "Attributes that say how C sees a function",
    .verify_attribute = verify_attribute,
    .may_be_abandoned = true,
    .has_pure_syntax = true,
};
