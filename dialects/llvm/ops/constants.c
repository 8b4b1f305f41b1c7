// The ops that stand for constants, and emit no instruction.
#include "map.h"
#include "ops/ops.h"

// --- llvm.mlir.constant ---

static bool is_array(const mlirc_type *type) {
  return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_ARRAY);
}

bool mc_llvm_verify_string(mlirc_op *op, mlirc_attr *string, mlirc_type *type) {
  size_t size = mlirc_string_attr_value(string).size;
  if (is_array(type) && mlirc_llvm_array_length(type) == size) {
    mlirc_type *element = mlirc_llvm_array_element(type);
    if (mlirc_type_kind_of(element) == MLIRC_TYPE_INTEGER && mlirc_type_width(element) == 8)
      return true;
  }
  return mlirc_op_error(op, "holds a string, so its type must be !llvm.array<%zu x i8>", size);
}

static bool verify_member_count(mlirc_op *op, mlirc_attr *value, mlirc_type *type) {
  uint64_t count =
      is_array(type) ? mlirc_llvm_array_length(type) : mlirc_llvm_struct_field_count(type);
  if (mlirc_attr_kind_of(value) == MLIRC_ATTR_ARRAY && mlirc_array_count(value) == count)
    return true;
  return mlirc_op_error(op, "needs a list of %s for the type %s", counted(op, count, "attribute"),
                        mlirc_type_text(type));
}

static bool verify_struct(mlirc_op *op, mlirc_attr *value, mlirc_type *type) {
  if (!verify_member_count(op, value, type))
    return false;
  for (size_t i = 0; i < mlirc_array_count(value); i++) {
    mlirc_attr *field = mlirc_array_element(value, i);
    mlirc_type *field_type = mlirc_llvm_struct_field(type, i);
    mlirc_type_kind kind = mlirc_type_kind_of(field_type);
    if (kind != MLIRC_TYPE_INTEGER && kind != MLIRC_TYPE_FLOAT)
      return mlirc_op_error(op, "can only make a struct of numbers; use llvm.insertvalue");
    if (mlirc_attr_kind_of(field) == MLIRC_ATTR_STRING || mlirc_attr_type(field) != field_type)
      return mlirc_op_error(op, "needs a number of type %s for field %zu",
                            mlirc_type_text(field_type), i);
  }
  return true;
}

// `checked` maps each list to the type that it fits: aliases can repeat one exponentially often.
static bool verify_struct_array(mlirc_op *op, mlirc_attr *value, mlirc_type *type,
                                pointer_map *checked) {
  if (!verify_member_count(op, value, type))
    return false;
  if (!is_array(type) || mc_map_get(checked, value) == type)
    return true;
  mlirc_type *element_type = mlirc_llvm_array_element(type);
  if (!mc_llvm_type_is_aggregate(element_type))
    return mlirc_op_error(op, "needs dense elements, not a list, for %s", mlirc_type_text(type));
  for (size_t i = 0; i < mlirc_array_count(value); i++) {
    mlirc_attr *element = mlirc_array_element(value, i);
    mlirc_llvm_attr_kind kind = mlirc_llvm_attr_kind_of(element);
    if (kind != MLIRC_LLVM_ATTR_ZERO && kind != MLIRC_LLVM_ATTR_UNDEF &&
        !verify_struct_array(op, element, element_type, checked))
      return false;
  }
  mc_map_put(mlirc_op_context(op), checked, value, type);
  return true;
}

static bool verify_list(mlirc_op *op, mlirc_attr *value, mlirc_type *type) {
  if (!is_array(type))
    return mlirc_op_error(op, "holds a list, so its type must be a struct or an array");
  pointer_map checked = {0};
  bool valid = verify_struct_array(op, value, type, &checked);
  mc_map_free(mlirc_op_context(op), &checked);
  return valid;
}

static bool can_hold_float(mlirc_type *type, mlirc_type *given) {
  switch (mlirc_type_kind_of(type)) {
  case MLIRC_TYPE_FLOAT:
    return given == type;
  case MLIRC_TYPE_INTEGER: // for a float that LLVM lacks, such as an 8-bit one
    return mlirc_type_width(type) == mlirc_type_width(given);
  default:
    // As in MLIR. The export check refuses most such values.
    return !mc_llvm_type_is(type, MLIRC_LLVM_TYPE_PPC_FP128) || mlirc_type_width(given) == 128;
  }
}

