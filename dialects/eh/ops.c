// The descriptors of the `eh` dialect.
//
// No op has the region-flow interface: an exception or an exit moves control from the middle of a
// block, which that interface can't state. A throw, a rethrow and an exit may have any effect.
#include "ops.h"

// Control that may go round for ever, or leave by another way than a yield, is an effect.
static mlirc_effects effects_of_regions(mlirc_op *op) {
  for (size_t i = 0; i < mlirc_op_region_count(op); i++) {
    mlirc_block *entry = mlirc_region_entry(mlirc_op_region(op, i));
    if (mlirc_eh_op_kind(mlirc_block_last_op(entry)) != MLIRC_EH_YIELD)
      return MLIRC_ANY_EFFECT;
  }
  return MLIRC_EFFECTS_OF_REGIONS;
}

const mlirc_enum_def mc_eh_action_kinds = {
    "'cleanup', 'on_unwind' or 'finally'",
    MLIRC_CASES({"cleanup", MLIRC_EH_CLEANUP}, {"on_unwind", MLIRC_EH_ON_UNWIND},
                {"finally", MLIRC_EH_FINALLY}),
};

static const mlirc_attr_constraint an_action_kind = {"the kind of a scope", .integer_width = 32,
                                                     .enumeration = &mc_eh_action_kinds};
static const mlirc_attr_constraint types = {"an array of types", .element = &mlirc_is_type_attr};
static const mlirc_attr_constraint tags = {"an array of tags' names",
                                           .element = &mlirc_is_flat_symbol_ref_attr};
static const mlirc_value_def any_results[] = {{"results", NULL, MLIRC_VARIADIC}, {0}};
static const mlirc_value_def any_payload[] = {{"payload", NULL, MLIRC_VARIADIC}, {0}};

#define WITH_REGIONS(...)                                                                          \
  .effects = MLIRC_EFFECTS_OF_REGIONS, .effects_of = effects_of_regions, .results = any_results,   \
  .regions = MLIRC_NAMES(__VA_ARGS__), .verify_regions = mc_eh_verify_terminators

const mlirc_op_def mc_eh_ops[] = {
    {
        .name = "eh.tag",
        .summary = "Declares a kind of exception, and what it carries",
        .kind = MLIRC_EH_TAG,
        .traits = MLIRC_SYMBOL,
        .properties = MLIRC_PROPERTIES({"sym_name", &mlirc_is_symbol_name_attr},
                                       {"parent", &mlirc_is_flat_symbol_ref_attr, MLIRC_OPTIONAL},
                                       {"payload", &types, MLIRC_OPTIONAL},
                                       {"drop", &mlirc_is_flat_symbol_ref_attr, MLIRC_OPTIONAL}),
        .parent = "builtin.module",
        .parse = mc_eh_parse_tag,
        .print = mc_eh_print_tag,
        .verify = mc_eh_verify_tag,
        .verify_symbols = mc_eh_verify_tag_symbols,
    },
    {
        .name = "eh.throw",
        .summary = "Moves a payload into a new exception, and throws that",
        .kind = MLIRC_EH_THROW,
        .operands = any_payload,
        .properties = MLIRC_PROPERTIES({"tag", &mlirc_is_flat_symbol_ref_attr}),
        .format = "$tag (`(` $payload^ `:` type($payload) `)`)? attr-dict",
        .verify_symbols = mc_eh_verify_throw_symbols,
    },
    {
        .name = "eh.rethrow",
        .summary = "Throws the exception of the nearest handler again",
        .kind = MLIRC_EH_RETHROW,
        .operands = any_payload,
        .format = "(`(` $payload^ `:` type($payload) `)`)? attr-dict",
        .verify = mc_eh_verify_rethrow,
    },
    {
        .name = "eh.try",
        .summary = "Runs a body, and the first handler that takes an exception from it",
        .kind = MLIRC_EH_TRY,
        .traits = MLIRC_MORE_REGIONS,
        WITH_REGIONS("body"),
        .properties = MLIRC_PROPERTIES({"tags", &tags}),
        .parse = mc_eh_parse_try,
        .print = mc_eh_print_try,
        .verify = mc_eh_verify_try,
        .verify_symbols = mc_eh_verify_try_symbols,
    },
    {
        .name = "eh.scope",
        .summary = "Runs a body, and an action when control leaves that",
        .kind = MLIRC_EH_SCOPE,
        .traits = MLIRC_NO_REGION_ARGUMENTS,
        WITH_REGIONS("body", "action"),
        .properties = MLIRC_PROPERTIES({"kind", &an_action_kind}),
        .parse = mc_eh_parse_scope,
        .print = mc_eh_print_scope,
        .verify = mc_eh_verify_scope,
    },
    {
        .name = "eh.block",
        .summary = "Runs a body that an exit can leave early",
        .kind = MLIRC_EH_BLOCK,
        WITH_REGIONS("body"),
        .parse = mc_eh_parse_block,
        .print = mc_eh_print_block,
        .verify = mc_eh_verify_block,
    },
    {
        .name = "eh.exit",
        .summary = "Leaves a labelled block with its results, through each scope between",
        .kind = MLIRC_EH_EXIT,
        .traits = MLIRC_TOKEN_CONSUMER,
        .operands = MLIRC_VALUES({"label", &mlirc_is_token}, {"values", NULL, MLIRC_VARIADIC}),
        .format = "$label (`(` $values^ `:` type($values) `)`)? attr-dict",
        .verify = mc_eh_verify_exit,
    },
    {
        .name = "eh.yield",
        .summary = "Ends a region, and gives its values",
        .kind = MLIRC_EH_YIELD,
        .traits = MLIRC_TERMINATOR,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"values", NULL, MLIRC_VARIADIC}),
        .format = "attr-dict ($values^ `:` type($values))?",
        .verify = mc_eh_verify_yield,
    },
    {0},
};

const mlirc_dialect_def mlirc_eh_dialect = {
    .name = "eh",
    .summary = "Exceptions, cleanups and early exits, for every platform",
    .ops = MLIRC_POINTERS(mlirc_op_def, mc_eh_ops),
    .interfaces = MLIRC_IMPLEMENTS({&mlirc_inlining_interface, &mc_eh_inlining},
                                   {&mlirc_canonical_interface, &mc_eh_canonical}),
    .may_be_abandoned = true,
    .has_pure_syntax = true,
};
