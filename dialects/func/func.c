// The `func` dialect: functions, and the ops that call them and return from them.
#include "ops.h"

#include <mlirc/interfaces.h>
#include <mlirc/slots.h>
#include <mlirc/syntax.h>
#include <mlirc/text.h>

const side mc_func_inputs = {"input", "arg_attrs", mlirc_function_type_input_count,
                             mlirc_function_type_input};
const side mc_func_results = {"result", "res_attrs", mlirc_function_type_result_count,
                              mlirc_function_type_result};

// --- Reading ---

// Positions in the descriptors' properties.
enum { FUNCTION_TYPE = 1, REFERENCE = 0 };

mlirc_func_kind mlirc_func_op_kind(const mlirc_op *op) {
  if (!op || mlirc_op_dialect(op) != &mlirc_func_dialect)
    return MLIRC_FUNC_FOREIGN;
  return (mlirc_func_kind)mlirc_op_def_of(op)->kind;
}

mlirc_type *mlirc_func_type(const mlirc_op *function) {
  if (mlirc_func_op_kind(function) != MLIRC_FUNC_FUNC)
    return NULL;
  return mlirc_type_attr_value(mlirc_op_property_at(function, FUNCTION_TYPE));
}

mlirc_attr *mlirc_func_reference(const mlirc_op *op) {
  mlirc_func_kind kind = mlirc_func_op_kind(op);
  bool has_one = kind == MLIRC_FUNC_CALL || kind == MLIRC_FUNC_CONSTANT;
  return has_one ? mlirc_op_property_at(op, REFERENCE) : NULL;
}

mlirc_attr *mc_func_attrs_at(const mlirc_op *op, const side *side, size_t index) {
  mlirc_attr *all = mlirc_op_property(op, side->attrs_property);
  mlirc_attr *attrs = index < mlirc_array_count(all) ? mlirc_array_element(all, index) : NULL;
  return mlirc_dictionary_count(attrs) ? attrs : NULL;
}

mlirc_attr *mlirc_func_argument_attrs(const mlirc_op *op, size_t index) {
  return mc_func_attrs_at(op, &mc_func_inputs, index);
}

mlirc_attr *mlirc_func_result_attrs(const mlirc_op *op, size_t index) {
  return mc_func_attrs_at(op, &mc_func_results, index);
}

// --- Verifying ---

static mlirc_type *entry_argument_type(const mlirc_op *function, size_t index) {
  return mlirc_value_type(mlirc_block_argument(entry_of(function), index));
}

// Checks that a run of an op's types is one side of a function's type.
static bool verify_types(mlirc_op *op, mlirc_type *(*type_at)(const mlirc_op *, size_t),
                         mlirc_range range, mlirc_type *function, const side *side) {
  if (range.count != side->count(function))
    return mlirc_op_error(op, "has %zu values for the %zu %ss of %s", range.count,
                          side->count(function), side->noun, mlirc_type_text(function));
  for (size_t i = 0; i < range.count; i++)
    if (type_at(op, range.first + i) != side->type(function, i))
      return mlirc_op_error(op, "has %s for %s %zu of %s",
                            mlirc_type_text(type_at(op, range.first + i)), side->noun, i,
                            mlirc_type_text(function));
  return true;
}

static bool verify_parameter_attrs(mlirc_op *function, const side *side) {
  mlirc_attr *all = mlirc_op_property(function, side->attrs_property);
  if (all && mlirc_array_count(all) != side->count(mlirc_func_type(function)))
    return mlirc_op_error(function, "needs a dictionary in '%s' for each %s", side->attrs_property,
                          side->noun);
  for (size_t i = 0; i < mlirc_array_count(all); i++) {
    mlirc_attr *attrs = mlirc_array_element(all, i);
    for (size_t j = 0; j < mlirc_dictionary_count(attrs); j++) {
      const char *name = mlirc_string_attr_value(mlirc_dictionary_entry(attrs, j).name).data;
      if (!strchr(name, '.'))
        return mlirc_op_error(function, "has '%s' on %s %zu, which needs a dialect's prefix", name,
                              side->noun, i);
    }
  }
  return true;
}

static bool verify_function(mlirc_op *function) {
  if (!verify_parameter_attrs(function, &mc_func_inputs) ||
      !verify_parameter_attrs(function, &mc_func_results))
    return false;
  if (entry_of(function))
    return verify_types(function, entry_argument_type,
                        (mlirc_range){0, mlirc_block_argument_count(entry_of(function))},
                        mlirc_func_type(function), &mc_func_inputs);
  mlirc_attr *visibility = mlirc_op_property(function, "sym_visibility");
  if (!visibility || mlirc_string_is(mlirc_string_attr_value(visibility), "public"))
    return mlirc_op_error(function, "has no body, so it can't be public; add 'private'");
  return true;
}

