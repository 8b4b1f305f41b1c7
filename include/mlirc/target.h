// What is known about a target: its triple, its data layout and its processor's features. This
// needs no context, no dialect and no LLVM. Nothing here allocates, and any thread may call it.
#ifndef MLIRC_TARGET_H
#define MLIRC_TARGET_H

#include <mlirc/base.h>

MLIRC_BEGIN_DECLS

// --- Triples ---

// A family of processors. The byte order and the sub-architecture tell its members apart.
typedef enum mlirc_arch {
  MLIRC_ARCH_UNKNOWN,
  MLIRC_ARCH_X86,
  MLIRC_ARCH_X86_64,
  MLIRC_ARCH_ARM, // and Thumb
  MLIRC_ARCH_AARCH64,
  MLIRC_ARCH_RISCV32,
  MLIRC_ARCH_RISCV64,
  MLIRC_ARCH_MIPS,
  MLIRC_ARCH_MIPS64,
  MLIRC_ARCH_POWERPC,
  MLIRC_ARCH_POWERPC64,
  MLIRC_ARCH_WASM32,
  MLIRC_ARCH_WASM64,
  MLIRC_ARCH_HEXAGON,
  MLIRC_ARCH_NVPTX,
  MLIRC_ARCH_NVPTX64,
  MLIRC_ARCH_AMDGCN,
  MLIRC_ARCH_R600,
  MLIRC_ARCH_SYSTEMZ,
  MLIRC_ARCH_LOONGARCH32,
  MLIRC_ARCH_LOONGARCH64,
  MLIRC_ARCH_SPARC,
  MLIRC_ARCH_SPARC64,
  MLIRC_ARCH_BPF,
  MLIRC_ARCH_AVR,
  MLIRC_ARCH_MSP430,
  MLIRC_ARCH_M68K,
  MLIRC_ARCH_XTENSA,
} mlirc_arch;

typedef enum mlirc_sub_arch {
  MLIRC_SUB_ARCH_NONE,
  MLIRC_SUB_ARCH_ARM_A, // the application profile, from version 7 on
  MLIRC_SUB_ARCH_ARM_R, // the real-time profile
  MLIRC_SUB_ARCH_ARM_M, // the microcontroller profile, but for the next
  MLIRC_SUB_ARCH_ARM_V7EM,
  MLIRC_SUB_ARCH_ARM_V7K, // Apple's watches
  MLIRC_SUB_ARCH_ARM64E,
  MLIRC_SUB_ARCH_ARM64EC,
  MLIRC_SUB_ARCH_ARM64_32,
  MLIRC_SUB_ARCH_X86_64H, // Haswell
  MLIRC_SUB_ARCH_MIPS_R6,
  MLIRC_SUB_ARCH_POWERPC_SPE,
} mlirc_sub_arch;

typedef enum mlirc_vendor {
  MLIRC_VENDOR_UNKNOWN,
  MLIRC_VENDOR_OTHER, // LLVM knows the name, but nothing here depends on it
  MLIRC_VENDOR_AMD,
  MLIRC_VENDOR_APPLE,
  MLIRC_VENDOR_IBM,
  MLIRC_VENDOR_NVIDIA,
  MLIRC_VENDOR_PC,
  MLIRC_VENDOR_SONY,
  MLIRC_VENDOR_SUSE,
} mlirc_vendor;

typedef enum mlirc_os {
  MLIRC_OS_NONE,    // left out, "none" or "unknown"
  MLIRC_OS_UNKNOWN, // a name that LLVM doesn't know, and compiles for as it does for none
  MLIRC_OS_OTHER,   // LLVM knows the name, but nothing here depends on it
  MLIRC_OS_LINUX,
  MLIRC_OS_WINDOWS, // MinGW and Cygwin too, which are environments
  MLIRC_OS_UEFI,
  MLIRC_OS_MACOS, // and "darwin"
  MLIRC_OS_IOS,
  MLIRC_OS_TVOS,
  MLIRC_OS_WATCHOS,
  MLIRC_OS_XROS,
  MLIRC_OS_BRIDGEOS,
  MLIRC_OS_DRIVERKIT,
  MLIRC_OS_FREEBSD,
  MLIRC_OS_NETBSD,
  MLIRC_OS_OPENBSD,
  MLIRC_OS_DRAGONFLY,
  MLIRC_OS_SOLARIS,
  MLIRC_OS_FUCHSIA,
  MLIRC_OS_HAIKU,
  MLIRC_OS_AIX,
  MLIRC_OS_ZOS,
  MLIRC_OS_WASI,
  MLIRC_OS_EMSCRIPTEN,
  MLIRC_OS_CUDA,
  MLIRC_OS_AMDHSA,
  MLIRC_OS_IAMCU,
  MLIRC_OS_PS3,
  MLIRC_OS_PS4,
  MLIRC_OS_PS5,
} mlirc_os;

