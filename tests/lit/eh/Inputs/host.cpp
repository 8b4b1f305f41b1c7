// The C++ side of cxx.mlir, whose header is included ahead of this.
extern "C" {
int printf(const char *format, ...);
void drop(int n) { printf("drop %d\n", n); }
void note(int n) { printf("note %d\n", n); }
void throw_int() { throw 42; }
}

int main() {
  try {
    fail(7);
  } catch (eh::Error &error) {
    printf("caught %d\n", error.payload0);
  }
  try {
    fail(8);
  } catch (...) {
    printf("swallowed\n");
  }
  try {
    pass_through();
  } catch (int n) {
    printf("int %d\n", n);
  }
  try {
    rethrow(9);
  } catch (eh::IoError &error) {
    printf("rethrown %d\n", error.payload0);
  }
  printf("done\n");
}
