// The ops that read and write elements.
#include "ops.h"

enum { ACCESS_NONTEMPORAL = MEMREF_ALIGNMENT + 1 };
enum { ATOMIC_KIND };

size_t mlirc_memref_accessed_operand(const mlirc_op *access) {
  return mlirc_memref_kind_of(access) != MLIRC_MEMREF_LOAD;
}

bool mlirc_memref_is_nontemporal(const mlirc_op *access) {
  mlirc_memref_kind kind = mlirc_memref_kind_of(access);
  return (kind == MLIRC_MEMREF_LOAD || kind == MLIRC_MEMREF_STORE) &&
         mlirc_op_number_at(access, ACCESS_NONTEMPORAL);
}

mlirc_memref_atomic_kind mlirc_memref_atomic_kind_of(const mlirc_op *atomic) {
  return (mlirc_memref_atomic_kind)mlirc_op_number_at(atomic, ATOMIC_KIND);
}

// --- Rules ---

static bool verify_indices(mlirc_op *op) {
  size_t memref = mlirc_memref_accessed_operand(op);
  mlirc_type *type = mlirc_op_operand_type(op, memref);
  size_t count = mlirc_op_operand_count(op) - memref - 1;
  return count == mlirc_type_rank(type) ||
         mlirc_op_error(op, "needs an index for each dimension of %s, but has %zu",
                        mlirc_type_text(type), count);
}

static const mlirc_enum_def atomic_kinds = {
    "an atomic operation",
    MLIRC_CASES({"addf", MLIRC_MEMREF_ATOMIC_ADDF}, {"addi", MLIRC_MEMREF_ATOMIC_ADDI},
                {"andi", MLIRC_MEMREF_ATOMIC_ANDI}, {"assign", MLIRC_MEMREF_ATOMIC_ASSIGN},
                {"maximumf", MLIRC_MEMREF_ATOMIC_MAXIMUMF},
                {"maxnumf", MLIRC_MEMREF_ATOMIC_MAXNUMF}, {"maxs", MLIRC_MEMREF_ATOMIC_MAXS},
                {"maxu", MLIRC_MEMREF_ATOMIC_MAXU}, {"minimumf", MLIRC_MEMREF_ATOMIC_MINIMUMF},
                {"minnumf", MLIRC_MEMREF_ATOMIC_MINNUMF}, {"mins", MLIRC_MEMREF_ATOMIC_MINS},
                {"minu", MLIRC_MEMREF_ATOMIC_MINU}, {"mulf", MLIRC_MEMREF_ATOMIC_MULF},
                {"muli", MLIRC_MEMREF_ATOMIC_MULI}, {"ori", MLIRC_MEMREF_ATOMIC_ORI},
                {"xori", MLIRC_MEMREF_ATOMIC_XORI}),
};

static bool is_float(mlirc_type *type) { return mlirc_type_kind_of(type) == MLIRC_TYPE_FLOAT; }

// The keyword of an operation on floats ends in `f`.
static bool verify_atomic(mlirc_op *op) {
  mlirc_memref_atomic_kind kind = mlirc_memref_atomic_kind_of(op);
  const char *keyword = mlirc_enum_keyword(&atomic_kinds, kind);
  bool wants_float = keyword[strlen(keyword) - 1] == 'f';
  mlirc_type *type = mlirc_op_result_type(op, 0);
  if (kind != MLIRC_MEMREF_ATOMIC_ASSIGN && wants_float != is_float(type))
    return mlirc_op_error(op, "needs %s for '%s', not %s", wants_float ? "a float" : "an integer",
                          keyword, mlirc_type_text(type));
  return verify_indices(op);
}

static bool verify_copy(mlirc_op *op) {
  mlirc_type *source = mlirc_op_operand_type(op, 0);
  mlirc_type *target = mlirc_op_operand_type(op, 1);
  return mc_memref_verify_same_element(op, source, target) &&
         mc_memref_verify_shapes_agree(op, source, target);
}

// --- Effects ---

