// C++ exceptions in the shapes that give a front end's funclets trouble.

extern "C" int printf(const char *format, ...);

#define OPAQUE __attribute__((noinline))

struct Guard {
  const char *name;
  Guard(const char *name) : name(name) { printf("make %s\n", name); }
  ~Guard() { printf("drop %s\n", name); }
};

struct Error {
  int code;
};

struct Other {};

// What is thrown comes from here, so that the optimizer can't know it.
volatile int offset;

OPAQUE int fail(int kind) {
  switch (kind + offset) {
  case 1:
    throw 41;
  case 2:
    throw Error{42};
  case 3:
    throw Other{};
  }
  return kind;
}

OPAQUE void cleanups(int kind) {
  Guard outer("outer");
  for (int i = 0; i < 2; i++) {
    Guard inner("inner");
    fail(i * kind);
  }
}

OPAQUE int handlers(int kind) {
  try {
    cleanups(kind);
  } catch (int number) {
    return number;
  } catch (const Error &error) {
    return error.code;
  } catch (...) {
    return -1;
  }
  return 0;
}

OPAQUE void try_in_handler(int first, int second) {
  try {
    fail(first);
  } catch (...) {
    Guard guard("handler");
    try {
      fail(second);
    } catch (Error error) {
      printf("inner %d\n", error.code);
    }
    printf("rethrow\n");
    throw;
  }
}

// At -O2, `step` is a phi in the dispatch block and `total` one after the catchret.
OPAQUE int phis(int count) {
  int total = 0;
  for (int i = 0; i < count; i++) {
    int step = 1;
    try {
      total += fail(i & 1);
      step = 10;
      total += fail(i & 2);
      step = 100;
    } catch (...) {
      total += 1000 * step;
    }
  }
  return total;
}

struct Careful {
  ~Careful() {
    try {
      fail(2);
    } catch (Error &error) {
      printf("in destructor %d\n", error.code);
    }
  }
};

struct Member {
  Guard guard{"member"};
  Member(int kind) try { fail(kind); } catch (int) {
    printf("constructor failed\n");
  }
};

struct Copied {
  int value;
  Copied(int value) : value(value) {}
  Copied(const Copied &other) : value(other.value + 1) {}
  ~Copied() { printf("drop copy\n"); }
};

// On i686 the argument is passed with inalloca.
OPAQUE int by_value(Copied copied, int kind) { return copied.value + fail(kind); }

OPAQUE int temporaries(int kind) noexcept {
  try {
    Careful careful;
    Guard pair[2] = {"first", "second"};
    return kind ? by_value(Copied(1), kind) : (Guard("temporary"), 7);
  } catch (int) {
    try {
      Member member(kind);
    } catch (int number) {
      return number;
    }
  }
  return 0;
}

int main() {
  for (int kind = 0; kind < 4; kind++)
    printf("handlers %d\n", handlers(kind));
  for (int second = 2; second < 4; second++) {
    try {
      try_in_handler(1, second);
    } catch (int number) {
      printf("outer %d\n", number);
    } catch (Other) {
      printf("outer other\n");
    }
  }
  printf("phis %d\n", phis(4));
  for (int kind = 0; kind < 2; kind++)
    printf("temporaries %d\n", temporaries(kind));
  printf("done\n");
}