static bool verify_float(mlirc_op *op, mlirc_type *given, mlirc_type *type) {
  return can_hold_float(type, given) ||
         mlirc_op_error(op, "can't hold an %s in the type %s", mlirc_type_text(given),
                        mlirc_type_text(type));
}

static bool verify_elements(mlirc_op *op, mlirc_attr *value, mlirc_type *type) {
  mlirc_type *scalar = type;
  uint64_t count = 1;
  for (; is_array(scalar); scalar = mlirc_llvm_array_element(scalar))
    count *= mlirc_llvm_array_length(scalar);
  if (is_scalable(scalar))
    return (mlirc_attr_kind_of(value) == MLIRC_ATTR_DENSE_ELEMENTS &&
            mlirc_dense_elements_is_splat(value)) ||
           mlirc_op_error(op, "has a scalable vector, so needs one value for all its lanes");
  if (mlirc_type_kind_of(scalar) == MLIRC_TYPE_VECTOR) {
    count *= (uint64_t)mlirc_type_element_count(scalar);
    scalar = mlirc_type_element(scalar);
  }
  if (scalar == type)
    return mlirc_op_error(op, "holds elements, so its type must be a vector or an array");

  mlirc_type *shape = mlirc_attr_type(value);
  if (count != (uint64_t)mlirc_type_element_count(shape))
    return mlirc_op_error(op, "holds %" PRId64 " elements, but its type has %" PRIu64,
                          mlirc_type_element_count(shape), count);
  mlirc_type *given = mlirc_type_element(shape);
  if (mlirc_type_kind_of(given) == MLIRC_TYPE_VECTOR)
    given = mlirc_type_element(given);
  if (mlirc_type_kind_of(given) == MLIRC_TYPE_FLOAT)
    return verify_float(op, given, scalar);
  return mlirc_type_kind_of(given) != MLIRC_TYPE_INTEGER ||
         mlirc_type_kind_of(scalar) == MLIRC_TYPE_INTEGER ||
         mlirc_op_error(op, "holds integers, but its type has %s", mlirc_type_text(scalar));
}

static bool verify_constant(mlirc_op *op) {
  mlirc_attr *value = mlirc_llvm_constant_value(op);
  mlirc_attr_kind kind = mlirc_attr_kind_of(value);
  mlirc_type *type = mlirc_op_result_type(op, 0);
  if (kind == MLIRC_ATTR_INTEGER)
    return mlirc_type_kind_of(type) == MLIRC_TYPE_INTEGER ||
           mlirc_op_error(op, "holds an integer, but its type is %s", mlirc_type_text(type));
  if (kind == MLIRC_ATTR_STRING)
    return mc_llvm_verify_string(op, value, type);
  if (mlirc_llvm_attr_kind_of(value) == MLIRC_LLVM_ATTR_PPC_FP128)
    return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_PPC_FP128) ||
           mlirc_op_error(op, "holds a ppc_fp128, but its type is %s", mlirc_type_text(type));
  if (mc_llvm_type_is(type, MLIRC_LLVM_TYPE_STRUCT))
    return verify_struct(op, value, type);
  if (mc_llvm_type_is(type, MLIRC_LLVM_TYPE_TARGET))
    return mlirc_op_error(op, "can't make a target type; use llvm.mlir.zero");
  switch (kind) {
  case MLIRC_ATTR_FLOAT:
    return verify_float(op, mlirc_attr_type(value), type);
  case MLIRC_ATTR_DENSE_ELEMENTS:
  case MLIRC_ATTR_DENSE_STRINGS:
  case MLIRC_ATTR_DENSE_RESOURCE:
  case MLIRC_ATTR_SPARSE_ELEMENTS:
    return verify_elements(op, value, type);
  case MLIRC_ATTR_ARRAY:
    return verify_list(op, value, type);
  default:
    return mlirc_op_error(op, "must hold a number, a string, elements or a list");
  }
}

