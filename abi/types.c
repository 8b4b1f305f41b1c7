// Making C's types, and refusing those that C or the target lacks.
#include "handle.h"

enum { MAX_ALIGNMENT = 1 << 28, MAX_BIT_INT_BITS = 1 << 23, MAX_VECTOR_SIZE = 1 << 20 };

static uint32_t capped(uint64_t alignment, uint32_t limit) {
  return (uint32_t)(limit ? smaller(alignment, limit) : alignment);
}

static type_node *new_node(mlirc_abi *abi, mlirc_abi_type type) {
  type_node *node = mc_abi_alloc(abi, 1, sizeof *node);
  if (node)
    *node = (type_node){.type = type, .weight = 1, .natural_alignment = type.alignment};
  return node;
}

// --- Scalars ---

static const mlirc_abi_type *new_scalar(mlirc_abi *abi, mlirc_abi_kind kind, unsigned bits,
                                        bool is_signed) {
  const abi_target *target = abi->target;
  unsigned bytes = (bits + 7) / 8;
  uint32_t limit = kind == MLIRC_ABI_BIT_INT    ? target->max_bit_int_alignment
                   : kind == MLIRC_ABI_FLOAT128 ? 0
                                                : target->max_scalar_alignment;
  uint32_t alignment = capped(next_power_of_two(bytes), limit);
  type_node *node = new_node(abi, (mlirc_abi_type){.kind = kind,
                                                   .alignment = alignment,
                                                   .size = align_up(bytes, alignment),
                                                   .data_size = bytes,
                                                   .bits = bits,
                                                   .is_signed = is_signed});
  if (!node)
    return NULL;
  if (abi->triple.is_big_endian) {
    node->leading_bits = (unsigned)node->type.size * 8 - bits;
    node->type.data_size = node->type.size;
  }
  return &node->type;
}

static const mlirc_abi_type *lacks(mlirc_abi *abi, const char *what) {
  return mc_abi_fail(abi, "C on %s has no %s", abi->target->name, what);
}

const mlirc_abi_type *mlirc_abi_scalar_type(mlirc_abi *abi, mlirc_abi_kind kind) {
  const abi_target *target = target_of(abi);
  if (!target)
    return NULL;
  switch (kind) {
  case MLIRC_ABI_VOID:
    return new_scalar(abi, kind, 0, false);
  case MLIRC_ABI_BOOL:
    return new_scalar(abi, kind, 1, false);
  case MLIRC_ABI_POINTER:
    return new_scalar(abi, kind, target->pointer_size * 8, false);
  case MLIRC_ABI_FLOAT16:
    return target->has_float16 ? new_scalar(abi, kind, 16, true) : lacks(abi, "16-bit float");
  case MLIRC_ABI_BFLOAT16:
    return target->has_bfloat16 ? new_scalar(abi, kind, 16, true)
                                : lacks(abi, target->has_float16 ? "__bf16" : "16-bit float");
  case MLIRC_ABI_FLOAT:
    return new_scalar(abi, kind, 32, true);
  case MLIRC_ABI_DOUBLE:
    return new_scalar(abi, kind, 64, true);
  case MLIRC_ABI_FLOAT80:
    return target->long_double == kind ? new_scalar(abi, kind, 80, true)
                                       : lacks(abi, "80-bit float");
  case MLIRC_ABI_FLOAT128:
    return target->has_float128 ? new_scalar(abi, kind, 128, true) : lacks(abi, "128-bit float");
  case MLIRC_ABI_DOUBLE_DOUBLE:
    return target->long_double == kind ? new_scalar(abi, kind, 128, true)
                                       : lacks(abi, "float that is a pair of doubles");
  default:
    return mc_abi_fail(abi, "this kind of type has a constructor of its own");
  }
}

const mlirc_abi_type *mlirc_abi_long_double_type(mlirc_abi *abi) {
  return target_of(abi) ? mlirc_abi_scalar_type(abi, abi->target->long_double) : NULL;
}

const mlirc_abi_type *mlirc_abi_integer_type(mlirc_abi *abi, unsigned bits, bool is_signed) {
  if (!target_of(abi))
    return NULL;
  if (bits < 8 || bits > 128 || !is_power_of_two(bits))
    return mc_abi_fail(abi, "an integer of %u bits must be a _BitInt", bits);
  if (bits == 128 && !abi->target->has_int128)
    return lacks(abi, "__int128");
  return new_scalar(abi, MLIRC_ABI_INTEGER, bits, is_signed);
}

