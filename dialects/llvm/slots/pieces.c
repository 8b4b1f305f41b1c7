// Rewrites an access to a slot as loads and stores of its pieces. Where a value and a piece differ
// in type or size, the bytes go by way of an integer.
#include "slots/slots.h"

#include <mlirc/arithmetic.h>

typedef struct rewriter {
  mlirc_builder *builder;
  const mlirc_slot *slot;
  const mlirc_piece *next; // the first that is yet to be read or written
  const mlirc_piece *end;
} rewriter;

// --- Bits ---

static mlirc_type *integer_of_size(const rewriter *self, uint64_t size) {
  return mlirc_integer_type(mlirc_op_context(self->slot->op), (unsigned)size * 8);
}

static mlirc_value *cast(const rewriter *self, mlirc_llvm_kind kind, mlirc_value *value,
                         mlirc_type *type) {
  return type_of(value) == type ? value : mlirc_llvm_build_cast(self->builder, kind, value, type);
}

// One lane of a vector may be poison, which must not spread to the others.
static mlirc_value *freeze(const rewriter *self, mlirc_value *value) {
  return finish(build_on(self->builder, "llvm.freeze", "val", value));
}

static mlirc_value *to_bits(const rewriter *self, mlirc_value *value, uint64_t size) {
  mlirc_type *type = type_of(value);
  mlirc_llvm_kind kind = has_kind(type, MLIRC_LLVM_TYPE_INTEGER)   ? MLIRC_LLVM_ZEXT
                         : has_kind(type, MLIRC_LLVM_TYPE_POINTER) ? MLIRC_LLVM_PTRTOINT
                                                                   : MLIRC_LLVM_BITCAST;
  return cast(self, kind, has_kind(type, MLIRC_LLVM_TYPE_VECTOR) ? freeze(self, value) : value,
              integer_of_size(self, size));
}

static mlirc_value *from_bits(const rewriter *self, mlirc_value *bits, mlirc_type *type) {
  mlirc_llvm_kind kind = has_kind(type, MLIRC_LLVM_TYPE_INTEGER)   ? MLIRC_LLVM_TRUNC
                         : has_kind(type, MLIRC_LLVM_TYPE_POINTER) ? MLIRC_LLVM_INTTOPTR
                                                                   : MLIRC_LLVM_BITCAST;
  return cast(self, kind, bits, type);
}

// Shifts between the low end of an integer that lies at `offset`, and the place of a piece in it.
static mlirc_value *shift(const rewriter *self, mlirc_llvm_kind kind, mlirc_value *bits,
                          const mlirc_piece *piece, uint64_t offset, uint64_t size) {
  uint64_t bytes = piece->offset - offset;
  if (mlirc_llvm_layout_data(layout_of(self->slot)->layout)->is_big_endian)
    bytes = size - piece->size - bytes;
  if (!bytes)
    return bits;
  mlirc_value *amount = mlirc_llvm_build_integer(self->builder, type_of(bits), (int64_t)bytes * 8);
  return mlirc_llvm_build_binary(self->builder, kind, bits, amount);
}

// --- Loads and stores ---

static uint64_t stored_size(const rewriter *self, mlirc_type *type) {
  return mc_llvm_slot_type_layout(self->slot, type)->store_size;
}

// Takes the next piece of a scalar, or gives NULL after its last.
static const mlirc_piece *take_piece(rewriter *self, uint64_t offset, uint64_t size) {
  while (self->next != self->end && self->next->offset < offset)
    self->next++;
  return self->next != self->end && self->next->offset < offset + size ? self->next++ : NULL;
}

static mlirc_value *load_piece(const rewriter *self, const mlirc_piece *piece) {
  return mlirc_llvm_build_load(self->builder, piece->type, piece->address);
}

static mlirc_value *load_scalar(rewriter *self, mlirc_type *type, uint64_t offset) {
  uint64_t size = stored_size(self, type);
  mlirc_value *sum = NULL;
  for (const mlirc_piece *piece; (piece = take_piece(self, offset, size));) {
    mlirc_value *part = load_piece(self, piece);
    if (piece->type == type && piece->size == size)
      return part;
    if (has_kind(type, MLIRC_LLVM_TYPE_VECTOR) && piece->size < size)
      part = freeze(self, part);
    part = to_bits(self, part, piece->size);
    part = cast(self, MLIRC_LLVM_ZEXT, part, integer_of_size(self, size));
    part = shift(self, MLIRC_LLVM_SHL, part, piece, offset, size);
    sum = sum ? mlirc_llvm_build_binary(self->builder, MLIRC_LLVM_OR, sum, part) : part;
  }
  return from_bits(self, sum, type);
}

static void store_scalar(rewriter *self, mlirc_value *value, uint64_t offset) {
  uint64_t size = stored_size(self, type_of(value));
  mlirc_value *bits = NULL;
  for (const mlirc_piece *piece; (piece = take_piece(self, offset, size));) {
    mlirc_value *part = value;
    if (piece->type != type_of(value) || piece->size != size) {
      bits = bits ? bits : to_bits(self, value, size);
      part = shift(self, MLIRC_LLVM_LSHR, bits, piece, offset, size);
      part = cast(self, MLIRC_LLVM_TRUNC, part, integer_of_size(self, piece->size));
      part = from_bits(self, part, piece->type);
    }
    mlirc_llvm_build_store(self->builder, part, piece->address);
  }
}

static size_t stored_member_count(const rewriter *self, mlirc_type *type) {
  return stored_size(self, type) ? (size_t)mlirc_llvm_member_count(type) : 0;
}

