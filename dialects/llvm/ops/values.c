// The other ops that only compute: comparisons, select, and the parts of aggregates and vectors.
#include "ops/ops.h"
#include "ops/simplify.h"

// --- Comparisons ---

// predicate ::= string
static void parse_predicate(mlirc_parser *parser, mlirc_draft *draft, const mlirc_enum_def *def) {
  mlirc_mark mark = mlirc_parser_mark(parser);
  const mlirc_enum_case *found =
      mlirc_enum_find(def, mlirc_string_attr_value(mlirc_parse_quoted(parser)));
  if (found)
    mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(predicate), found->value);
  else
    mlirc_parser_fail(parser, mark, "expected %s", def->description);
}

static void parse_integer_predicate(mlirc_parser *parser, mlirc_draft *draft) {
  parse_predicate(parser, draft, &mc_llvm_icmp_predicates);
}

static void parse_float_predicate(mlirc_parser *parser, mlirc_draft *draft) {
  parse_predicate(parser, draft, &mc_llvm_fcmp_predicates);
}

static void print_predicate(mlirc_printer *printer, mlirc_op *op) {
  const mlirc_enum_def *def = mlirc_llvm_op_kind(op) == MLIRC_LLVM_ICMP ? &mc_llvm_icmp_predicates
                                                                        : &mc_llvm_fcmp_predicates;
  mlirc_print_quoted(printer, mlirc_string_of(mlirc_enum_keyword(def, mlirc_llvm_predicate(op))));
}

// clang-format off
#define COMPARISON(constraint, parse)                                                              \
  .effects = MLIRC_NO_EFFECT,                                                                      \
  .operands = MLIRC_VALUES({"lhs", constraint}, {"rhs", constraint, .type_from = "lhs"}),          \
  .results = MLIRC_VALUES({"res", &mc_llvm_is_i1_like, .type_from = "lhs",                         \
                           .derive = mc_llvm_boolean_like}),                                       \
  .format = "custom<Predicate>($predicate) $lhs `,` $rhs attr-dict `:` type($lhs)",                \
  .directives = MLIRC_DIRECTIVES({"Predicate", parse, print_predicate})
// clang-format on

// --- Aggregates ---

static bool is_llvm_aggregate(mlirc_type *type) {
  return mc_llvm_type_is_aggregate(type) && mc_llvm_is_compatible(type);
}

// As a constraint, the walk over the type is made once, and not for each op.
static const mlirc_type_constraint is_container = {"a struct or array of LLVM types",
                                                   is_llvm_aggregate};

mlirc_type *mc_llvm_member_type(mlirc_type *type, int64_t index) {
  if (index < 0)
    return NULL;
  if (mc_llvm_type_is(type, MLIRC_LLVM_TYPE_ARRAY))
    return (uint64_t)index < mlirc_llvm_array_length(type) ? mlirc_llvm_array_element(type) : NULL;
  if (mc_llvm_type_is(type, MLIRC_LLVM_TYPE_STRUCT) &&
      (uint64_t)index < mlirc_llvm_struct_field_count(type))
    return mlirc_llvm_struct_field(type, (size_t)index);
  return NULL;
}

// NULL, with the reason in `fault`, if there is no such position.
static mlirc_type *type_at(mlirc_type *type, mlirc_attr *position, const char **fault) {
  for (size_t i = 0, count = mlirc_dense_array_count(position); i < count; i++) {
    int64_t index = mlirc_dense_array_integer(position, i);
    mlirc_type *member = mc_llvm_member_type(type, index);
    if (!member) {
      *fault = mlirc_format(mlirc_type_context(type), "%s has no member %" PRId64,
                            mlirc_type_text(type), index);
      return NULL;
    }
    type = member;
  }
  return type;
}

static mlirc_type *implied_member_type(mlirc_parser *parser, mlirc_draft *draft) {
  const char *fault = NULL;
  mlirc_attr *position = mlirc_draft_property(draft, MLIRC_LLVM_PROP(position));
  if (!mlirc_attr_satisfies(position, &mlirc_is_i64_array_attr))
    mlirc_parser_fail(parser, mlirc_parser_op_mark(parser), "the position must be an array<i64>");
  mlirc_type *type = type_at(mlirc_parser_operand_type(parser, "container", 0), position, &fault);
  if (!type)
    mlirc_parser_fail(parser, mlirc_parser_mark(parser), "invalid position: %s", fault);
  return type;
}

static void infer_extracted(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_draft_add_result(draft, implied_member_type(parser, draft));
}

static void infer_inserted(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_parser_add_operand_type(parser, "value", implied_member_type(parser, draft));
}

