// The handle: finding a triple's target, and the memory that types and signatures live in.
#include "handle.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static const abi_target *const target_tables[] = {
    mc_abi_win64_targets,   mc_abi_sysv_targets,  mc_abi_aarch64_targets, mc_abi_i386_targets,
    mc_abi_arm_targets,     mc_abi_riscv_targets, mc_abi_mips_targets,    mc_abi_powerpc_targets,
    mc_abi_hexagon_targets, mc_abi_nvptx_targets, mc_abi_wasm_targets,    NULL,
};

// --- Memory ---

enum { CHUNK_SIZE = 8192 };

typedef struct abi_chunk {
  struct abi_chunk *next;
  size_t capacity;
  uint64_t data[];
} abi_chunk;

static void *allocate_with_malloc(size_t size, void *user) {
  (void)user;
  return malloc(size);
}

static void release_with_free(void *memory, size_t size, void *user) {
  (void)size, (void)user;
  free(memory);
}

void *mc_abi_alloc(mlirc_abi *abi, size_t count, size_t size) {
  if (count > SIZE_MAX / 2 / size)
    return mc_abi_fail(abi, "out of memory");
  size_t total = (size_t)align_up((uint64_t)count * size, sizeof(uint64_t));
  if (!abi->chunks || total > abi->chunks->capacity - abi->chunk_used) {
    size_t capacity = (size_t)larger(total, CHUNK_SIZE);
    abi_chunk *chunk = abi->allocator.allocate(sizeof *chunk + capacity, abi->allocator.user);
    if (!chunk)
      return mc_abi_fail(abi, "out of memory");
    chunk->next = abi->chunks;
    chunk->capacity = capacity;
    abi->chunks = chunk;
    abi->chunk_used = 0;
  }
  char *memory = (char *)abi->chunks->data + abi->chunk_used;
  abi->chunk_used += total;
  return memset(memory, 0, total);
}

const char *mc_abi_copy_text(mlirc_abi *abi, mlirc_string text) {
  char *copy = mc_abi_alloc(abi, text.size + 1, 1);
  return copy ? memcpy(copy, text.data, text.size) : NULL;
}

// --- Errors ---

void *mc_abi_fail(mlirc_abi *abi, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(abi->error, sizeof abi->error, format, arguments);
  va_end(arguments);
  return NULL;
}

const char *mlirc_abi_error(const mlirc_abi *abi) {
  if (!abi)
    return "out of memory";
  return abi->error[0] ? abi->error : NULL;
}

static void list_targets(mlirc_abi *abi, mlirc_string triple) {
  mc_abi_fail(abi, "the C ABI of '%.*s' is not supported; the targets are",
              (int)smaller(triple.size, 64), triple.size ? triple.data : "");
  const char *separator = " ";
  for (const abi_target *const *table = target_tables; *table; table++)
    for (const abi_target *target = *table; target->name; target++) {
      if (target != *table && !strcmp(target->name, target[-1].name))
        continue;
      size_t used = strlen(abi->error);
      (void)snprintf(abi->error + used, sizeof abi->error - used, "%s%s", separator, target->name);
      separator = ", ";
    }
}

// --- Triples ---

// For such a triple, clang takes Windows' convention but neither MSVC's layout nor its C++ ABI.
static bool names_only_elf(mlirc_string text) {
  char normal[128];
  mlirc_triple_normalize(text, normal, sizeof normal);
  return strstr(normal, "-windows-elf");
}

