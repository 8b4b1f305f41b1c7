// Spelling numbers, and the attributes that hold many of them.
#include "builtin_spelling.h"
#include "floats.h"

enum { MOST_LISTED_ELEMENTS = 100 }; // any more are printed as a hex string

// --- Numbers ---

static void put_hex_byte(mlirc_printer *printer, unsigned char byte) {
  static const char digits[] = "0123456789ABCDEF";
  mc_put_bytes(printer, (char[]){digits[byte >> 4], digits[byte & 0xF]}, 2);
}

void mc_print_hex_bytes(mlirc_printer *printer, mlirc_string bytes) {
  for (size_t i = 0; i < bytes.size && !printer->stopped; i++)
    put_hex_byte(printer, (unsigned char)bytes.data[i]);
}

static void print_magnitude(mlirc_printer *printer, const uint64_t *words, size_t count) {
  while (count > 1 && !words[count - 1])
    count--;
  if (count > MAX_DECIMAL_BITS / 64) {
    mc_put(printer, "0x");
    for (size_t i = 8 * count; i--;)
      put_hex_byte(printer, (unsigned char)(words[i / 8] >> i % 8 * 8));
    return;
  }
  // A word makes two limbs, and then at most 20 digits.
  size_t size = count * (sizeof *words + 20);
  bignum number = {mlirc_alloc(printer->ctx, size)};
  mc_bignum_from_words(&number, words, count);
  char *end = (char *)number.limbs + size;
  const char *start = mc_bignum_take_decimal(&number, end);
  mc_put_bytes(printer, start, (size_t)(end - start));
  mlirc_free(printer->ctx, number.limbs, size);
}

static void print_integer(mlirc_printer *printer, mlirc_type *type, const uint64_t *words) {
  unsigned width = mlirc_type_width(type);
  bool is_negative =
      mlirc_integer_type_signedness(type) != MLIRC_UNSIGNED && has_sign_bit(words, width);
  if (is_negative)
    mc_put_char(printer, '-');
  if (width <= 64) {
    mlirc_print_unsigned(printer, is_negative ? -*words & UINT64_MAX >> (64 - width) : *words);
    return;
  }
  scratch room;
  uint64_t *magnitude = scratch_take(printer->ctx, &room, words_for_width(width));
  memcpy(magnitude, words, room.size);
  if (is_negative)
    mc_negate_words(magnitude, width);
  print_magnitude(printer, magnitude, words_for_width(width));
  scratch_release(printer->ctx, &room);
}

bool mc_print_number(mlirc_printer *printer, mlirc_type *type, const uint64_t *words) {
  if (kind_of_type(type) != MLIRC_TYPE_FLOAT) {
    print_integer(printer, type, words);
    return false;
  }
  mlirc_float_format format = mlirc_float_type_format(type);
  char *text = mc_reserve(printer, FLOAT_TEXT_CAPACITY);
  printer->cursor += mc_float_to_text(float_from_words(words, format), format, text);
  return text[1] == 'x';
}

// A number or complex number in dense data.
static void print_stored(mlirc_printer *printer, mlirc_type *type, const char *bytes) {
  if (kind_of_type(type) == MLIRC_TYPE_COMPLEX) {
    mlirc_type *part = mlirc_type_element(type);
    mc_put_char(printer, '(');
    print_stored(printer, part, bytes);
    mc_put_char(printer, ',');
    print_stored(printer, part, bytes + mc_element_size(part));
    mc_put_char(printer, ')');
  } else if (type_is_one_bit(type)) {
    mc_put(printer, *bytes & 1 ? "true" : "false");
  } else {
    unsigned width = mlirc_type_width(type);
    scratch room;
    uint64_t *words = scratch_take(printer->ctx, &room, words_for_width(width));
    mc_load_element(bytes, width, words);
    mc_print_number(printer, type, words);
    scratch_release(printer->ctx, &room);
  }
}

// --- Dense arrays ---

static void print_array_elements(mlirc_printer *printer, mlirc_attr *array) {
  size_t count = printer->collecting ? 0 : mlirc_dense_array_count(array);
  for (size_t i = 0; i < count && !printer->stopped; i++) {
    mlirc_type *element = mlirc_dense_array_element_type(array);
    put_separator(printer, i);
    print_stored(printer, element, attr_bytes(array).data + i * mc_element_size(element));
  }
}

