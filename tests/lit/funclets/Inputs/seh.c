// Structured exception handling: filters, hardware faults, __finally and __leave.

int printf(const char *format, ...);

#define OPAQUE __attribute__((noinline))

enum { CONTINUE_SEARCH, EXECUTE_HANDLER };
static const unsigned long access_violation = 0xC0000005;

int target;
int *volatile places[2] = {&target, 0};

OPAQUE static void store(int faulty) { *places[faulty] = 1; }

OPAQUE static int catch_all(int faulty) {
  int step = 1;
  __try {
    store(0);
    step = 2;
    store(faulty);
    step = 3;
  } __except (EXECUTE_HANDLER) {
    printf("code %lx\n", _exception_code());
    step += 10;
  }
  return step;
}

OPAQUE static void finally(int faulty) {
  int local = 5;
  __try {
    __try {
      store(faulty);
      if (target)
        __leave;
      local = 0;
    } __finally {
      printf("inner finally %d %d\n", _abnormal_termination(), local++);
    }
  } __finally {
    printf("outer finally %d\n", local);
  }
}

// The filters read and write their parent's frame, through localescape and localrecover.
OPAQUE static int filters(int faulty) {
  int asked = 0;
  __try {
    __try {
      finally(faulty);
    } __except (asked += 1, CONTINUE_SEARCH) {
      printf("not reached\n");
    }
  } __except (asked += 10, _exception_code() == access_violation) {
    __try {
      store(1);
    } __except (asked += 100, EXECUTE_HANDLER) {
      printf("fault in a handler\n");
    }
  }
  return asked;
}

int main(void) {
  for (int faulty = 0; faulty < 2; faulty++) {
    printf("catch_all %d\n", catch_all(faulty));
    printf("filters %d\n", filters(faulty));
  }
  printf("done\n");
  return 0;
}
