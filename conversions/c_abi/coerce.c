// Coercion goes through a temporary: the value is stored as C lays it out, and the pieces are
// loaded from there. LLVM's optimizer turns that into shifts and casts.
#include "coerce.h"

// Stands in the `rawConstantIndices` of a getelementptr for an operand.
#define DYNAMIC_INDEX INT32_MIN

// --- Ops ---

static mlirc_draft *start(coercer *coercer, const char *name, mlirc_value *operand,
                          mlirc_type *result) {
  mlirc_draft *draft = mlirc_build(coercer->builder, name);
  if (operand)
    mlirc_draft_add_operand(draft, NULL, operand);
  if (result)
    mlirc_draft_add_result(draft, result);
  return draft;
}

static mlirc_value *finish(mlirc_draft *draft) {
  return mlirc_op_result(mlirc_draft_finish(draft), 0);
}

void mc_emit_statement(coercer *coercer, const char *name, mlirc_value *operand) {
  mlirc_draft_finish(start(coercer, name, operand, NULL));
}

static mlirc_value *finish_at_position(coercer *coercer, mlirc_draft *draft, uint64_t position) {
  mlirc_type *i64 = mlirc_integer_type(coercer->ctx, 64);
  mlirc_draft_set_property(draft, "position", mlirc_dense_array_attr(i64, &position, 1));
  return finish(draft);
}

static mlirc_value *extract(coercer *coercer, mlirc_value *whole, uint64_t index,
                            mlirc_type *type) {
  return finish_at_position(coercer, start(coercer, "llvm.extractvalue", whole, type), index);
}

static mlirc_value *insert(coercer *coercer, mlirc_value *whole, uint64_t index,
                           mlirc_value *part) {
  mlirc_draft *draft = start(coercer, "llvm.insertvalue", whole, mlirc_value_type(whole));
  mlirc_draft_add_operand(draft, NULL, part);
  return finish_at_position(coercer, draft, index);
}

static mlirc_value *zero(coercer *coercer, mlirc_type *type) {
  return finish(start(coercer, "llvm.mlir.zero", NULL, type));
}

static mlirc_value *resize(coercer *coercer, mlirc_value *from, mlirc_type *type, bool is_signed) {
  if (mlirc_value_type(from) == type)
    return from;
  bool narrows = mlirc_type_width(type) < mlirc_type_width(mlirc_value_type(from));
  const char *name = narrows ? "llvm.trunc" : is_signed ? "llvm.sext" : "llvm.zext";
  return finish(start(coercer, name, from, type));
}

// --- Memory ---

typedef struct place {
  mlirc_value *base;
  uint64_t alignment; // of the base
  uint64_t offset;
} place;

static place place_after(place at, uint64_t offset) {
  at.offset += offset;
  return at;
}

static mlirc_value *constant(mlirc_builder *builder, int64_t number) {
  mlirc_type *i64 = mlirc_integer_type(mlirc_builder_context(builder), 64);
  mlirc_draft *draft = mlirc_build(builder, "llvm.mlir.constant");
  mlirc_draft_set_property(draft, "value", mlirc_integer_attr(i64, number));
  mlirc_draft_add_result(draft, i64);
  return finish(draft);
}

static mlirc_value *address_of(coercer *coercer, place at) {
  if (!at.offset)
    return at.base;
  mlirc_context *ctx = coercer->ctx;
  mlirc_draft *draft = mlirc_build(coercer->builder, "llvm.getelementptr");
  mlirc_draft_add_operand(draft, "base", at.base);
  // A constant index has only 29 bits.
  int32_t index = at.offset < 1 << 28 ? (int32_t)at.offset : DYNAMIC_INDEX;
  if (index == DYNAMIC_INDEX)
    mlirc_draft_add_operand(draft, "dynamicIndices",
                            constant(coercer->builder, (int64_t)at.offset));
  mlirc_draft_set_property(draft, "rawConstantIndices",
                           mlirc_dense_array_attr(mlirc_integer_type(ctx, 32), &index, 1));
  mlirc_draft_set_property(draft, "elem_type", mlirc_type_attr(mlirc_integer_type(ctx, 8)));
  mlirc_draft_add_result(draft, mlirc_value_type(at.base));
  return finish(draft);
}

static uint64_t alignment_at(place at) {
  uint64_t bits = at.alignment | at.offset;
  return bits & (~bits + 1);
}

static void store(coercer *coercer, mlirc_value *value, place at) {
  mlirc_value *address = address_of(coercer, at);
  mlirc_draft *draft = start(coercer, "llvm.store", value, NULL);
  mlirc_draft_add_operand(draft, NULL, address);
  mlirc_draft_set_number(draft, "alignment", alignment_at(at));
  mlirc_draft_finish(draft);
}