static mlirc_effects effects_of_store_on(mlirc_op *op, size_t operand) {
  if (operand == mlirc_memref_accessed_operand(op))
    return MLIRC_WRITES;
  return operand ? MLIRC_NO_EFFECT : MLIRC_ANY_EFFECT;
}

static mlirc_effects effects_of_copy_on(mlirc_op *op, size_t operand) {
  (void)op;
  return operand ? MLIRC_WRITES : MLIRC_READS;
}

static const mlirc_operand_effect_methods store_effects = {.effects_on = effects_of_store_on};
static const mlirc_operand_effect_methods copy_effects = {.effects_on = effects_of_copy_on};

// --- Descriptors ---

static mlirc_type *element_of(mlirc_type *type) {
  return memref_is_ranked(type) ? mlirc_type_element(type) : NULL;
}

static bool is_scalar(mlirc_type *type) { return mlirc_type_is_integer(type, 0) || is_float(type); }

static const mlirc_type_constraint scalar = {"a signless integer or a float", is_scalar};
static const mlirc_attr_constraint atomic_kind = {"an atomic operation", .integer_width = 64,
                                                  .enumeration = &atomic_kinds};

// clang-format off
#define ELEMENT(name, constraint) {name, constraint, .type_from = "memref", .derive = element_of}
// clang-format on
#define PLACE {"memref", &mc_memref_ranked}, INDICES("indices")
#define HINTS                                                                                      \
  MLIRC_PROPERTIES(OPTIONAL_ALIGNMENT,                                                             \
                   {"nontemporal", &mlirc_is_bool_attr, MLIRC_OPTIONAL, .hides_default = true})

const mlirc_op_def mc_memref_access_ops[] = {
    {
        .name = "memref.load",
        .summary = "Reads an element",
        .kind = MLIRC_MEMREF_LOAD,
        .effects = MLIRC_READS,
        .operands = MLIRC_VALUES(PLACE),
        .results = MLIRC_VALUES(ELEMENT("result", NULL)),
        .properties = HINTS,
        .format = "$memref `[` $indices `]` attr-dict `:` type($memref)",
        .verify_contents = verify_indices,
        .interfaces = mc_memref_keeps_no_address,
    },
    {
        .name = "memref.store",
        .summary = "Writes an element",
        .kind = MLIRC_MEMREF_STORE,
        .effects = MLIRC_WRITES,
        .operands = MLIRC_VALUES(ELEMENT("value", NULL), PLACE),
        .properties = HINTS,
        .format = "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)",
        .verify_contents = verify_indices,
        .interfaces = MLIRC_IMPLEMENTS({&mlirc_operand_effect_interface, &store_effects}),
    },
    {
        // It also orders the accesses to other memory around it.
        .name = "memref.atomic_rmw",
        .summary = "Combines an element with a value in one step, and gives the old element",
        .kind = MLIRC_MEMREF_ATOMIC_RMW,
        .effects = MLIRC_ANY_EFFECT,
        .operands = MLIRC_VALUES(ELEMENT("value", &scalar), PLACE),
        .results = MLIRC_VALUES({"result", &scalar, .type_from = "value"}),
        .properties = MLIRC_PROPERTIES({"kind", &atomic_kind}),
        .format = "$kind $value `,` $memref `[` $indices `]` attr-dict `:` "
                  "`(` type($value) `,` type($memref) `)` `->` type($result)",
        .verify_contents = verify_atomic,
        .interfaces = MLIRC_IMPLEMENTS({&mlirc_operand_effect_interface, &store_effects}),
    },
    {
        .name = "memref.copy",
        .summary = "Copies every element to a memref of the same shape, with any layout",
        .kind = MLIRC_MEMREF_COPY,
        .effects = MLIRC_WRITES,
        .operands = MLIRC_VALUES({"source", &mc_memref_any}, {"target", &mc_memref_any}),
        .format = "$source `,` $target attr-dict `:` type($source) `to` type($target)",
        .verify_contents = verify_copy,
        .interfaces = MLIRC_IMPLEMENTS({&mlirc_operand_effect_interface, &copy_effects}),
    },
    {0},
};
