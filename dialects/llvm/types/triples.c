// The data layouts of the target triples that we know, as clang 22 gives them.
#include <mlirc/llvm_types.h>

#include "vec.h"

// Sets of words, of which a triple must have one. Each matches a component that begins with it.
#define X86_64 "x86_64 amd64"
#define X86 "i386 i486 i586 i686"
#define ARM64 "aarch64 arm64"
#define ARM "armv thumbv"
#define APPLE "darwin macos ios tvos watchos xros macho"
#define WINDOWS "windows win32 mingw cygwin uefi"

#define MIXED_POINTERS "-p270:32:32-p271:32:32-p272:64:64"
#define X86_64_TYPES MIXED_POINTERS "-i64:64-i128:128-f80:128-n8:16:32:64-S128"
#define ARM64_TYPES "-i64:64-i128:128-n32:64-S128-Fn32"
#define ARM64_ELF_TYPES MIXED_POINTERS "-i8:8:32-i16:16:32" ARM64_TYPES
#define ARM_TYPES "-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
#define WASM(pointer, more)                                                                        \
  "e-m:e-p:" pointer "-p10:8:8-p20:8:8-i64:64-i128:128" more "-n32:64-S128-ni:1:10:20"

// The first row that fits decides. One without a layout marks variants that we don't know.
static const struct known_target {
  const char *architectures;
  const char *systems; // NULL fits any
  const char *layout;
} known_targets[] = {
    {X86_64, "gnux32 muslx32", "e-m:e-p:32:32" X86_64_TYPES},
    {X86_64, "elf", "e-m:e" X86_64_TYPES},
    {X86_64, APPLE, "e-m:o" X86_64_TYPES},
    {X86_64, WINDOWS, "e-m:w" X86_64_TYPES},
    {X86_64, NULL, "e-m:e" X86_64_TYPES},
    {X86, "elfiamcu uefi"},
    {X86, APPLE, "e-m:o-p:32:32" MIXED_POINTERS "-i128:128-f64:32:64-f80:128-n8:16:32-S128"},
    {X86, "linux", "e-m:e-p:32:32" MIXED_POINTERS "-i128:128-f64:32:64-f80:32-n8:16:32-S128"},
    {X86, "mingw cygwin cygnus gnu itanium",
     "e-m:x-p:32:32" MIXED_POINTERS "-i64:64-i128:128-f80:32-n8:16:32-a:0:32-S32"},
    {X86, WINDOWS, "e-m:x-p:32:32" MIXED_POINTERS "-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"},
    {X86, NULL, "e-m:e-p:32:32" MIXED_POINTERS "-i128:128-f64:32:64-f80:32-n8:16:32-S128"},
    {"arm64_32 aarch64_32", NULL, "e-m:o-p:32:32" MIXED_POINTERS ARM64_TYPES},
    {ARM64, "gnu_ilp32"},
    {"aarch64_be", NULL, "E-m:e" ARM64_ELF_TYPES},
    {ARM64, APPLE, "e-m:o" MIXED_POINTERS ARM64_TYPES},
    {ARM64, WINDOWS, "e-m:w" MIXED_POINTERS "-p:64:64-i32:32" ARM64_TYPES},
    {ARM64, NULL, "e-m:e" ARM64_ELF_TYPES},
    {ARM, WINDOWS, "e-m:w" ARM_TYPES},
    {ARM, "eabi gnueabi musleabi android", "e-m:e" ARM_TYPES},
    {"riscv32be riscv64be"},
    {"riscv32", NULL, "e-m:e-p:32:32-i64:64-n32-S128"},
    {"riscv64 loongarch64", NULL, "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"},
    {"wasm32", "emscripten", WASM("32:32", "-f128:64")},
    {"wasm32", NULL, WASM("32:32", "")},
    {"wasm64", "emscripten", WASM("64:64", "-f128:64")},
    {"wasm64", NULL, WASM("64:64", "")},
    {"powerpc64le ppc64le", "linux",
     "e-m:e-Fn32-i64:64-i128:128-n32:64-S128-v256:256:256-v512:512:512"},
    {"s390x", "linux", "E-m:e-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64"},
};

// Whether the text from `at` to `end` begins with one of the words.
static bool begins_with_any(const char *at, const char *end, const char *words) {
  while (*words) {
    size_t size = strcspn(words, " ");
    if (size <= (size_t)(end - at) && !memcmp(at, words, size))
      return true;
    words += size + (words[size] == ' ');
  }
  return false;
}

static bool has_component(const char *at, const char *end, const char *words) {
  for (; at < end; at++)
    if (*at == '-' && begins_with_any(at + 1, end, words))
      return true;
  return false;
}

const char *mlirc_llvm_triple_data_layout(mlirc_string triple) {
  for (size_t i = 0; triple.size && i < COUNT_OF(known_targets); i++) {
    const struct known_target *target = &known_targets[i];
    const char *end = triple.data + triple.size;
    if (begins_with_any(triple.data, end, target->architectures) &&
        (!target->systems || has_component(triple.data, end, target->systems)))
      return target->layout;
  }
  return NULL;
}
