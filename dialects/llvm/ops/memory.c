// Addresses, loads, stores and atomics.
#include "bits.h"
#include "ops/ops.h"
#include "ops/simplify.h"

// --- alloca ---

// alloca ::= `inalloca`? value `x` type dictionary? `:` `(` type `)` `->` type
// Only the dropping of a zero alignment keeps this from being a format.
static void parse_alloca(mlirc_parser *parser, mlirc_draft *draft) {
  if (mlirc_accept(parser, "inalloca"))
    mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(inalloca), true);
  mlirc_parse_operand(parser, "arraySize");
  mlirc_expect(parser, "x");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(elem_type),
                           mlirc_type_attr(mlirc_parse_type(parser)));
  mlirc_parse_attr_dict(parser, false);
  mlirc_attr *alignment = mlirc_draft_property(draft, MLIRC_LLVM_PROP(alignment));
  if (alignment && mlirc_attr_kind_of(alignment) == MLIRC_ATTR_INTEGER &&
      !mlirc_integer_attr_unsigned(alignment))
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(alignment), NULL);

  mlirc_expect(parser, ":");
  mlirc_mark mark = mlirc_parser_mark(parser);
  mlirc_type *type = mlirc_parse_type(parser);
  if (mlirc_type_kind_of(type) != MLIRC_TYPE_FUNCTION ||
      mlirc_function_type_input_count(type) != 1 || mlirc_function_type_result_count(type) != 1)
    mlirc_parser_fail(parser, mark, "expected a type such as (i64) -> !llvm.ptr");
  mlirc_parser_add_operand_type(parser, "arraySize", mlirc_function_type_input(type, 0));
  mlirc_draft_add_result(draft, mlirc_function_type_result(type, 0));
}

static void print_alloca(mlirc_printer *printer, mlirc_op *op) {
  static const char *const omitted[] = {"alignment", "elem_type", "inalloca", NULL};
  mlirc_print_text(printer, mlirc_op_property(op, MLIRC_LLVM_PROP(inalloca)) ? " inalloca " : " ");
  mlirc_print_value(printer, mlirc_op_operand(op, 0));
  mlirc_print_text(printer, " x ");
  mlirc_print_type(printer, mlirc_llvm_element_type(op));
  mlirc_print_attr_dict(
      printer, op, mlirc_op_number(op, MLIRC_LLVM_PROP(alignment)) ? omitted + 1 : omitted, false);
  mlirc_print_text(printer, " : ");
  mlirc_print_functional_type(printer, op, (mlirc_range){0, 1});
}

static bool verify_alloca(mlirc_op *op) {
  mlirc_type *type = mlirc_llvm_element_type(op);
  return !mc_llvm_type_is(type, MLIRC_LLVM_TYPE_TARGET) || mc_llvm_target_can_be_in_memory(type) ||
         mlirc_op_error(op, "can't put %s in memory", mlirc_type_text(type));
}

// --- getelementptr ---

// no-wrap ::= (keyword (`|` keyword)*)?
static void parse_no_wrap(mlirc_parser *parser, mlirc_draft *draft) {
  uint64_t flags = 0;
  if (mlirc_parser_peek(parser) != '%' && mlirc_accept_enum(parser, &mc_llvm_gep_flags, &flags))
    mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(noWrapFlags), flags);
}

// Unlike other flags that are joined by `|`, these have no quotes around them.
static void print_no_wrap(mlirc_printer *printer, mlirc_op *op) {
  uint64_t flags = mlirc_op_number(op, MLIRC_LLVM_PROP(noWrapFlags));
  for (const mlirc_enum_case *flag = mc_llvm_gep_flags.cases; flags; flag++) {
    if (!flag->value || (flags & flag->value) != flag->value)
      continue;
    flags &= ~flag->value;
    mlirc_print_text(printer, flag->keyword);
    mlirc_print_text(printer, flags ? "|" : " ");
  }
}

