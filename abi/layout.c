// Record layout, by Itanium's rules or Microsoft's.
//
// They differ mostly in bit-fields. Itanium puts one at the next free bit unless it would straddle
// a unit of its type. Microsoft allocates whole units, which only neighbours of the same size
// share. MinGW has Microsoft's units within Itanium's other rules.
#include "handle.h"

typedef struct record_layout {
  const mlirc_abi *abi;
  const mlirc_abi_record *record;
  uint64_t end; // in bits, of what is allocated so far
  uint64_t alignment;
  uint64_t required_alignment;
  uint64_t unit_size; // of the open unit of bit-fields, or 0
  uint64_t free_bits; // at the end of that unit
} record_layout;

// Takes room for a field, and returns its offset. All three numbers are in bits.
static uint64_t allocate(record_layout *layout, uint64_t size, uint64_t alignment) {
  uint64_t offset = layout->record->is_union ? 0 : align_up(layout->end, alignment);
  layout->end = larger(layout->end, offset + size);
  return offset;
}

static void raise_alignment(record_layout *layout, uint64_t alignment) {
  layout->alignment = larger(layout->alignment, alignment);
}

static uint64_t limited(uint64_t alignment, uint32_t pack) {
  return pack ? smaller(alignment, pack) : alignment;
}

static uint64_t place_whole(record_layout *layout, uint64_t size, uint64_t alignment) {
  layout->unit_size = 0;
  raise_alignment(layout, alignment);
  return allocate(layout, size * 8, alignment * 8);
}

// Puts a bit-field into the open unit, or into a new one with this alignment.
static uint64_t place_in_unit(record_layout *layout, const mlirc_abi_field *field,
                              uint64_t alignment) {
  uint64_t size = field->type->size;
  bool is_union = layout->record->is_union;
  if (!field->bit_width) {
    // It only matters right after another bit-field, whose unit it closes.
    if (!layout->unit_size)
      return allocate(layout, 0, 8);
    return is_union ? place_whole(layout, size, 1) : place_whole(layout, 0, alignment);
  }
  if (is_union || layout->unit_size != size || layout->free_bits < field->bit_width) {
    place_whole(layout, size, is_union ? 1 : alignment);
    layout->unit_size = size;
    layout->free_bits = size * 8;
  }
  uint64_t offset = is_union ? 0 : layout->end - layout->free_bits;
  layout->free_bits -= field->bit_width;
  return offset;
}

// --- Itanium ---

static bool is_packed(const record_layout *layout, const mlirc_abi_field *field) {
  const mlirc_abi_type *inner = mc_abi_innermost(field->type);
  // Packing a record leaves its non-trivial fields aligned, except on Apple's systems.
  bool resists =
      is_nontrivial(inner) && !inner->record->is_packed && layout->abi->system != SYSTEM_APPLE;
  return field->is_packed || (layout->record->is_packed && !resists);
}

static uint64_t place_itanium_bits(record_layout *layout, const mlirc_abi_field *field) {
  uint32_t pack = layout->record->pack;
  uint64_t alignment = field->type->alignment;
  bool moves_to_unit = true;
  if (field->bit_width) {
    bool packed = is_packed(layout, field);
    bool straddles = layout->end % (alignment * 8) + field->bit_width > field->type->size * 8;
    moves_to_unit = straddles && !packed && !pack;
    alignment = packed && !pack ? 1 : limited(alignment, pack);
  }
  if (!field->is_padding || layout->abi->target->padding_bits_align)
    raise_alignment(layout, alignment);
  return allocate(layout, field->bit_width, moves_to_unit ? alignment * 8 : 1);
}

static uint64_t place_mingw_bits(record_layout *layout, const mlirc_abi_field *field) {
  uint64_t size = field->type->size;
  if (field->bit_width)
    return place_in_unit(layout, field, limited(size, layout->record->pack));
  if (layout->record->is_union)
    return place_whole(layout, 1, 1);
  // After a unit of its own size, it aligns from the last used bit and not from the unit's end.
  if (layout->unit_size == size)
    layout->end -= layout->free_bits;
  return place_in_unit(layout, field, size);
}

static uint64_t place_itanium(record_layout *layout, const mlirc_abi_field *field) {
  if (is_bit_field(field))
    return layout->abi->system == SYSTEM_MINGW ? place_mingw_bits(layout, field)
                                               : place_itanium_bits(layout, field);
  uint64_t alignment =
      larger(is_packed(layout, field) ? 1 : field->type->alignment, field->alignment);
  return place_whole(layout, field->type->size, limited(alignment, layout->record->pack));
}

// C++ gives a byte to a record that has no fields but padding.
static uint64_t empty_itanium_size(const mlirc_abi_type *type) {
  EACH_FIELD(field, type)
    if (!field->is_padding)
      return 0;
  return type->record->is_cxx ? type->alignment : 0;
}

// --- Microsoft ---

static uint64_t place_microsoft(record_layout *layout, const mlirc_abi_field *field) {
  const mlirc_abi_record *record = layout->record;
  const mlirc_abi_type *inner = mc_abi_innermost(field->type);
  bool states_alignment = inner->record && inner->record->alignment;
  uint64_t required = larger(field->alignment, states_alignment ? inner->alignment
                                                                : mc_abi_required_alignment(inner));
  uint32_t pack = record->pack > layout->abi->target->pointer_size ? 0 : record->pack;
  uint64_t alignment =
      larger(record->is_packed || field->is_packed ? 1 : limited(inner->alignment, pack), required);
  layout->required_alignment = larger(layout->required_alignment, required);
  return is_bit_field(field) ? place_in_unit(layout, field, alignment)
                             : place_whole(layout, field->type->size, alignment);
}

static uint64_t empty_microsoft_size(const mlirc_abi *abi, const mlirc_abi_type *type) {
  uint64_t least = type->record->is_cxx ? 1 : 4;
  uint64_t required = larger(mc_abi_required_alignment(type), abi->target->pointer_size == 8);
  return required >= least ? type->alignment : least;
}

// --- Both ---

bool mc_abi_lay_out(const mlirc_abi *abi, type_node *node, uint64_t *bit_offsets) {
  mlirc_abi_type *type = &node->type;
  const mlirc_abi_record *record = type->record;
  bool is_microsoft = abi->system == SYSTEM_MSVC;
  record_layout layout = {abi, record, .alignment = 1, .required_alignment = record->alignment};
  EACH_FIELD(field, type) {
    *bit_offsets++ = is_microsoft ? place_microsoft(&layout, field) : place_itanium(&layout, field);
    if (layout.end > MAX_TYPE_SIZE * 8)
      return false;
  }
  node->natural_alignment = (uint32_t)layout.alignment;
  node->required_alignment = (uint32_t)layout.required_alignment;
  type->alignment = (uint32_t)larger(layout.alignment, record->alignment);
  type->size = align_up(align_up(layout.end, 8) / 8, type->alignment);
  if (!type->size)
    type->size = is_microsoft ? empty_microsoft_size(abi, type) : empty_itanium_size(type);
  return true;
}

uint32_t mc_abi_natural_alignment(const mlirc_abi_type *type) {
  return node_of(type)->natural_alignment;
}

uint32_t mc_abi_required_alignment(const mlirc_abi_type *type) {
  return node_of(type)->required_alignment;
}
