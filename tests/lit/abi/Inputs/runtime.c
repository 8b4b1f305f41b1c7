// Enough of a C library to run a test program on Linux, whatever convention it is compiled for.

typedef __INTPTR_TYPE__ word;

int main(void);

#if defined(__i386__)
enum { WRITE = 4, EXIT = 1 };
static void system_call(word number, word first, const void *second, word third) {
  __asm__ volatile("int $0x80" : "+a"(number) : "b"(first), "c"(second), "d"(third) : "memory");
}
#elif defined(__x86_64__)
enum { WRITE = 1, EXIT = 60 };
static void system_call(word number, word first, const void *second, word third) {
  __asm__ volatile("syscall"
                   : "+a"(number)
                   : "D"(first), "S"(second), "d"(third)
                   : "rcx", "r11", "memory");
}
#else
enum { WRITE = 64, EXIT = 93 };
static void system_call(word number, word first, const void *second, word third) {
  register word x8 __asm__("x8") = number;
  register word x0 __asm__("x0") = first;
  register const void *x1 __asm__("x1") = second;
  register word x2 __asm__("x2") = third;
  __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2) : "memory");
}
#endif

int puts(const char *text) {
  for (; *text; text++)
    system_call(WRITE, 1, text, 1);
  system_call(WRITE, 1, "\n", 1);
  return 0;
}

void *memcpy(void *to, const void *from, __SIZE_TYPE__ size) {
  for (__SIZE_TYPE__ i = 0; i < size; i++)
    ((volatile char *)to)[i] = ((const char *)from)[i];
  return to;
}

void *memset(void *to, int byte, __SIZE_TYPE__ size) {
  for (__SIZE_TYPE__ i = 0; i < size; i++)
    ((volatile char *)to)[i] = (char)byte;
  return to;
}

// MinGW's `main` calls this, to run constructors.
void run_constructors(void) __asm__("__main");
void run_constructors(void) {}

__attribute__((force_align_arg_pointer)) void start(void) { system_call(EXIT, main(), 0, 0); }
