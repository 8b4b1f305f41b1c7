// `ub.poison` and `ub.unreachable`.
#include <mlirc/interfaces.h>
#include <mlirc/ub.h>

static const mlirc_attr_def attrs[] = {{"ub.poison", "Poison, of any type"}, {0}};
static const mlirc_attr_constraint is_poison = {"#ub.poison", .def = attrs};

static bool fold_poison(mlirc_op *op, mlirc_attr *const *operands, mlirc_folded *results) {
  (void)operands;
  results->constant = mlirc_op_property_at(op, 0);
  return true;
}

static const mlirc_op_def ops[] = {
    {
        "ub.poison",
        "A value that poisons what is computed from it, as LLVM's poison does",
        MLIRC_UB_POISON,
        .traits = MLIRC_CONSTANT_LIKE,
        .effects = MLIRC_NO_EFFECT,
        .results = MLIRC_VALUES({"result"}),
        .properties = MLIRC_PROPERTIES({"value", &is_poison, MLIRC_DEFAULTED}),
        .format = "attr-dict (`<` qualified($value)^ `>`)? `:` type($result)",
        .fold = fold_poison,
    },
    {
        "ub.unreachable",
        "Ends a block that never runs",
        MLIRC_UB_UNREACHABLE,
        .traits = MLIRC_TERMINATOR,
        .format = "attr-dict",
    },
    {0},
};

mlirc_ub_kind mlirc_ub_op_kind(const mlirc_op *op) {
  if (!op || mlirc_op_dialect(op) != &mlirc_ub_dialect)
    return MLIRC_UB_FOREIGN;
  return (mlirc_ub_kind)mlirc_op_def_of(op)->kind;
}

mlirc_attr *mlirc_ub_poison_attr(mlirc_context *ctx) { return mlirc_attr_get(ctx, attrs, NULL, 0); }

bool mlirc_ub_is_poison(const mlirc_attr *attr) { return attr && mlirc_attr_def_of(attr) == attrs; }

mlirc_value *mlirc_ub_build_poison(mlirc_builder *builder, mlirc_type *type) {
  mlirc_draft *draft = mlirc_build_by_def(builder, &ops[MLIRC_UB_POISON - 1]);
  mlirc_draft_add_result(draft, type);
  return mlirc_op_result(mlirc_draft_finish(draft), 0);
}

mlirc_op *mlirc_ub_build_unreachable(mlirc_builder *builder) {
  return mlirc_draft_finish(mlirc_build_by_def(builder, &ops[MLIRC_UB_UNREACHABLE - 1]));
}

static mlirc_op *materialize(mlirc_builder *builder, mlirc_attr *value, mlirc_type *type) {
  mlirc_value *poison = mlirc_ub_is_poison(value) ? mlirc_ub_build_poison(builder, type) : NULL;
  return poison ? mlirc_value_op(poison) : NULL;
}

static const mlirc_constant_methods constant_methods = {.build = materialize};

const mlirc_dialect_def mlirc_ub_dialect = {
    .name = "ub",
    .summary = "Undefined behaviour",
    .ops = MLIRC_POINTERS(mlirc_op_def, ops),
    .attrs = MLIRC_POINTERS(mlirc_attr_def, attrs),
    .is_partial = true,
    .interfaces = MLIRC_IMPLEMENTS({&mlirc_constant_interface, &constant_methods}),
    .may_be_abandoned = true,
    .has_pure_syntax = true,
    .mirrors_mlir = true,
};