const mlirc_abi_type *mlirc_abi_bit_int_type(mlirc_abi *abi, unsigned bits, bool is_signed) {
  if (!target_of(abi))
    return NULL;
  unsigned least = is_signed ? 2 : 1;
  if (bits < least || bits > MAX_BIT_INT_BITS)
    return mc_abi_fail(abi, "the width of this _BitInt must be from %u to %d", least,
                       MAX_BIT_INT_BITS);
  return new_scalar(abi, MLIRC_ABI_BIT_INT, bits, is_signed);
}

// --- Sequences ---

// Notes that `node` holds a `part`, and fails if that nests too deeply.
static bool add_part(mlirc_abi *abi, type_node *node, const mlirc_abi_type *part) {
  node->depth = (unsigned)larger(node->depth, node_of(part)->depth + 1);
  node->weight = (uint32_t)smaller((uint64_t)node->weight + node_of(part)->weight, UINT32_MAX);
  return node->depth <= MAX_TYPE_DEPTH ||
         mc_abi_fail(abi, "the type nests more than %d deep", MAX_TYPE_DEPTH);
}

static uint64_t max_size(const mlirc_abi *abi) {
  return abi->target->pointer_size == 4 ? UINT32_MAX : MAX_TYPE_SIZE;
}

static const mlirc_abi_type *too_large(mlirc_abi *abi) {
  return mc_abi_fail(abi, "the type is too large for %s", abi->target->name);
}

static type_node *new_sequence(mlirc_abi *abi, mlirc_abi_kind kind, const mlirc_abi_type *element,
                               uint64_t length) {
  bool has_data = length && element->data_size;
  type_node *node = new_node(
      abi, (mlirc_abi_type){
               .kind = kind,
               .alignment = element->alignment,
               .size = element->size * length,
               .data_size = has_data ? element->size * (length - 1) + element->data_size : 0,
               .element = element,
               .length = length,
           });
  return node && add_part(abi, node, element) ? node : NULL;
}

const mlirc_abi_type *mlirc_abi_complex_type(mlirc_abi *abi, const mlirc_abi_type *element) {
  if (!abi || !element)
    return NULL;
  if (!is_float(element) && (element->kind != MLIRC_ABI_INTEGER || element->bits > 64))
    return mc_abi_fail(abi, "a complex number must be of floats, or integers of at most 64 bits");
  if (element->kind == MLIRC_ABI_BFLOAT16)
    return lacks(abi, "complex __bf16");
  type_node *node = new_sequence(abi, MLIRC_ABI_COMPLEX, element, 2);
  return node ? &node->type : NULL;
}

const mlirc_abi_type *mlirc_abi_vector_type(mlirc_abi *abi, const mlirc_abi_type *element,
                                            uint64_t length) {
  if (!abi || !element)
    return NULL;
  if ((!is_float(element) && element->kind != MLIRC_ABI_INTEGER) || element->bits > 64)
    return mc_abi_fail(abi, "a vector must be of integers or floats of 8, 16, 32 or 64 bits");
  if (!length || length > MAX_VECTOR_SIZE / element->size)
    return mc_abi_fail(abi, "a vector must have from 1 to %d bytes", MAX_VECTOR_SIZE);
  type_node *node = new_sequence(abi, MLIRC_ABI_VECTOR, element, length);
  if (!node)
    return NULL;
  node->type.size = next_power_of_two(node->type.size);
  uint32_t limit = abi->target->max_vector_alignment;
  if (abi->target->vector_bits_align && abi->vector_bits >= 256)
    limit = abi->vector_bits >= 512 ? 64 : 32;
  node->type.alignment = capped(node->type.size, limit);
  node->natural_alignment = node->type.alignment;
  return &node->type;
}

static bool is_flexible_array(const mlirc_abi_type *type) {
  return type->kind == MLIRC_ABI_ARRAY && type->is_flexible;
}