// indices ::= ((value | integer) (`,` (value | integer))*)?
static void parse_indices(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  VEC(int32_t) indices = {0};
  for (bool more = mlirc_parser_peek(parser) != ']'; more; more = mlirc_accept(parser, ",")) {
    bool dynamic = mlirc_parser_peek(parser) == '%';
    if (dynamic)
      mlirc_parse_operand(parser, "dynamicIndices");
    vec_push(ctx, &indices,
             dynamic ? MLIRC_LLVM_DYNAMIC_INDEX : (int32_t)mlirc_parse_signed(parser, 32));
  }
  mlirc_draft_set_property(
      draft, MLIRC_LLVM_PROP(rawConstantIndices),
      mlirc_dense_array_attr(mlirc_integer_type(ctx, 32), indices.items, indices.count));
  vec_free(ctx, &indices);
}

static void print_indices(mlirc_printer *printer, mlirc_op *op) {
  for (mlirc_llvm_index index = {0}; mlirc_llvm_next_index(op, &index);) {
    if (index.seen > 1)
      mlirc_print_text(printer, ", ");
    if (index.value)
      mlirc_print_value(printer, index.value);
    else
      mlirc_print_signed(printer, index.constant);
  }
}

// The type that an index leads to, or NULL after an error.
static mlirc_type *step_into(mlirc_op *op, mlirc_type *type, size_t position, int64_t index) {
  if (mc_llvm_type_is(type, MLIRC_LLVM_TYPE_ARRAY))
    return mlirc_llvm_array_element(type);
  if (mlirc_type_kind_of(type) == MLIRC_TYPE_VECTOR)
    return mlirc_type_element(type);
  const char *fault = "it has no members";
  if (mc_llvm_type_is(type, MLIRC_LLVM_TYPE_STRUCT)) {
    if (index >= 0 && (size_t)index < mlirc_llvm_struct_field_count(type))
      return mlirc_llvm_struct_field(type, (size_t)index);
    fault = index == MLIRC_LLVM_DYNAMIC_INDEX ? "a field needs a constant" : "it has no such field";
  }
  mlirc_op_error(op, "can't apply index %zu to %s: %s", position, mlirc_type_text(type), fault);
  return NULL;
}

static bool verify_getelementptr(mlirc_op *op) {
  if (mlirc_op_number(op, MLIRC_LLVM_PROP(noWrapFlags)) == MLIRC_LLVM_GEP_INBOUNDS_BIT)
    return mlirc_op_error(op, "can't have 'inbounds_flag' alone; write 'inbounds'");
  mlirc_attr *indices = mlirc_op_property(op, MLIRC_LLVM_PROP(rawConstantIndices));
  mlirc_type *type = mlirc_llvm_element_type(op);
  size_t dynamic = 0;
  for (size_t i = 0, count = mlirc_dense_array_count(indices); i < count; i++) {
    int64_t index = mlirc_dense_array_integer(indices, i);
    dynamic += index == MLIRC_LLVM_DYNAMIC_INDEX;
    // The first index steps over whole elements.
    type = i ? step_into(op, type, i, index) : type;
    if (!type)
      return false;
  }
  return dynamic + 1 == mlirc_op_operand_count(op) ||
         mlirc_op_error(op, "has %s, but 'rawConstantIndices' marks %zu",
                        counted(op, mlirc_op_operand_count(op) - 1, "index operand"), dynamic);
}

// --- Atomics ---

static bool verify_atomic_type(mlirc_op *op, mlirc_type *type) {
  bool is_number = mlirc_type_is_integer(type, 0) || mc_llvm_type_is_float(type);
  uint64_t width = is_number ? mc_llvm_primitive_width(type) : 0;
  return is_pointer(type) || (width >= 8 && is_power_of_two(width)) ||
         mlirc_op_error(op,
                        "can't access %s atomically; that takes a pointer, or a number whose "
                        "size is a power of two bytes",
                        mlirc_type_text(type));
}

static bool refuse_ordering(mlirc_op *op, const char *property) {
  return mlirc_op_error(op, "can't have '%s' as its %s",
                        mlirc_enum_keyword(&mc_llvm_orderings, mlirc_op_number(op, property)),
                        property);
}

