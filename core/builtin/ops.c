// The builtin dialect and its two ops.
#include "state.h"

static bool verify_module(mlirc_op *module) {
  for (size_t i = 0; i < mlirc_dictionary_count(module->attributes); i++) {
    mlirc_string name = mlirc_string_attr_value(mlirc_dictionary_entry(module->attributes, i).name);
    if (!memchr(name.data, '.', name.size))
      return mlirc_op_error(
          module, "takes only attributes with a dialect's prefix, and '%s' has none", name.data);
  }
  return true;
}

static bool verify_cast(mlirc_op *cast) {
  return cast->result_count || mlirc_op_error(cast, "needs at least one result");
}

static const mlirc_op_def ops[] = {
    {
        .name = "builtin.module",
        .summary = "A container of ops, and a symbol table",
        .traits = MLIRC_ISOLATED_FROM_ABOVE | MLIRC_SYMBOL_TABLE | MLIRC_SYMBOL |
                  MLIRC_NO_TERMINATOR | MLIRC_SINGLE_BLOCK | MLIRC_GRAPH_REGIONS |
                  MLIRC_NO_REGION_ARGUMENTS,
        .properties = MLIRC_PROPERTIES({"sym_name", &mlirc_is_symbol_name_attr, MLIRC_OPTIONAL},
                                       {"sym_visibility", &mlirc_is_string_attr, MLIRC_OPTIONAL}),
        .regions = MLIRC_NAMES("body"),
        .default_dialect = "builtin",
        .format = "($sym_name^)? attr-dict-with-keyword $body",
        .verify = verify_module,
    },
    {
        .name = "builtin.unrealized_conversion_cast",
        .summary = "Stands for a conversion between types that is still to be made",
        .traits = MLIRC_TOKEN_CONSUMER | MLIRC_TOKEN_PRODUCER,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"inputs", NULL, MLIRC_VARIADIC}),
        .results = MLIRC_VALUES({"outputs", NULL, MLIRC_VARIADIC}),
        .format = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict",
        .verify = verify_cast,
    },
    {0},
};

const mlirc_dialect_def mc_builtin_dialect = {
    .name = "builtin",
    .summary = "Modules, and the types and attributes that every dialect shares",
    .ops = MLIRC_POINTERS(mlirc_op_def, ops),
    .mirrors_mlir = true,
};
