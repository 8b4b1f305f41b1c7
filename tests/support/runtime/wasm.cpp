// Just enough of the C++ runtime for WebAssembly exceptions. A type matches itself and the chain of
// its single bases. The objects that are alive at once come from a small pool.

using size_t = decltype(sizeof 0);

asm(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:");

namespace {

struct type_info {
  const void *vtable;
  const char *name;
  const type_info *base; // only with the vtable of a derived class
};

struct alignas(16) exception {
  const type_info *type;
  void *(*destroy)(void *);
  int handlers; // that have begun and not ended
  bool is_in_flight;
  bool is_allocated;
  alignas(16) char object[256];
};

exception pool[256];
exception *caught[256], **caught_top = caught;

exception *header_of(void *object) {
  return reinterpret_cast<exception *>(static_cast<char *>(object) -
                                       __builtin_offsetof(exception, object));
}

void raise(exception *header) {
  header->is_in_flight = true;
  __builtin_wasm_throw(0, header);
}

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
const void *derived_class_table[3] asm("_ZTVN10__cxxabiv120__si_class_type_infoE");
const void *int_type asm("_ZTIi");

static bool is_a(const type_info *type, const void *wanted) {
  while (type != wanted && type->vtable == &derived_class_table[2])
    type = type->base;
  return type == wanted;
}

void *__cxa_allocate_exception(size_t size) {
  for (exception &header : pool) {
    if (!header.is_allocated && size <= sizeof header.object) {
      header.is_allocated = true;
      return header.object;
    }
  }
  __builtin_trap();
}

void __cxa_free_exception(void *object) { header_of(object)->is_allocated = false; }

void __cxa_throw(void *object, const void *type, void *(*destroy)(void *)) {
  exception *header = header_of(object);
  header->type = static_cast<const type_info *>(type);
  header->destroy = destroy;
  raise(header);
}

void *__cxa_get_exception_ptr(void *header) { return static_cast<exception *>(header)->object; }

void *__cxa_begin_catch(void *thrown) {
  exception *header = static_cast<exception *>(thrown);
  header->handlers++;
  header->is_in_flight = false;
  *caught_top++ = header;
  return header->object;
}

void __cxa_end_catch() {
  exception *header = *--caught_top;
  if (--header->handlers || header->is_in_flight)
    return;
  if (header->destroy)
    header->destroy(header->object);
  header->is_allocated = false;
}

void __cxa_rethrow() { raise(caught_top[-1]); }

void abort() {
  puts("abort");
  __builtin_trap();
}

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
    if (selector > 0 && (!type || is_a(static_cast<exception *>(header)->type, type))) {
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

int fflush(void *) { return 0; }

// Clang gives C's `main(void)` the first name.
__attribute__((weak)) int __main_void();
__attribute__((weak)) int plain_main(int count, char **arguments) asm("main");

__attribute__((export_name("run"))) int run() {
  return __main_void ? __main_void() : plain_main(0, nullptr);
}
}
