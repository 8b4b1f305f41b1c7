// The arithmetic of support/, applied to attributes.
#include "builtin/nodes.h"
#include "floats.h"

static mlirc_type *type_of(const mlirc_attr *number) { return attr_param(number, 0).type; }

// A faulty number's bits need not match its type.
static bool is_number(const mlirc_attr *attr, mlirc_attr_kind kind) {
  return attr && kind_of_attr(attr) == kind && !(attr_node(attr)->flags & NODE_FAULTY);
}

static bool are_alike(const mlirc_attr *left, const mlirc_attr *right, mlirc_attr_kind kind) {
  if (!is_number(left, kind) || !is_number(right, kind))
    return false;
  if (type_of(left) != type_of(right))
    mlirc_report(context_of_attr(left), MLIRC_ERROR, NULL,
                 "the operands must have one type, but have %s and %s", mc_type_name(type_of(left)),
                 mc_type_name(type_of(right)));
  return type_of(left) == type_of(right);
}

static fixed_int integer_of(const mlirc_attr *number) {
  return (fixed_int){mlirc_number_attr_words(number), mlirc_type_width(type_of(number))};
}

static mlirc_float_format format_of(const mlirc_attr *number) {
  return mlirc_float_type_format(type_of(number));
}

static mlirc_attr *no_result(unsigned *status) {
  if (status)
    *status = 0;
  return NULL;
}

static mlirc_attr *finish(mlirc_type *type, const uint64_t *words, unsigned outcome,
                          unsigned *status) {
  if (status)
    *status = outcome;
  return outcome & MLIRC_STATUS_UNDEFINED ? NULL : mc_number_attr(type, words);
}

// The result is at the start of `room`, which is released.
static mlirc_attr *finish_integer(mlirc_type *type, scratch *room, unsigned outcome,
                                  unsigned *status) {
  mlirc_attr *result = finish(type, room->memory, outcome, status);
  scratch_release(context_of_type(type), room);
  return result;
}

static mlirc_attr *finish_float(mlirc_type *type, float_result result, unsigned *status) {
  return finish(type, result.bits.words, result.status, status);
}

// --- Integers ---

mlirc_attr *mlirc_integer_binary(mlirc_integer_binary_op op, const mlirc_attr *left,
                                 const mlirc_attr *right, unsigned *status) {
  if (!are_alike(left, right, MLIRC_ATTR_INTEGER))
    return no_result(status);
  fixed_int first = integer_of(left);
  size_t count = words_for_width(first.width);
  scratch room;
  uint64_t *words = scratch_take(context_of_attr(left), &room, count + work_for_width(first.width));
  if (!words)
    return no_result(status);
  unsigned outcome = mc_integer_binary(op, first, integer_of(right), words, words + count);
  return finish_integer(type_of(left), &room, outcome, status);
}

mlirc_attr *mlirc_integer_unary(mlirc_integer_unary_op op, const mlirc_attr *value,
                                unsigned *status) {
  scratch room;
  if (!is_number(value, MLIRC_ATTR_INTEGER) || !scratch_for_number(type_of(value), &room))
    return no_result(status);
  unsigned outcome = mc_integer_unary(op, integer_of(value), room.memory);
  return finish_integer(type_of(value), &room, outcome, status);
}

mlirc_attr *mlirc_integer_compare(mlirc_integer_predicate predicate, const mlirc_attr *left,
                                  const mlirc_attr *right) {
  if (!are_alike(left, right, MLIRC_ATTR_INTEGER))
    return NULL;
  return mlirc_bool_attr(context_of_attr(left),
                         mc_integer_compare(predicate, integer_of(left), integer_of(right)));
}

bool mlirc_integer_is(mlirc_integer_test test, const mlirc_attr *value) {
  return is_number(value, MLIRC_ATTR_INTEGER) && mc_integer_is(test, integer_of(value));
}

// --- Floats ---

static float_bits bits_of(const mlirc_attr *number) {
  return float_from_words(mlirc_number_attr_words(number), format_of(number));
}

