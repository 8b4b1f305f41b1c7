// The sizes, alignments and offsets that a module's data layout gives to LLVM's types.
#include "c_types.h"

#include <mlirc/text.h>

#define MAX_SIZE (UINT64_C(1) << 58)

static uint64_t align_up(uint64_t value, uint64_t alignment) {
  return (value + alignment - 1) / alignment * alignment;
}

static const char *next_entry(const char *entry) {
  const char *dash = strchr(entry, '-');
  return dash ? dash + 1 : NULL;
}

const char *mc_data_layout_entry(const c_types *types, const char *prefix) {
  for (const char *entry = types->data_layout.data; entry; entry = next_entry(entry))
    if (!strncmp(entry, prefix, strlen(prefix)))
      return entry + strlen(prefix);
  return NULL;
}

// Each entry is a letter and numbers, as in "i64:32" or "p270:32:32". A number that is absent is 0.
typedef struct layout_entry {
  uint64_t key;
  uint64_t first;
  uint64_t second;
} layout_entry;

static layout_entry read_entry(const char *entry) {
  uint64_t numbers[3] = {0};
  for (size_t i = 0; i < 3 && (!i || *entry == ':'); i++)
    for (entry++; *entry >= '0' && *entry <= '9'; entry++)
      numbers[i] = numbers[i] * 10 + (uint64_t)(*entry - '0');
  return (layout_entry){numbers[0], numbers[1], numbers[2]};
}

// The last entry with this letter and key, or else `found`.
static layout_entry find_entry(const c_types *types, char letter, layout_entry found) {
  for (const char *entry = types->data_layout.data; entry; entry = next_entry(entry))
    if (*entry == letter && read_entry(entry).key == found.key)
      found = read_entry(entry);
  return found;
}

// An integer aligns as the next wider one that is listed, or else as the widest.
static uint64_t integer_alignment_bits(const c_types *types, uint64_t bits) {
  uint64_t width = bits <= 8 ? 8 : bits <= 16 ? 16 : bits <= 32 ? 32 : 64;
  for (const char *entry = types->data_layout.data; entry; entry = next_entry(entry)) {
    uint64_t listed = *entry == 'i' ? read_entry(entry).key : 0;
    if (width < bits ? listed > width : listed >= bits && listed < width)
      width = listed;
  }
  return find_entry(types, 'i', (layout_entry){width, width < 32 ? width : 32}).first;
}

static uint64_t natural_alignment_bits(const c_types *types, char letter, uint64_t bits) {
  uint64_t natural = 8;
  while (natural < bits)
    natural *= 2;
  return find_entry(types, letter, (layout_entry){bits, natural}).first;
}

static layout_entry pointer_entry(const c_types *types, mlirc_type *type) {
  layout_entry entry = find_entry(types, 'p', (layout_entry){0, 64, 64});
  entry.key = mlirc_llvm_pointer_address_space(type);
  return find_entry(types, 'p', entry);
}

static llvm_layout *new_layout(c_types *types, uint64_t bits, uint64_t alignment_bits) {
  llvm_layout *layout = mlirc_alloc(types->ctx, sizeof *layout);
  layout->alignment = alignment_bits > 8 ? alignment_bits / 8 : 1;
  layout->size = align_up(align_up(bits, 8) / 8, layout->alignment);
  return layout;
}

static llvm_layout *lay_out_vector(c_types *types, mlirc_type *type) {
  mlirc_type *element = mlirc_type_element(type);
  uint64_t length = (uint64_t)mlirc_type_dimension(type, 0);
  if (mlirc_type_is_scalable(type, 0))
    return mc_c_types_fail(types, "is a scalable vector");
  if (length > UINT32_MAX)
    return mc_c_types_fail(types, "is too large");
  bool of_pointers = mlirc_llvm_type_kind_of(element) == MLIRC_LLVM_TYPE_POINTER;
  uint64_t bits =
      length * (of_pointers ? pointer_entry(types, element).first : mlirc_type_width(element));
  return new_layout(types, bits, natural_alignment_bits(types, 'v', bits));
}

static llvm_layout *lay_out_array(c_types *types, mlirc_type *type) {
  const llvm_layout *element = mc_llvm_layout(types, mlirc_llvm_array_element(type));
  uint64_t length = mlirc_llvm_array_length(type);
  if (!element)
    return NULL;
  if (element->size && length > MAX_SIZE / element->size)
    return mc_c_types_fail(types, "is too large");
  return new_layout(types, element->size * length * 8, element->alignment * 8);
}

static llvm_layout *lay_out_struct(c_types *types, mlirc_type *type) {
  if (mlirc_llvm_struct_is_opaque(type))
    return mc_c_types_fail(types, "is an opaque struct");
  size_t count = mlirc_llvm_struct_field_count(type);
  llvm_layout *layout = mlirc_alloc(types->ctx, sizeof *layout + count * sizeof(uint64_t));
  layout->alignment = 1;
  for (size_t i = 0; i < count; i++) {
    const llvm_layout *field = mc_llvm_layout(types, mlirc_llvm_struct_field(type, i));
    if (!field) {
      mc_buffer_printf(&types->fault_path, "field %zu of ", i);
      return NULL;
    }
    uint64_t alignment = mlirc_llvm_struct_is_packed(type) ? 1 : field->alignment;
    layout->offsets[i] = align_up(layout->size, alignment);
    layout->size = layout->offsets[i] + field->size;
    if (alignment > layout->alignment)
      layout->alignment = alignment;
    if (layout->size > MAX_SIZE)
      return mc_c_types_fail(types, "is too large");
  }
  layout->size = align_up(layout->size, layout->alignment);
  return layout;
}

static llvm_layout *lay_out(c_types *types, mlirc_type *type) {
  unsigned bits = mlirc_type_width(type);
  switch (mlirc_llvm_type_kind_of(type)) {
  case MLIRC_LLVM_TYPE_INTEGER:
    return new_layout(types, bits, integer_alignment_bits(types, bits));
  case MLIRC_LLVM_TYPE_FLOAT:
    return new_layout(types, bits, natural_alignment_bits(types, 'f', bits));
  case MLIRC_LLVM_TYPE_POINTER:
    return new_layout(types, pointer_entry(types, type).first, pointer_entry(types, type).second);
  case MLIRC_LLVM_TYPE_VECTOR:
    return lay_out_vector(types, type);
  case MLIRC_LLVM_TYPE_ARRAY:
    return lay_out_array(types, type);
  case MLIRC_LLVM_TYPE_STRUCT:
    return lay_out_struct(types, type);
  default:
    return mc_c_types_fail(
        types, mlirc_format(types->ctx, "has the type '%s', which C lacks", mlirc_type_text(type)));
  }
}

const llvm_layout *mc_llvm_layout(c_types *types, mlirc_type *type) {
  llvm_layout *layout = mc_map_get(&types->layouts, type);
  if (layout)
    return layout;
  layout = mc_c_types_descend(types) ? lay_out(types, type) : NULL;
  types->depth--;
  mc_map_put(types->ctx, &types->layouts, type, layout);
  return layout;
}