static bool is_f128_for_ppc(mlirc_attr *value, mlirc_type *type) {
  return value && mc_llvm_type_is(type, MLIRC_LLVM_TYPE_PPC_FP128) &&
         mlirc_attr_kind_of(value) == MLIRC_ATTR_FLOAT &&
         mlirc_type_width(mlirc_attr_type(value)) == 128;
}

static bool is_hexadecimal(const char *literal) { return literal && !strncmp(literal, "0x", 2); }

void mc_llvm_upgrade_ppc_bits(mlirc_draft *draft, mlirc_mark literal, mlirc_type *type) {
  if (!is_hexadecimal(literal))
    return;
  mlirc_attr *bits = mlirc_draft_property(draft, MLIRC_LLVM_PROP(value));
  if (is_f128_for_ppc(bits, type))
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(value), mc_llvm_ppc_fp128_of_bits(bits));
}

bool mc_llvm_print_value(mlirc_printer *printer, mlirc_op *op, mlirc_type *type) {
  mlirc_attr *value = mlirc_llvm_constant_value(op);
  bool is_printed =
      value && !(is_f128_for_ppc(value, type) && is_hexadecimal(mlirc_attr_text(value)));
  mlirc_print_text(printer, "(");
  if (is_printed)
    mlirc_print_attr(printer, value);
  mlirc_print_text(printer, ")");
  return is_printed;
}

mlirc_attr *mc_llvm_ppc_fp128_of_bits(mlirc_attr *bits) {
  mlirc_context *ctx = mlirc_attr_context(bits);
  const uint64_t *words = mlirc_number_attr_words(bits);
  mlirc_type *half = mlirc_float_type(ctx, MLIRC_F64);
  mlirc_param params[] = {{.attr = mlirc_number_attr(half, words)},
                          {.attr = mlirc_number_attr(half, words + 1)}};
  return mlirc_llvm_attr(ctx, MLIRC_LLVM_ATTR_PPC_FP128, params);
}

// constant ::= `(` attribute? `)` dictionary? `:` type
static void parse_constant(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_expect(parser, "(");
  mlirc_mark literal = mlirc_parser_mark(parser);
  if (mlirc_parser_peek(parser) != ')')
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(value), mlirc_parse_attr(parser));
  mlirc_expect(parser, ")");
  mlirc_parse_attr_dict(parser, false);
  mlirc_expect(parser, ":");
  mlirc_type *type = mlirc_parse_type(parser);
  mlirc_draft_add_result(draft, type);
  mc_llvm_upgrade_ppc_bits(draft, literal, type);
}

static void print_constant(mlirc_printer *printer, mlirc_op *op) {
  static const char *const omitted[] = {"value", NULL};
  bool has_value = mc_llvm_print_value(printer, op, mlirc_op_result_type(op, 0));
  mlirc_print_attr_dict(printer, op, has_value ? omitted : omitted + 1, false);
  mlirc_print_text(printer, " : ");
  mlirc_print_type(printer, mlirc_op_result_type(op, 0));
}

static bool verify_zero(mlirc_op *op) {
  mlirc_type *type = mlirc_op_result_type(op, 0);
  return !mc_llvm_type_is(type, MLIRC_LLVM_TYPE_TARGET) || mc_llvm_target_can_be_zero(type) ||
         mlirc_op_error(op, "can't make %s, which has no zero value", mlirc_type_text(type));
}

// --- Addresses ---

static bool verify_addressof(mlirc_op *op) {
  mlirc_op *symbol = addressed_symbol(op);
  uint64_t space = 0;
  switch (mlirc_llvm_op_kind(symbol)) {
  case MLIRC_LLVM_FUNC:
  case MLIRC_LLVM_IFUNC:
    return true;
  case MLIRC_LLVM_GLOBAL:
    space = mlirc_op_number(symbol, MLIRC_LLVM_PROP(addr_space));
    break;
  case MLIRC_LLVM_ALIAS:
    space = mlirc_llvm_pointer_address_space(mlirc_value_type(mlirc_llvm_initial_value(symbol)));
    break;
  default:
    return mlirc_op_error(op, "names %s, which is no function, global, alias or ifunc",
                          mlirc_attr_text(mlirc_op_property(op, MLIRC_LLVM_PROP(global_name))));
  }
  return space == mlirc_llvm_pointer_address_space(mlirc_op_result_type(op, 0)) ||
         mlirc_op_error(op, "must give a pointer in its symbol's address space, %" PRIu64, space);
}