// `one_sided` is the ordering that belongs to the opposite access.
static bool verify_access(mlirc_op *op, mlirc_type *type, mlirc_llvm_ordering one_sided) {
  uint64_t ordering = mlirc_op_number(op, MLIRC_LLVM_PROP(ordering));
  if (ordering == MLIRC_LLVM_ORDERING_NOT_ATOMIC)
    return !mlirc_op_property(op, MLIRC_LLVM_PROP(syncscope)) ||
           mlirc_op_error(op, "has a syncscope, but is not atomic");
  if (!verify_atomic_type(op, type))
    return false;
  if (ordering == one_sided || ordering == MLIRC_LLVM_ORDERING_ACQ_REL)
    return refuse_ordering(op, MLIRC_LLVM_PROP(ordering));
  return mlirc_op_property(op, MLIRC_LLVM_PROP(alignment)) ||
         mlirc_op_error(op, "is atomic, so needs an alignment");
}

bool mc_llvm_verify_dereferenceable(mlirc_op *op) {
  return is_pointer(mlirc_op_result_type(op, 0)) ||
         !mlirc_op_property(op, MLIRC_LLVM_PROP(dereferenceable)) ||
         mlirc_op_error(op, "is marked dereferenceable, but doesn't give a pointer");
}

static bool verify_load(mlirc_op *op) {
  return mc_llvm_verify_dereferenceable(op) &&
         verify_access(op, mlirc_op_result_type(op, 0), MLIRC_LLVM_ORDERING_RELEASE);
}

static bool verify_store(mlirc_op *op) {
  return verify_access(op, mlirc_op_operand_type(op, 0), MLIRC_LLVM_ORDERING_ACQUIRE);
}

static bool is_plain_access(mlirc_op *op) {
  return !mlirc_op_property_at(op, ACCESS_VOLATILE) && !mlirc_op_number_at(op, ACCESS_ORDERING);
}

static mlirc_effects load_effects(mlirc_op *op) {
  return is_plain_access(op) ? MLIRC_READS : MLIRC_ANY_EFFECT;
}

static mlirc_effects store_effects(mlirc_op *op) {
  return is_plain_access(op) ? MLIRC_WRITES : MLIRC_ANY_EFFECT;
}

static bool verify_at_least(mlirc_op *op, const char *property, mlirc_llvm_ordering weakest) {
  return mlirc_op_number(op, property) >= weakest || refuse_ordering(op, property);
}

static bool verify_updated_type(mlirc_op *op, mlirc_type *type) {
  switch (mlirc_op_number(op, MLIRC_LLVM_PROP(bin_op))) {
  case MLIRC_LLVM_ATOMIC_XCHG:
    return verify_atomic_type(op, type);
  case MLIRC_LLVM_ATOMIC_FADD:
  case MLIRC_LLVM_ATOMIC_FSUB:
  case MLIRC_LLVM_ATOMIC_FMAX:
  case MLIRC_LLVM_ATOMIC_FMIN:
  case MLIRC_LLVM_ATOMIC_FMAXIMUM:
  case MLIRC_LLVM_ATOMIC_FMINIMUM:
    return (mc_llvm_type_is_float(mc_llvm_scalar_type(type)) && !is_scalable(type)) ||
           mlirc_op_error(op, "needs a float or a fixed vector of floats, but has %s",
                          mlirc_type_text(type));
  default:
    return mlirc_type_is_integer(type, 0)
               ? verify_atomic_type(op, type)
               : mlirc_op_error(op, "needs an integer, but has %s", mlirc_type_text(type));
  }
}

static bool verify_atomicrmw(mlirc_op *op) {
  return verify_updated_type(op, mlirc_op_result_type(op, 0)) &&
         verify_at_least(op, MLIRC_LLVM_PROP(ordering), MLIRC_LLVM_ORDERING_MONOTONIC);
}

static mlirc_type *with_success_flag(mlirc_type *type) {
  mlirc_context *ctx = mlirc_type_context(type);
  return mlirc_llvm_struct_type(ctx, (mlirc_type *[]){type, mlirc_integer_type(ctx, 1)}, 2, false);
}