mlirc_attr *mlirc_float_binary(mlirc_float_binary_op op, const mlirc_attr *left,
                               const mlirc_attr *right, mlirc_rounding rounding, unsigned *status) {
  if (!are_alike(left, right, MLIRC_ATTR_FLOAT))
    return no_result(status);
  float_result result =
      mc_float_binary(op, bits_of(left), bits_of(right), format_of(left), rounding);
  return finish_float(type_of(left), result, status);
}

mlirc_attr *mlirc_float_unary(mlirc_float_unary_op op, const mlirc_attr *value,
                              mlirc_rounding rounding, unsigned *status) {
  if (!is_number(value, MLIRC_ATTR_FLOAT))
    return no_result(status);
  float_result result = mc_float_unary(op, bits_of(value), format_of(value), rounding);
  return finish_float(type_of(value), result, status);
}

mlirc_attr *mlirc_float_fma(const mlirc_attr *left, const mlirc_attr *right,
                            const mlirc_attr *addend, mlirc_rounding rounding, unsigned *status) {
  if (!are_alike(left, right, MLIRC_ATTR_FLOAT) || !are_alike(left, addend, MLIRC_ATTR_FLOAT))
    return no_result(status);
  float_bits operands[] = {bits_of(left), bits_of(right), bits_of(addend)};
  return finish_float(type_of(left), mc_float_fma(operands, format_of(left), rounding), status);
}

mlirc_attr *mlirc_float_compare(mlirc_float_predicate predicate, const mlirc_attr *left,
                                const mlirc_attr *right) {
  if (!are_alike(left, right, MLIRC_ATTR_FLOAT))
    return NULL;
  bool holds = mc_float_compare(predicate, bits_of(left), bits_of(right), format_of(left));
  return mlirc_bool_attr(context_of_attr(left), holds);
}

unsigned mlirc_float_classify(const mlirc_attr *value) {
  return is_number(value, MLIRC_ATTR_FLOAT) ? mc_classify_float(bits_of(value), format_of(value))
                                            : 0;
}

// --- Conversions ---

static mlirc_attr *convert_to_float(const mlirc_attr *value, mlirc_type *type, bool is_signed,
                                    mlirc_rounding rounding, unsigned *status) {
  mlirc_float_format format = mlirc_float_type_format(type);
  if (kind_of_attr(value) == MLIRC_ATTR_FLOAT)
    return finish_float(type, mc_convert_float(bits_of(value), format_of(value), format, rounding),
                        status);
  scratch room;
  fixed_int magnitude = {scratch_for_number(type_of(value), &room), integer_of(value).width};
  if (!magnitude.words)
    return no_result(status);
  bool is_negative = mc_integer_magnitude(integer_of(value), is_signed, room.memory);
  float_result result = mc_float_from_integer(magnitude, is_negative, format, rounding);
  scratch_release(context_of_type(type), &room);
  return finish_float(type, result, status);
}

mlirc_attr *mlirc_number_convert(const mlirc_attr *value, mlirc_type *type, bool is_signed,
                                 mlirc_rounding rounding, unsigned *status) {
  bool is_float = is_number(value, MLIRC_ATTR_FLOAT);
  if (!type || !(is_float || is_number(value, MLIRC_ATTR_INTEGER)))
    return no_result(status);
  if (kind_of_type(type) == MLIRC_TYPE_FLOAT)
    return convert_to_float(value, type, is_signed, rounding, status);
  if (!type_is_integer_or_index(type)) {
    mlirc_report(context_of_type(type), MLIRC_ERROR, NULL, "a number can't have the type %s",
                 mc_type_name(type));
    return no_result(status);
  }
  scratch room;
  uint64_t *words = scratch_for_number(type, &room);
  if (!words)
    return no_result(status);
  unsigned width = mlirc_type_width(type);
  unsigned outcome = is_float ? mc_float_to_integer(bits_of(value), format_of(value), rounding,
                                                    is_signed, width, words)
                              : mc_integer_resize(integer_of(value), is_signed, width, words);
  return finish_integer(type, &room, outcome, status);
}