static mlirc_value *load(coercer *coercer, mlirc_type *type, place at) {
  mlirc_draft *draft = start(coercer, "llvm.load", address_of(coercer, at), type);
  mlirc_draft_set_number(draft, "alignment", alignment_at(at));
  return finish(draft);
}

static uint64_t llvm_size(coercer *coercer, mlirc_type *type) {
  return mc_llvm_layout(coercer->types, type)->size;
}

mlirc_type *mc_memory_type(coercer *coercer, const c_value *value) {
  const mlirc_abi_passing *passing = value->passing;
  uint64_t size = value->view.type->size;
  for (size_t i = 0; i < passing->piece_count; i++) {
    uint64_t end =
        passing->pieces[i].offset + llvm_size(coercer, mc_piece_type(coercer->ctx, value, i));
    size = end > size ? end : size;
  }
  if (!value->view.is_stated && value->view.same_layout && size == value->view.type->size)
    return value->type;
  return mlirc_llvm_array_type(mlirc_integer_type(coercer->ctx, 8), size);
}

static uint64_t temporary_alignment(const c_value *value) {
  uint32_t own = value->view.type->alignment;
  return value->passing->alignment > own ? value->passing->alignment : own;
}

mlirc_value *mc_temporary(coercer *coercer, const c_value *value) {
  mlirc_builder *builder = coercer->entry_builder;
  mlirc_region *region = mlirc_block_region(mlirc_builder_block(coercer->builder));
  mlirc_block *entry = mlirc_region_entry(region);
  if (!coercer->one || mlirc_value_block(coercer->one) != entry) {
    mlirc_builder_locate_at(builder, mlirc_region_op(region));
    mlirc_builder_before(builder, mlirc_block_first_op(entry));
    coercer->one = constant(builder, 1);
    coercer->last_temporary = mlirc_value_op(coercer->one);
  }
  mlirc_builder_before(builder, mlirc_op_next(coercer->last_temporary));
  mlirc_draft *draft = mlirc_build(builder, "llvm.alloca");
  mlirc_draft_add_operand(draft, "arraySize", coercer->one);
  mlirc_draft_set_property(draft, "elem_type", mlirc_type_attr(mc_memory_type(coercer, value)));
  mlirc_draft_set_number(draft, "alignment", temporary_alignment(value));
  mlirc_draft_add_result(draft, mlirc_llvm_pointer_type(coercer->ctx, 0));
  coercer->last_temporary = mlirc_draft_finish(draft);
  return mlirc_op_result(coercer->last_temporary, 0);
}

// --- Values, part by part ---

// A value, or a part of one, and where it lies. With no C type, it lies as LLVM lays it out.
typedef struct part {
  mlirc_type *type;
  const mlirc_abi_type *c;
  place at;
} part;

static part whole_value(const c_value *value, place at) {
  const mlirc_abi_type *c = value->view.same_layout ? NULL : value->view.type;
  // An array is passed as the only field of a struct.
  if (c && mlirc_llvm_type_kind_of(value->type) == MLIRC_LLVM_TYPE_ARRAY)
    c = c->record->fields[0].type;
  return (part){value->type, c, at};
}

static uint64_t part_count(coercer *coercer, part whole) {
  if (!llvm_size(coercer, whole.type))
    return 0;
  return mlirc_llvm_type_kind_of(whole.type) == MLIRC_LLVM_TYPE_ARRAY
             ? mlirc_llvm_array_length(whole.type)
             : mlirc_llvm_struct_field_count(whole.type);
}

static part part_of(coercer *coercer, part whole, uint64_t index) {
  const mlirc_abi_type *c = whole.c;
  if (mlirc_llvm_type_kind_of(whole.type) == MLIRC_LLVM_TYPE_ARRAY) {
    mlirc_type *element = mlirc_llvm_array_element(whole.type);
    uint64_t stride = c ? c->element->size : llvm_size(coercer, element);
    return (part){element, c ? c->element : NULL, place_after(whole.at, index * stride)};
  }
  uint64_t offset =
      c ? c->bit_offsets[index] / 8 : mc_llvm_layout(coercer->types, whole.type)->offsets[index];
  return (part){mlirc_llvm_struct_field(whole.type, (size_t)index),
                c ? c->record->fields[index].type : NULL, place_after(whole.at, offset)};
}

// C reads a bool as a whole byte, of which LLVM's store of an i1 promises only one bit.
static mlirc_type *stored_type(coercer *coercer, mlirc_type *type) {
  return mlirc_type_is_integer(type, 1) ? mlirc_integer_type(coercer->ctx, 8) : type;
}