static bool verify_return(mlirc_op *op) {
  return verify_types(op, mlirc_op_operand_type, mlirc_op_operand_group(op, "operands"),
                      mlirc_func_type(mlirc_op_parent(op)), &mc_func_results);
}

static bool verify_call_types(mlirc_op *call, const char *arguments, mlirc_type *callee) {
  return verify_types(call, mlirc_op_operand_type, mlirc_op_operand_group(call, arguments), callee,
                      &mc_func_inputs) &&
         verify_types(call, mlirc_op_result_type, (mlirc_range){0, mlirc_op_result_count(call)},
                      callee, &mc_func_results);
}

static bool verify_indirect_call(mlirc_op *call) {
  return verify_call_types(call, "callee_operands", mlirc_op_operand_type(call, 0));
}

// The type of the function that the op names. Reports and returns NULL if there is none.
static mlirc_type *referenced_type(mlirc_op *op) {
  mlirc_attr *name = mlirc_func_reference(op);
  mlirc_op *function = mlirc_symbol_lookup(op, name);
  if (mlirc_func_op_kind(function) == MLIRC_FUNC_FUNC)
    return mlirc_func_type(function);
  mlirc_op_error(op, "refers to %s, which is no func.func", mlirc_attr_text(name));
  return NULL;
}

static bool verify_call(mlirc_op *call) {
  mlirc_type *callee = referenced_type(call);
  return callee && verify_call_types(call, "operands", callee);
}

static bool verify_constant(mlirc_op *op) {
  mlirc_type *type = referenced_type(op);
  return type && (type == mlirc_op_result_type(op, 0) ||
                  mlirc_op_error(op, "must give its function's type, %s", mlirc_type_text(type)));
}

// --- Interfaces ---

// The keyword of a function's `llvm.linkage`, or an empty string.
static mlirc_string linkage_of(const mlirc_op *function) {
  mlirc_attr *linkage = mlirc_op_attribute(function, MLIRC_FUNC_LINKAGE);
  if (!linkage)
    linkage = mlirc_op_attribute(function, "linkage");
  const mlirc_param_def *param = linkage ? mlirc_attr_def_of(linkage)->params : NULL;
  const char *keyword =
      param && param->enumeration
          ? mlirc_enum_keyword(param->enumeration, mlirc_attr_params(linkage)->number)
          : NULL;
  return mlirc_string_of(keyword ? keyword : "");
}

static bool is_discardable(mlirc_op *function, bool is_hidden) {
  if (!is_hidden || !entry_of(function))
    return is_hidden;
  if (mlirc_op_attribute(function, MLIRC_FUNC_C_INTERFACE) ||
      mlirc_op_attribute(function, "llvm.dll_storage"))
    return false;
  mlirc_string linkage = linkage_of(function);
  return !mlirc_string_is(linkage, "external") && !mlirc_string_is(linkage, "weak") &&
         !mlirc_string_is(linkage, "weak_odr");
}

// Lowering hands an attribute on to LLVM with or without the prefix.
#define FOR_LLVM(op, name) either_attribute(op, name, "llvm." name)

static mlirc_attr *either_attribute(const mlirc_op *op, const char *name, const char *other) {
  mlirc_attr *attribute = mlirc_op_attribute(op, name);
  return attribute ? attribute : mlirc_op_attribute(op, other);
}

static bool passes_through(const mlirc_op *op, const char *attribute) {
  mlirc_attr *list = FOR_LLVM(op, "passthrough");
  size_t count = list && mlirc_attr_kind_of(list) == MLIRC_ATTR_ARRAY ? mlirc_array_count(list) : 0;
  for (size_t i = 0; i < count; i++) {
    mlirc_attr *entry = mlirc_array_element(list, i);
    if (mlirc_attr_kind_of(entry) == MLIRC_ATTR_STRING &&
        mlirc_string_is(mlirc_string_attr_value(entry), attribute))
      return true;
  }
  return false;
}

bool mc_func_returns_twice(mlirc_op *call) {
  mlirc_op *callee = mlirc_call_target(call);
  return passes_through(call, "returns_twice") ||
         (callee && passes_through(callee, "returns_twice"));
}

bool mc_func_is_tail_call(mlirc_op *call) { return FOR_LLVM(call, "TailCallKind"); }

