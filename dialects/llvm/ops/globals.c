// The symbols other than functions that have an address: globals, aliases and ifuncs.
#include "bits.h"
#include "map.h"
#include "ops/shared_syntax.h"

// --- Syntax ---

// prefix ::= linkage? visibility? `thread_local`? unnamed-addr?
static void parse_prefix(mlirc_parser *parser, mlirc_draft *draft) {
  mc_llvm_parse_modifier(parser, draft, MLIRC_LLVM_PROP(linkage), &mc_llvm_linkages);
  mc_llvm_parse_modifier(parser, draft, MLIRC_LLVM_PROP(visibility_), &mc_llvm_visibilities);
  if (mlirc_accept(parser, "thread_local"))
    mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(thread_local_), true);
  mc_llvm_parse_modifier(parser, draft, MLIRC_LLVM_PROP(unnamed_addr), &mc_llvm_unnamed_addrs);
}

static void parse_linkage(mlirc_parser *parser, mlirc_draft *draft) {
  mc_llvm_parse_modifier(parser, draft, MLIRC_LLVM_PROP(linkage), &mc_llvm_linkages);
}

static void print_linkage(mlirc_printer *printer, mlirc_op *op) {
  mlirc_print_enum(printer, &mc_llvm_linkages, mlirc_llvm_symbol_linkage(op));
}

static void print_prefix(mlirc_printer *printer, mlirc_op *op) {
  mlirc_print_text(printer, " ");
  print_linkage(printer, op);
  mlirc_print_text(printer, " ");
  mc_llvm_print_modifier(printer, op, MLIRC_LLVM_PROP(visibility_), &mc_llvm_visibilities);
  if (mlirc_op_property(op, MLIRC_LLVM_PROP(thread_local_)))
    mlirc_print_text(printer, "thread_local ");
  mc_llvm_print_modifier(printer, op, MLIRC_LLVM_PROP(unnamed_addr), &mc_llvm_unnamed_addrs);
}

#define IN_PREFIX "linkage", "visibility_", "thread_local_", "unnamed_addr", "sym_name"

// ending ::= `:` type region?
static mlirc_type *parse_ending(mlirc_parser *parser, mlirc_draft *draft,
                                const char *type_property) {
  mlirc_expect(parser, ":");
  mlirc_type *type = mlirc_parse_type(parser);
  mlirc_draft_set_property(draft, type_property, mlirc_type_attr(type));
  if (mlirc_parser_peek(parser) == ',')
    mlirc_parser_fail(parser, mlirc_parser_op_mark(parser), "a symbol has only one type");
  if (mlirc_parser_peek(parser) == '{')
    mlirc_parse_region(parser);
  return type;
}

static void print_ending(mlirc_printer *printer, mlirc_op *op) {
  mlirc_print_text(printer, " : ");
  mlirc_print_type(printer, mlirc_llvm_symbol_type(op));
  if (!mlirc_llvm_body(op))
    return;
  mlirc_print_text(printer, " ");
  mlirc_print_region(printer, mlirc_op_region(op, 0), false);
}

static bool is_string(const mlirc_attr *value) {
  return value && mlirc_attr_kind_of(value) == MLIRC_ATTR_STRING;
}