static void print_nothing(mlirc_printer *printer, mlirc_op *op) {
  (void)printer;
  (void)op;
}

static bool verify_member(mlirc_op *op, mlirc_type *given) {
  const char *fault = NULL;
  mlirc_type *member =
      type_at(mlirc_op_operand_type(op, 0), mlirc_llvm_member_position(op), &fault);
  if (!member)
    return mlirc_op_error(op, "has an invalid position: %s", fault);
  return member == given || mlirc_op_error(op, "names a member of type %s, not %s",
                                           mlirc_type_text(member), mlirc_type_text(given));
}

static bool verify_extractvalue(mlirc_op *op) {
  return verify_member(op, mlirc_op_result_type(op, 0));
}

static bool verify_insertvalue(mlirc_op *op) {
  return verify_member(op, mlirc_op_operand_type(op, 1));
}

static const mlirc_property_def member_position[] = {
    [MEMBER_POSITION] = {"position", &mlirc_is_i64_array_attr}, {0}};

// --- Vectors ---

static mlirc_type *lane_type(mlirc_type *vector) {
  return is_vector(vector) ? mlirc_type_element(vector) : NULL;
}

// The operands' type, from which the mask gives the result's.
static void parse_shuffled(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_mark mark = mlirc_parser_mark(parser);
  mlirc_type *vector = mlirc_parse_type(parser);
  mlirc_parser_add_operand_type(parser, "v1", vector);
  mlirc_attr *mask = mlirc_draft_property(draft, MLIRC_LLVM_PROP(mask));
  if (!mc_llvm_type_is_vector(vector))
    mlirc_parser_fail(parser, mark, "only LLVM vectors can be shuffled");
  if (!mlirc_attr_satisfies(mask, &mlirc_is_i32_array_attr) || !mlirc_dense_array_count(mask))
    mlirc_parser_fail(parser, mlirc_parser_op_mark(parser), "the mask must list at least one lane");
  mlirc_draft_add_result(draft, mlirc_vector_type(mlirc_type_element(vector),
                                                  (int64_t)mlirc_dense_array_count(mask),
                                                  is_scalable(vector)));
}

static void print_shuffled(mlirc_printer *printer, mlirc_op *op) {
  mlirc_print_type(printer, mlirc_op_operand_type(op, 0));
}

static bool verify_shufflevector(mlirc_op *op) {
  if (!is_scalable(mlirc_op_operand_type(op, 0)))
    return true;
  mlirc_attr *mask = mlirc_op_property(op, MLIRC_LLVM_PROP(mask));
  for (size_t i = 0; i < mlirc_dense_array_count(mask); i++)
    if (mlirc_dense_array_integer(mask, i))
      return mlirc_op_error(op, "can only splat a scalable vector, with a mask of zeros");
  return true;
}