// An environment that isn't named here may change the ABI, as Cygwin does.
static abi_system system_of(const mlirc_triple *triple, mlirc_string text) {
  mlirc_environment environment = triple->environment;
  bool is_plain = environment == MLIRC_ENVIRONMENT_NONE;
  switch (triple->os) {
  case MLIRC_OS_LINUX:
    if (environment == MLIRC_ENVIRONMENT_ANDROID)
      return SYSTEM_ANDROID;
    return is_plain || environment == MLIRC_ENVIRONMENT_GNU || environment == MLIRC_ENVIRONMENT_MUSL
               ? SYSTEM_LINUX
               : SYSTEM_UNKNOWN;
  case MLIRC_OS_WINDOWS:
    if (environment == MLIRC_ENVIRONMENT_MSVC)
      return names_only_elf(text) ? SYSTEM_WINDOWS_ELF : SYSTEM_MSVC;
    return environment == MLIRC_ENVIRONMENT_GNU ? SYSTEM_MINGW : SYSTEM_UNKNOWN;
  case MLIRC_OS_MACOS:
  case MLIRC_OS_IOS:
  case MLIRC_OS_TVOS:
  case MLIRC_OS_XROS:
    return SYSTEM_APPLE;
  case MLIRC_OS_FREEBSD:
    return SYSTEM_FREEBSD;
  case MLIRC_OS_WASI:
    return SYSTEM_WASI;
  case MLIRC_OS_CUDA:
    return SYSTEM_CUDA;
  case MLIRC_OS_NONE:
    return is_plain && triple->object_format != MLIRC_OBJECT_MACHO ? SYSTEM_NONE : SYSTEM_UNKNOWN;
  default:
    return SYSTEM_UNKNOWN;
  }
}

static bool matches(const abi_target *target, const mlirc_triple *triple, abi_system system) {
  return target->arch == triple->arch && (target->systems & system) &&
         target->pointer_size * 8 == triple->pointer_bits &&
         (!target->environment || target->environment == triple->environment) &&
         (!target->float_abi || target->float_abi == triple->float_abi) &&
         (!target->suits || target->suits(triple));
}

static const abi_target *find_target(const mlirc_triple *triple, abi_system system) {
  const abi_target *found = NULL;
  for (const abi_target *const *table = target_tables; *table; table++)
    for (const abi_target *target = *table; target->name; target++)
      if (matches(target, triple, system))
        found = target;
  return found;
}

// --- The handle ---

mlirc_abi *mlirc_abi_create(mlirc_string triple, const mlirc_allocator *allocator) {
  mlirc_allocator source =
      allocator ? *allocator : (mlirc_allocator){allocate_with_malloc, release_with_free, NULL};
  mlirc_abi *abi = source.allocate(sizeof *abi, source.user);
  if (!abi)
    return NULL;
  *abi = (mlirc_abi){.allocator = source, .triple = mlirc_triple_parse(triple)};
  abi->system = system_of(&abi->triple, triple);
  abi->target = find_target(&abi->triple, abi->system);
  if (!abi->target)
    list_targets(abi, triple);
  return abi;
}

bool mlirc_abi_set_variant(mlirc_abi *abi, mlirc_string name) {
  if (!mlirc_abi_variant(abi))
    return target_of(abi);
  // Only on RISC-V does the name, and not the triple, say where floats go.
  mlirc_triple triple = abi->triple;
  bool is_riscv = triple.arch == MLIRC_ARCH_RISCV32 || triple.arch == MLIRC_ARCH_RISCV64;
  char known[64] = "";
  for (mlirc_float_abi floats = MLIRC_FLOAT_ABI_SOFT; floats <= MLIRC_FLOAT_ABI_HARD; floats++) {
    triple.float_abi = floats;
    const abi_target *target =
        is_riscv || floats == abi->triple.float_abi ? find_target(&triple, abi->system) : NULL;
    for (size_t i = 0; target && i < 2 && target->variants[i]; i++) {
      if (mlirc_string_is(name, target->variants[i])) {
        abi->target = target;
        return true;
      }
      size_t used = strlen(known);
      (void)snprintf(known + used, sizeof known - used, "%s%s", used ? ", " : "",
                     target->variants[i]);
    }
  }
  return mc_abi_fail(abi, "the ABI '%.*s' is not supported with this triple, which takes %s",
                     (int)smaller(name.size, 64), name.size ? name.data : "", known);
}

const char *mlirc_abi_variant(const mlirc_abi *abi) {
  return target_of(abi) ? abi->target->variants[0] : NULL;
}

void mlirc_abi_set_vector_bits(mlirc_abi *abi, unsigned bits) {
  if (abi)
    abi->vector_bits = bits;
}

void mlirc_abi_destroy(mlirc_abi *abi) {
  if (!abi)
    return;
  mlirc_allocator allocator = abi->allocator;
  for (abi_chunk *chunk = abi->chunks, *next; chunk; chunk = next) {
    next = chunk->next;
    allocator.release(chunk, sizeof *chunk + chunk->capacity, allocator.user);
  }
  allocator.release(abi, sizeof *abi, allocator.user);
}
