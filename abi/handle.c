// The handle: finding a triple's target, and the memory that types and signatures live in.
#include "handle.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static const abi_target *const target_tables[] = {
    mc_abi_win64_targets, mc_abi_sysv_targets, mc_abi_aarch64_targets,
    mc_abi_i386_targets,  mc_abi_wasm_targets, NULL,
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

const char *mlirc_abi_error(const mlirc_abi *abi) { return abi->error[0] ? abi->error : NULL; }

static void list_targets(mlirc_abi *abi, mlirc_string triple) {
  mc_abi_fail(abi, "the C ABI of '%.*s' is not supported; the targets are",
              (int)smaller(triple.size, 64), triple.size ? triple.data : "");
  const char *separator = " ";
  for (const abi_target *const *table = target_tables; *table; table++)
    for (const abi_target *target = *table; target->name; target++) {
      size_t used = strlen(abi->error);
      (void)snprintf(abi->error + used, sizeof abi->error - used, "%s%s", separator, target->name);
      separator = ", ";
    }
}

// --- Triples ---

static bool is_listed(mlirc_string word, const char *list) {
  for (; list[1]; list = strchr(list + 1, ' '))
    if (word.size == strcspn(list + 1, " ") && !memcmp(list + 1, word.data, word.size))
      return true;
  return false;
}

// Takes the text up to the next dash.
static mlirc_string take_part(mlirc_string *rest) {
  const char *dash = rest->size ? memchr(rest->data, '-', rest->size) : NULL;
  mlirc_string part = {rest->data, dash ? (size_t)(dash - rest->data) : rest->size};
  *rest = dash ? (mlirc_string){dash + 1, rest->size - part.size - 1} : (mlirc_string){"", 0};
  return part;
}

static mlirc_string without_version(mlirc_string part) {
  while (part.size && (part.data[part.size - 1] == '.' ||
                       (part.data[part.size - 1] >= '0' && part.data[part.size - 1] <= '9')))
    part.size--;
  return part;
}

// An environment that isn't listed may change the ABI, as gnux32 and android do.
static const struct system_spelling {
  abi_system system;
  const char *names;
  const char *environments;
} spellings[] = {
    {SYSTEM_LINUX, " linux ", "  gnu musl unknown "},
    {SYSTEM_APPLE, " darwin macos macosx ios tvos xros ", "  simulator macabi "},
    {SYSTEM_FREEBSD, " freebsd ", "  "},
    {SYSTEM_MSVC, " windows win ", "  msvc "},
    {SYSTEM_MINGW, " windows ", " gnu "},
    {SYSTEM_MINGW, " mingw ", "  "},
    {SYSTEM_WASI, " wasi wasip ", "  threads "},
    {SYSTEM_NONE, "  unknown none elf ", "  elf unknown "},
};

static abi_system match_system(mlirc_string rest) {
  mlirc_string name = without_version(take_part(&rest));
  for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
    if (is_listed(name, spellings[i].names) &&
        is_listed(without_version(rest), spellings[i].environments))
      return spellings[i].system;
  return SYSTEM_UNKNOWN;
}

// triple ::= architecture (`-` vendor)? (`-` system (`-` environment)?)?
static void find_target(mlirc_abi *abi, mlirc_string triple) {
  mlirc_string architecture = take_part(&triple);
  abi->system = match_system(triple);
  if (!abi->system && triple.size && memchr(triple.data, '-', triple.size)) {
    take_part(&triple);
    abi->system = match_system(triple);
  }
  for (const abi_target *const *table = target_tables; *table; table++)
    for (const abi_target *target = *table; target->name; target++)
      if ((target->systems & abi->system) && is_listed(architecture, target->architectures))
        abi->target = target;
}

// --- The handle ---

mlirc_abi *mlirc_abi_create(mlirc_string triple, const mlirc_allocator *allocator) {
  mlirc_allocator source =
      allocator ? *allocator : (mlirc_allocator){allocate_with_malloc, release_with_free, NULL};
  mlirc_abi *abi = source.allocate(sizeof *abi, source.user);
  if (!abi)
    return NULL;
  *abi = (mlirc_abi){.allocator = source};
  find_target(abi, triple);
  if (!abi->target)
    list_targets(abi, triple);
  return abi;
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
