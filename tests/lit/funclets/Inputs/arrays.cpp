// Calls of every shape in handlers and cleanups, in functions with a variable-length array.
extern "C" int printf(const char *format, ...);

struct Wide {
  long long parts[5];
};

struct Guard {
  int *number;
  ~Guard() { printf("guard %d\n", *number); }
};

__attribute__((noinline)) Wide widen(Wide wide, double scale, signed char step, int c, int d) {
  wide.parts[4] = wide.parts[0] * scale + step + c + d;
  return wide;
}

__attribute__((noinline)) void fail(int code) { throw code; }

void (*volatile indirect)(int) = fail;
volatile int length = 5;

// LLVM would inline this, and so bring a handler into a function with an array.
static void pass_on(int code) {
  try {
    fail(code);
  } catch (...) {
    throw;
  }
}

static int inlines_handler() {
  volatile int array[length];
  array[0] = 3;
  try {
    pass_on(4);
  } catch (int code) {
    return array[0] + code;
  }
  return 0;
}

// And this, once its size is known, would bring an alloca into a handler.
static void print_from_array(int size, int wanted) {
  if (wanted) {
    int array[size];
    array[0] = size;
    Guard guard{array};
    printf("%.0s", reinterpret_cast<char *>(array));
  }
}

static void inlines_array() {
  try {
    fail(1);
  } catch (...) {
    print_from_array(6, length);
  }
}

int main() {
  int array[length];
  array[0] = 1;
  try {
    try {
      fail(2);
    } catch (int code) {
      Guard guard{array};
      array[0] = widen({{code}}, 1.5, -length, 10, 20).parts[4];
      printf("%d %d %d %d %d\n", code, length, 3, 4, array[0]);
      indirect(code + 1);
    }
  } catch (int code) {
    printf("caught %d\n", code);
  }
  printf("sum %d\n", inlines_handler());
  inlines_array();
}