static bool mentions_global(mlirc_op *alias) {
  MLIRC_WALK(op, alias)
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_ADDRESSOF &&
        mlirc_llvm_op_kind(addressed_symbol(op)) == MLIRC_LLVM_GLOBAL)
      return true;
  return false;
}

static bool verify_dso_local_equivalent(mlirc_op *op) {
  mlirc_attr *name = mlirc_op_property(op, MLIRC_LLVM_PROP(function_name));
  mlirc_op *symbol = mlirc_symbol_lookup(op, name);
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(symbol);
  if (kind != MLIRC_LLVM_FUNC && (kind != MLIRC_LLVM_ALIAS || mentions_global(symbol)))
    return mlirc_op_error(op, "names %s, which is no function or alias of one",
                          mlirc_attr_text(name));
  return mlirc_llvm_symbol_linkage(symbol) != MLIRC_LLVM_LINKAGE_EXTERN_WEAK ||
         mlirc_op_error(op, "can't name a function whose linkage is 'extern_weak'");
}

// Files each address that a function's tags make, once for all the ops that ask.
static void note_block_addresses(mlirc_op *function, mlirc_attr *name) {
  mlirc_context *ctx = mlirc_op_context(function);
  if (*mlirc_verifier_slot(ctx, function))
    return;
  *mlirc_verifier_slot(ctx, function) = function;
  MLIRC_WALK(op, function) {
    if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_BLOCKTAG)
      continue;
    mlirc_param params[] = {{.attr = name}, {.attr = mlirc_op_property(op, MLIRC_LLVM_PROP(tag))}};
    mlirc_attr *address = mlirc_llvm_attr(ctx, MLIRC_LLVM_ATTR_BLOCK_ADDRESS, params);
    *mlirc_verifier_slot(ctx, address) = function;
  }
}

static bool verify_blockaddress(mlirc_op *op) {
  mlirc_attr *address = mlirc_op_property(op, MLIRC_LLVM_PROP(block_addr));
  mlirc_attr *name = mlirc_attr_field(address, "function").attr;
  mlirc_op *function = mlirc_symbol_lookup(op, name);
  if (mlirc_llvm_op_kind(function) != MLIRC_LLVM_FUNC)
    return mlirc_op_error(op, "names %s, which is no function", mlirc_attr_text(name));
  note_block_addresses(function, name);
  return *mlirc_verifier_slot(mlirc_op_context(op), address) == function ||
         mlirc_op_error(op, "names a tag that no llvm.blocktag in %s has", mlirc_attr_text(name));
}

static bool is_metadata_type(mlirc_type *type) {
  return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_METADATA);
}

static const mlirc_type_constraint is_metadata = {"!llvm.metadata", is_metadata_type,
                                                  mlirc_llvm_metadata_type};

// clang-format off
// A constant that its type alone describes.
#define BY_TYPE                                                                                    \
  .traits = MLIRC_CONSTANT_LIKE | MLIRC_TOKEN_PRODUCER, .effects = MLIRC_NO_EFFECT,                \
  .format = "attr-dict `:` type($res)"

#define ADDRESS(property, constraint)                                                              \
  .traits = MLIRC_CONSTANT_LIKE, .effects = MLIRC_NO_EFFECT,                                       \
  .results = MLIRC_VALUES({"res", &mc_llvm_is_pointer}),                                           \
  .properties = MLIRC_PROPERTIES({property, constraint}),                                          \
  .format = "$" property " attr-dict `:` type($res)"
// clang-format on