const mlirc_abi_type *mlirc_abi_array_type(mlirc_abi *abi, const mlirc_abi_type *element,
                                           uint64_t length) {
  if (!abi || !element)
    return NULL;
  if (element->kind == MLIRC_ABI_VOID || is_flexible_array(element))
    return mc_abi_fail(abi, "an array's element must have a size");
  // Only a Microsoft record that holds nothing can be so.
  if (element->size % element->alignment)
    return mc_abi_fail(abi, "an array's element can't be smaller than its alignment");
  bool is_flexible = length == MLIRC_ABI_FLEXIBLE;
  if (!is_flexible && element->size && length > max_size(abi) / element->size)
    return too_large(abi);
  type_node *node = new_sequence(abi, MLIRC_ABI_ARRAY, element, is_flexible ? 0 : length);
  if (!node)
    return NULL;
  node->type.is_flexible = is_flexible;
  return &node->type;
}

// --- Records ---

static bool is_alignment(uint32_t alignment) {
  return !alignment || (is_power_of_two(alignment) && alignment <= MAX_ALIGNMENT);
}

static const char *field_fault(const mlirc_abi_field *field, bool ends_struct) {
  if (field->type->kind == MLIRC_ABI_VOID)
    return "is void";
  if (is_flexible_array(field->type) && !ends_struct)
    return "is a flexible array, which only the last field of a struct can be";
  if (!is_alignment(field->alignment))
    return "has an alignment that is not a power of two up to 2^28";
  if (!is_bit_field(field))
    return NULL;
  if (!is_integer(field->type))
    return "is a bit-field, so it must be an integer";
  if (field->bit_width > field->type->bits)
    return "is a bit-field that is wider than its type";
  return field->alignment ? "is a bit-field, so it can't have an alignment" : NULL;
}

static bool copy_name(mlirc_abi *abi, const char **name) {
  return !*name || (*name = mc_abi_copy_text(abi, mlirc_string_of(*name)));
}

// Checks the fields of a record, copies them, and gives it what it inherits from them.
static bool adopt_fields(mlirc_abi *abi, type_node *node, mlirc_abi_record *record) {
  mlirc_abi_field *fields = mc_abi_alloc(abi, record->field_count, sizeof *fields);
  if (!fields)
    return false;
  for (size_t i = 0; i < record->field_count; i++) {
    fields[i] = record->fields[i];
    const mlirc_abi_type *type = fields[i].type;
    const char *fault = field_fault(&fields[i], !record->is_union && i + 1 == record->field_count);
    if (fault)
      return fields[i].name ? mc_abi_fail(abi, "field '%.64s' %s", fields[i].name, fault)
                            : mc_abi_fail(abi, "field %llu %s", (unsigned long long)i, fault);
    if (!add_part(abi, node, type) || !copy_name(abi, &fields[i].name))
      return false;
    node->type.is_flexible |= type->is_flexible;
    record->is_nontrivial |= is_nontrivial(mc_abi_innermost(type));
  }
  record->fields = fields;
  record->is_cxx |= record->is_nontrivial;
  return true;
}

static uint64_t record_data_size(const mlirc_abi_type *type) {
  uint64_t end = 0;
  EACH_FIELD(field, type) {
    uint64_t bits = is_bit_field(field) ? field->bit_width : field->type->data_size * 8;
    if (bits && !field->is_padding)
      end = larger(end, bit_offset_of(type, field) + bits);
  }
  return align_up(end, 8) / 8;
}

const mlirc_abi_type *mlirc_abi_record_type(mlirc_abi *abi, const mlirc_abi_record *record) {
  if (!target_of(abi))
    return NULL;
  for (size_t i = 0; i < record->field_count; i++)
    if (!record->fields[i].type)
      return NULL;
  if (!is_alignment(record->alignment) || !is_alignment(record->pack))
    return mc_abi_fail(abi, "a record's alignment must be a power of two up to 2^28");
  type_node *node = new_node(abi, (mlirc_abi_type){.kind = MLIRC_ABI_RECORD});
  mlirc_abi_record *copy = mc_abi_alloc(abi, 1, sizeof *copy);
  uint64_t *bit_offsets = mc_abi_alloc(abi, record->field_count, sizeof *bit_offsets);
  if (!node || !copy || !bit_offsets)
    return NULL;
  *copy = *record;
  if (!adopt_fields(abi, node, copy) || !copy_name(abi, &copy->tag))
    return NULL;
  node->type.record = copy;
  node->type.bit_offsets = bit_offsets;
  if (!mc_abi_lay_out(abi, node, bit_offsets) || node->type.size > max_size(abi))
    return too_large(abi);
  node->type.data_size = record_data_size(&node->type);
  return &node->type;
}