// global ::= prefix `constant`? symbol `(` attribute? `)` comdat dictionary? ending?
static void parse_global(mlirc_parser *parser, mlirc_draft *draft) {
  parse_prefix(parser, draft);
  if (mlirc_accept(parser, "constant"))
    mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(constant), true);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(sym_name), mlirc_parse_symbol_name(parser));
  mlirc_expect(parser, "(");
  mlirc_mark literal = mlirc_parser_mark(parser);
  mlirc_attr *value = mlirc_parser_peek(parser) == ')' ? NULL : mlirc_parse_attr(parser);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(value), value);
  mlirc_expect(parser, ")");
  mc_llvm_parse_comdat(parser, draft);
  mlirc_parse_attr_dict(parser, false);
  if (mlirc_parser_peek(parser) == ':') {
    mc_llvm_upgrade_ppc_bits(draft, literal,
                             parse_ending(parser, draft, MLIRC_LLVM_PROP(global_type)));
    return;
  }
  if (!is_string(value))
    mlirc_parser_fail(parser, mlirc_parser_op_mark(parser),
                      "a global needs ': type', unless its value is a string");
  mlirc_type *byte = mlirc_integer_type(mlirc_parser_context(parser), 8);
  mlirc_type *type = mlirc_llvm_array_type(byte, mlirc_string_attr_value(value).size);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(global_type), mlirc_type_attr(type));
}

static void print_global(mlirc_printer *printer, mlirc_op *op) {
  static const char *const omitted[] = {"value",  IN_PREFIX,     "constant",
                                        "comdat", "global_type", NULL};
  mlirc_attr *value = mlirc_llvm_constant_value(op);
  print_prefix(printer, op);
  if (mlirc_op_property(op, MLIRC_LLVM_PROP(constant)))
    mlirc_print_text(printer, "constant ");
  print_own_name(printer, op);
  bool has_value = mc_llvm_print_value(printer, op, mlirc_llvm_symbol_type(op));
  mc_llvm_print_comdat(printer, op);
  mlirc_print_attr_dict(printer, op, has_value ? omitted : omitted + 1, false);
  if (!is_string(value))
    print_ending(printer, op);
}

// alias ::= prefix symbol dictionary? ending
static void parse_alias(mlirc_parser *parser, mlirc_draft *draft) {
  parse_prefix(parser, draft);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(sym_name), mlirc_parse_symbol_name(parser));
  mlirc_parse_attr_dict(parser, false);
  parse_ending(parser, draft, MLIRC_LLVM_PROP(alias_type));
}

static void print_alias(mlirc_printer *printer, mlirc_op *op) {
  static const char *const omitted[] = {IN_PREFIX, "alias_type", NULL};
  print_prefix(printer, op);
  print_own_name(printer, op);
  mlirc_print_attr_dict(printer, op, omitted, false);
  print_ending(printer, op);
}

// --- Globals ---

static bool verify_stored_type(mlirc_op *op, mlirc_type *type) {
  switch (mlirc_llvm_type_kind_of(type)) {
  case MLIRC_LLVM_TYPE_FOREIGN:
  case MLIRC_LLVM_TYPE_VOID:
  case MLIRC_LLVM_TYPE_TOKEN:
  case MLIRC_LLVM_TYPE_LABEL:
  case MLIRC_LLVM_TYPE_METADATA:
    return mlirc_op_error(op, "can't have the type %s", mlirc_type_text(type));
  default:
    return true;
  }
}

// `seen` holds the lists found to be zero: aliases can repeat one exponentially often.
static bool is_zero(mlirc_attr *value, pointer_map *seen) {
  switch (mlirc_attr_kind_of(value)) {
  case MLIRC_ATTR_INTEGER:
  case MLIRC_ATTR_FLOAT: {
    // As in MLIR, a negative zero passes.
    unsigned width = mlirc_type_width(mlirc_attr_type(value));
    unsigned bits = width - (mlirc_attr_kind_of(value) == MLIRC_ATTR_FLOAT);
    const uint64_t *words = mlirc_number_attr_words(value);
    for (unsigned bit = 0; bit < bits; bit++)
      if (words[bit / 64] >> bit % 64 & 1)
        return false;
    return true;
  }
  case MLIRC_ATTR_DENSE_ELEMENTS: {
    int64_t count = mlirc_type_element_count(mlirc_attr_type(value));
    for (int64_t i = 0; i < (mlirc_dense_elements_is_splat(value) ? 1 : count); i++)
      if (!is_zero(mlirc_dense_elements_get(value, (size_t)i), seen))
        return false;
    return true;
  }
  case MLIRC_ATTR_SPARSE_ELEMENTS:
    return is_zero(mlirc_sparse_elements_values(value), seen);
  case MLIRC_ATTR_ARRAY:
    if (mc_map_add(mlirc_attr_context(value), seen, value))
      for (size_t i = 0; i < mlirc_array_count(value); i++)
        if (!is_zero(mlirc_array_element(value, i), seen))
          return false;
    return true;
  default:
    return false;
  }
}