static mlirc_value *load_value(rewriter *self, mlirc_type *type, uint64_t offset) {
  if (!mc_llvm_type_is_aggregate(type))
    return load_scalar(self, type, offset);
  mlirc_value *whole = mc_llvm_build_undef(self->builder, type);
  for (size_t i = 0; i < stored_member_count(self, type); i++) {
    mlirc_value *member = load_value(self, mlirc_llvm_member_type(type, i),
                                     offset + mc_llvm_slot_member_offset(self->slot, type, i));
    whole = mlirc_llvm_build_insertvalue(self->builder, whole, (int64_t)i, member);
  }
  return whole;
}

static void store_value(rewriter *self, mlirc_value *value, uint64_t offset) {
  mlirc_type *type = type_of(value);
  if (!type)
    return;
  if (!mc_llvm_type_is_aggregate(type)) {
    store_scalar(self, value, offset);
    return;
  }
  for (size_t i = 0; i < stored_member_count(self, type); i++)
    store_value(self, mlirc_llvm_build_extractvalue(self->builder, value, (int64_t)i),
                offset + mc_llvm_slot_member_offset(self->slot, type, i));
}

// --- Fills and copies ---

static mlirc_value *repeat_byte(const rewriter *self, mlirc_value *byte, const mlirc_piece *piece) {
  mlirc_attr *known = mlirc_value_constant(byte);
  if (known && mlirc_attr_kind_of(known) == MLIRC_ATTR_INTEGER &&
      mlirc_integer_is(MLIRC_INT_IS_ZERO, known))
    return mlirc_llvm_build_zero(self->builder, piece->type);
  mlirc_type *type = integer_of_size(self, piece->size);
  mlirc_value *bits = cast(self, MLIRC_LLVM_ZEXT, byte, type);
  for (int64_t done = 8; done < (int64_t)piece->size * 8; done *= 2) {
    mlirc_value *amount = mlirc_llvm_build_integer(self->builder, type, done);
    mlirc_value *high = mlirc_llvm_build_binary(self->builder, MLIRC_LLVM_SHL, bits, amount);
    bits = mlirc_llvm_build_binary(self->builder, MLIRC_LLVM_OR, bits, high);
  }
  return from_bits(self, bits, piece->type);
}

static mlirc_value *advance(const rewriter *self, mlirc_value *address, uint64_t bytes) {
  if (!bytes)
    return address;
  mlirc_context *ctx = mlirc_op_context(self->slot->op);
  mlirc_draft *draft = build_on(self->builder, "llvm.getelementptr", "base", address);
  mlirc_draft_set_property(
      draft, MLIRC_LLVM_PROP(rawConstantIndices),
      mlirc_dense_array_attr(mlirc_integer_type(ctx, 32), &(int32_t){(int32_t)bytes}, 1));
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(elem_type),
                           mlirc_type_attr(mlirc_integer_type(ctx, 8)));
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(noWrapFlags), MLIRC_LLVM_GEP_INBOUNDS);
  mlirc_draft_add_result(draft, type_of(address));
  return finish(draft);
}

// What a copy knows of the address that is `bytes` past an operand: the lowest set bit.
static uint64_t alignment_at(const mlirc_op *copy, size_t operand, uint64_t bytes) {
  mlirc_attr *stated =
      mlirc_dictionary_find(mlirc_llvm_argument_attrs(copy, operand), "llvm.align");
  bool is_number = stated && mlirc_attr_kind_of(stated) == MLIRC_ATTR_INTEGER;
  uint64_t bits = bytes | (is_number ? mlirc_integer_attr_unsigned(stated) : 1);
  return bits ? bits & (~bits + 1) : 1;
}

// The slot's address is known to no one else, so the two sides never overlap.
static void copy_piece(const rewriter *self, const mlirc_access *access, const mlirc_piece *piece) {
  size_t other = !access->operand;
  uint64_t bytes = piece->offset - access->offset;
  mlirc_value *address = advance(self, mlirc_op_operand(access->op, other), bytes);
  mlirc_op *outside;
  if (access->kind == MLIRC_ACCESS_READ) {
    outside = mlirc_llvm_build_store(self->builder, load_piece(self, piece), address);
  } else {
    mlirc_value *value = mlirc_llvm_build_load(self->builder, piece->type, address);
    outside = value ? mlirc_value_op(value) : NULL;
    mlirc_llvm_build_store(self->builder, value, piece->address);
  }
  mlirc_op_set_number(outside, MLIRC_LLVM_PROP(alignment), alignment_at(access->op, other, bytes));
}

void mc_llvm_rewrite_access(mlirc_builder *builder, const mlirc_slot *slot,
                            const mlirc_access *access, const mlirc_piece *pieces, size_t count) {
  rewriter self = {builder, slot, pieces, count ? pieces + count : pieces};
  mlirc_op *op = access->op;
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_LOAD:
    mlirc_value_replace_uses(mlirc_op_result(op, 0),
                             load_value(&self, mlirc_op_result_type(op, 0), access->offset));
    break;
  case MLIRC_LLVM_STORE:
    store_value(&self, mlirc_op_operand(op, 0), access->offset);
    break;
  case MLIRC_LLVM_INTR_MEMSET:
  case MLIRC_LLVM_INTR_MEMSET_INLINE:
    for (size_t i = 0; i < count; i++)
      mlirc_llvm_build_store(builder, repeat_byte(&self, mlirc_op_operand(op, 1), &pieces[i]),
                             pieces[i].address);
    break;
  case MLIRC_LLVM_INTR_DBG_DECLARE:
  case MLIRC_LLVM_INTR_DBG_VALUE:
    mc_llvm_split_record(builder, slot, access, pieces, count);
    break;
  default:
    for (size_t i = 0; i < count; i++)
      copy_piece(&self, access, &pieces[i]);
  }
}
