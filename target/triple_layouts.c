// The data layout of each triple, spelled exactly as clang 22 spells it. A combination that no row
// names, such as big-endian Mach-O, has no known layout.
#include "triple_names.h"

#include "vec.h"

// What tells one layout of an architecture from another.
enum {
  LITTLE = 1 << 0,
  BIG = 1 << 1,
  ELF = 1 << 2,
  COFF = 1 << 3, // on Windows or UEFI
  MACHO = 1 << 4,
  WASM = 1 << 5,
  XCOFF = 1 << 6,
  GOFF = 1 << 7,
  ILP32 = 1 << 8,
  LINUX = 1 << 9,
  DARWIN = 1 << 10,
  WINDOWS = 1 << 11,
  MSVC = 1 << 12,
  UEFI = 1 << 13,
  IAMCU = 1 << 14,
  EMSCRIPTEN = 1 << 15,
  APCS = 1 << 16,    // ARM's ABI before the EABI
  AAPCS16 = 1 << 17, // that of Apple's watches
  ELF_V2 = 1 << 18,  // PowerPC's ABI without function descriptors
};

// The strings are joined on purpose.
// NOLINTBEGIN(bugprone-suspicious-missing-comma)

#define MIXED_POINTERS "-p270:32:32-p271:32:32-p272:64:64"
#define X86_64 MIXED_POINTERS "-i64:64-i128:128-f80:128-n8:16:32:64-S128"
#define X86(f80) "-p:32:32" MIXED_POINTERS "-i128:128-f64:32:64-f80:" f80 "-n8:16:32-S128"
#define X86_WINDOWS(f80)                                                                           \
  "-p:32:32" MIXED_POINTERS "-i64:64-i128:128-f80:" f80 "-n8:16:32-a:0:32-S32"
#define AARCH64 "-i64:64-i128:128-n32:64-S128-Fn32"
#define AARCH64_ELF MIXED_POINTERS "-i8:8:32-i16:16:32" AARCH64
#define ARM "-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
#define ARM_APCS "-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
#define PLAIN_32 "-p:32:32-i64:64-n32-S128"
#define PLAIN_64 "-p:64:64-i64:64-i128:128-n32:64-S128"
#define MIPS "-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
#define MIPS64 "-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
#define POWERPC64 "-i64:64-i128:128-n32:64"
#define POWERPC_VECTORS "-S128-v256:256:256-v512:512:512"
#define WASM_TYPES(f128) "-p10:8:8-p20:8:8-i64:64-i128:128" f128 "-n32:64-S128-ni:1:10:20"
#define NVPTX "-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
#define AMDGPU                                                                                     \
  "-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048"   \
  "-n32:64-S32-A5-G1"
#define SYSTEMZ "-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64"

#define BOTH_ORDERS(arch, traits, layout)                                                          \
  {arch, LITTLE | (traits), "e" layout}, { arch, BIG | (traits), "E" layout }