// Whether calls from this module are sure to bind within it. A private function becomes internal.
static bool is_dso_local(mlirc_op *function) {
  mlirc_string linkage = linkage_of(function);
  mlirc_attr *scope = mlirc_op_property(function, "sym_visibility");
  mlirc_attr *visibility = FOR_LLVM(function, "visibility_");
  return mlirc_string_is(linkage, "internal") || mlirc_string_is(linkage, "private") ||
         (!linkage.size && scope && mlirc_string_is(mlirc_string_attr_value(scope), "private") &&
          is_discardable(function, true)) ||
         FOR_LLVM(function, "dso_local") ||
         (visibility && mlirc_attr_kind_of(visibility) == MLIRC_ATTR_INTEGER &&
          mlirc_integer_attr_unsigned(visibility));
}

static mlirc_region *body_of(mlirc_op *function) {
  mlirc_string linkage = linkage_of(function);
  bool is_replaceable = mlirc_string_is(linkage, "weak") || mlirc_string_is(linkage, "linkonce") ||
                        (mlirc_symbol_may_be_interposed(function) && !is_dso_local(function));
  return is_replaceable || passes_through(function, "naked") ? NULL : mlirc_op_region(function, 0);
}

static bool has_copies(mlirc_op *function) {
  mlirc_string linkage = linkage_of(function);
  return mlirc_string_is(linkage, "linkonce_odr") || mlirc_string_is(linkage, "weak_odr") ||
         mlirc_string_is(linkage, "available_externally");
}

static bool is_return(mlirc_op *function, mlirc_op *terminator) {
  return mlirc_func_op_kind(terminator) == MLIRC_FUNC_RETURN &&
         mlirc_op_parent(terminator) == function;
}

static mlirc_attr *callee_of(mlirc_op *call) { return mlirc_func_reference(call); }

static mlirc_range arguments_of(mlirc_op *call) {
  return mlirc_op_operand_group_at(call, mlirc_func_op_kind(call) == MLIRC_FUNC_CALL_INDIRECT);
}

// Lowering hands this on to the export check.
#define MISMATCHED_CONVENTION "llvm.mismatched_convention"

static bool misfits_callee(mlirc_op *call) {
  mlirc_op *address = mlirc_value_op(mlirc_op_operand(call, 0));
  mlirc_op *callee = mlirc_func_op_kind(address) == MLIRC_FUNC_CONSTANT
                         ? mlirc_symbol_lookup(call, mlirc_func_reference(address))
                         : NULL;
  return callee && FOR_LLVM(call, "CConv") != FOR_LLVM(callee, "CConv") &&
         !mlirc_op_attribute(call, MISMATCHED_CONVENTION);
}

static void hide_callee(mlirc_op *call, mlirc_builder *builder) {
  mlirc_op_set_attribute(call, MISMATCHED_CONVENTION,
                         mlirc_unit_attr(mlirc_builder_context(builder)));
}

static bool is_no_unwind(const mlirc_op *op) { return op && FOR_LLVM(op, "no_unwind"); }

static bool may_unwind(mlirc_op *call) {
  return !is_no_unwind(call) && !is_no_unwind(mlirc_call_target(call));
}

static bool fold_constant(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results) {
  (void)operands;
  results->constant = mlirc_func_reference(op);
  return true;
}

static void name_constant(mlirc_printer *printer, mlirc_op *op) {
  (void)op;
  mlirc_printer_name_result(printer, 0, "f");
}

static mlirc_op *build_constant(mlirc_builder *builder, mlirc_attr *value, mlirc_type *type) {
  if (!is_function_type(type) || !mlirc_attr_satisfies(value, &mlirc_is_flat_symbol_ref_attr))
    return NULL;
  mlirc_draft *draft = mlirc_build_by_def(builder, &mc_func_ops[MLIRC_FUNC_CONSTANT - 1]);
  mlirc_draft_set_property(draft, "value", value);
  mlirc_draft_add_result(draft, type);
  return mlirc_draft_finish(draft);
}

static const mlirc_symbol_methods symbol_methods = {.is_discardable = is_discardable};
static const mlirc_callable_methods callable_methods = {
    .body = body_of, .is_return = is_return, .has_copies = has_copies};
static const mlirc_call_methods call_methods = {.callee = callee_of,
                                                .arguments = arguments_of,
                                                .needs_results = mc_func_is_tail_call,
                                                .misfits_callee = misfits_callee,
                                                .hide_callee = hide_callee};
static const mlirc_unwind_methods unwind_methods = {.may_unwind = may_unwind};
static const mlirc_constant_methods constant_methods = {.build = build_constant};

static const mlirc_access_methods access_methods = {.hides_control_flow = mc_func_returns_twice};

static const mlirc_implementation call_interfaces[] = {{&mlirc_call_interface, &call_methods},
                                                       {&mlirc_access_interface, &access_methods},
                                                       {&mlirc_unwind_interface, &unwind_methods},
                                                       {0}};

