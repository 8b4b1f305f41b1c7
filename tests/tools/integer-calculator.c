// Runs the integer arithmetic for a test script. It reads lines of `WIDTH LEFT RIGHT OTHER_WIDTH`,
// with the operands in hexadecimal. For each it writes a line with `RESULT:STATUS` for every binary
// and then unary operation, for the conversions of LEFT to the other width, and then the answers of
// the predicates and of the tests.
#include <mlirc/arithmetic.h>
#include <mlirc/text.h>

#include <inttypes.h>
#include <stdio.h>

static mlirc_attr *read_number(mlirc_context *ctx, const char *digits, const char *width) {
  return mlirc_attr_from_text(ctx, mlirc_format(ctx, "0x%s : i%s", digits, width));
}

static void show(const mlirc_attr *result, const unsigned *status) {
  size_t count = result ? (mlirc_type_width(mlirc_attr_type(result)) + 63) / 64 : 0;
  printf("%s", result ? "0" : "none");
  while (count--)
    printf("%016" PRIx64, mlirc_number_attr_words(result)[count]);
  printf(":%u ", *status);
}

static void calculate(const mlirc_attr *left, const mlirc_attr *right, mlirc_type *other) {
  unsigned status;
  for (int op = MLIRC_INT_ADD; op <= MLIRC_INT_UMAX; op++)
    show(mlirc_integer_binary(op, left, right, &status), &status);
  for (int op = MLIRC_INT_ABS; op <= MLIRC_INT_TRAILING_ZEROS; op++)
    show(mlirc_integer_unary(op, left, &status), &status);
  for (int is_signed = false; is_signed <= true; is_signed++)
    show(mlirc_number_convert(left, other, is_signed, MLIRC_ROUND_NEAREST_EVEN, &status), &status);
  for (int predicate = MLIRC_INT_EQ; predicate <= MLIRC_INT_UGE; predicate++)
    printf("%d", mlirc_integer_is(MLIRC_INT_IS_ONE, mlirc_integer_compare(predicate, left, right)));
  for (int test = MLIRC_INT_IS_ZERO; test <= MLIRC_INT_IS_POWER_OF_2; test++)
    printf("%d", mlirc_integer_is(test, left));
  printf("\n");
}

int main(void) {
  mlirc_context *ctx = mlirc_context_create(NULL);
  char width[8];
  char left[1024];
  char right[1024];
  char other[8];
  while (scanf("%7s %1023s %1023s %7s", width, left, right, other) == 4)
    calculate(read_number(ctx, left, width), read_number(ctx, right, width),
              mlirc_attr_type(read_number(ctx, "0", other)));
  mlirc_context_destroy(ctx);
  return 0;
}