// The C library or the compiler to match. What a name such as "gnueabihf" or "muslx32" adds to
// that is in a triple's `is_eabi`, `float_abi` and `pointer_bits`.
typedef enum mlirc_environment {
  MLIRC_ENVIRONMENT_NONE,    // left out, "none", "unknown", "eabi", or only an object format
  MLIRC_ENVIRONMENT_UNKNOWN, // a name that LLVM doesn't know, and compiles for as it does for none
  MLIRC_ENVIRONMENT_OTHER,   // LLVM knows the name, but nothing here depends on it
  MLIRC_ENVIRONMENT_GNU,     // on Windows, MinGW
  MLIRC_ENVIRONMENT_MUSL,
  MLIRC_ENVIRONMENT_ANDROID,
  MLIRC_ENVIRONMENT_OHOS,
  MLIRC_ENVIRONMENT_MSVC, // also Windows where the triple names no environment
  MLIRC_ENVIRONMENT_ITANIUM,
  MLIRC_ENVIRONMENT_CYGWIN,
  MLIRC_ENVIRONMENT_SIMULATOR,
  MLIRC_ENVIRONMENT_MACABI,
} mlirc_environment;

typedef enum mlirc_object_format {
  MLIRC_OBJECT_UNKNOWN,
  MLIRC_OBJECT_ELF,
  MLIRC_OBJECT_COFF,
  MLIRC_OBJECT_MACHO,
  MLIRC_OBJECT_WASM,
  MLIRC_OBJECT_XCOFF,
  MLIRC_OBJECT_GOFF,
} mlirc_object_format;

// Where C passes floats, unless a compiler's flags say otherwise.
typedef enum mlirc_float_abi {
  MLIRC_FLOAT_ABI_UNKNOWN,
  MLIRC_FLOAT_ABI_SOFT,   // as integers, whether or not the processor has a float unit
  MLIRC_FLOAT_ABI_SINGLE, // a float as a float, and a double as an integer
  MLIRC_FLOAT_ABI_HARD,
} mlirc_float_abi;

// How C++ throws and catches.
typedef enum mlirc_exception_model {
  MLIRC_EXCEPTIONS_UNKNOWN,   // none of those below, as on AIX
  MLIRC_EXCEPTIONS_NONE,      // the target can't unwind
  MLIRC_EXCEPTIONS_ITANIUM,   // landingpads under __gxx_personality_v0
  MLIRC_EXCEPTIONS_ARM_EHABI, // the same, with ARM's own tables and unwinder
  MLIRC_EXCEPTIONS_SEH,       // landingpads under __gxx_personality_seh0
  MLIRC_EXCEPTIONS_SJLJ,      // landingpads under __gxx_personality_sj0
  MLIRC_EXCEPTIONS_MSVC,      // funclets under __CxxFrameHandler3
  MLIRC_EXCEPTIONS_WASM,      // funclets under __gxx_wasm_personality_v0
} mlirc_exception_model;

typedef struct mlirc_triple {
  mlirc_arch arch;
  mlirc_sub_arch sub_arch;
  unsigned arm_version; // 7 for "armv7a"; 0 where the triple doesn't say
  bool is_thumb;
  bool is_big_endian;
  bool is_eabi; // the environment's name has "eabi" in it
  mlirc_vendor vendor;
  mlirc_os os;
  unsigned os_version; // 14 for "freebsd14.1"; 0 where the triple doesn't say
  mlirc_environment environment;
  mlirc_object_format object_format;
  mlirc_float_abi float_abi;
  mlirc_exception_model exception_model;
  unsigned pointer_bits;   // in address space 0; 0 where the data layout is unknown
  const char *data_layout; // the one that clang gives it, as a constant string; NULL if unknown
  void *reserved[4];
} mlirc_triple;

