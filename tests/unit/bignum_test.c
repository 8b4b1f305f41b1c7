// Wide integers, apart from the IR.
#include "bignum.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { LIMBS = 64 };

static bignum from_decimal(uint32_t *limbs, const char *digits) {
  bignum number = {limbs};
  mc_bignum_append_decimal(&number, mlirc_string_of(digits));
  return number;
}

static void assert_decimal(bignum number, const char *digits) {
  char text[LIMBS * 10 + 1] = "";
  assert_string_equal(mc_bignum_take_decimal(&number, text + sizeof text - 1), digits);
}

static void decimals_round_trip(void **state) {
  (void)state;
  static const char *const cases[] = {"0", "999999999", "1000000000", "4294967296",
                                      "1000000000000000000000000001"};
  uint32_t limbs[LIMBS];
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_decimal(from_decimal(limbs, cases[i]), cases[i]);
  assert_decimal(from_decimal(limbs, "00000000000000000042"), "42");
}

static void words_are_little_endian(void **state) {
  (void)state;
  uint32_t limbs[LIMBS];
  uint64_t words[3] = {1, 1, 1};
  bignum number = from_decimal(limbs, "36893488147419103233"); // 2^65 + 1
  assert_int_equal(mc_bignum_bit_length(&number), 66);
  mc_bignum_to_words(&number, words, 3);
  assert_memory_equal(words, ((uint64_t[]){1, 2, 0}), sizeof words);
  mc_bignum_from_words(&number, (uint64_t[]){UINT64_MAX, UINT64_MAX, 0}, 3);
  assert_decimal(number, "340282366920938463463374607431768211455");
}

static void shifts_report_lost_bits(void **state) {
  (void)state;
  uint32_t limbs[LIMBS];
  for (size_t bits = 0; bits < 200; bits++) {
    bignum number = from_decimal(limbs, "12345678901234567891");
    mc_bignum_shift_left(&number, bits);
    assert_int_equal(mc_bignum_bit_length(&number), 64 + bits);
    assert_false(mc_bignum_shift_right(&number, bits));
    assert_true(mc_bignum_shift_right(&number, 1));
    assert_decimal(number, "6172839450617283945");
  }
  bignum number = from_decimal(limbs, "5");
  assert_true(mc_bignum_shift_right(&number, 1000));
  assert_int_equal(number.count, 0);
}

static void powers_of_five_are_exact(void **state) {
  (void)state;
  uint32_t limbs[LIMBS];
  bignum number = from_decimal(limbs, "7");
  mc_bignum_multiply_by_power_of_5(&number, 300);
  assert_false(mc_bignum_divide_by_power_of_5(&number, 270));
  mc_bignum_shift_left(&number, 30);
  assert_decimal(number, "7000000000000000000000000000000");
  number = from_decimal(limbs, "126");
  assert_true(mc_bignum_divide_by_power_of_5(&number, 3));
  assert_decimal(number, "1");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(decimals_round_trip),
      cmocka_unit_test(words_are_little_endian),
      cmocka_unit_test(shifts_report_lost_bits),
      cmocka_unit_test(powers_of_five_are_exact),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