static bool verify_cmpxchg(mlirc_op *op) {
  uint64_t failure = mlirc_op_number(op, MLIRC_LLVM_PROP(failure_ordering));
  if (failure == MLIRC_LLVM_ORDERING_RELEASE || failure == MLIRC_LLVM_ORDERING_ACQ_REL)
    return refuse_ordering(op, MLIRC_LLVM_PROP(failure_ordering));
  return verify_atomic_type(op, mlirc_op_operand_type(op, 2)) &&
         verify_at_least(op, MLIRC_LLVM_PROP(success_ordering), MLIRC_LLVM_ORDERING_MONOTONIC) &&
         verify_at_least(op, MLIRC_LLVM_PROP(failure_ordering), MLIRC_LLVM_ORDERING_MONOTONIC);
}

static bool verify_fence(mlirc_op *op) {
  return verify_at_least(op, MLIRC_LLVM_PROP(ordering), MLIRC_LLVM_ORDERING_ACQUIRE);
}

// clang-format off
#define ALIGNMENT MAYBE("alignment", &mlirc_is_i64_attr)
#define SYNCSCOPE MAYBE("syncscope", &mlirc_is_string_attr)
#define ACCESS(...)                                                                                \
  [ACCESS_ALIGNMENT] = ALIGNMENT, [ACCESS_ORDERING] = __VA_ARGS__,                                 \
  [ACCESS_VOLATILE] = FLAG("volatile_"), SYNCSCOPE, ALIAS_METADATA
#define LOAD_OR_STORE                                                                              \
  ACCESS(DEFAULTED("ordering", &mc_llvm_is_ordering)), FLAG("nontemporal"), FLAG("invariantGroup")

#define VOLATILE_FORMAT "(`volatile` $volatile_^)? "
#define SYNCSCOPE_FORMAT "(`syncscope` `(` $syncscope^ `)`)? "
#define ATOMIC_FORMAT "(`atomic` " SYNCSCOPE_FORMAT "$ordering^)? "
// clang-format on

