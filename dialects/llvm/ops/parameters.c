// The attributes on the arguments and result of a function or call.
#include "abi_marks.h"
#include "ops/ops.h"

typedef struct parameter_rule {
  const char *name;                   // after "llvm."
  const mlirc_attr_constraint *value; // NULL for any
  const mlirc_type_constraint *type;  // of the argument or result; NULL for any
  bool argument_only;
} parameter_rule;

#define UNIT &mlirc_is_unit_attr
#define NUMBER &mlirc_is_integer_attr
#define TYPE &mlirc_is_type_attr
#define POINTER &mc_llvm_is_pointer

// The commonest come first.
static const parameter_rule rules[] = {
    {"noundef", UNIT},
    {"nonnull", UNIT, POINTER},
    {"align", NUMBER, POINTER},
    {"dereferenceable", NUMBER, POINTER},
    {"dereferenceable_or_null", NUMBER, POINTER},
    {"noalias", UNIT, POINTER},
    {"signext", UNIT, &mlirc_is_signless_integer},
    {"zeroext", UNIT, &mlirc_is_signless_integer},
    {"inreg", UNIT},
    {"elementtype", TYPE, POINTER},
    {"nocapture", UNIT, POINTER, .argument_only = true},
    {"readonly", UNIT, POINTER, .argument_only = true},
    {"readnone", UNIT, POINTER, .argument_only = true},
    {"writeonly", UNIT, POINTER, .argument_only = true},
    {"nofree", UNIT, POINTER, .argument_only = true},
    {"nest", UNIT, POINTER, .argument_only = true},
    {"sret", TYPE, POINTER, .argument_only = true},
    {"byval", TYPE, POINTER, .argument_only = true},
    {"byref", TYPE, POINTER, .argument_only = true},
    {"inalloca", TYPE, POINTER, .argument_only = true},
    {"preallocated", TYPE, POINTER, .argument_only = true},
    {"returned", UNIT, .argument_only = true},
    {"alignstack", NUMBER, .argument_only = true},
    {"allocalign", .argument_only = true},
    {"allocptr", .argument_only = true},
};

static const parameter_rule *find_rule(const char *name) {
  static const char prefix[] = "llvm.";
  if (strncmp(name, prefix, sizeof prefix - 1) != 0)
    return NULL;
  for (size_t i = 0; i < COUNT_OF(rules); i++)
    if (!strcmp(rules[i].name, name + sizeof prefix - 1))
      return &rules[i];
  return NULL;
}

static bool verify_entry(mlirc_op *op, mlirc_named_attr entry, mlirc_type *type, bool is_result) {
  const char *name = mlirc_string_attr_value(entry.name).data;
  const parameter_rule *rule = find_rule(name);
  if (!rule && !strchr(name, '.'))
    return mlirc_op_error(op, "has '%s' on a parameter, where a name needs a dialect's prefix",
                          name);
  if (!rule)
    return mc_abi_verify_parameter_attribute(op, name, entry.value);
  if (is_result && rule->argument_only)
    return mlirc_op_error(op, "can't have '%s' on its result", name);
  if (rule->value && !mlirc_attr_satisfies(entry.value, rule->value))
    return mlirc_op_error(op, "needs %s as the value of '%s'", rule->value->description, name);
  // A foreign type is on its way to being lowered, to who knows what.
  if (rule->type && !rule->type->accepts(type) && mc_llvm_is_compatible(type))
    return mlirc_op_error(op, "has '%s' on %s, but that needs %s", name, mlirc_type_text(type),
                          rule->type->description);
  return true;
}

static bool verify_dictionary(mlirc_op *op, mlirc_attr *dictionary, mlirc_type *type,
                              bool is_result) {
  for (size_t i = 0, count = mlirc_dictionary_count(dictionary); i < count; i++)
    if (!verify_entry(op, mlirc_dictionary_entry(dictionary, i), type, is_result))
      return false;
  return true;
}

static bool verify_count(mlirc_op *op, const char *property, size_t count) {
  mlirc_attr *all = mlirc_op_property(op, property);
  return !all || mlirc_array_count(all) == count ||
         mlirc_op_error(op, "needs '%s' to have the length %zu, not %zu", property, count,
                        mlirc_array_count(all));
}

bool mc_llvm_verify_parameter_attrs(mlirc_op *function) {
  mlirc_type *type = mlirc_llvm_symbol_type(function);
  mlirc_type *result = mlirc_llvm_function_result(type);
  size_t count = mlirc_llvm_function_param_count(type);
  if (is_void(result) && mlirc_array_count(mlirc_op_property(function, MLIRC_LLVM_PROP(res_attrs))))
    return mlirc_op_error(function, "returns nothing, so can't have attributes on its result");
  if (!verify_count(function, MLIRC_LLVM_PROP(arg_attrs), count) ||
      !verify_count(function, MLIRC_LLVM_PROP(res_attrs), !is_void(result)))
    return false;
  for (size_t i = 0; i < count; i++)
    if (!verify_dictionary(function, mlirc_llvm_argument_attrs(function, i),
                           mlirc_llvm_function_param(type, i), false))
      return false;
  return verify_dictionary(function, mlirc_llvm_result_attrs(function), result, true);
}

static bool verify_abi_marks(mlirc_op *call, mlirc_attr *all) {
  for (size_t i = 0, count = mlirc_array_count(all); i < count; i++) {
    mlirc_attr *dictionary = mlirc_array_element(all, i);
    for (size_t j = 0, size = mlirc_dictionary_count(dictionary); j < size; j++) {
      mlirc_named_attr entry = mlirc_dictionary_entry(dictionary, j);
      const char *name = mlirc_string_attr_value(entry.name).data;
      if (name[0] > 'a') // sorted, so past every "abi."
        break;
      if (!mc_abi_verify_parameter_attribute(call, name, entry.value))
        return false;
    }
  }
  return true;
}

bool mc_llvm_verify_call_attrs(mlirc_op *call) {
  return verify_abi_marks(call, mlirc_op_property(call, MLIRC_LLVM_PROP(arg_attrs))) &&
         verify_abi_marks(call, mlirc_op_property(call, MLIRC_LLVM_PROP(res_attrs)));
}