// The first row whose traits the triple has decides.
static const struct known_layout {
  mlirc_arch arch;
  unsigned traits;
  const char *layout;
} known_layouts[] = {
    {MLIRC_ARCH_X86_64, ELF | ILP32, "e-m:e-p:32:32" X86_64},
    {MLIRC_ARCH_X86_64, ILP32, NULL},
    {MLIRC_ARCH_X86_64, ELF, "e-m:e" X86_64},
    {MLIRC_ARCH_X86_64, MACHO, "e-m:o" X86_64},
    {MLIRC_ARCH_X86_64, COFF, "e-m:w" X86_64},

    {MLIRC_ARCH_X86, UEFI, NULL},
    {MLIRC_ARCH_X86, ELF | IAMCU,
     "e-m:e-p:32:32" MIXED_POINTERS "-i64:32-f64:32-f128:32-n8:16:32-a:0:32-S32"},
    {MLIRC_ARCH_X86, COFF | MSVC, "e-m:x" X86_WINDOWS("128")},
    {MLIRC_ARCH_X86, COFF, "e-m:x" X86_WINDOWS("32")},
    {MLIRC_ARCH_X86, ELF | MSVC, "e-m:e" X86_WINDOWS("128")},
    {MLIRC_ARCH_X86, ELF | WINDOWS, "e-m:e" X86_WINDOWS("32")},
    {MLIRC_ARCH_X86, MACHO | MSVC, "e-m:o" X86_WINDOWS("128")},
    {MLIRC_ARCH_X86, WINDOWS, NULL},
    {MLIRC_ARCH_X86, MACHO | DARWIN, "e-m:o" X86("128")},
    {MLIRC_ARCH_X86, ELF | DARWIN, "e-m:e" X86("128")},
    {MLIRC_ARCH_X86, MACHO, "e-m:o" X86("32")},
    {MLIRC_ARCH_X86, ELF, "e-m:e" X86("32")},

    BOTH_ORDERS(MLIRC_ARCH_AARCH64, ELF | ILP32, "-m:e-p:32:32" AARCH64_ELF),
    BOTH_ORDERS(MLIRC_ARCH_AARCH64, ELF, "-m:e" AARCH64_ELF),
    {MLIRC_ARCH_AARCH64, LITTLE | MACHO | ILP32, "e-m:o-p:32:32" MIXED_POINTERS AARCH64},
    {MLIRC_ARCH_AARCH64, ILP32, NULL},
    {MLIRC_ARCH_AARCH64, LITTLE | MACHO, "e-m:o" MIXED_POINTERS AARCH64},
    {MLIRC_ARCH_AARCH64, LITTLE | COFF, "e-m:w" MIXED_POINTERS "-p:64:64-i32:32" AARCH64},

    BOTH_ORDERS(MLIRC_ARCH_ARM, ELF | APCS, "-m:e" ARM_APCS),
    BOTH_ORDERS(MLIRC_ARCH_ARM, ELF, "-m:e" ARM),
    {MLIRC_ARCH_ARM, LITTLE | MACHO | AAPCS16, "e-m:o-p:32:32-Fi8-i64:64-a:0:32-n32-S128"},
    {MLIRC_ARCH_ARM, LITTLE | MACHO | APCS, "e-m:o" ARM_APCS},
    {MLIRC_ARCH_ARM, LITTLE | MACHO, "e-m:o" ARM},
    {MLIRC_ARCH_ARM, LITTLE | COFF, "e-m:w" ARM},

    {MLIRC_ARCH_RISCV32, LITTLE | ELF, "e-m:e" PLAIN_32},
    {MLIRC_ARCH_RISCV64, LITTLE | ELF, "e-m:e" PLAIN_64},
    {MLIRC_ARCH_LOONGARCH32, ELF, "e-m:e" PLAIN_32},
    {MLIRC_ARCH_LOONGARCH64, ELF, "e-m:e" PLAIN_64},

    BOTH_ORDERS(MLIRC_ARCH_MIPS, ELF, MIPS),
    {MLIRC_ARCH_MIPS, LITTLE | COFF, "e" MIPS},
    BOTH_ORDERS(MLIRC_ARCH_MIPS64, ELF | ILP32, "-m:e-p:32:32" MIPS64),
    BOTH_ORDERS(MLIRC_ARCH_MIPS64, ELF, "-m:e" MIPS64),

    BOTH_ORDERS(MLIRC_ARCH_POWERPC, ELF, "-m:e-p:32:32-Fn32-i64:64-n32"),
    {MLIRC_ARCH_POWERPC, BIG | XCOFF, "E-m:a-p:32:32-Fi32-i64:64-n32-f64:32:64"},
    {MLIRC_ARCH_POWERPC64, BIG | ELF | ILP32, "E-m:e-p:32:32-Fi64" POWERPC64},
    {MLIRC_ARCH_POWERPC64, ILP32, NULL},
    BOTH_ORDERS(MLIRC_ARCH_POWERPC64, ELF | ELF_V2 | LINUX, "-m:e-Fn32" POWERPC64 POWERPC_VECTORS),
    BOTH_ORDERS(MLIRC_ARCH_POWERPC64, ELF | ELF_V2, "-m:e-Fn32" POWERPC64),
    {MLIRC_ARCH_POWERPC64, ELF | LINUX, "E-m:e-Fi64" POWERPC64 POWERPC_VECTORS},
    {MLIRC_ARCH_POWERPC64, ELF, "E-m:e-Fi64" POWERPC64},
    {MLIRC_ARCH_POWERPC64, BIG | XCOFF, "E-m:a-Fi64" POWERPC64 "-f64:32:64" POWERPC_VECTORS},

    {MLIRC_ARCH_WASM32, WASM | EMSCRIPTEN, "e-m:e-p:32:32" WASM_TYPES("-f128:64")},
    {MLIRC_ARCH_WASM32, WASM, "e-m:e-p:32:32" WASM_TYPES("")},
    {MLIRC_ARCH_WASM64, WASM | EMSCRIPTEN, "e-m:e-p:64:64" WASM_TYPES("-f128:64")},
    {MLIRC_ARCH_WASM64, WASM, "e-m:e-p:64:64" WASM_TYPES("")},

    {MLIRC_ARCH_NVPTX, ELF, "e-p:32:32-p6:32:32-p7:32:32" NVPTX},
    {MLIRC_ARCH_NVPTX64, ELF, "e-p6:32:32" NVPTX},
    {MLIRC_ARCH_R600, ELF, "e-m:e-p:32:32" AMDGPU},
    {MLIRC_ARCH_AMDGCN, ELF,
     "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32"
     "-p8:128:128:128:48-p9:192:256:256:32" AMDGPU "-ni:7:8:9"},

    {MLIRC_ARCH_HEXAGON, ELF,
     "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64"
     "-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"},
    {MLIRC_ARCH_SYSTEMZ, ELF, "E-m:e" SYSTEMZ},
    {MLIRC_ARCH_SYSTEMZ, GOFF, "E-m:l-p1:32:32" SYSTEMZ},
    BOTH_ORDERS(MLIRC_ARCH_SPARC, ELF, "-m:e-p:32:32-i64:64-i128:128-f128:64-n32-S64"),
    {MLIRC_ARCH_SPARC64, ELF, "E-m:e-i64:64-i128:128-n32:64-S128"},
    BOTH_ORDERS(MLIRC_ARCH_BPF, ELF, "-m:e" PLAIN_64),
    {MLIRC_ARCH_AVR, ELF, "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"},
    {MLIRC_ARCH_MSP430, ELF, "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"},
    {MLIRC_ARCH_M68K, ELF, "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16"},
    {MLIRC_ARCH_XTENSA, ELF, "e-m:e-p:32:32-i8:8:32-i16:16:32-i64:64-n32"},
};

