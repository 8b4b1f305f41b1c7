#include "homogeneous.h"

static bool is_zero_width(const mlirc_abi_field *field) {
  return field->is_padding && !field->bit_width;
}

static bool is_empty(const mlirc_abi_type *type) {
  for (; type->kind == MLIRC_ABI_ARRAY; type = type->element)
    if (!type->length)
      return false;
  return mc_abi_is_empty_record(type);
}

// How many members like `*first` fill a type. 0 if it is not homogeneous.
static uint64_t count_members(const mlirc_abi_type *type, const member_rules *rules,
                              const mlirc_abi_type **first) {
  if (type->kind == MLIRC_ABI_ARRAY || type->kind == MLIRC_ABI_COMPLEX)
    return type->length ? type->length * count_members(type->element, rules, first) : 0;
  if (!type->record) {
    if (!*first)
      *first = type;
    return rules->is_member(type) && (*first)->size == type->size &&
           is_vector(*first) == is_vector(type);
  }
  uint64_t total = 0;
  EACH_FIELD(field, type) {
    if (is_empty(field->type) ||
        ((rules->skips_zero_width || type->record->is_cxx) && is_zero_width(field)))
      continue;
    uint64_t count = count_members(field->type, rules, first);
    if (!count)
      return 0;
    total = type->record->is_union ? larger(total, count) : total + count;
  }
  return total && total * (*first)->size == type->size ? total : 0;
}

mlirc_abi_piece mc_abi_find_members(const mlirc_abi_type *type, const member_rules *rules) {
  const mlirc_abi_type *first = NULL;
  uint64_t count = count_members(type, rules, &first);
  if (!count || count > rules->most_members)
    return (mlirc_abi_piece){0};
  mlirc_abi_piece piece = mc_abi_piece_of(first);
  if (piece.lanes)
    piece.lanes = (unsigned)first->size * 8 / piece.bits;
  piece.length = (unsigned)count;
  return piece;
}

// A union's members are those of its first field that fills it.
static void add_members(mlirc_abi_passing *passing, const mlirc_abi_type *type, uint64_t offset) {
  if (type->record) {
    EACH_FIELD(field, type) {
      if (is_empty(field->type) || is_zero_width(field) ||
          (type->record->is_union && field->type->size != type->size))
        continue;
      add_members(passing, field->type, offset + bit_offset_of(type, field) / 8);
      if (type->record->is_union)
        return;
    }
  } else if (type->kind == MLIRC_ABI_ARRAY || type->kind == MLIRC_ABI_COMPLEX) {
    for (uint64_t i = 0; i < type->length; i++)
      add_members(passing, type->element, offset + i * type->element->size);
  } else {
    mc_abi_add_piece(passing, mc_abi_piece_of(type), offset);
  }
}

mlirc_abi_passing mc_abi_in_members(const mlirc_abi_type *type) {
  mlirc_abi_passing passing = {MLIRC_ABI_DIRECT};
  add_members(&passing, type, 0);
  return passing;
}
