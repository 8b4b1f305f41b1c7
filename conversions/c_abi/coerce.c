// Coercion goes through a temporary: the value is stored as C lays it out, and the pieces are
// loaded from there. LLVM's optimizer turns that into shifts and casts.
#include "coerce.h"

#include "records.h"

// --- Temporaries ---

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

place mc_temporary(coercer *coercer, const c_value *value) {
  uint64_t own = mc_object_alignment(coercer->types, value);
  place at = mc_new_temporary(coercer, mc_memory_type(coercer, value),
                              value->passing->alignment > own ? value->passing->alignment : own);
  // The program itself gets the address of a record in memory.
  if (value->is_in_memory)
    mc_map_put(coercer->ctx, &coercer->private_memory, at.base, NULL);
  return at;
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
  // An array, or a scalar that stands for a class, is passed as the only field of a struct.
  if (c && c->record && mlirc_llvm_type_kind_of(value->type) != MLIRC_LLVM_TYPE_STRUCT)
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

// C reads a bool as a whole byte, of which LLVM's store of an i1 promises only one bit. And LLVM's
// load of an i7 takes the eighth bit for a zero, where C may have put the sign.
// On big-endian, its bits are the last of the whole C object.
static mlirc_type *stored_type(coercer *coercer, part scalar) {
  if (!mlirc_type_is_integer(scalar.type, 0))
    return scalar.type;
  bool fills_object = coercer->types->triple.is_big_endian && scalar.c && scalar.c->bits;
  return mlirc_integer_type(coercer->ctx, fills_object
                                              ? (unsigned)scalar.c->size * 8
                                              : (mlirc_type_width(scalar.type) + 7) / 8 * 8);
}

static bool lies_as_in_llvm(coercer *coercer, part whole) {
  if ((stored_type(coercer, whole) != whole.type && !mlirc_type_is_integer(whole.type, 1)) ||
      (whole.c && whole.c->size != llvm_size(coercer, whole.type)))
    return false;
  bool is_array = mlirc_llvm_type_kind_of(whole.type) == MLIRC_LLVM_TYPE_ARRAY;
  uint64_t count = llvm_is_aggregate(whole.type) ? part_count(coercer, whole) : 0;
  for (uint64_t i = 0; i < (is_array && count ? 1 : count); i++) {
    part inner = part_of(coercer, whole, i);
    if (inner.at.offset != part_of(coercer, (part){whole.type, NULL, whole.at}, i).at.offset ||
        !lies_as_in_llvm(coercer, inner))
      return false;
  }
  return true;
}

static bool moves_whole(coercer *coercer, part whole) {
  return !llvm_is_aggregate(whole.type) ||
         (mc_is_large(coercer, whole.type) && lies_as_in_llvm(coercer, whole));
}

static mlirc_value *freeze(coercer *coercer, mlirc_value *value) {
  mlirc_draft *draft = mlirc_build(coercer->builder, "llvm.freeze");
  mlirc_draft_add_operand(draft, NULL, value);
  return mlirc_llvm_result(mlirc_draft_finish(draft));
}

static void store_parts(coercer *coercer, mlirc_value *value, part whole) {
  if (moves_whole(coercer, whole)) {
    mc_store(coercer, mc_resize(coercer, value, stored_type(coercer, whole), false), whole.at);
    return;
  }
  for (uint64_t i = 0, count = part_count(coercer, whole); i < count; i++) {
    part inner = part_of(coercer, whole, i);
    mlirc_value *field = mlirc_llvm_build_extractvalue(coercer->builder, value, (int64_t)i);
    // A field that was never set is poison, which would spoil the others in its piece.
    if (count > 1 && !llvm_is_aggregate(inner.type))
      field = freeze(coercer, field);
    store_parts(coercer, field, inner);
  }
}

static mlirc_value *load_parts(coercer *coercer, part whole) {
  if (moves_whole(coercer, whole))
    return mc_resize(coercer, mc_load(coercer, stored_type(coercer, whole), whole.at), whole.type,
                     false);
  mlirc_value *value = mlirc_llvm_build_zero(coercer->builder, whole.type);
  for (uint64_t i = 0, count = part_count(coercer, whole); i < count; i++)
    value = mlirc_llvm_build_insertvalue(coercer->builder, value, (int64_t)i,
                                         load_parts(coercer, part_of(coercer, whole, i)));
  return value;
}

// --- Objects in memory ---

static bool is_plain_aggregate(const c_value *value) {
  return llvm_is_aggregate(value->type) && value->view.same_layout && !value->view.has_spare_bits;
}

void mc_copy_record(coercer *coercer, const c_value *value, place to, place from) {
  mc_copy(coercer, to, from, llvm_size(coercer, value->type));
}

void mc_store_object(coercer *coercer, const c_value *value, mlirc_value *from, place at) {
  if (value->is_in_memory)
    mc_copy_record(coercer, value, at, (place){from, value->alignment});
  else if (is_plain_aggregate(value))
    mc_store(coercer, from, at);
  else
    store_parts(coercer, from, whole_value(value, at));
}

mlirc_value *mc_load_object(coercer *coercer, const c_value *value, place at) {
  return is_plain_aggregate(value) ? mc_load(coercer, value->type, at)
                                   : load_parts(coercer, whole_value(value, at));
}

// --- Pieces ---

static bool is_integer_in_integer(coercer *coercer, const c_value *value) {
  return value->view.type->bits && mlirc_type_is_integer(value->type, 0) &&
         value->passing->piece_count == 1 &&
         mlirc_type_is_integer(mc_piece_type(coercer->ctx, value, 0), 0);
}

static part piece_at(coercer *coercer, const c_value *value, size_t index, place object) {
  const mlirc_abi_type *c = value->view.type;
  return (part){mc_piece_type(coercer->ctx, value, index), c->bits ? c : NULL,
                place_after(object, value->passing->pieces[index].offset)};
}

void mc_split(coercer *coercer, const c_value *value, mlirc_value *from, mlirc_value **pieces) {
  const mlirc_abi_passing *passing = value->passing;
  if (!passing->piece_count)
    return;
  if (mc_travels_unchanged(coercer->ctx, value) || is_integer_in_integer(coercer, value)) {
    pieces[0] = mc_resize(coercer, from, mc_piece_type(coercer->ctx, value, 0), value->is_signed);
    return;
  }
  place at = mc_temporary(coercer, value);
  if (value->is_in_memory)
    mc_store_object(coercer, value, from, at);
  else
    store_parts(coercer, from, whole_value(value, at));
  for (size_t i = 0; i < passing->piece_count; i++) {
    part piece = piece_at(coercer, value, i, at);
    pieces[i] = llvm_is_aggregate(piece.type) ? mc_load(coercer, piece.type, piece.at)
                                              : load_parts(coercer, piece);
  }
}

mlirc_value *mc_join(coercer *coercer, const c_value *value, mlirc_value *const *pieces) {
  const mlirc_abi_passing *passing = value->passing;
  if (!passing->piece_count && !value->is_in_memory)
    return mlirc_llvm_build_zero(coercer->builder, value->type);
  if (mc_travels_unchanged(coercer->ctx, value) || is_integer_in_integer(coercer, value))
    return mc_resize(coercer, pieces[0], value->type, value->is_signed);
  place at = mc_temporary(coercer, value);
  for (size_t i = 0; i < passing->piece_count; i++)
    store_parts(coercer, pieces[i], piece_at(coercer, value, i, at));
  return value->is_in_memory ? at.base : load_parts(coercer, whole_value(value, at));
}

mlirc_value *mc_pack_result(coercer *coercer, const c_value *value, mlirc_value *from,
                            mlirc_type *lowered) {
  mlirc_value *pieces[COUNT_OF(value->passing->pieces)] = {NULL};
  mc_split(coercer, value, from, pieces);
  if (value->passing->piece_count < 2)
    return pieces[0];
  mlirc_value *packed = mlirc_llvm_build_zero(coercer->builder, lowered);
  for (size_t i = 0; i < value->passing->piece_count; i++)
    packed = mlirc_llvm_build_insertvalue(coercer->builder, packed, (int64_t)i, pieces[i]);
  return packed;
}

mlirc_value *mc_unpack_result(coercer *coercer, const c_value *value, mlirc_value *packed) {
  mlirc_value *pieces[COUNT_OF(value->passing->pieces)] = {packed};
  if (value->passing->piece_count > 1)
    for (size_t i = 0; i < value->passing->piece_count; i++)
      pieces[i] = mlirc_llvm_build_extractvalue(coercer->builder, packed, (int64_t)i);
  return mc_join(coercer, value, pieces);
}

mlirc_value *mc_promote(coercer *coercer, const c_value *value, mlirc_value *from) {
  if (value->is_in_memory)
    return from;
  if (mlirc_value_type(from) != value->type && !mlirc_type_is_integer(value->type, 0))
    return mlirc_llvm_build_cast(coercer->builder, MLIRC_LLVM_FPEXT, from, value->type);
  return mc_resize(coercer, from, value->type, value->is_signed);
}
