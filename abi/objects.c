// What C assumes about an object in memory: which bits hold data, and how a global is aligned.
#include "handle.h"

static bool has_data(const mlirc_abi_type *type, uint64_t at, uint64_t start, uint64_t end);

// The last field of a struct that begins at or ahead of a bit, or else the first.
static size_t field_index_at(const mlirc_abi_type *type, uint64_t bit) {
  size_t low = 0;
  for (size_t high = type->record->field_count; high - low > 1;) {
    size_t middle = low + (high - low) / 2;
    if (type->bit_offsets[middle] <= bit)
      low = middle;
    else
      high = middle;
  }
  return low;
}

static bool record_has_data(const mlirc_abi_type *type, uint64_t at, uint64_t start, uint64_t end) {
  const mlirc_abi_record *record = type->record;
  size_t first = record->is_union ? 0 : field_index_at(type, start - at);
  for (size_t i = first; i < record->field_count && at + type->bit_offsets[i] < end; i++) {
    const mlirc_abi_field *field = &record->fields[i];
    uint64_t field_at = at + type->bit_offsets[i];
    if (is_bit_field(field) ? !field->is_padding && field_at + field->bit_width > start
                            : has_data(field->type, field_at, start, end))
      return true;
  }
  return false;
}

// Whether a value that lies at the bit `at` has data from `start` up to `end`.
static bool has_data(const mlirc_abi_type *type, uint64_t at, uint64_t start, uint64_t end) {
  at += node_of(type)->leading_bits;
  start = larger(start, at);
  end = smaller(end, at + (type->bits ? type->bits : type->data_size * 8));
  if (start >= end)
    return false;
  if (type->record)
    return record_has_data(type, at, start, end);
  if (!type->element)
    return true;
  uint64_t stride = type->element->size * 8;
  for (at += (start - at) / stride * stride; at < end; at += stride)
    if (has_data(type->element, at, start, end))
      return true;
  return false;
}

bool mlirc_abi_has_data(const mlirc_abi_type *type, uint64_t first_bit, uint64_t bit_count) {
  if (!type)
    return false;
  uint64_t end = first_bit + smaller(bit_count, UINT64_MAX - first_bit);
  return node_of(type)->weight > MAX_WEIGHT || has_data(type, 0, first_bit, end);
}

uint32_t mlirc_abi_global_alignment(const mlirc_abi *abi, const mlirc_abi_type *type) {
  if (!target_of(abi) || !type)
    return 0;
  uint32_t alignment = type->alignment;
  const abi_global_rule *rules = abi->target->global_rules;
  for (size_t i = 0; i < sizeof abi->target->global_rules / sizeof *rules; i++)
    if (type->size >= rules[i].size && (type->kind == MLIRC_ABI_ARRAY || !rules[i].only_arrays))
      alignment = (uint32_t)larger(alignment, rules[i].alignment);
  return alignment;
}