const mlirc_op_def mc_llvm_constant_ops[] = {
    {
        .name = "llvm.mlir.constant",
        .summary = "A number, a string, or a vector, array or struct of numbers",
        .kind = MLIRC_LLVM_CONSTANT,
        .fold = mc_llvm_fold_constant,
        .traits = MLIRC_CONSTANT_LIKE,
        .effects = MLIRC_NO_EFFECT,
        .results = mc_llvm_any_result,
        .properties = MLIRC_PROPERTIES([CONSTANT_VALUE] = {"value"}),
        .parse = parse_constant,
        .print = print_constant,
        .verify_contents = verify_constant,
    },
    {
        .name = "llvm.mlir.zero",
        .summary = "The value whose bits are all zero, such as the null pointer",
        .kind = MLIRC_LLVM_ZERO,
        .fold = mc_llvm_fold_constant,
        .results = mc_llvm_any_result,
        BY_TYPE,
        .verify_contents = verify_zero,
    },
    {
        .name = "llvm.mlir.undef",
        .summary = "A value that may be anything, and different at each use",
        .kind = MLIRC_LLVM_UNDEF,
        .fold = mc_llvm_fold_constant,
        .results = mc_llvm_any_result,
        BY_TYPE,
    },
    {
        .name = "llvm.mlir.poison",
        .summary = "A value that spoils whatever is computed from it",
        .kind = MLIRC_LLVM_POISON,
        .fold = mc_llvm_fold_constant,
        .results = mc_llvm_any_result,
        BY_TYPE,
    },
    {
        .name = "llvm.mlir.none",
        .summary = "The empty token, which is the parent of an outermost pad",
        .kind = MLIRC_LLVM_NONE,
        .results = MLIRC_VALUES({"res", &mlirc_is_token}),
        BY_TYPE,
    },
    {
        .name = "llvm.mlir.addressof",
        .summary = "The address of a function, global, alias or ifunc",
        .kind = MLIRC_LLVM_ADDRESSOF,
        ADDRESS("global_name", &mlirc_is_flat_symbol_ref_attr),
        .verify_symbols = verify_addressof,
    },
    {
        .name = "llvm.dso_local_equivalent",
        .summary = "An address in this linked unit that behaves as a function's does",
        .kind = MLIRC_LLVM_DSO_LOCAL_EQUIVALENT,
        ADDRESS("function_name", &mlirc_is_flat_symbol_ref_attr),
        .verify_symbols = verify_dso_local_equivalent,
    },
    {
        .name = "llvm.blockaddress",
        .summary = "The address of a tagged block, for `llvm.indirectbr`",
        .kind = MLIRC_LLVM_BLOCKADDRESS,
        ADDRESS("block_addr", &mc_llvm_is_block_address),
        .verify_symbols = verify_blockaddress,
    },
    {
        .name = "llvm.no_cfi",
        .summary = "The address of a function itself, and not of its entry in a CFI jump table",
        .kind = MLIRC_LLVM_NO_CFI,
        .is_extension = true,
        ADDRESS("global_name", &mlirc_is_flat_symbol_ref_attr),
        .verify_symbols = verify_addressof,
    },
    {
        .name = "llvm.mlir.asm",
        .summary = "A piece of assembly, as the callee of a call, invoke or callbr",
        .kind = MLIRC_LLVM_ASM,
        .is_extension = true,
        .traits = MLIRC_CONSTANT_LIKE,
        .effects = MLIRC_NO_EFFECT,
        .results = MLIRC_VALUES({"res", &mc_llvm_is_pointer}),
        .properties = MLIRC_PROPERTIES(ASM_PROPERTIES, FLAG("can_unwind")),
        .format = ASM_FLAGS_FORMAT "(`can_unwind` $can_unwind^)? " ASM_DIALECT_FORMAT
                                   "$asm_string `,` $constraints attr-dict `:` type($res)",
    },
    {
        .name = "llvm.mlir.metadata_as_value",
        .summary = "Metadata, as an operand of a bundle or an argument of a call or invoke",
        .kind = MLIRC_LLVM_METADATA_AS_VALUE,
        .is_extension = true,
        .traits = MLIRC_CONSTANT_LIKE,
        .effects = MLIRC_NO_EFFECT,
        .results = MLIRC_VALUES({"res", &is_metadata}),
        .properties = MLIRC_PROPERTIES({"metadata"}),
        .format = "`(` $metadata `)` attr-dict",
    },
    {0},
};
