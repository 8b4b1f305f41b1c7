// Making and reading integer and float attributes. A value that doesn't fit its type is refused.
#include "builtin/nodes.h"
#include "floats.h"

// A zero of a type that is wrong for its kind, which the verifier will report.
static mlirc_attr *faulty_number(mlirc_attr_kind kind, mlirc_type *type) {
  mlirc_param param = param_of_type(type);
  float_bits zero = {{0}};
  return mc_builtin_attr(context_of_type(type), kind, &param, 1, &zero, sizeof zero);
}

// --- Bits ---

mlirc_attr *mc_number_attr(mlirc_type *type, const uint64_t *words) {
  mlirc_attr_kind kind =
      kind_of_type(type) == MLIRC_TYPE_FLOAT ? MLIRC_ATTR_FLOAT : MLIRC_ATTR_INTEGER;
  mlirc_param param = param_of_type(type);
  return mc_builtin_attr(context_of_type(type), kind, &param, 1, words,
                         words_for_width(mlirc_type_width(type)) * sizeof *words);
}

bool mc_fits_with_padding(const mlirc_type *type, uint64_t last, unsigned size) {
  unsigned used = mlirc_type_width(type) % size;
  if (!used || !(last >> used))
    return true;
  return kind_of_type(type) == MLIRC_TYPE_INTEGER &&
         mlirc_integer_type_signedness(type) != MLIRC_UNSIGNED &&
         (last | ones(used - 1)) == ones(size);
}

// The number whose words, which may be sign-extended, fill `room`. That is released.
static mlirc_attr *finish_number(mlirc_type *type, scratch *room) {
  clear_above_width(room->memory, mlirc_type_width(type));
  mlirc_attr *attr = mc_number_attr(type, room->memory);
  scratch_release(context_of_type(type), room);
  return attr;
}

mlirc_attr *mlirc_number_attr(mlirc_type *type, const uint64_t *words) {
  if (!type)
    return NULL;
  unsigned width = mlirc_type_width(type);
  if (width && !mc_fits_with_padding(type, words[(width - 1) / 64], 64)) {
    mlirc_report(context_of_type(type), MLIRC_ERROR, NULL, "these bits don't fit in %s",
                 mc_type_name(type));
    return NULL;
  }
  scratch room;
  if (!scratch_for_number(type, &room))
    return NULL;
  if (width)
    memcpy(room.memory, words, room.size);
  return finish_number(type, &room);
}

const uint64_t *mlirc_number_attr_words(const mlirc_attr *attr) {
  static const uint64_t zeros[2] = {0};
  return attr ? node_data(attr_node(attr)) : zeros;
}

// --- Integers ---

static bool integer_fits(const mlirc_type *type, int64_t value) {
  unsigned width = mlirc_type_width(type);
  mlirc_signedness signedness = mlirc_integer_type_signedness(type);
  if (value < 0)
    return width && signedness != MLIRC_UNSIGNED && ~(uint64_t)value <= ones(width - 1);
  return (uint64_t)value <= ones(width - (width && signedness == MLIRC_SIGNED));
}

mlirc_attr *mlirc_integer_attr(mlirc_type *type, int64_t value) {
  if (!type)
    return NULL;
  if (!type_is_integer_or_index(type))
    return faulty_number(MLIRC_ATTR_INTEGER, type);
  if (!integer_fits(type, value)) {
    mlirc_report(context_of_type(type), MLIRC_ERROR, NULL, "%lld doesn't fit in %s",
                 (long long)value, mc_type_name(type));
    return NULL;
  }
  unsigned width = mlirc_type_width(type);
  if (width <= 64)
    return mc_number_attr(type, &(uint64_t){(uint64_t)value & ones(width)});
  scratch room;
  uint64_t *words = scratch_for_number(type, &room);
  if (!words)
    return NULL;
  memset(words, value < 0 ? 0xFF : 0, room.size);
  words[0] = (uint64_t)value;
  return finish_number(type, &room);
}

uint64_t mlirc_integer_attr_unsigned(const mlirc_attr *attr) {
  return *mlirc_number_attr_words(attr);
}

int64_t mlirc_integer_attr_signed(const mlirc_attr *attr) {
  unsigned width = mlirc_type_width(attr_param(attr, 0).type);
  uint64_t sign = width && width < 64 ? UINT64_C(1) << (width - 1) : 0;
  return (int64_t)((mlirc_integer_attr_unsigned(attr) ^ sign) - sign);
}

// --- Floats ---

mlirc_attr *mlirc_float_attr(mlirc_type *type, double value) {
  if (!type)
    return NULL;
  if (kind_of_type(type) != MLIRC_TYPE_FLOAT)
    return faulty_number(MLIRC_ATTR_FLOAT, type);
  float_bits bits = {{0}};
  memcpy(bits.words, &value, sizeof value);
  float_result result =
      mc_convert_float(bits, MLIRC_F64, mlirc_float_type_format(type), MLIRC_ROUND_NEAREST_EVEN);
  // A signalling NaN is made quiet, which is invalid, but a NaN is what was asked for.
  bool is_nan = mc_classify_float(bits, MLIRC_F64) == MLIRC_FLOAT_SIGNALLING_NAN;
  if (is_nan ? result.status & MLIRC_STATUS_UNDEFINED : is_out_of_range(result)) {
    char text[FLOAT_TEXT_CAPACITY];
    mlirc_report(context_of_type(type), MLIRC_ERROR, NULL, "%.*s doesn't fit in %s",
                 (int)mc_float_to_text(bits, MLIRC_F64, text), text, mc_type_name(type));
    return NULL;
  }
  return mc_number_attr(type, result.bits.words);
}

double mlirc_float_attr_value(const mlirc_attr *attr) {
  mlirc_float_format format = mlirc_float_type_format(mlirc_attr_type(attr));
  float_result result = mc_convert_float(float_from_words(mlirc_number_attr_words(attr), format),
                                         format, MLIRC_F64, MLIRC_ROUND_NEAREST_EVEN);
  double value;
  memcpy(&value, result.bits.words, sizeof value);
  return value;
}
