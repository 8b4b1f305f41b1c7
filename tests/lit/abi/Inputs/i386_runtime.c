// Enough of a C library for a test program on i386 Linux, where none is installed.

int main(void);

static void system_call(int number, int first, const void *second, int third) {
  __asm__ volatile("int $0x80" : "+a"(number) : "b"(first), "c"(second), "d"(third) : "memory");
}

int puts(const char *text) {
  for (; *text; text++)
    system_call(4, 1, text, 1);
  system_call(4, 1, "\n", 1);
  return 0;
}

void *memcpy(void *to, const void *from, unsigned size) {
  for (unsigned i = 0; i < size; i++)
    ((volatile char *)to)[i] = ((const char *)from)[i];
  return to;
}

__attribute__((force_align_arg_pointer)) void _start(void) { system_call(1, main(), 0, 0); }