static bool verify_global_linkage(mlirc_op *op, mlirc_type *type, mlirc_attr *value) {
  uint64_t linkage = mlirc_llvm_symbol_linkage(op);
  if (linkage == MLIRC_LLVM_LINKAGE_APPENDING && !mc_llvm_type_is(type, MLIRC_LLVM_TYPE_ARRAY))
    return mlirc_op_error(op, "has 'appending' linkage, so must be an array");
  if (linkage != MLIRC_LLVM_LINKAGE_COMMON || !value)
    return true;
  pointer_map seen = {0};
  bool zero = is_zero(value, &seen);
  mc_map_free(mlirc_op_context(op), &seen);
  return zero || mlirc_op_error(op, "has 'common' linkage, so its value must be zero");
}

static bool verify_global(mlirc_op *op) {
  mlirc_type *type = mlirc_llvm_symbol_type(op);
  mlirc_attr *value = mlirc_llvm_constant_value(op);
  if (!verify_stored_type(op, type) || !mc_llvm_verify_in_module(op) ||
      (is_string(value) && !mc_llvm_verify_string(op, value, type)))
    return false;
  if (mc_llvm_type_is(type, MLIRC_LLVM_TYPE_TARGET)) {
    if (!mc_llvm_target_can_be_global(type))
      return mlirc_op_error(op, "can't have the type %s", mlirc_type_text(type));
    if (value)
      return mlirc_op_error(op, "has a target type, so only llvm.mlir.zero can initialize it");
  }
  uint64_t alignment = mlirc_op_number(op, MLIRC_LLVM_PROP(alignment));
  if (mlirc_op_property(op, MLIRC_LLVM_PROP(alignment)) && !is_power_of_two(alignment))
    return mlirc_op_error(op, "needs a power of two as its alignment");
  return verify_global_linkage(op, type, value);
}

// The type that an initializer gives, or NULL after an error.
static mlirc_type *initializer_type(mlirc_op *op) {
  mlirc_op *last = mlirc_llvm_body(op) ? mlirc_block_last_op(mlirc_llvm_body(op)) : NULL;
  if (mlirc_llvm_op_kind(last) == MLIRC_LLVM_RETURN && mlirc_op_operand_count(last))
    return mlirc_op_operand_type(last, 0);
  mlirc_op_error(op, "needs an initializer that ends in an llvm.return of a value");
  return NULL;
}

static bool verify_no_effects(mlirc_block *initializer) {
  MLIRC_EACH_OP(op, initializer)
    if (mlirc_op_effects(op) != MLIRC_NO_EFFECT)
      return mlirc_op_error(op, "may have side effects, so can't be in an initializer");
  return true;
}

static bool verify_global_initializer(mlirc_op *op) {
  if (!mlirc_llvm_body(op))
    return true;
  mlirc_type *given = initializer_type(op);
  mlirc_type *type = mlirc_llvm_symbol_type(op);
  if (!given)
    return false;
  if (given != type)
    return mlirc_op_error(op, "has the type %s, but its initializer gives %s",
                          mlirc_type_text(type), mlirc_type_text(given));
  return verify_no_effects(mlirc_llvm_body(op)) &&
         (!mlirc_llvm_constant_value(op) ||
          mlirc_op_error(op, "can have a value or an initializer, but not both"));
}

// --- Aliases and ifuncs ---

