// What a toy program is linked with. It is C++ only for `throw` and `catch`, and includes nothing,
// so that it builds for Windows with no SDK.
extern "C" {

int printf(const char *format, ...);
void toy_main();

void toy_print(const char *label) { printf("%s\n", label); }

void toy_print_decimal(const char *label, long long units, int digits) {
  unsigned long long size = units < 0 ? 0ULL - units : units;
  unsigned long long one = 1;
  for (int i = 0; i < digits; i++)
    one *= 10;
  printf("%s %s%llu.%0*llu\n", label, units < 0 ? "-" : "", size / one, digits, size % one);
}

void toy_throw() { throw 0; }
}

int main() {
  try {
    toy_main();
  } catch (int) {
    toy_print("stopped by an exception");
  }
}