// NOLINTEND(bugprone-suspicious-missing-comma)

static unsigned arm_traits(const mlirc_triple *triple) {
  if (triple->object_format != MLIRC_OBJECT_MACHO)
    return triple->os == MLIRC_OS_NETBSD && !triple->is_eabi ? APCS : 0;
  if (triple->is_eabi || triple->os == MLIRC_OS_NONE || triple->os == MLIRC_OS_UNKNOWN ||
      triple->sub_arch == MLIRC_SUB_ARCH_ARM_M || triple->sub_arch == MLIRC_SUB_ARCH_ARM_V7EM)
    return 0;
  return triple->sub_arch == MLIRC_SUB_ARCH_ARM_V7K ? AAPCS16 : APCS;
}

static unsigned powerpc64_traits(const mlirc_triple *triple) {
  enum { FIRST_FREEBSD_WITH_ELF_V2 = 13 };
  bool is_v2 = !triple->is_big_endian || triple->environment == MLIRC_ENVIRONMENT_MUSL ||
               triple->os == MLIRC_OS_OPENBSD ||
               (triple->os == MLIRC_OS_FREEBSD &&
                (!triple->os_version || triple->os_version >= FIRST_FREEBSD_WITH_ELF_V2));
  return (is_v2 ? ELF_V2 : 0) | (triple->os == MLIRC_OS_PS3 ? ILP32 : 0);
}

static unsigned traits_of(const triple_facts *facts) {
  static const unsigned of_format[] = {
      [MLIRC_OBJECT_ELF] = ELF,   [MLIRC_OBJECT_COFF] = COFF,   [MLIRC_OBJECT_MACHO] = MACHO,
      [MLIRC_OBJECT_WASM] = WASM, [MLIRC_OBJECT_XCOFF] = XCOFF, [MLIRC_OBJECT_GOFF] = GOFF,
  };
  static const unsigned of_os[] = {
      [MLIRC_OS_LINUX] = LINUX, [MLIRC_OS_WINDOWS] = WINDOWS,       [MLIRC_OS_UEFI] = UEFI,
      [MLIRC_OS_IAMCU] = IAMCU, [MLIRC_OS_EMSCRIPTEN] = EMSCRIPTEN,
  };
  const mlirc_triple *triple = &facts->triple;
  unsigned traits = of_format[triple->object_format] | (triple->is_big_endian ? BIG : LITTLE) |
                    (triple->os < COUNT_OF(of_os) ? of_os[triple->os] : 0) |
                    (mlirc_triple_is_darwin(triple) ? DARWIN : 0) | (facts->is_ilp32 ? ILP32 : 0);
  if (!(traits & (WINDOWS | UEFI)))
    traits &= ~(unsigned)COFF;
  if (traits & WINDOWS && triple->environment == MLIRC_ENVIRONMENT_MSVC)
    traits |= MSVC;
  if (triple->arch == MLIRC_ARCH_ARM)
    traits |= arm_traits(triple);
  if (triple->arch == MLIRC_ARCH_POWERPC64)
    traits |= powerpc64_traits(triple);
  return traits;
}

const char *mc_triple_layout(const triple_facts *facts) {
  unsigned traits = traits_of(facts);
  for (size_t i = 0; i < COUNT_OF(known_layouts); i++)
    if (known_layouts[i].arch == facts->triple.arch && !(known_layouts[i].traits & ~traits))
      return known_layouts[i].layout;
  return NULL;
}