static bool verify_indirect_linkage(mlirc_op *op) {
  uint64_t linkage = mlirc_llvm_symbol_linkage(op);
  bool allowed = linkage != MLIRC_LLVM_LINKAGE_APPENDING && linkage != MLIRC_LLVM_LINKAGE_COMMON &&
                 linkage != MLIRC_LLVM_LINKAGE_EXTERN_WEAK &&
                 (linkage != MLIRC_LLVM_LINKAGE_AVAILABLE_EXTERNALLY ||
                  mlirc_llvm_op_kind(op) == MLIRC_LLVM_ALIAS);
  return allowed || mlirc_op_error(op, "can't have '%s' linkage",
                                   mlirc_enum_keyword(&mc_llvm_linkages, linkage));
}

static bool verify_alias(mlirc_op *op) {
  return verify_stored_type(op, mlirc_llvm_symbol_type(op)) && verify_indirect_linkage(op);
}

static bool verify_alias_initializer(mlirc_op *op) {
  mlirc_type *given = initializer_type(op);
  if (!given)
    return false;
  if (!is_pointer(given))
    return mlirc_op_error(op, "needs an initializer that gives a pointer");
  return verify_no_effects(mlirc_llvm_body(op));
}

// Follows aliases. The result is still an alias if that one computes its address, and is NULL if
// they form a cycle.
static mlirc_op *resolve_aliases(mlirc_context *ctx, mlirc_op *symbol) {
  pointer_map seen = {0};
  while (mlirc_llvm_op_kind(symbol) == MLIRC_LLVM_ALIAS &&
         llvm_value_kind(mlirc_llvm_initial_value(symbol)) == MLIRC_LLVM_ADDRESSOF)
    symbol = mc_map_add(ctx, &seen, symbol)
                 ? addressed_symbol(mlirc_value_op(mlirc_llvm_initial_value(symbol)))
                 : NULL;
  mc_map_free(ctx, &seen);
  return symbol;
}

// The verifier vouches only for the symbol that an op names. One behind an alias may be broken, and
// then has an error of its own.
static bool lacks_signature(const mlirc_op *function) {
  if (mlirc_llvm_op_kind(function) != MLIRC_LLVM_FUNC)
    return false;
  mlirc_attr *type = mlirc_op_property_at(function, SYMBOL_TYPE);
  return !type || !mlirc_attr_satisfies(type, &mc_llvm_is_function_type_attr);
}

static bool verify_resolver(mlirc_op *op) {
  mlirc_op *resolver =
      resolve_aliases(mlirc_op_context(op),
                      mlirc_symbol_lookup(op, mlirc_op_property(op, MLIRC_LLVM_PROP(resolver))));
  if (mlirc_llvm_op_kind(resolver) == MLIRC_LLVM_ALIAS || lacks_signature(resolver))
    return true;
  if (mlirc_llvm_op_kind(resolver) != MLIRC_LLVM_FUNC || !mlirc_llvm_body(resolver) ||
      mlirc_llvm_symbol_linkage(resolver) == MLIRC_LLVM_LINKAGE_AVAILABLE_EXTERNALLY)
    return mlirc_op_error(op, "needs a function that this module defines as its resolver");
  if (!is_pointer(mlirc_llvm_function_result(mlirc_llvm_symbol_type(resolver))))
    return mlirc_op_error(op, "needs a resolver that returns a pointer");
  mlirc_type *type = mlirc_type_attr_value(mlirc_op_property(op, MLIRC_LLVM_PROP(resolver_type)));
  return (is_pointer(type) && mlirc_llvm_pointer_address_space(type) ==
                                  mlirc_op_number(op, MLIRC_LLVM_PROP(address_space))) ||
         mlirc_op_error(op, "needs a pointer in its own address space as the resolver's type");
}

static bool is_not_negative(mlirc_attr *attr) { return mlirc_integer_attr_signed(attr) >= 0; }