static void store_parts(coercer *coercer, mlirc_value *value, part whole) {
  if (!llvm_is_aggregate(whole.type)) {
    store(coercer, resize(coercer, value, stored_type(coercer, whole.type), false), whole.at);
    return;
  }
  for (uint64_t i = 0, count = part_count(coercer, whole); i < count; i++) {
    part inner = part_of(coercer, whole, i);
    mlirc_value *field = extract(coercer, value, i, inner.type);
    // A field that was never set is poison, which would spoil the others in its piece.
    if (count > 1 && !llvm_is_aggregate(inner.type))
      field = finish(start(coercer, "llvm.freeze", field, inner.type));
    store_parts(coercer, field, inner);
  }
}

static mlirc_value *load_parts(coercer *coercer, part whole) {
  if (!llvm_is_aggregate(whole.type))
    return resize(coercer, load(coercer, stored_type(coercer, whole.type), whole.at), whole.type,
                  false);
  mlirc_value *value = zero(coercer, whole.type);
  for (uint64_t i = 0, count = part_count(coercer, whole); i < count; i++)
    value = insert(coercer, value, i, load_parts(coercer, part_of(coercer, whole, i)));
  return value;
}

// --- Indirect values ---

void mc_store_indirect(coercer *coercer, const c_value *value, mlirc_value *from,
                       mlirc_value *address) {
  place at = {address, value->passing->alignment};
  if (value->view.same_layout)
    store(coercer, from, at);
  else
    store_parts(coercer, from, whole_value(value, at));
}

mlirc_value *mc_load_indirect(coercer *coercer, const c_value *value, mlirc_value *address) {
  place at = {address, value->passing->alignment};
  return value->view.same_layout ? load(coercer, value->type, at)
                                 : load_parts(coercer, whole_value(value, at));
}

// --- Pieces ---

static bool is_integer_in_integer(coercer *coercer, const c_value *value) {
  return value->view.type->bits && mlirc_type_is_integer(value->type, 0) &&
         value->passing->piece_count == 1 &&
         mlirc_type_is_integer(mc_piece_type(coercer->ctx, value, 0), 0);
}

static place new_place(coercer *coercer, const c_value *value) {
  return (place){mc_temporary(coercer, value), temporary_alignment(value)};
}

void mc_split(coercer *coercer, const c_value *value, mlirc_value *from, mlirc_value **pieces) {
  const mlirc_abi_passing *passing = value->passing;
  if (!passing->piece_count)
    return;
  if (mc_travels_unchanged(coercer->ctx, value) || is_integer_in_integer(coercer, value)) {
    pieces[0] = resize(coercer, from, mc_piece_type(coercer->ctx, value, 0), value->is_signed);
    return;
  }
  place at = new_place(coercer, value);
  store_parts(coercer, from, whole_value(value, at));
  for (size_t i = 0; i < passing->piece_count; i++)
    pieces[i] = load(coercer, mc_piece_type(coercer->ctx, value, i),
                     place_after(at, passing->pieces[i].offset));
}

mlirc_value *mc_join(coercer *coercer, const c_value *value, mlirc_value *const *pieces) {
  const mlirc_abi_passing *passing = value->passing;
  if (!passing->piece_count)
    return zero(coercer, value->type);
  if (mc_travels_unchanged(coercer->ctx, value) || is_integer_in_integer(coercer, value))
    return resize(coercer, pieces[0], value->type, value->is_signed);
  place at = new_place(coercer, value);
  for (size_t i = 0; i < passing->piece_count; i++)
    store_parts(
        coercer, pieces[i],
        (part){mlirc_value_type(pieces[i]), NULL, place_after(at, passing->pieces[i].offset)});
  return load_parts(coercer, whole_value(value, at));
}

mlirc_value *mc_pack_result(coercer *coercer, const c_value *value, mlirc_value *from,
                            mlirc_type *lowered) {
  mlirc_value *pieces[COUNT_OF(value->passing->pieces)] = {NULL};
  mc_split(coercer, value, from, pieces);
  if (value->passing->piece_count < 2)
    return pieces[0];
  mlirc_value *packed = zero(coercer, lowered);
  for (size_t i = 0; i < value->passing->piece_count; i++)
    packed = insert(coercer, packed, i, pieces[i]);
  return packed;
}

mlirc_value *mc_unpack_result(coercer *coercer, const c_value *value, mlirc_value *packed) {
  mlirc_value *pieces[COUNT_OF(value->passing->pieces)] = {packed};
  if (value->passing->piece_count > 1)
    for (size_t i = 0; i < value->passing->piece_count; i++)
      pieces[i] = extract(coercer, packed, i, mc_piece_type(coercer->ctx, value, i));
  return mc_join(coercer, value, pieces);
}

mlirc_value *mc_promote(coercer *coercer, const c_value *value, mlirc_value *from) {
  if (mlirc_value_type(from) != value->type && !mlirc_type_is_integer(value->type, 0))
    return finish(start(coercer, "llvm.fpext", from, value->type));
  return resize(coercer, from, value->type, value->is_signed);
}
