// The `func` dialect: functions, and the ops that call them and return from them.
#include "vec.h"

#include <mlirc/builtin.h>
#include <mlirc/func.h>
#include <mlirc/syntax.h>
#include <mlirc/text.h>

// The inputs or the results of a function.
typedef struct side {
  const char *noun;
  const char *attrs_property;
  size_t (*count)(const mlirc_type *type);
  mlirc_type *(*type)(const mlirc_type *type, size_t index);
} side;

static const side inputs = {"input", "arg_attrs", mlirc_function_type_input_count,
                            mlirc_function_type_input};
static const side results = {"result", "res_attrs", mlirc_function_type_result_count,
                             mlirc_function_type_result};

static mlirc_type *type_of_function(const mlirc_op *function) {
  return mlirc_type_attr_value(mlirc_op_property(function, "function_type"));
}

static mlirc_block *entry_of(const mlirc_op *function) {
  return mlirc_region_entry(mlirc_op_region(function, 0));
}

// NULL if there are none.
static mlirc_attr *attrs_at(const mlirc_op *function, const side *side, size_t index) {
  mlirc_attr *all = mlirc_op_property(function, side->attrs_property);
  mlirc_attr *attrs = all ? mlirc_array_element(all, index) : NULL;
  return mlirc_dictionary_count(attrs) ? attrs : NULL;
}

static bool is_function_type(mlirc_type *type) {
  return mlirc_type_kind_of(type) == MLIRC_TYPE_FUNCTION;
}

// --- Parsing ---

// parameters ::= `(` (parameter (`,` parameter)*)? `)`
// parameter  ::= (value `:`)? type dictionary? location?
static void parse_parameters(mlirc_parser *parser, mlirc_draft *draft, const side *side,
                             type_vec *types) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  attr_vec all = {0};
  bool has_attrs = false;
  mlirc_expect(parser, "(");
  bool is_named = side == &inputs && mlirc_parser_peek(parser) == '%';
  for (bool more = mlirc_parser_peek(parser) != ')'; more; more = mlirc_accept(parser, ",")) {
    mlirc_attr *attrs = NULL;
    vec_push(ctx, types,
             is_named ? mlirc_parse_argument(parser, &attrs) : mlirc_parse_type(parser));
    if (!is_named)
      attrs = mlirc_accept_dictionary(parser);
    if (!is_named && side == &inputs)
      mlirc_skip_location(parser);
    has_attrs = has_attrs || mlirc_dictionary_count(attrs);
    vec_push(ctx, &all, attrs ? attrs : mlirc_dictionary_attr(ctx, NULL, 0));
  }
  mlirc_expect(parser, ")");
  if (has_attrs)
    mlirc_draft_set_property(draft, side->attrs_property,
                             mlirc_array_attr(ctx, all.items, all.count));
  vec_free(ctx, &all);
}

// signature ::= parameters (`->` (parameters | type))?
static mlirc_type *parse_signature(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  type_vec taken = {0};
  type_vec given = {0};
  parse_parameters(parser, draft, &inputs, &taken);
  if (mlirc_accept(parser, "->")) {
    if (mlirc_parser_peek(parser) == '(')
      parse_parameters(parser, draft, &results, &given);
    else
      vec_push(ctx, &given, mlirc_parse_type(parser));
  }
  mlirc_type *type = mlirc_function_type(ctx, taken.items, taken.count, given.items, given.count);
  vec_free(ctx, &taken);
  vec_free(ctx, &given);
  return type;
}

// func ::= (`public` | `private` | `nested`)? symbol signature (`attributes` dictionary)? region?
static void parse_function(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_string word = mlirc_peek_keyword(parser);
  if (mlirc_accept(parser, "public") || mlirc_accept(parser, "private") ||
      mlirc_accept(parser, "nested"))
    mlirc_draft_set_property(draft, "sym_visibility",
                             mlirc_string_attr(mlirc_parser_context(parser), word));
  mlirc_draft_set_property(draft, "sym_name", mlirc_parse_symbol_name(parser));
  mlirc_draft_set_property(draft, "function_type", mlirc_type_attr(parse_signature(parser, draft)));
  mlirc_parse_attr_dict(parser, true);
  mlirc_mark mark = mlirc_parser_mark(parser);
  if (mlirc_parser_peek(parser) == '{' && !mlirc_region_entry(mlirc_parse_region(parser)))
    mlirc_parser_fail(parser, mark,
                      "a function's body can't be empty; leave it out to declare one");
}

