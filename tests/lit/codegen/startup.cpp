// Constructors, destructors and atexit functions run in the order that clang's program has, whether
// main returns or calls exit. lld, unlike GNU ld, does not turn .ctors into .init_array.
//
// RUN: clang++ -fPIC -S -emit-llvm %s -o - | mlir-c-translate --from-llvmir -o %t.mlir
// RUN: clang++ %s -o %t.clang && %t.clang > %t.expected && FileCheck %s < %t.expected
// RUN: mlir-c-compile %t.mlir -o %t.o && clang++ -fuse-ld=lld %t.o -o %t.exe
// RUN: %t.exe | diff - %t.expected
// RUN: mlir-c-run %t.mlir | diff - %t.expected
// RUN: mlir-c-run %t.mlir -O2 -- exit | diff - %t.expected

// CHECK: early
// CHECK: made 1
// CHECK: root 3
// CHECK: at exit
// CHECK: last
extern "C" int printf(const char *, ...);
extern "C" int atexit(void (*)());
extern "C" void exit(int);
extern "C" double cbrt(double);

struct Noisy {
  int number;
  Noisy(int number) : number(number) { printf("made %d\n", number); }
  ~Noisy() { printf("destroyed %d\n", number); }
};

Noisy first(1), second(2);
inline Noisy shared(3);
volatile double cube = 27;

[[gnu::constructor(2000)]] void later() { printf("later\n"); }
[[gnu::constructor(200)]] void early() { printf("early\n"); }
[[gnu::destructor(200)]] void last() { printf("last\n"); }
[[gnu::destructor]] void ending() { printf("ending\n"); }
[[gnu::destructor]] void ending_too() { printf("ending too\n"); }

int main(int argc, char **) {
  atexit([] { printf("at exit\n"); });
  printf("root %.0f\n", cbrt(cube));
  if (argc > 1)
    exit(0);
}
