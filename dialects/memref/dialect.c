// The `memref` dialect, and the constraints and rules that several of its ops have.
#include "bits.h"
#include "ops.h"

#include <mlirc/arith.h>

#include <mlirc/ub.h>

// --- Constraints ---

static bool is_index(mlirc_type *type) { return mlirc_type_kind_of(type) == MLIRC_TYPE_INDEX; }
static bool is_memref(mlirc_type *type) { return mlirc_type_is_memref(type); }
static bool is_ranked(mlirc_type *type) { return memref_is_ranked(type); }
static bool is_strided(mlirc_type *type) { return mlirc_memref_type_strides(type); }

bool mc_memref_is_alignment(mlirc_attr *attr) {
  int64_t bytes =
      mlirc_attr_kind_of(attr) == MLIRC_ATTR_INTEGER ? mlirc_integer_attr_signed(attr) : 0;
  return bytes > 0 && is_power_of_two((uint64_t)bytes);
}

const mlirc_type_constraint mc_memref_index = {"an index", is_index, mlirc_index_type};
const mlirc_type_constraint mc_memref_any = {"a memref", is_memref};
const mlirc_type_constraint mc_memref_ranked = {"a memref of known rank", is_ranked};
const mlirc_type_constraint mc_memref_strided = {"a memref with strides", is_strided};
const mlirc_attr_constraint mc_memref_alignment = {
    "an i64 that is a power of two", .integer_width = 64, .accepts = mc_memref_is_alignment};

// --- Rules ---

bool mc_memref_verify_same_element(mlirc_op *op, mlirc_type *from, mlirc_type *to) {
  return mlirc_type_element(from) == mlirc_type_element(to) ||
         mlirc_op_error(op, "needs the same element type in %s and %s", mlirc_type_text(from),
                        mlirc_type_text(to));
}

bool mc_memref_verify_shapes_agree(mlirc_op *op, mlirc_type *from, mlirc_type *to) {
  if (!memref_is_ranked(from) || !memref_is_ranked(to))
    return true;
  bool agree = mlirc_type_rank(from) == mlirc_type_rank(to);
  for (size_t i = 0; agree && i < mlirc_type_rank(from); i++)
    agree = sizes_may_agree(mlirc_type_dimension(from, i), mlirc_type_dimension(to, i));
  return agree || mlirc_op_error(op, "needs shapes that can be equal, unlike those of %s and %s",
                                 mlirc_type_text(from), mlirc_type_text(to));
}

size_t mc_memref_dynamic_size_count(const mlirc_type *type) {
  size_t count = 0;
  for (size_t i = 0; i < mlirc_type_rank(type); i++)
    count += mlirc_type_dimension(type, i) == MLIRC_DYNAMIC_SIZE;
  return count;
}

// --- Hooks ---

void mc_memref_name_result(mlirc_printer *printer, mlirc_op *op) {
  mlirc_printer_name_result(printer, 0, mlirc_hook_data(mlirc_op_context(op)));
}

static mlirc_effects effects_on_memrefs(mlirc_op *op, size_t operand) {
  return mlirc_type_is_memref(mlirc_op_operand_type(op, operand)) ? mlirc_op_effects(op)
                                                                  : MLIRC_NO_EFFECT;
}

static const mlirc_operand_effect_methods memref_effects = {.effects_on = effects_on_memrefs};

const mlirc_implementation mc_memref_keeps_no_address[] = {
    {&mlirc_operand_effect_interface, &memref_effects},
    {0},
};

// --- The dialect ---

static const mlirc_op_def *const tables[] = {mc_memref_buffer_ops, mc_memref_access_ops,
                                             mc_memref_query_ops, mc_memref_view_ops, NULL};

const mlirc_dialect_def mlirc_memref_dialect = {
    .name = "memref",
    .summary = "Buffers with a shape, and views of them",
    .ops = tables,
    .dependencies = MLIRC_POINTERS(mlirc_dialect_def, &mlirc_arith_dialect, &mlirc_ub_dialect),
    .is_partial = true,
    .interfaces = MLIRC_IMPLEMENTS({&mlirc_inlining_interface, &mc_memref_inlining},
                                   {&mlirc_canonical_interface, &mc_memref_canonical},
                                   {&mlirc_access_interface, &mc_memref_access_methods},
                                   {&mlirc_slot_interface, &mc_memref_slot_methods},
                                   {&mlirc_split_interface, &mc_memref_split_methods},
                                   {&mlirc_speculation_interface, &mc_memref_speculation_methods}),
    .may_be_abandoned = true,
    .has_pure_syntax = true,
    .mirrors_mlir = true,
};

const mlirc_op_def *mc_memref_op_def(mlirc_memref_kind kind) {
  const mlirc_op_def *const *table = tables;
  while (table[1] && table[1]->kind <= (int)kind)
    table++;
  return *table + ((int)kind - (*table)->kind);
}

mlirc_memref_kind mlirc_memref_kind_of(const mlirc_op *op) {
  return op && mlirc_op_dialect(op) == &mlirc_memref_dialect
             ? (mlirc_memref_kind)mlirc_op_def_of(op)->kind
             : MLIRC_MEMREF_FOREIGN;
}

uint64_t mlirc_memref_alignment(const mlirc_op *op) {
  switch (mlirc_memref_kind_of(op)) {
  case MLIRC_MEMREF_ALLOC:
  case MLIRC_MEMREF_ALLOCA:
  case MLIRC_MEMREF_GLOBAL:
  case MLIRC_MEMREF_LOAD:
  case MLIRC_MEMREF_STORE:
  case MLIRC_MEMREF_ASSUME_ALIGNMENT:
    return mlirc_op_number_at(op, MEMREF_ALIGNMENT);
  default:
    return 0;
  }
}