// indirect-call ::= value `(` values `)` dictionary? `:` function-type
static void parse_indirect_call(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_parse_operand(parser, "callee");
  mlirc_expect(parser, "(");
  size_t count = mlirc_parse_operands(parser, "callee_operands");
  mlirc_expect(parser, ")");
  mlirc_parse_attr_dict(parser, false);
  mlirc_expect(parser, ":");
  mlirc_mark mark = mlirc_parser_mark(parser);
  mlirc_type *type = mlirc_parse_type(parser);
  if (!is_function_type(type) || inputs.count(type) != count)
    mlirc_parser_fail(parser, mark, "expected the type of a function with %zu inputs", count);
  mlirc_parser_add_operand_type(parser, "callee", type);
  for (size_t i = 0; i < count; i++)
    mlirc_parser_add_operand_type(parser, "callee_operands", inputs.type(type, i));
  for (size_t i = 0; i < results.count(type); i++)
    mlirc_draft_add_result(draft, results.type(type, i));
}

// --- Printing ---

static void print_parameters(mlirc_printer *printer, mlirc_op *function, const side *side) {
  mlirc_type *type = type_of_function(function);
  mlirc_print_text(printer, "(");
  for (size_t i = 0; i < side->count(type); i++) {
    mlirc_attr *attrs = attrs_at(function, side, i);
    mlirc_print_text(printer, i ? ", " : "");
    if (side == &inputs && entry_of(function)) {
      mlirc_print_argument(printer, mlirc_block_argument(entry_of(function), i), attrs);
      continue;
    }
    mlirc_print_type(printer, side->type(type, i));
    if (attrs) {
      mlirc_print_text(printer, " ");
      mlirc_print_attr(printer, attrs);
    }
  }
  mlirc_print_text(printer, ")");
}

static void print_results(mlirc_printer *printer, mlirc_op *function) {
  mlirc_type *type = type_of_function(function);
  if (!results.count(type))
    return;
  mlirc_print_text(printer, " -> ");
  mlirc_type *first = results.type(type, 0);
  if (results.count(type) > 1 || is_function_type(first) || attrs_at(function, &results, 0))
    print_parameters(printer, function, &results);
  else
    mlirc_print_type(printer, first);
}

static void print_function(mlirc_printer *printer, mlirc_op *function) {
  static const char *const omitted[] = {"sym_name",  "sym_visibility", "function_type",
                                        "arg_attrs", "res_attrs",      NULL};
  mlirc_attr *visibility = mlirc_op_property(function, "sym_visibility");
  mlirc_print_text(printer, " ");
  if (visibility) {
    mlirc_print_bytes(printer, mlirc_string_attr_value(visibility));
    mlirc_print_text(printer, " ");
  }
  mlirc_print_symbol_name(printer, mlirc_string_attr_value(mlirc_symbol_name(function)));
  print_parameters(printer, function, &inputs);
  print_results(printer, function);
  mlirc_print_attr_dict(printer, function, omitted, true);
  if (entry_of(function)) {
    mlirc_print_text(printer, " ");
    mlirc_print_region(printer, mlirc_op_region(function, 0), false);
  }
}

static void print_indirect_call(mlirc_printer *printer, mlirc_op *call) {
  mlirc_print_text(printer, " ");
  mlirc_print_value(printer, mlirc_op_operand(call, 0));
  mlirc_print_text(printer, "(");
  mlirc_print_operands(printer, call, mlirc_op_operand_group(call, "callee_operands"));
  mlirc_print_text(printer, ")");
  mlirc_print_attr_dict(printer, call, NULL, false);
  mlirc_print_text(printer, " : ");
  mlirc_print_type(printer, mlirc_op_operand_type(call, 0));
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
  if (all && mlirc_array_count(all) != side->count(type_of_function(function)))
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
  if (!verify_parameter_attrs(function, &inputs) || !verify_parameter_attrs(function, &results))
    return false;
  if (entry_of(function))
    return verify_types(function, entry_argument_type,
                        (mlirc_range){0, mlirc_block_argument_count(entry_of(function))},
                        type_of_function(function), &inputs);
  mlirc_attr *visibility = mlirc_op_property(function, "sym_visibility");
  if (!visibility || mlirc_string_is(mlirc_string_attr_value(visibility), "public"))
    return mlirc_op_error(function, "has no body, so it can't be public; add 'private'");
  return true;
}

