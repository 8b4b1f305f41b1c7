#include "decimal.h"

#define TEN(p) p "0", p "1", p "2", p "3", p "4", p "5", p "6", p "7", p "8", p "9"
#define HUNDRED(p)                                                                                 \
  TEN(p "0"), TEN(p "1"), TEN(p "2"), TEN(p "3"), TEN(p "4"), TEN(p "5"), TEN(p "6"), TEN(p "7"),  \
      TEN(p "8"), TEN(p "9")

const char mc_digit_groups[GROUP_BASE + 1][GROUP_DIGITS + 1] = {
    HUNDRED("0"), HUNDRED("1"), HUNDRED("2"), HUNDRED("3"), HUNDRED("4"),
    HUNDRED("5"), HUNDRED("6"), HUNDRED("7"), HUNDRED("8"), HUNDRED("9")};

char *mc_write_long_decimal(char *out, uint64_t number) {
  return write_group(write_decimal(out, number / GROUP_BASE), number % GROUP_BASE, 0);
}