const mlirc_op_def mc_llvm_memory_ops[] = {
    {
        .name = "llvm.alloca",
        .summary = "Reserves elements on the stack until the function returns",
        .kind = MLIRC_LLVM_ALLOCA,
        .effects = MLIRC_ALLOCATES,
        .operands = MLIRC_VALUES({"arraySize", &mlirc_is_signless_integer}),
        .results = MLIRC_VALUES({"res", &mc_llvm_is_pointer}),
        .properties = MLIRC_PROPERTIES([ELEMENT_TYPE] = {"elem_type", &mlirc_is_type_attr},
                                       ALIGNMENT, FLAG("inalloca")),
        .parse = parse_alloca,
        .print = print_alloca,
        .verify_contents = verify_alloca,
    },
    {
        .name = "llvm.getelementptr",
        .summary = "The address of an element or member, without touching memory",
        .kind = MLIRC_LLVM_GETELEMENTPTR,
        .fold = mc_llvm_fold_value,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"base", &mc_llvm_is_pointer_like},
                                 MANY("dynamicIndices", &mc_llvm_is_integer_like)),
        .results = MLIRC_VALUES({"res", &mc_llvm_is_pointer_like}),
        .properties =
            MLIRC_PROPERTIES([ELEMENT_TYPE] = {"elem_type", &mlirc_is_type_attr},
                             [GEP_INDICES] = {"rawConstantIndices", &mlirc_is_i32_array_attr},
                             NUMERIC("noWrapFlags", &mc_llvm_is_gep_flags)),
        .format = "custom<NoWrap>($noWrapFlags) `` $base `[` custom<Indices>($dynamicIndices, "
                  "$rawConstantIndices) `]`" FUNCTIONAL_TYPE " `,` $elem_type",
        .directives = MLIRC_DIRECTIVES({"NoWrap", parse_no_wrap, print_no_wrap},
                                       {"Indices", parse_indices, print_indices}),
        .verify_contents = verify_getelementptr,
    },
    {
        .name = "llvm.load",
        .summary = "Reads a value from memory",
        .kind = MLIRC_LLVM_LOAD,
        .effects_of = load_effects,
        .operands = MLIRC_VALUES({"addr", &mc_llvm_is_pointer}),
        .results = MLIRC_VALUES({"res", &mc_llvm_is_loadable}),
        .properties = MLIRC_PROPERTIES(LOAD_OR_STORE, FLAG("invariant"),
                                       MAYBE("dereferenceable", &mc_llvm_is_dereferenceable)),
        .format = VOLATILE_FORMAT
        "$addr " ATOMIC_FORMAT "(`invariant` $invariant^)? "
        "(`invariant_group` $invariantGroup^)? (`dereferenceable` `` $dereferenceable^)? "
        "attr-dict `:` type($addr) `->` type($res)",
        .verify_contents = verify_load,
    },
    {
        .name = "llvm.store",
        .summary = "Writes a value to memory",
        .kind = MLIRC_LLVM_STORE,
        .effects_of = store_effects,
        .operands = MLIRC_VALUES({"value", &mc_llvm_is_loadable}, {"addr", &mc_llvm_is_pointer}),
        .properties = MLIRC_PROPERTIES(LOAD_OR_STORE),
        .format = VOLATILE_FORMAT
        "$value `,` $addr " ATOMIC_FORMAT
        "(`invariant_group` $invariantGroup^)? attr-dict `:` type($value) `,` type($addr)",
        .verify_contents = verify_store,
    },
    {
        .name = "llvm.atomicrmw",
        .summary = "Updates memory in one step, and gives the old value",
        .kind = MLIRC_LLVM_ATOMICRMW,
        .operands =
            MLIRC_VALUES({"ptr", &mc_llvm_is_pointer}, {"val", &mc_llvm_is_atomic_rmw_type}),
        .results = MLIRC_VALUES({"res", &mc_llvm_is_atomic_rmw_type, .type_from = "val"}),
        .properties = MLIRC_PROPERTIES(ACCESS({"ordering", &mc_llvm_is_ordering}),
                                       {"bin_op", &mc_llvm_is_atomic_op}),
        .format = VOLATILE_FORMAT "$bin_op $ptr `,` $val " SYNCSCOPE_FORMAT
                                  "$ordering attr-dict `:` type($ptr) `,` type($val)",
        .verify_contents = verify_atomicrmw,
    },
    {
        .name = "llvm.cmpxchg",
        .summary = "Stores `val` if memory holds `cmp`; gives the old value and whether it did",
        .kind = MLIRC_LLVM_CMPXCHG,
        .operands = MLIRC_VALUES({"ptr", &mc_llvm_is_pointer},
                                 {"cmp", &mc_llvm_is_integer_or_pointer, .type_from = "val"},
                                 {"val", &mc_llvm_is_integer_or_pointer}),
        .results = MLIRC_VALUES(
            {"res", &mc_llvm_is_struct, .type_from = "val", .derive = with_success_flag}),
        .properties = MLIRC_PROPERTIES(ACCESS({"success_ordering", &mc_llvm_is_ordering}),
                                       {"failure_ordering", &mc_llvm_is_ordering}, FLAG("weak")),
        .format = "(`weak` $weak^)? " VOLATILE_FORMAT "$ptr `,` $cmp `,` $val " SYNCSCOPE_FORMAT
                  "$success_ordering $failure_ordering attr-dict `:` type($ptr) `,` type($val)",
        .verify_contents = verify_cmpxchg,
    },
    {
        .name = "llvm.fence",
        .summary = "Orders the memory accesses around it",
        .kind = MLIRC_LLVM_FENCE,
        .properties = MLIRC_PROPERTIES({"ordering", &mc_llvm_is_ordering}, SYNCSCOPE),
        .format = SYNCSCOPE_FORMAT "$ordering attr-dict",
        .verify_contents = verify_fence,
    },
    {
        .name = "llvm.va_arg",
        .summary = "Takes the next variadic argument from a list",
        .kind = MLIRC_LLVM_VA_ARG,
        .effects = MLIRC_WRITES,
        .operands = MLIRC_VALUES({"arg", &mc_llvm_is_pointer}),
        .results = mc_llvm_any_result,
        .format = "$arg" FUNCTIONAL_TYPE,
    },
    {0},
};