// Reads a triple in any spelling that clang takes, such as "x86_64-w64-mingw32". Each part that is
// not known says so, and what follows from an unknown architecture is unknown too.
MLIRC_API mlirc_triple mlirc_triple_parse(mlirc_string text);

// Writes the spelling that LLVM needs, such as "x86_64-w64-windows-gnu". Like snprintf, it writes
// at most `capacity` bytes, of which the last is a NUL, and returns the whole length.
MLIRC_API size_t mlirc_triple_normalize(mlirc_string text, char *buffer, size_t capacity);

// Whether the system is macOS, iOS or another of Apple's.
MLIRC_API bool mlirc_triple_is_darwin(const mlirc_triple *triple);

// --- Data layouts ---

// A layout string such as "e-m:e-p:32:32-i64:64", with LLVM's defaults for what it leaves out.
// Alignments are in bytes.
typedef struct mlirc_data_layout {
  mlirc_string text; // borrowed for as long as the layout is used
  bool is_big_endian;
  char mangling; // the letter after `m:`, or 0
  unsigned program_address_space;
  unsigned alloca_address_space;
  unsigned global_address_space;
  unsigned stack_alignment;  // 0 where it doesn't say
  unsigned struct_alignment; // the least that a struct has, unless it is packed
  // After a failure: the item at fault, such as "i8:16", and what is wrong with it.
  mlirc_string faulty_item;
  const char *fault;
  void *reserved[4];
} mlirc_data_layout;

typedef struct mlirc_pointer_layout {
  unsigned bits;
  unsigned index_bits; // of the offsets that a getelementptr adds
  unsigned alignment;
  bool is_integral; // an address is a plain number, which never changes
} mlirc_pointer_layout;

// Fails for a string that LLVM 22 refuses.
MLIRC_API bool mlirc_data_layout_parse(mlirc_string text, mlirc_data_layout *layout);

MLIRC_API mlirc_pointer_layout mlirc_data_layout_pointer(const mlirc_data_layout *layout,
                                                         unsigned address_space);

// The ABI alignment of a type that is `bits` wide in all.
MLIRC_API uint64_t mlirc_data_layout_integer_alignment(const mlirc_data_layout *layout,
                                                       uint64_t bits);
MLIRC_API uint64_t mlirc_data_layout_float_alignment(const mlirc_data_layout *layout,
                                                     uint64_t bits);
MLIRC_API uint64_t mlirc_data_layout_vector_alignment(const mlirc_data_layout *layout,
                                                      uint64_t bits);

// --- Processor features ---

// A set of features, by LLVM's names for them. It is a value: copy it freely. The features of x86
// are known. On ARM, RISC-V, MIPS and PowerPC 64, only those of the float registers are.
typedef struct mlirc_features {
  mlirc_arch arch;
  uint64_t bits[4]; // private
} mlirc_features;

// What LLVM assumes of a function that names no processor: on x86-64, up to SSE2.
MLIRC_API mlirc_features mlirc_features_default(const mlirc_triple *triple);

// Replaces the set with that of a processor such as "skylake". For an unknown name, it fails and
// changes nothing.
MLIRC_API bool mlirc_features_set_cpu(mlirc_features *features, mlirc_string cpu);

// Applies a list such as "+avx2,-fma" from left to right. A `+` also adds what the feature implies,
// and a `-` also removes what implies it. Unknown names are passed over, as LLVM passes over them,
// and make the result false.
MLIRC_API bool mlirc_features_apply(mlirc_features *features, mlirc_string list);

// Whether the set has a feature such as "avx512f". False for an unknown name.
MLIRC_API bool mlirc_features_has(const mlirc_features *features, mlirc_string name);

MLIRC_END_DECLS

#endif
