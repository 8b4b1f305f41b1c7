// The names that may stand in a triple. An architecture or a vendor is a whole word. A system or an
// environment begins its word, since a version may follow, and an object format ends it.
#include "triple_names.h"

#include "vec.h"
#include "words.h"

// --- Architectures ---

static const struct arch_name {
  const char *little_endian, *big_endian;
  mlirc_arch arch;
  mlirc_sub_arch sub_arch;
} arch_names[] = {
    {"x86_64 amd64", NULL, MLIRC_ARCH_X86_64},
    {"x86_64h", NULL, MLIRC_ARCH_X86_64, MLIRC_SUB_ARCH_X86_64H},
    {"i386 i486 i586 i686 i786 i886 i986", NULL, MLIRC_ARCH_X86},
    {"aarch64 arm64 aarch64_lfi", "aarch64_be", MLIRC_ARCH_AARCH64},
    {"arm64e", NULL, MLIRC_ARCH_AARCH64, MLIRC_SUB_ARCH_ARM64E},
    {"arm64ec", NULL, MLIRC_ARCH_AARCH64, MLIRC_SUB_ARCH_ARM64EC},
    {"arm64_32 aarch64_32", NULL, MLIRC_ARCH_AARCH64, MLIRC_SUB_ARCH_ARM64_32},
    {"xscale", "xscaleeb", MLIRC_ARCH_ARM},
    {"riscv32", "riscv32be", MLIRC_ARCH_RISCV32},
    {"riscv64", "riscv64be", MLIRC_ARCH_RISCV64},
    {"mipsel mipsallegrexel", "mips mipseb mipsallegrex", MLIRC_ARCH_MIPS},
    {"mipsr6el mipsisa32r6el", "mipsr6 mipsisa32r6", MLIRC_ARCH_MIPS, MLIRC_SUB_ARCH_MIPS_R6},
    {"mips64el mipsn32el", "mips64 mips64eb mipsn32", MLIRC_ARCH_MIPS64},
    {"mips64r6el mipsisa64r6el mipsn32r6el", "mips64r6 mipsisa64r6 mipsn32r6", MLIRC_ARCH_MIPS64,
     MLIRC_SUB_ARCH_MIPS_R6},
    {"powerpcle ppcle ppc32le", "powerpc ppc ppc32", MLIRC_ARCH_POWERPC},
    {NULL, "powerpcspe", MLIRC_ARCH_POWERPC, MLIRC_SUB_ARCH_POWERPC_SPE},
    {"powerpc64le ppc64le", "powerpc64 ppc64 ppu", MLIRC_ARCH_POWERPC64},
    {"wasm32", NULL, MLIRC_ARCH_WASM32},
    {"wasm64", NULL, MLIRC_ARCH_WASM64},
    {"hexagon", NULL, MLIRC_ARCH_HEXAGON},
    {"nvptx", NULL, MLIRC_ARCH_NVPTX},
    {"nvptx64", NULL, MLIRC_ARCH_NVPTX64},
    {"amdgcn", NULL, MLIRC_ARCH_AMDGCN},
    {"r600", NULL, MLIRC_ARCH_R600},
    {NULL, "s390x systemz", MLIRC_ARCH_SYSTEMZ},
    {"loongarch32", NULL, MLIRC_ARCH_LOONGARCH32},
    {"loongarch64", NULL, MLIRC_ARCH_LOONGARCH64},
    {"sparcel", "sparc", MLIRC_ARCH_SPARC},
    {NULL, "sparcv9 sparc64", MLIRC_ARCH_SPARC64},
// Plain "bpf" has the byte order of the machine that compiles for it.
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    {"bpfel bpf_le", "bpfeb bpf_be bpf", MLIRC_ARCH_BPF},
#else
    {"bpfel bpf_le bpf", "bpfeb bpf_be", MLIRC_ARCH_BPF},
#endif
    {"avr", NULL, MLIRC_ARCH_AVR},
    {"msp430", NULL, MLIRC_ARCH_MSP430},
    {NULL, "m68k", MLIRC_ARCH_M68K},
    {"xtensa", NULL, MLIRC_ARCH_XTENSA},
};

static const struct arm_version {
  const char *names;
  mlirc_sub_arch sub_arch;
} arm_versions[] = {
    {"v4 v4t v5 v5t v5e v5te v5tej v5tel v6 v6l v6hl v6j v6k v6kz v6z v6zk v6t2"},
    {"v7 v7a v7l v7hl v7s v7ve v8 v8a v8l v8.1a v8.2a v8.3a v8.4a v8.5a v8.6a v8.7a v8.8a v8.9a "
     "v9 v9a v9.1a v9.2a v9.3a v9.4a v9.5a v9.6a v9.7a",
     MLIRC_SUB_ARCH_ARM_A},
    {"v7r v8r", MLIRC_SUB_ARCH_ARM_R},
    {"v6m v6sm v7m v8m.base v8m.main v8.1m.main", MLIRC_SUB_ARCH_ARM_M},
    {"v7em", MLIRC_SUB_ARCH_ARM_V7EM},
    {"v7k", MLIRC_SUB_ARCH_ARM_V7K},
};