const mlirc_op_def mc_llvm_value_ops[] = {
    {
        .name = "llvm.fneg",
        .summary = "Flips the sign of a float",
        .kind = MLIRC_LLVM_FNEG,
        .traits = MLIRC_SAME_OPERANDS_AND_RESULT_TYPE,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"operand", &mc_llvm_is_float_like}),
        .results = MLIRC_VALUES({"res", &mc_llvm_is_float_like}),
        .properties = mc_llvm_fastmath_only,
        .format = "$operand attr-dict `:` type($res)",
    },
    {
        .name = "llvm.icmp",
        .summary = "Compares integers or pointers",
        .kind = MLIRC_LLVM_ICMP,
        .fold = mc_llvm_fold_value,
        .properties =
            MLIRC_PROPERTIES([COMPARISON_PREDICATE] = {"predicate", &mc_llvm_is_icmp_predicate}),
        COMPARISON(&mc_llvm_is_integer_or_pointer_like, parse_integer_predicate),
    },
    {
        .name = "llvm.fcmp",
        .summary = "Compares floats",
        .kind = MLIRC_LLVM_FCMP,
        .properties =
            MLIRC_PROPERTIES([COMPARISON_PREDICATE] = {"predicate", &mc_llvm_is_fcmp_predicate},
                             FASTMATH),
        COMPARISON(&mc_llvm_is_float_like, parse_float_predicate),
    },
    {
        .name = "llvm.select",
        .summary = "Picks one of two values without branching",
        .kind = MLIRC_LLVM_SELECT,
        .fold = mc_llvm_fold_value,
        .effects = MLIRC_NO_EFFECT,
        .operands =
            MLIRC_VALUES({"condition", &mc_llvm_is_i1_like}, {"trueValue", &mc_llvm_is_type},
                         {"falseValue", &mc_llvm_is_type, .type_from = "trueValue"}),
        .results = MLIRC_VALUES({"res", &mc_llvm_is_type, .type_from = "trueValue"}),
        .properties = mc_llvm_fastmath_only,
        .format = "$condition `,` $trueValue `,` $falseValue attr-dict `:` type($condition) `,` "
                  "type($trueValue)",
    },
    {
        .name = "llvm.freeze",
        .summary = "Turns undef or poison into some fixed value",
        .kind = MLIRC_LLVM_FREEZE,
        .traits = MLIRC_SAME_OPERANDS_AND_RESULT_TYPE,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"val", &mc_llvm_is_type}),
        .results = mc_llvm_any_result,
        .format = "$val attr-dict `:` type($val)",
    },
    {
        .name = "llvm.extractvalue",
        .summary = "A member of a struct or array",
        .kind = MLIRC_LLVM_EXTRACTVALUE,
        .fold = mc_llvm_fold_value,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"container", &is_container}),
        .results = mc_llvm_any_result,
        .properties = member_position,
        .format = "$container `` $position attr-dict `:` type($container) "
                  "custom<Inferred>(type($res))",
        .directives = MLIRC_DIRECTIVES({"Inferred", infer_extracted, print_nothing}),
        .verify_contents = verify_extractvalue,
    },
    {
        .name = "llvm.insertvalue",
        .summary = "A struct or array with one member replaced",
        .kind = MLIRC_LLVM_INSERTVALUE,
        .fold = mc_llvm_fold_value,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"container", &is_container}, {"value", &mc_llvm_is_primitive}),
        .results = MLIRC_VALUES({"res", &is_container, .type_from = "container"}),
        .properties = member_position,
        .format = "$value `,` $container `` $position attr-dict `:` type($container) "
                  "custom<Inferred>(type($value))",
        .directives = MLIRC_DIRECTIVES({"Inferred", infer_inserted, print_nothing}),
        .verify_contents = verify_insertvalue,
    },
    {
        .name = "llvm.extractelement",
        .summary = "A lane of a vector",
        .kind = MLIRC_LLVM_EXTRACTELEMENT,
        .effects = MLIRC_NO_EFFECT,
        .operands =
            MLIRC_VALUES({"vector", &mc_llvm_is_vector}, {"position", &mlirc_is_signless_integer}),
        .results =
            MLIRC_VALUES({"res", &mc_llvm_is_type, .type_from = "vector", .derive = lane_type}),
        .format = "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)",
    },
    {
        .name = "llvm.insertelement",
        .summary = "A vector with one lane replaced",
        .kind = MLIRC_LLVM_INSERTELEMENT,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES(
            {"vector", &mc_llvm_is_vector},
            {"value", &mc_llvm_is_primitive, .type_from = "vector", .derive = lane_type},
            {"position", &mlirc_is_signless_integer}),
        .results = MLIRC_VALUES({"res", &mc_llvm_is_vector, .type_from = "vector"}),
        .format = "$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` "
                  "type($vector)",
    },
    {
        .name = "llvm.shufflevector",
        .summary = "A vector of lanes picked from two others; -1 picks poison",
        .kind = MLIRC_LLVM_SHUFFLEVECTOR,
        .effects = MLIRC_NO_EFFECT,
        .operands =
            MLIRC_VALUES({"v1", &mc_llvm_is_vector}, {"v2", &mc_llvm_is_vector, .type_from = "v1"}),
        .results = MLIRC_VALUES({"res", &mc_llvm_is_vector}),
        .properties = MLIRC_PROPERTIES({"mask", &mlirc_is_i32_array_attr}),
        .format = "$v1 `,` $v2 $mask attr-dict `:` custom<Type>(type($v1), type($res)) ` `",
        .directives = MLIRC_DIRECTIVES({"Type", parse_shuffled, print_shuffled}),
        .verify_contents = verify_shufflevector,
    },
    {
        .name = "llvm.ptrauth",
        .summary = "A constant address that is signed with a constant key and discriminators",
        .kind = MLIRC_LLVM_PTRAUTH,
        .is_extension = true,
        .effects = MLIRC_NO_EFFECT,
        .operands = MLIRC_VALUES({"ptr", &mc_llvm_is_pointer}, {"key", &mlirc_is_i32},
                                 {"discriminator", &mlirc_is_i64},
                                 {"addrDiscriminator", &mc_llvm_is_pointer}),
        .results = MLIRC_VALUES({"res", &mc_llvm_is_pointer, .type_from = "ptr"}),
        .format = "operands attr-dict `:` type($ptr) `,` type($addrDiscriminator)",
    },
    {0},
};