static const mlirc_attr_constraint is_address_space = {
    "an i32 that isn't negative", .integer_width = 32, .accepts = is_not_negative};

// clang-format off
#define LINKED(type)                                                                               \
  [SYMBOL_TYPE] = {type, &mlirc_is_type_attr},                                                     \
  [SYMBOL_LINKAGE] = {"linkage", &mc_llvm_is_linkage},                                             \
  DEFAULTED("visibility_", &mc_llvm_is_visibility), FLAG("dso_local")
// clang-format on

const mlirc_op_def mc_llvm_global_ops[] = {
    {
        .name = "llvm.mlir.global",
        .summary = "A variable or constant, set by a value or a region, or else declared",
        .kind = MLIRC_LLVM_GLOBAL,
        .interfaces = mc_llvm_symbol_interfaces,
        .traits = MLIRC_SYMBOL | MLIRC_ISOLATED_FROM_ABOVE | MLIRC_SINGLE_BLOCK,
        .properties = MLIRC_PROPERTIES(
            {"sym_name", &mlirc_is_string_attr}, LINKED("global_type"), MAYBE("value", NULL),
            DEFAULTED("addr_space", &is_address_space),
            MAYBE("unnamed_addr", &mc_llvm_is_unnamed_addr), FLAG("constant"),
            FLAG("thread_local_"), FLAG("externally_initialized"),
            MAYBE("alignment", &mlirc_is_i64_attr), MAYBE("section", &mlirc_is_string_attr),
            MAYBE("comdat", &mlirc_is_symbol_ref_attr),
            MAYBE("dbg_exprs", &mc_llvm_is_di_global_expressions),
            MAYBE("target_specific_attrs", &mlirc_is_array_attr)),
        .regions = MLIRC_NAMES("initializer"),
        .parse = parse_global,
        .print = print_global,
        .verify = verify_global,
        .verify_regions = verify_global_initializer,
        .verify_symbols = mc_llvm_verify_comdat,
    },
    {
        .name = "llvm.mlir.alias",
        .summary = "A second name for the address that its region gives",
        .kind = MLIRC_LLVM_ALIAS,
        .interfaces = mc_llvm_symbol_interfaces,
        .traits = MLIRC_SYMBOL | MLIRC_ISOLATED_FROM_ABOVE | MLIRC_SINGLE_BLOCK,
        .properties = MLIRC_PROPERTIES({"sym_name", &mlirc_is_string_attr}, LINKED("alias_type"),
                                       MAYBE("unnamed_addr", &mc_llvm_is_unnamed_addr),
                                       FLAG("thread_local_")),
        .regions = MLIRC_NAMES("initializer"),
        .parse = parse_alias,
        .print = print_alias,
        .verify = verify_alias,
        .verify_regions = verify_alias_initializer,
    },
    {
        .name = "llvm.mlir.ifunc",
        .summary = "A function whose address a resolver picks when the program is loaded",
        .kind = MLIRC_LLVM_IFUNC,
        .interfaces = mc_llvm_symbol_interfaces,
        .traits = MLIRC_SYMBOL,
        .properties = MLIRC_PROPERTIES(
            {"sym_name", &mlirc_is_symbol_name_attr}, LINKED("i_func_type"),
            {"resolver", &mlirc_is_flat_symbol_ref_attr}, {"resolver_type", &mlirc_is_type_attr},
            DEFAULTED("address_space", &is_address_space),
            DEFAULTED("unnamed_addr", &mc_llvm_is_unnamed_addr)),
        .format = "custom<Linkage>($linkage) ($visibility_^)? ($unnamed_addr^)? $sym_name `:` "
                  "$i_func_type `,` $resolver_type $resolver attr-dict",
        .directives = MLIRC_DIRECTIVES({"Linkage", parse_linkage, print_linkage}),
        .verify = verify_indirect_linkage,
        .verify_symbols = verify_resolver,
    },
    {0},
};
