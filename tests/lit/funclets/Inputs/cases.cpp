// Calls a case's `f` twice. Of the calls that it makes to `work`, the first and the third throw.

extern "C" {
int printf(const char *format, ...);
void f();

void work() {
  static int calls;
  if (++calls % 2)
    throw 0;
}

void drop() { printf("drop\n"); }
void note(int number) { printf("note %d\n", number); }
}

int main() {
  f();
  f();
  printf("end\n");
}
