// In clang's IR a union is one of its members, neighbouring bit-fields share an integer, and a gap
// that alignment doesn't explain is an array of bytes. Only small types are asked about.
#include "storage.h"

static const mlirc_abi_piece no_scalar = {MLIRC_ABI_VOID};

static const mlirc_abi_field *fields_end(const mlirc_abi_type *type) {
  return type->record->fields + type->record->field_count;
}

static bool is_stored(const mlirc_abi_field *field) {
  return is_bit_field(field) ? field->bit_width
                             : !field->type->record || !mc_abi_is_empty_record(field->type);
}

// The size of the integer that begins with this bit-field. It is 1 if bytes stand in for one.
static uint64_t unit_size(const mlirc_abi_type *type, const mlirc_abi_field *field) {
  if (type->record->is_union)
    return align_up(field->bit_width, 8) / 8;
  uint64_t start = bit_offset_of(type, field);
  uint64_t end = start;
  uint64_t size = 0;
  for (;; field++) {
    bool is_last = field == fields_end(type) || !field->bit_width;
    if (is_last || bit_offset_of(type, field) % 8 == 0) {
      // Fields that share no byte are joined only while they fit a register.
      uint64_t wanted = next_power_of_two(align_up(end - start, 8) / 8);
      if (size && wanted > 8)
        return size;
      const mlirc_abi_field *next = field;
      while (next != fields_end(type) && !is_stored(next))
        next++;
      uint64_t limit = next == fields_end(type) ? type->size : bit_offset_of(type, next) / 8;
      if (end != start)
        size = start / 8 + wanted <= limit ? wanted : larger(size, 1);
    }
    if (is_last)
      return size;
    end = bit_offset_of(type, field) + field->bit_width;
  }
}

static uint64_t storage_alignment(const mlirc_abi_type *type);

static uint64_t field_alignment(const mlirc_abi_type *type, const mlirc_abi_field *field) {
  if (!field->bit_width)
    return storage_alignment(field->type);
  uint64_t size = next_power_of_two(align_up(field->bit_width, 8) / 8);
  return size <= type->size ? size : 1;
}

// The alignment that the scalars give a type, leaving attributes aside.
static uint64_t storage_alignment(const mlirc_abi_type *type) {
  type = mc_abi_innermost(type);
  if (!type->record)
    return type->kind == MLIRC_ABI_BIT_INT ? smaller(type->size, 16) : type->alignment;
  uint64_t widest = 1;
  bool is_packed = false;
  EACH_FIELD(field, type) {
    uint64_t alignment = is_stored(field) ? field_alignment(type, field) : 1;
    is_packed |= !field->bit_width && bit_offset_of(type, field) / 8 % alignment;
    widest = larger(widest, alignment);
  }
  return is_packed || type->size % widest ? 1 : widest;
}

// The member that stands for a union: the most aligned, and then the largest.
static const mlirc_abi_field *main_member(const mlirc_abi_type *type) {
  const mlirc_abi_field *best = NULL;
  uint64_t best_alignment = 0;
  uint64_t best_size = 0;
  EACH_FIELD(field, type) {
    if (!is_stored(field))
      continue;
    uint64_t size =
        field->bit_width ? next_power_of_two(unit_size(type, field)) : field->type->size;
    uint64_t alignment = field->bit_width ? size : storage_alignment(field->type);
    if (alignment > best_alignment || (alignment == best_alignment && size > best_size)) {
      best = field;
      best_alignment = alignment;
      best_size = size;
    }
  }
  return best;
}

// The last field that begins at or ahead of an offset.
static const mlirc_abi_field *field_at(const mlirc_abi_type *type, uint64_t offset) {
  if (type->record->is_union)
    return main_member(type);
  const mlirc_abi_field *found = NULL;
  EACH_FIELD(field, type)
    if (bit_offset_of(type, field) <= offset * 8 && is_stored(field))
      found = field;
  return found;
}

static bool has_bytes_after(const mlirc_abi_type *type, const mlirc_abi_field *field) {
  if (type->record->is_union)
    return true;
  uint64_t end = bit_offset_of(type, field) / 8 + field->type->size;
  uint64_t alignment = storage_alignment(type);
  for (field++; field != fields_end(type); field++)
    if (is_stored(field))
      return align_up(end, smaller(alignment, field_alignment(type, field))) !=
             bit_offset_of(type, field) / 8;
  return align_up(end, alignment) != type->size;
}

static mlirc_abi_piece scalar_in_record(const mlirc_abi_type *type, uint64_t offset) {
  const mlirc_abi_field *field = field_at(type, offset);
  if (!field)
    return no_scalar;
  if (field->bit_width)
    return bit_offset_of(type, field) == offset * 8 ? mc_abi_integer_piece(unit_size(type, field))
                                                    : no_scalar;
  offset -= bit_offset_of(type, field) / 8;
  return offset >= field->type->size && has_bytes_after(type, field)
             ? mc_abi_integer_piece(1)
             : mc_abi_scalar_at(field->type, offset);
}

mlirc_abi_piece mc_abi_scalar_at(const mlirc_abi_type *type, uint64_t offset) {
  if (type->record)
    return scalar_in_record(type, offset);
  // An array seems to go on through the padding that follows it.
  if (type->kind == MLIRC_ABI_ARRAY || (type->kind == MLIRC_ABI_COMPLEX && offset < type->size))
    return mc_abi_scalar_at(type->element, offset % larger(type->element->size, 1));
  if (type->element || offset)
    return no_scalar;
  return is_integer(type) ? mc_abi_integer_piece(type->size) : mc_abi_piece_of(type);
}

bool mc_abi_is_padding(const mlirc_abi_type *type, int64_t start, int64_t end,
                       bool wide_bit_fields) {
  int64_t size = (int64_t)type->size * 8;
  if (start >= size || end <= 0 || start >= end || !size)
    return true;
  if (type->record) {
    EACH_FIELD(field, type) {
      int64_t offset = (int64_t)bit_offset_of(type, field);
      if ((wide_bit_fields || !is_bit_field(field)) &&
          !mc_abi_is_padding(field->type, start - offset, end - offset, wide_bit_fields))
        return false;
    }
    return true;
  }
  if (type->kind != MLIRC_ABI_ARRAY)
    return false;
  for (int64_t offset = 0; offset < size; offset += (int64_t)type->element->size * 8)
    if (!mc_abi_is_padding(type->element, start - offset, end - offset, wide_bit_fields))
      return false;
  return true;
}
