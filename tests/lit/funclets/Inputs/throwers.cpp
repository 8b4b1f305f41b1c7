// What the handwritten Windows tests call.

extern "C" int printf(const char *format, ...);

extern "C" void note(int number) { printf("note %d\n", number); }

// Returns for 0, and throws an int for 1, a double for 2 and a char for 3.
extern "C" void fail(int kind) {
  if (kind == 1)
    throw 41;
  if (kind == 2)
    throw 42.0;
  if (kind == 3)
    throw 'c';
}
