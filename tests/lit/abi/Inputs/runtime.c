// Enough of a C library to run a test program on Linux, whatever convention it is compiled for.

typedef __INTPTR_TYPE__ word;

int main(void);

#if defined(__i386__)
enum { WRITE = 4, EXIT = 1 };
static void system_call(word number, word first, const void *second, word third) {
  __asm__ volatile("int $0x80" : "+a"(number) : "b"(first), "c"(second), "d"(third) : "memory");
}
#else
// The instruction, and the registers for the call's number and its three arguments.
#if defined(__aarch64__)
enum { WRITE = 64, EXIT = 93 };
#define CONVENTION "svc 0", "x8", "x0", "x1", "x2"
#elif defined(__arm__)
enum { WRITE = 4, EXIT = 1 };
// r7 may be the frame pointer.
#define CONVENTION "push {r7}; mov r7, r3; svc 0; pop {r7}", "r3", "r0", "r1", "r2"
#elif defined(__riscv)
enum { WRITE = 64, EXIT = 93 };
#define CONVENTION "ecall", "a7", "a0", "a1", "a2"
#elif defined(__mips__)
enum { WRITE = sizeof(word) == 8 ? 5001 : 4004, EXIT = sizeof(word) == 8 ? 5058 : 4001 };
#define CONVENTION "syscall", "$2", "$4", "$5", "$6"
#elif defined(__powerpc64__)
enum { WRITE = 4, EXIT = 1 };
#define CONVENTION "sc", "r0", "r3", "r4", "r5"
#elif defined(__hexagon__)
enum { WRITE = 64, EXIT = 93 };
#define CONVENTION "trap0(#1)", "r6", "r0", "r1", "r2"
#endif

#define CALL_WITH(instruction, number_in, first_in, second_in, third_in)                           \
  register word n __asm__(number_in) = number;                                                     \
  register word a __asm__(first_in) = first;                                                       \
  register const void *b __asm__(second_in) = second;                                              \
  register word c __asm__(third_in) = third;                                                       \
  __asm__ volatile(instruction : "+r"(a), "+r"(n), "+r"(b), "+r"(c) : : "memory")
#define CALL(convention) CALL_WITH(convention)

// It is not inlined, since the system may change any register that a call may.
__attribute__((noinline)) static void system_call(word number, word first, const void *second,
                                                  word third) {
  CALL(CONVENTION);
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

// Processors that lack a float type call these to promote it, and to move it. They are exact for
// zero and for the normal numbers that both types have.
#if defined(__arm__) || defined(__riscv) || defined(__hexagon__)
typedef unsigned long long bits;

static inline __attribute__((always_inline)) bits convert(bits x, int width, int fraction,
                                                          int to_width, int to_fraction) {
  x &= ~0ull >> (64 - width);
  bits magnitude = x & ((1ull << (width - 1)) - 1);
  if (!magnitude)
    return 0;
  magnitude -= ((1ull << (width - fraction - 2)) - 1) << fraction;
  magnitude = to_fraction > fraction ? magnitude << (to_fraction - fraction)
                                     : (bits)((long long)magnitude >> (fraction - to_fraction));
  magnitude += ((1ull << (to_width - to_fraction - 2)) - 1) << to_fraction;
  return x >> (width - 1) << (to_width - 1) | magnitude;
}

#define CONVERT(name, from, from_bits, to, to_bits, ...)                                           \
  to name(from x) {                                                                                \
    return __builtin_bit_cast(to,                                                                  \
                              (to_bits)convert(__builtin_bit_cast(from_bits, x), __VA_ARGS__));    \
  }
#endif

#if defined(__riscv) || defined(__hexagon__)
CONVERT(__extendsfdf2, float, unsigned, double, bits, 32, 23, 64, 52)
CONVERT(__truncdfsf2, double, bits, float, unsigned, 64, 52, 32, 23)
#endif
#ifdef __riscv
CONVERT(__extendhfsf2, _Float16, unsigned short, float, unsigned, 16, 10, 32, 23)
CONVERT(__truncsfhf2, float, unsigned, _Float16, unsigned short, 32, 23, 16, 10)
#endif

#ifdef __hexagon__
void *__hexagon_memcpy_likely_aligned_min32bytes_mult8bytes(void *to, const void *from, word size) {
  return memcpy(to, from, size);
}
#endif

#ifdef __arm__
// These take integer registers, even with hard float.
#define SOFT(name, from, to, ...) CONVERT(name, from, from, to, to, __VA_ARGS__)
SOFT(__aeabi_f2d, unsigned, bits, 32, 23, 64, 52)
SOFT(__aeabi_d2f, bits, unsigned, 64, 52, 32, 23)
SOFT(__aeabi_h2f, unsigned, unsigned, 16, 10, 32, 23)
SOFT(__aeabi_f2h, unsigned, unsigned, 32, 23, 16, 10)
SOFT(__gnu_h2f_ieee, unsigned, unsigned, 16, 10, 32, 23)
SOFT(__gnu_f2h_ieee, unsigned, unsigned, 32, 23, 16, 10)
#define EABI(name) __attribute__((pcs("aapcs"))) void __aeabi_##name
#define COPY(name)                                                                                 \
  EABI(name)(void *to, const void *from, word size) { memcpy(to, from, size); }
#define CLEAR(name)                                                                                \
  EABI(name)(void *to, word size) { memset(to, 0, size); }
COPY(memcpy)
COPY(memcpy4)
COPY(memcpy8) CLEAR(memclr) CLEAR(memclr4) CLEAR(memclr8) EABI(unwind_cpp_pr0)(void) {}
EABI(unwind_cpp_pr1)(void) {}
#endif

__attribute__((force_align_arg_pointer)) void start(void) { system_call(EXIT, main(), 0, 0); }