// --- Descriptors ---

static bool is_function_type_attr(mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_TYPE &&
         is_function_type(mlirc_type_attr_value(attr));
}

static const mlirc_type_constraint a_function = {"a function", is_function_type};
static const mlirc_attr_constraint a_signature = {"a function type",
                                                  .accepts = is_function_type_attr};
static const mlirc_attr_constraint dictionaries = {"an array of dictionaries",
                                                   .element = &mlirc_is_dictionary_attr};

// clang-format off
#define PARAMETER_ATTRS \
  {"arg_attrs", &dictionaries, MLIRC_OPTIONAL}, {"res_attrs", &dictionaries, MLIRC_OPTIONAL}
#define NO_INLINE {"no_inline", &mlirc_is_unit_attr, MLIRC_OPTIONAL}
// clang-format on

const mlirc_op_def mc_func_ops[] = {
    {
        .name = "func.func",
        .summary = "Defines or declares a function",
        .kind = MLIRC_FUNC_FUNC,
        .traits = MLIRC_ISOLATED_FROM_ABOVE | MLIRC_SYMBOL,
        .properties = MLIRC_PROPERTIES(
            {"sym_name", &mlirc_is_string_attr}, {"function_type", &a_signature},
            {"sym_visibility", &mlirc_is_string_attr, MLIRC_OPTIONAL}, PARAMETER_ATTRS, NO_INLINE),
        .regions = MLIRC_NAMES("body"),
        .default_dialect = "func",
        .parse = mc_func_parse_function,
        .print = mc_func_print_function,
        .verify = verify_function,
        .interfaces = MLIRC_IMPLEMENTS({&mlirc_symbol_interface, &symbol_methods},
                                       {&mlirc_callable_interface, &callable_methods}),
    },
    {
        .name = "func.return",
        .summary = "Leaves a function with its results",
        .kind = MLIRC_FUNC_RETURN,
        .traits = MLIRC_TERMINATOR,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"operands", NULL, MLIRC_VARIADIC}),
        .parent = "func.func",
        .format = "attr-dict ($operands^ `:` type($operands))?",
        .verify = verify_return,
    },
    {
        .name = "func.call",
        .summary = "Calls a function by its name",
        .kind = MLIRC_FUNC_CALL,
        .operands = MLIRC_VALUES({"operands", NULL, MLIRC_VARIADIC}),
        .results = MLIRC_VALUES({"results", NULL, MLIRC_VARIADIC}),
        .properties = MLIRC_PROPERTIES({"callee", &mlirc_is_flat_symbol_ref_attr}, PARAMETER_ATTRS,
                                       NO_INLINE),
        .format = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)",
        .verify_symbols = verify_call,
        .interfaces = call_interfaces,
    },
    {
        .name = "func.call_indirect",
        .summary = "Calls a function that is a value",
        .kind = MLIRC_FUNC_CALL_INDIRECT,
        .operands =
            MLIRC_VALUES({"callee", &a_function}, {"callee_operands", NULL, MLIRC_VARIADIC}),
        .results = MLIRC_VALUES({"results", NULL, MLIRC_VARIADIC}),
        .properties = MLIRC_PROPERTIES(PARAMETER_ATTRS),
        .parse = mc_func_parse_indirect_call,
        .print = mc_func_print_indirect_call,
        .verify = verify_indirect_call,
        .interfaces = call_interfaces,
    },
    {
        .name = "func.constant",
        .summary = "A function as a value",
        .kind = MLIRC_FUNC_CONSTANT,
        .traits = MLIRC_CONSTANT_LIKE,
        .effects = MLIRC_NO_EFFECT,
        .results = MLIRC_VALUES({"result"}),
        .properties = MLIRC_PROPERTIES({"value", &mlirc_is_flat_symbol_ref_attr}),
        .format = "attr-dict $value `:` type(results)",
        .name_results = name_constant,
        .verify_symbols = verify_constant,
        .fold = fold_constant,
    },
    {0},
};

const mlirc_dialect_def mlirc_func_dialect = {
    .name = "func",
    .summary = "Functions over any types",
    .ops = MLIRC_POINTERS(mlirc_op_def, mc_func_ops),
    .interfaces = MLIRC_IMPLEMENTS({&mlirc_inlining_interface, &mc_func_inlining},
                                   {&mlirc_constant_interface, &constant_methods},
                                   {&mlirc_canonical_interface, &mc_func_canonical}),
    .may_be_abandoned = true,
    .has_pure_syntax = true,
    .mirrors_mlir = true,
};
