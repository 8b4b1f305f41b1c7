// The processor, features and ABI that clang's driver picks for a triple. LLVM's own defaults are
// the barest that exist, and would pass floats in the wrong registers on ARM and RISC-V.
#include "compilation.h"

static processor x86(const mlirc_triple *triple) {
  bool is_android = triple->environment == MLIRC_ENVIRONMENT_ANDROID;
  if (triple->sub_arch == MLIRC_SUB_ARCH_X86_64H)
    return (processor){"core-avx2"};
  if (mlirc_triple_is_darwin(triple))
    return (processor){triple->arch == MLIRC_ARCH_X86 ? "yonah" : "core2"};
  if (triple->arch == MLIRC_ARCH_X86_64)
    return (processor){"x86-64", is_android ? "+sse4.2,+popcnt,+cx16" : NULL};
  if (triple->os == MLIRC_OS_NETBSD || triple->os == MLIRC_OS_OPENBSD)
    return (processor){triple->os == MLIRC_OS_NETBSD ? "i486" : "i586"};
  return (processor){"i686", is_android ? "+ssse3" : NULL};
}

static processor aarch64(const mlirc_triple *triple) {
  if (triple->os == MLIRC_OS_MACOS)
    return (processor){"apple-m1"};
  if (triple->sub_arch == MLIRC_SUB_ARCH_ARM64E)
    return (processor){"apple-a12"};
  if (mlirc_triple_is_darwin(triple))
    return (processor){triple->sub_arch == MLIRC_SUB_ARCH_ARM64_32 ? "apple-s4" : "apple-a7"};
  bool is_android = triple->environment == MLIRC_ENVIRONMENT_ANDROID;
  return (processor){"generic", is_android ? "+neon,+fix-cortex-a53-835769" : "+neon"};
}

static processor arm_with_soft_floats(const mlirc_triple *triple) {
  bool is_microcontroller = triple->sub_arch == MLIRC_SUB_ARCH_ARM_M;
  const char *cpu = triple->sub_arch == MLIRC_SUB_ARCH_ARM_V7EM      ? "cortex-m4"
                    : is_microcontroller && triple->arm_version == 7 ? "cortex-m3"
                    : is_microcontroller && triple->arm_version == 6 ? "cortex-m0"
                    : triple->arm_version                            ? "generic"
                                                                     : "arm1022e";
  // Of the later microcontrollers, only some can make an unaligned access.
  bool needs_alignment = triple->arm_version < 7 || (is_microcontroller && triple->arm_version > 7);
  return (processor){cpu, needs_alignment ? "+strict-align" : NULL,
                     mlirc_triple_is_darwin(triple) ? NULL : "+soft-float"};
}

static processor arm_with_hard_floats(const mlirc_triple *triple) {
  if (triple->os == MLIRC_OS_WINDOWS)
    return (processor){"cortex-a9"};
  if (triple->sub_arch == MLIRC_SUB_ARCH_ARM_V7K)
    return (processor){"cortex-a7"};
  if (triple->sub_arch == MLIRC_SUB_ARCH_ARM_V7EM)
    return (processor){"cortex-m4"};
  if (triple->sub_arch == MLIRC_SUB_ARCH_ARM_M)
    return (processor){"generic", triple->arm_version > 7 ? "+fp-armv8d16" : NULL};
  if (!triple->arm_version)
    return (processor){"generic", "+armv7-a,+vfp3d16,-neon,-d32"};
  if (triple->arm_version < 7)
    return (processor){"generic", "+vfp2,+strict-align"};
  return (processor){"generic", triple->arm_version == 7 ? "+vfp3d16,-neon,-d32" : "+fp-armv8"};
}

static processor arm(const mlirc_triple *triple) {
  if (triple->float_abi != MLIRC_FLOAT_ABI_HARD)
    return arm_with_soft_floats(triple);
  processor chosen = arm_with_hard_floats(triple);
  chosen.abi_features = "+fpregs"; // without which LLVM quietly passes floats as integers
  return chosen;
}

// The last letter of an ABI's name says which floats go in registers, or that registers are few.
static processor riscv(const mlirc_triple *triple, const char *abi) {
  bool is_wide = triple->arch == MLIRC_ARCH_RISCV64;
  bool has_doubles = triple->float_abi == MLIRC_FLOAT_ABI_HARD;
  if (!*abi)
    abi = is_wide ? (has_doubles ? "lp64d" : "lp64") : (has_doubles ? "ilp32d" : "ilp32");
  char variant = abi[strlen(abi) - 1];
  const char *features = variant == 'e'                  ? "+e,+m,+a,+c"
                         : variant == 'd' || has_doubles ? "+m,+a,+f,+d,+c"
                         : variant == 'f'                ? "+m,+a,+f,+c"
                                                         : "+m,+a,+c";
  return (processor){is_wide ? "generic-rv64" : "generic-rv32", features, "+relax", abi};
}

static processor by_architecture(const mlirc_triple *triple, const char *abi) {
  bool is_release_6 = triple->sub_arch == MLIRC_SUB_ARCH_MIPS_R6;
  bool is_aix = triple->os == MLIRC_OS_AIX;
  switch (triple->arch) {
  case MLIRC_ARCH_X86:
  case MLIRC_ARCH_X86_64:
    return x86(triple);
  case MLIRC_ARCH_AARCH64:
    return aarch64(triple);
  case MLIRC_ARCH_ARM:
    return arm(triple);
  case MLIRC_ARCH_RISCV32:
  case MLIRC_ARCH_RISCV64:
    return riscv(triple, abi);
  case MLIRC_ARCH_MIPS:
    return is_release_6 ? (processor){"mips32r6"} : (processor){"mips32r2", "+fpxx,+nooddspreg"};
  case MLIRC_ARCH_MIPS64:
    return (processor){is_release_6 ? "mips64r6" : "mips64r2"};
  case MLIRC_ARCH_POWERPC:
    return (processor){is_aix ? "pwr7" : "ppc"};
  case MLIRC_ARCH_POWERPC64:
    return (processor){is_aix ? "pwr7" : triple->is_big_endian ? "ppc64" : "ppc64le"};
  case MLIRC_ARCH_LOONGARCH64:
    return (processor){"loongarch64", "+lsx", "+f,+d", "lp64d"};
  case MLIRC_ARCH_LOONGARCH32:
    return (processor){"generic-la32", NULL, "+f,+d", "ilp32d"};
  case MLIRC_ARCH_WASM32:
  case MLIRC_ARCH_WASM64:
    return (processor){"generic"};
  case MLIRC_ARCH_HEXAGON:
    return (processor){"hexagonv68"};
  case MLIRC_ARCH_SYSTEMZ:
    return (processor){"z196"};
  default:
    return (processor){0};
  }
}

static const char *or_empty(const char *text) { return text ? text : ""; }

processor mc_default_processor(const mlirc_triple *triple, const char *abi) {
  processor chosen = by_architecture(triple, abi);
  return (processor){or_empty(chosen.cpu), or_empty(chosen.features), or_empty(chosen.abi_features),
                     *abi ? abi : or_empty(chosen.abi)};
}
