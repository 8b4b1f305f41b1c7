// Just enough of the C++ runtime for WebAssembly exceptions. Types match only when they are equal,
// and exception objects are neither destroyed nor freed.

using size_t = decltype(sizeof 0);

asm(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:");

namespace {

struct alignas(16) exception {
  const void *type;
};

exception heap[1024], *heap_top = heap;
exception *caught[64], **caught_top = caught;

// Every number in a test's tables is a small LEB128, but may be padded.
int read_number(const unsigned char *&at, bool is_signed) {
  int value = 0, shift = 0;
  do {
    value |= (*at & 127) << shift;
    shift += 7;
  } while (*at++ & 128);
  return is_signed && (at[-1] & 64) ? value - (1 << shift) : value;
}

} // namespace

extern "C" {

int puts(const char *text);

// Compiled code fills in the first two fields before it calls the personality.
struct {
  int pad;
  const unsigned char *table;
  int selector;
} __wasm_lpad_context;

// Only the addresses of these are used.
const void *class_table[3] asm("_ZTVN10__cxxabiv117__class_type_infoE");
const void *int_type asm("_ZTIi");

void *__cxa_allocate_exception(size_t size) {
  exception *header = heap_top;
  heap_top += 2 + size / sizeof(exception);
  return header + 1;
}

void __cxa_free_exception(void *) {}

void __cxa_throw(void *object, const void *type, void *(*)(void *)) {
  exception *header = static_cast<exception *>(object) - 1;
  header->type = type;
  __builtin_wasm_throw(0, header);
}

void *__cxa_get_exception_ptr(void *header) { return static_cast<exception *>(header) + 1; }

void *__cxa_begin_catch(void *header) {
  *caught_top++ = static_cast<exception *>(header);
  return __cxa_get_exception_ptr(header);
}

void __cxa_end_catch() { caught_top--; }

void __cxa_rethrow() { __builtin_wasm_throw(0, caught_top[-1]); }

void terminate() asm("_ZSt9terminatev");
void terminate() {
  puts("terminate");
  __builtin_trap();
}

// Sets the selector to that of the pad's first handler that takes the exception.
int _Unwind_CallPersonality(void *header) {
  const unsigned char *at = __wasm_lpad_context.table + 2;
  int types_offset = read_number(at, false);
  auto types = reinterpret_cast<const void *const *>(at + types_offset);
  at++;
  int pads_size = read_number(at, false);
  const unsigned char *actions = at + pads_size;
  for (int i = 0; i < 2 * __wasm_lpad_context.pad + 1; i++)
    read_number(at, false);
  at = actions + read_number(at, false) - 1;
  __wasm_lpad_context.selector = 0;
  for (int step = 1; step;) {
    int selector = read_number(at, true);
    const void *type = types[-selector];
    if (selector > 0 && (!type || type == static_cast<exception *>(header)->type)) {
      __wasm_lpad_context.selector = selector;
      break;
    }
    const unsigned char *link = at;
    step = read_number(at, true);
    at = link + step;
  }
  return 0;
}

__attribute__((import_name("print"))) void print(const char *format, void *arguments);

int printf(const char *format, ...) {
  __builtin_va_list arguments;
  __builtin_va_start(arguments, format);
  print(format, arguments);
  __builtin_va_end(arguments);
  return 0;
}

int puts(const char *text) {
  print("%s\n", &text);
  return 0;
}

int __main_void();
__attribute__((export_name("run"))) int run() { return __main_void(); }
}