// name ::= (`arm` | `thumb`) (`eb` version? | version `eb`?)?
static bool read_arm_name(mlirc_string word, mlirc_triple *triple) {
  bool is_thumb = take_prefix(&word, "thumb");
  if (!is_thumb && !take_prefix(&word, "arm"))
    return false;
  bool is_big_endian = take_prefix(&word, "eb");
  if (!is_big_endian && word_ends(word, mlirc_string_of("eb"))) {
    is_big_endian = true;
    word.size -= strlen("eb");
  }
  const struct arm_version *version = NULL;
  for (size_t i = 0; i < COUNT_OF(arm_versions); i++)
    if (is_any(word, arm_versions[i].names))
      version = &arm_versions[i];
  if (word.size && !version)
    return false;
  triple->arch = MLIRC_ARCH_ARM;
  triple->sub_arch = version ? version->sub_arch : MLIRC_SUB_ARCH_NONE;
  triple->arm_version = take_prefix(&word, "v") ? take_number(&word) : 0;
  triple->is_thumb = is_thumb;
  triple->is_big_endian = is_big_endian;
  return true;
}

bool mc_read_arch_name(mlirc_string word, triple_facts *facts) {
  for (const struct arch_name *row = arch_names; row < arch_names + COUNT_OF(arch_names); row++) {
    bool is_big_endian = row->big_endian && is_any(word, row->big_endian);
    if (!is_big_endian && !(row->little_endian && is_any(word, row->little_endian)))
      continue;
    facts->triple.arch = row->arch;
    facts->triple.sub_arch = row->sub_arch;
    facts->triple.is_big_endian = is_big_endian;
    facts->is_ilp32 = row->sub_arch == MLIRC_SUB_ARCH_ARM64_32;
    return true;
  }
  return read_arm_name(word, &facts->triple);
}

// --- Vendors and systems ---

static const char *const vendor_names[] = {
    [MLIRC_VENDOR_OTHER] = "csr fsl img intel mesa meta mti oe",
    [MLIRC_VENDOR_AMD] = "amd",
    [MLIRC_VENDOR_APPLE] = "apple",
    [MLIRC_VENDOR_IBM] = "ibm",
    [MLIRC_VENDOR_NVIDIA] = "nvidia",
    [MLIRC_VENDOR_PC] = "pc",
    [MLIRC_VENDOR_SONY] = "scei sie",
    [MLIRC_VENDOR_SUSE] = "suse",
};

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long list of names is one string
static const char *const os_names[] = {
    [MLIRC_OS_OTHER] = "amdpal cheriotrtos hermit hurd kfreebsd liteos managarm mesa3d nvcl rtems "
                       "serenity shadermodel vulkan",
    [MLIRC_OS_LINUX] = "linux",
    [MLIRC_OS_WINDOWS] = "windows win32 mingw cygwin msys",
    [MLIRC_OS_UEFI] = "uefi",
    [MLIRC_OS_MACOS] = "macos darwin",
    [MLIRC_OS_IOS] = "ios",
    [MLIRC_OS_TVOS] = "tvos",
    [MLIRC_OS_WATCHOS] = "watchos",
    [MLIRC_OS_XROS] = "xros visionos",
    [MLIRC_OS_BRIDGEOS] = "bridgeos",
    [MLIRC_OS_DRIVERKIT] = "driverkit",
    [MLIRC_OS_FREEBSD] = "freebsd",
    [MLIRC_OS_NETBSD] = "netbsd",
    [MLIRC_OS_OPENBSD] = "openbsd",
    [MLIRC_OS_DRAGONFLY] = "dragonfly",
    [MLIRC_OS_SOLARIS] = "solaris",
    [MLIRC_OS_FUCHSIA] = "fuchsia",
    [MLIRC_OS_HAIKU] = "haiku",
    [MLIRC_OS_AIX] = "aix",
    [MLIRC_OS_ZOS] = "zos",
    [MLIRC_OS_WASI] = "wasi",
    [MLIRC_OS_EMSCRIPTEN] = "emscripten",
    [MLIRC_OS_CUDA] = "cuda",
    [MLIRC_OS_AMDHSA] = "amdhsa",
    [MLIRC_OS_IAMCU] = "elfiamcu",
    [MLIRC_OS_PS3] = "lv2",
    [MLIRC_OS_PS4] = "ps4",
    [MLIRC_OS_PS5] = "ps5",
};

// The last row with a name that fits, or 0.
static unsigned find_row(mlirc_string word, bool (*relation)(mlirc_string, mlirc_string),
                         const char *const *rows, unsigned count) {
  for (unsigned row = count - 1; row; row--)
    if (rows[row] && matches_any(word, relation, rows[row]))
      return row;
  return 0;
}

