// The float formats and their text, apart from the IR. The host's libc judges f32 and f64.
#include "floats.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

static uint64_t next_random(uint64_t *seed) {
  *seed ^= *seed << 13;
  *seed ^= *seed >> 7;
  return *seed ^= *seed << 17;
}

static uint64_t bits_of(double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

static uint64_t read_double(const char *text) {
  bool is_negative = *text == '-';
  return mc_float_from_text(mlirc_string_of(text + is_negative), is_negative, MLIRC_F64)
      .bits.words[0];
}

static uint64_t narrow(double value, mlirc_float_format format) {
  float_bits bits = {{bits_of(value)}};
  return mc_convert_float(bits, MLIRC_F64, format, MLIRC_ROUND_NEAREST_EVEN).bits.words[0];
}

static void reads_as_libc_does(void **state) {
  (void)state;
  uint64_t seed = 1;
  for (int i = 0; i < 20000; i++) {
    char text[80];
    unsigned long long whole = next_random(&seed) >> i % 64;
    unsigned long long fraction = next_random(&seed) >> i % 61;
    snprintf(text, sizeof text, "%llu.%llue%d", whole, fraction, i % 700 - 360);
    assert_int_equal(read_double(text), bits_of(strtod(text, NULL)));
  }
}

static void reads_ties_and_extremes(void **state) {
  (void)state;
  char text[2000] = "9007199254740993.";
  memset(text + strlen(text), '0', 1500);
  assert_int_equal(read_double(text), bits_of(9007199254740992.0));
  text[strlen(text) - 1] = '1';
  assert_int_equal(read_double(text), bits_of(9007199254740994.0));
  assert_int_equal(read_double("2.4703282292062327e-324"), 0);
  assert_int_equal(read_double("2.4703282292062328e-324"), 1);
  assert_int_equal(read_double("1.7976931348623158e308"), 0x7FEFFFFFFFFFFFFF);
  assert_int_equal(read_double("1.7976931348623159e308"), 0x7FF0000000000000);
  assert_int_equal(read_double("1.0e99999999999999999999999"), 0x7FF0000000000000);
  assert_int_equal(read_double("-1.0e-99999999999999999999999"), 0x8000000000000000);
  assert_int_equal(read_double("0.0e99999"), 0);
}

static void narrows_as_the_host_does(void **state) {
  (void)state;
  uint64_t seed = 2;
  for (int i = 0; i < 20000; i++) {
    // Few bits make ties likely, and the exponents reach below the least f32.
    uint64_t bits = next_random(&seed) >> 12 >> i % 32 << i % 32 | (uint64_t)(860 + i % 290) << 52;
    double wide;
    memcpy(&wide, &bits, sizeof wide);
    float single = (float)wide;
    uint32_t expected;
    memcpy(&expected, &single, sizeof expected);
    assert_int_equal(narrow(wide, MLIRC_F32), expected);
  }
}

static void overflow_depends_on_the_format(void **state) {
  (void)state;
  assert_int_equal(narrow(65519.0, MLIRC_F16), 0x7BFF);
  assert_int_equal(narrow(65520.0, MLIRC_F16), 0x7C00);
  assert_int_equal(narrow(464.0, MLIRC_F8E4M3FN), 0x7E);
  assert_int_equal(narrow(465.0, MLIRC_F8E4M3FN), 0x7F);
  assert_int_equal(narrow(1e9, MLIRC_F8E5M2FNUZ), 0x80);
  assert_int_equal(narrow(-0.0, MLIRC_F8E5M2FNUZ), 0);
  assert_int_equal(narrow(-1e9, MLIRC_F4E2M1FN), 0xF);
}

static void spells_as_mlir_does(void **state) {
  (void)state;
  static const struct {
    mlirc_float_format format;
    float_bits bits;
    const char *text;
  } cases[] = {
      {MLIRC_F32, {{0x80000000}}, "-0.000000e+00"},
      {MLIRC_F32, {{0x3DCCCCCD}}, "1.000000e-01"},
      {MLIRC_F32, {{0x40490FDB}}, "3.14159274"},
      {MLIRC_F32, {{0x4B800001}}, "0x4B800001"},
      {MLIRC_F32, {{0x7F7FFFFF}}, "3.40282347E+38"},
      {MLIRC_F32, {{0x7FC00000}}, "0x7FC00000"},
      {MLIRC_F64, {{0x3FD5555555555555}}, "0.33333333333333331"},
      {MLIRC_F80, {{0x8000000000000000, 0x3FFF}}, "1.000000e+00"},
      {MLIRC_F128, {{0, 0x7FFF000000000000}}, "0x7FFF0000000000000000000000000000"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    char text[FLOAT_TEXT_CAPACITY + 1];
    text[mc_float_to_text(cases[i].bits, cases[i].format, text)] = '\0';
    assert_string_equal(text, cases[i].text);
  }
}

static void assert_round_trip(float_bits bits, mlirc_float_format format) {
  char text[FLOAT_TEXT_CAPACITY];
  size_t size = mc_float_to_text(bits, format, text);
  if (text[1] == 'x')
    return;
  bool is_negative = *text == '-';
  mlirc_string digits = {text + is_negative, size - is_negative};
  float_result read = mc_float_from_text(digits, is_negative, format);
  assert_false(is_out_of_range(read));
  assert_memory_equal(&read.bits, &bits, sizeof bits);

  // MLIR reads it as a double, and rounds again.
  read = mc_float_from_text(digits, is_negative, MLIRC_F64);
  read = mc_convert_float(read.bits, MLIRC_F64, format, MLIRC_ROUND_NEAREST_EVEN);
  assert_memory_equal(&read.bits, &bits, sizeof bits);
}

static void every_format_round_trips(void **state) {
  (void)state;
  for (mlirc_float_format format = MLIRC_F16; format <= MLIRC_F4E2M1FN; format++) {
    unsigned width = mc_float_layouts[format].width;
    for (uint64_t bits = 0; width <= 16 && !(bits >> width); bits++)
      assert_round_trip((float_bits){{bits}}, format);
  }
  uint64_t seed = 3;
  // Only what a double equals is written in decimal, so each case begins as one.
  static const mlirc_float_format wide[] = {MLIRC_F64, MLIRC_F80, MLIRC_F128};
  for (int i = 0; i < 3000; i++) {
    float_bits bits = {{next_random(&seed) >> i % 53 << i % 53}};
    mlirc_float_format format = wide[i % 3];
    assert_round_trip(mc_convert_float(bits, MLIRC_F64, format, MLIRC_ROUND_NEAREST_EVEN).bits,
                      format);
    assert_round_trip((float_bits){{next_random(&seed) >> 32}}, MLIRC_F32);
    assert_round_trip((float_bits){{next_random(&seed) >> 45}}, MLIRC_TF32);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(reads_as_libc_does),       cmocka_unit_test(reads_ties_and_extremes),
      cmocka_unit_test(narrows_as_the_host_does), cmocka_unit_test(overflow_depends_on_the_format),
      cmocka_unit_test(spells_as_mlir_does),      cmocka_unit_test(every_format_round_trips),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