void mc_print_dense_array(mlirc_printer *printer, mlirc_attr *array) {
  mc_put(printer, "array<");
  mc_print_type(printer, mlirc_dense_array_element_type(array));
  if (attr_bytes(array).size)
    mc_put(printer, ": ");
  print_array_elements(printer, array);
  mc_put_char(printer, '>');
}

void mc_print_bare_dense_array(mlirc_printer *printer, mlirc_attr *array) {
  mc_put_char(printer, '[');
  print_array_elements(printer, array);
  mc_put_char(printer, ']');
}

// --- Dense and sparse elements ---

static void print_element(mlirc_printer *printer, mlirc_attr *attr, size_t index) {
  mlirc_type *element = mlirc_type_element(mlirc_attr_type(attr));
  if (kind_of_attr(attr) == MLIRC_ATTR_DENSE_STRINGS)
    mlirc_print_quoted(printer, attr_bytes(attr_param(attr, 1 + index).attr));
  else
    print_stored(printer, element, attr_bytes(attr).data + index * mc_element_size(element));
}

// A bracket for each of the innermost dimensions that begins or ends at element `index`.
static void put_brackets(mlirc_printer *printer, mlirc_type *type, size_t index, char bracket) {
  for (size_t i = mlirc_type_rank(type); i--;) {
    size_t size = (size_t)mlirc_type_dimension(type, i);
    if (index % size)
      return;
    index /= size;
    mc_put_char(printer, bracket);
  }
}

// In hex, eight i1 elements share a byte.
static void print_packed_bits(mlirc_printer *printer, mlirc_string bits) {
  for (size_t start = 0; start < bits.size; start += 8) {
    unsigned byte = 0;
    for (size_t i = start; i < bits.size && i < start + 8; i++)
      byte |= (bits.data[i] & 1U) << i % 8;
    put_hex_byte(printer, (unsigned char)byte);
  }
}

static void print_list(mlirc_printer *printer, mlirc_attr *attr) {
  mlirc_type *type = mlirc_attr_type(attr);
  size_t count = (size_t)mlirc_type_element_count(type);
  bool is_splat = mlirc_dense_elements_is_splat(attr);
  for (size_t i = 0; i < count && !printer->stopped; i++) {
    put_separator(printer, i);
    put_brackets(printer, type, i, '[');
    print_element(printer, attr, is_splat ? 0 : i);
    put_brackets(printer, type, i + 1, ']');
  }
}

static void print_literal(mlirc_printer *printer, mlirc_attr *attr, bool allows_hex) {
  if (printer->collecting)
    return;
  mlirc_type *type = mlirc_attr_type(attr);
  size_t count = (size_t)mlirc_type_element_count(type);
  // Faulty data may not fit its type, so only its bytes can be shown.
  bool is_faulty = attr_node(attr)->flags & NODE_FAULTY;
  if (!is_faulty && mlirc_dense_elements_is_splat(attr)) {
    print_element(printer, attr, 0);
  } else if (is_faulty || (allows_hex && count > MOST_LISTED_ELEMENTS &&
                           kind_of_attr(attr) == MLIRC_ATTR_DENSE_ELEMENTS)) {
    mc_put(printer, "\"0x");
    if (!is_faulty && type_is_one_bit(mlirc_type_element(type)))
      print_packed_bits(printer, attr_bytes(attr));
    else
      mc_print_hex_bytes(printer, attr_bytes(attr));
    mc_put_char(printer, '"');
  } else {
    print_list(printer, attr);
  }
}

void mc_print_dense_elements(mlirc_printer *printer, mlirc_attr *attr) {
  mc_put(printer, "dense<");
  print_literal(printer, attr, true);
  mc_put_char(printer, '>');
}

void mc_print_sparse_elements(mlirc_printer *printer, mlirc_attr *attr) {
  mlirc_attr *indices = mlirc_sparse_elements_indices(attr);
  mlirc_attr *values = mlirc_sparse_elements_values(attr);
  mc_put(printer, "sparse<");
  if (!printer->collecting && mlirc_type_element_count(mlirc_attr_type(indices))) {
    // A lone number is read as one index, which fits only a lone value.
    if (attr_node(attr)->flags & NODE_FAULTY || mlirc_dense_elements_is_splat(values))
      print_literal(printer, indices, false);
    else
      print_list(printer, indices);
    mc_put(printer, ", ");
    print_literal(printer, values, true);
  }
  mc_put_char(printer, '>');
}
