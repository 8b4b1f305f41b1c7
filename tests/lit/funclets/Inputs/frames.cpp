// What the programs of frames.py call. Each event goes into a hash, which the script works out too.
#include <stdarg.h>

extern "C" {

int printf(const char *format, ...);
void *__cxa_begin_catch(void *exception);
void __cxa_end_catch();

static unsigned trace, chances;

void step(int event) { trace = trace * 31 + event; }

void throw_anew() {
#ifdef __wasm__
  __builtin_wasm_throw(0, &trace);
#else
  throw 1;
#endif
}

#ifdef _WIN32
void throw_again() { throw; }
#else
void throw_again() { throw_anew(); }
#endif

#ifdef __linux__
void swallow(void *exception) {
  __cxa_begin_catch(exception);
  __cxa_end_catch();
}
#endif

// Throws on two calls out of three.
int risk(int count, ...) {
  va_list numbers;
  va_start(numbers, count);
  for (int i = 0; i < count; i++)
    step(va_arg(numbers, int));
  va_end(numbers);
  if (++chances % 3)
    throw_anew();
  return chances;
}

void take(va_list *numbers) {
  step(va_arg(*numbers, int));
  step(va_arg(*numbers, double));
}

void fill(char *bytes, int size, int mark, int alignment) {
  step(reinterpret_cast<__UINTPTR_TYPE__>(bytes) % alignment);
  for (int i = size - 1; i >= 0; i--)
    static_cast<volatile char *>(bytes)[i] = mark;
}

void inspect(const char *bytes, int size, int mark) {
  int damaged = 0;
  for (int i = 0; i < size; i++)
    damaged += bytes[i] != static_cast<char>(mark);
  step(damaged);
}

int stack_depth() { return reinterpret_cast<__UINTPTR_TYPE__>(__builtin_frame_address(0)); }

void report() {
  printf("%d\n", trace >> 1);
  trace = chances = 0;
}

void run_all();
}

int main() { run_all(); }