bool mc_read_vendor_name(mlirc_string word, triple_facts *facts) {
  mlirc_vendor vendor = find_row(word, words_are_equal, vendor_names, COUNT_OF(vendor_names));
  if (vendor)
    facts->triple.vendor = vendor;
  return vendor;
}

bool mc_read_os_name(mlirc_string word, triple_facts *facts) {
  mlirc_os os = find_row(word, word_begins, os_names, COUNT_OF(os_names));
  if (!os)
    return false;
  facts->triple.os = os;
  if (begins_with_any(word, "win32 mingw lv2 ps4 ps5 mesa3d wasip"))
    return true; // the digits are part of the name
  while (word.size && !is_digit(*word.data))
    word = (mlirc_string){word.data + 1, word.size - 1};
  facts->triple.os_version = take_number(&word);
  return true;
}

// --- Environments and object formats ---

static const char *const environment_names[] = {
    [MLIRC_ENVIRONMENT_OTHER] = "code16 coreclr llvm mlibc mtia opencl pauthtest amplification "
                                "anyhit callable closesthit compute domain geometry hull "
                                "intersection library mesh miss pixel raygeneration "
                                "rootsignature vertex",
    [MLIRC_ENVIRONMENT_GNU] = "gnu",
    [MLIRC_ENVIRONMENT_MUSL] = "musl",
    [MLIRC_ENVIRONMENT_ANDROID] = "android",
    [MLIRC_ENVIRONMENT_OHOS] = "ohos",
    [MLIRC_ENVIRONMENT_MSVC] = "msvc",
    [MLIRC_ENVIRONMENT_ITANIUM] = "itanium",
    [MLIRC_ENVIRONMENT_CYGWIN] = "cygnus",
    [MLIRC_ENVIRONMENT_SIMULATOR] = "simulator",
    [MLIRC_ENVIRONMENT_MACABI] = "macabi",
};

// NOLINTEND(bugprone-suspicious-missing-comma)

// What may follow "gnu" or "musl", each only on its own architecture.
static const struct abi_name {
  const char *name;
  mlirc_arch arch;
  mlirc_float_abi float_abi;
  bool is_ilp32;
} abi_names[] = {
    {"eabihf", MLIRC_ARCH_ARM, MLIRC_FLOAT_ABI_HARD},
    {"sf", MLIRC_ARCH_LOONGARCH32, MLIRC_FLOAT_ABI_SOFT},
    {"sf", MLIRC_ARCH_LOONGARCH64, MLIRC_FLOAT_ABI_SOFT},
    {"f32", MLIRC_ARCH_LOONGARCH32, MLIRC_FLOAT_ABI_SINGLE},
    {"f32", MLIRC_ARCH_LOONGARCH64, MLIRC_FLOAT_ABI_SINGLE},
    {"x32", MLIRC_ARCH_X86_64, .is_ilp32 = true},
    {"_ilp32", MLIRC_ARCH_AARCH64, .is_ilp32 = true},
    {"abin32", MLIRC_ARCH_MIPS64, .is_ilp32 = true},
};

bool mc_read_environment_name(mlirc_string word, triple_facts *facts) {
  mlirc_triple *triple = &facts->triple;
  mlirc_environment environment =
      find_row(word, word_begins, environment_names, COUNT_OF(environment_names));
  bool names_library = take_prefix(&word, "gnu") || take_prefix(&word, "musl");
  bool is_eabi = begins_with_any(word, "eabi");
  if (!environment && !is_eabi)
    return false;
  triple->environment = environment;
  triple->is_eabi = is_eabi;
  for (size_t i = 0; (names_library || is_eabi) && i < COUNT_OF(abi_names); i++)
    if (abi_names[i].arch == triple->arch && begins_with_any(word, abi_names[i].name)) {
      triple->float_abi = abi_names[i].float_abi;
      facts->is_ilp32 |= abi_names[i].is_ilp32;
    }
  return true;
}

// "xcoff" comes after "coff", with which it ends.
static const char *const object_format_names[] = {
    [MLIRC_OBJECT_ELF] = "elf",   [MLIRC_OBJECT_COFF] = "coff",   [MLIRC_OBJECT_MACHO] = "macho",
    [MLIRC_OBJECT_WASM] = "wasm", [MLIRC_OBJECT_XCOFF] = "xcoff", [MLIRC_OBJECT_GOFF] = "goff",
};

bool mc_read_object_format_name(mlirc_string word, triple_facts *facts) {
  mlirc_object_format format =
      find_row(word, word_ends, object_format_names, COUNT_OF(object_format_names));
  if (format)
    facts->triple.object_format = format;
  return format;
}

const char *mc_object_format_name(mlirc_object_format format) {
  return object_format_names[format];
}