static bool verify_return(mlirc_op *op) {
  return verify_types(op, mlirc_op_operand_type, mlirc_op_operand_group(op, "operands"),
                      type_of_function(mlirc_op_parent(op)), &results);
}

static bool verify_call_types(mlirc_op *call, const char *arguments, mlirc_type *callee) {
  return verify_types(call, mlirc_op_operand_type, mlirc_op_operand_group(call, arguments), callee,
                      &inputs) &&
         verify_types(call, mlirc_op_result_type, (mlirc_range){0, mlirc_op_result_count(call)},
                      callee, &results);
}

static bool verify_indirect_call(mlirc_op *call) {
  return verify_call_types(call, "callee_operands", mlirc_op_operand_type(call, 0));
}

// The type of the function that a property names. Reports and returns NULL if there is none.
static mlirc_type *referenced_type(mlirc_op *op, const char *property) {
  mlirc_attr *name = mlirc_op_property(op, property);
  mlirc_op *function = mlirc_symbol_lookup(op, name);
  if (function && !strcmp(mlirc_op_name(function), "func.func"))
    return type_of_function(function);
  mlirc_op_error(op, "refers to %s, which is no func.func", mlirc_attr_text(name));
  return NULL;
}

static bool verify_call(mlirc_op *call) {
  mlirc_type *callee = referenced_type(call, "callee");
  return callee && verify_call_types(call, "operands", callee);
}

static bool verify_constant(mlirc_op *op) {
  mlirc_type *type = referenced_type(op, "value");
  return type && (type == mlirc_op_result_type(op, 0) ||
                  mlirc_op_error(op, "must give its function's type, %s", mlirc_type_text(type)));
}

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

static const mlirc_op_def ops[] = {
    {
        .name = "func.func",
        .summary = "Defines or declares a function",
        .traits = MLIRC_ISOLATED_FROM_ABOVE | MLIRC_SYMBOL,
        .properties = MLIRC_PROPERTIES(
            {"sym_name", &mlirc_is_string_attr}, {"function_type", &a_signature},
            {"sym_visibility", &mlirc_is_string_attr, MLIRC_OPTIONAL}, PARAMETER_ATTRS, NO_INLINE),
        .regions = MLIRC_NAMES("body"),
        .default_dialect = "func",
        .parse = parse_function,
        .print = print_function,
        .verify = verify_function,
    },
    {
        .name = "func.return",
        .summary = "Leaves a function with its results",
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
        .operands = MLIRC_VALUES({"operands", NULL, MLIRC_VARIADIC}),
        .results = MLIRC_VALUES({"results", NULL, MLIRC_VARIADIC}),
        .properties = MLIRC_PROPERTIES({"callee", &mlirc_is_flat_symbol_ref_attr}, PARAMETER_ATTRS,
                                       NO_INLINE),
        .format = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)",
        .verify_symbols = verify_call,
    },
    {
        .name = "func.call_indirect",
        .summary = "Calls a function that is a value",
        .operands =
            MLIRC_VALUES({"callee", &a_function}, {"callee_operands", NULL, MLIRC_VARIADIC}),
        .results = MLIRC_VALUES({"results", NULL, MLIRC_VARIADIC}),
        .properties = MLIRC_PROPERTIES(PARAMETER_ATTRS),
        .parse = parse_indirect_call,
        .print = print_indirect_call,
        .verify = verify_indirect_call,
    },
    {
        .name = "func.constant",
        .summary = "A function as a value",
        .traits = MLIRC_CONSTANT_LIKE,
        .effects = MLIRC_NO_EFFECT,
        .results = MLIRC_VALUES({"result"}),
        .properties = MLIRC_PROPERTIES({"value", &mlirc_is_flat_symbol_ref_attr}),
        .format = "attr-dict $value `:` type(results)",
        .verify_symbols = verify_constant,
    },
    {0},
};

const mlirc_dialect_def mlirc_func_dialect = {
    .name = "func",
    .summary = "Functions over any types",
    .ops = MLIRC_POINTERS(mlirc_op_def, ops),
    .may_be_abandoned = true,
    .has_pure_syntax = true,
};
