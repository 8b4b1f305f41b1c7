// Reads a triple: sorts its words into their places, and works out what follows from them.
//
//   triple ::= architecture `-` vendor `-` system (`-` environment)? (`-` object-format)?
//
// People leave words out and swap them, but LLVM reads each by its position alone. To LLVM,
// "x86_64-linux-gnu" has the vendor "linux" and no system.
#include "triple_names.h"
#include "words.h"

// --- Sorting the words ---

enum { ARCH, VENDOR, SYSTEM, ENVIRONMENT, FORMAT, MAX_WORDS = 8, PLACE_COUNT = 2 * MAX_WORDS };

typedef struct triple_words {
  mlirc_string at[PLACE_COUNT]; // an empty place has no `data`
  size_t count;
  mlirc_string android_version; // follows the environment
} triple_words;

static bool belongs_at(size_t place, mlirc_string word) {
  triple_facts ignored = {0};
  switch (place) {
  case ARCH:
    return mc_read_arch_name(word, &ignored);
  case VENDOR:
    return mc_read_vendor_name(word, &ignored);
  case SYSTEM:
    return mc_read_os_name(word, &ignored);
  case ENVIRONMENT:
    return mc_read_environment_name(word, &ignored);
  default:
    return mc_read_object_format_name(word, &ignored);
  }
}

static void put(triple_words *words, size_t place, mlirc_string word) {
  words->at[place] = word;
  if (words->count <= place)
    words->count = place + 1;
}

// A known word goes to its place, and any other to the first free place after the word before it.
static void sort_words(triple_words *words, mlirc_string text) {
  mlirc_string written[MAX_WORDS];
  size_t places[MAX_WORDS];
  size_t count = 0;
  for (; text.data && count < MAX_WORDS; count++) {
    written[count] = count < MAX_WORDS - 1 ? take_word(&text, '-') : text;
    bool stays = count <= ENVIRONMENT && belongs_at(count, written[count]);
    places[count] = stays ? count : PLACE_COUNT;
    if (stays)
      put(words, count, written[count]);
  }
  for (size_t kind = ARCH; kind <= FORMAT; kind++) {
    // An object format stands in for a missing environment, unless it is written after that place.
    size_t place = kind < FORMAT ? kind : ENVIRONMENT;
    for (size_t i = 0; i < count && !words->at[place].data; i++)
      if (places[i] == PLACE_COUNT && belongs_at(kind, written[i]) &&
          (kind < FORMAT || i < FORMAT)) {
        places[i] = place;
        put(words, place, written[i]);
      }
  }
  for (size_t i = 0, place = 0; i < count; i++) {
    if (places[i] != PLACE_COUNT) {
      place = places[i];
      continue;
    }
    while (words->at[place].data)
      place++;
    put(words, place, written[i]);
  }
}

// MinGW and Cygwin are environments of Windows, where MSVC and COFF are the defaults.
static void respell_windows(triple_words *words) {
  mlirc_string *at = words->at;
  triple_facts facts = {0};
  bool has_environment = mc_read_environment_name(at[ENVIRONMENT], &facts);
  if (!mc_read_object_format_name(at[FORMAT], &facts) && !has_environment)
    mc_read_object_format_name(at[ENVIRONMENT], &facts);
  mlirc_object_format format = facts.triple.object_format;
  bool names_format = format && format != MLIRC_OBJECT_COFF;

  if (begins_with_any(at[SYSTEM], "mingw"))
    at[ENVIRONMENT] = mlirc_string_of("gnu");
  else if (begins_with_any(at[SYSTEM], "cygwin msys"))
    at[ENVIRONMENT] = mlirc_string_of("cygnus");
  else if (!has_environment)
    at[ENVIRONMENT] = names_format ? (mlirc_string){0} : mlirc_string_of("msvc");
  at[SYSTEM] = mlirc_string_of("windows");
  words->count = at[ENVIRONMENT].data ? FORMAT : ENVIRONMENT;
  if (names_format)
    put(words, words->count, mlirc_string_of(mc_object_format_name(format)));
  for (size_t place = words->count; place < PLACE_COUNT; place++)
    at[place] = (mlirc_string){0};
}

static triple_words normal_words(mlirc_string text) {
  triple_words words = {0};
  mlirc_string *at = words.at;
  if (text.size)
    sort_words(&words, text);
  // In "arm-none-eabi", it is the system that is none.
  if (words.count > SYSTEM && !at[SYSTEM].size && mlirc_string_is(at[VENDOR], "none")) {
    at[SYSTEM] = at[VENDOR];
    at[VENDOR] = (mlirc_string){0};
  }
  if (take_prefix(&at[ENVIRONMENT], "androideabi")) {
    words.android_version = at[ENVIRONMENT];
    at[ENVIRONMENT] = mlirc_string_of("android");
  }
  if (mlirc_string_is(at[VENDOR], "suse") && mlirc_string_is(at[ENVIRONMENT], "gnueabi"))
    at[ENVIRONMENT] = mlirc_string_of("gnueabihf");
  triple_facts facts = {0};
  if (mc_read_os_name(at[SYSTEM], &facts) && facts.triple.os == MLIRC_OS_WINDOWS)
    respell_windows(&words);
  return words;
}

// --- Writing ---

static size_t append(char *buffer, size_t capacity, size_t size, mlirc_string text) {
  for (size_t i = 0; i < text.size && size + i < capacity; i++)
    buffer[size + i] = text.data[i];
  return size + text.size;
}

size_t mlirc_triple_normalize(mlirc_string text, char *buffer, size_t capacity) {
  triple_words words = normal_words(text);
  size_t size = 0;
  for (size_t place = 0; place < words.count; place++) {
    mlirc_string word = words.at[place];
    size = append(buffer, capacity, size, mlirc_string_of(place ? "-" : ""));
    size = append(buffer, capacity, size, word.size ? word : mlirc_string_of("unknown"));
    if (place == ENVIRONMENT)
      size = append(buffer, capacity, size, words.android_version);
  }
  if (capacity)
    buffer[size < capacity ? size : capacity - 1] = 0;
  return size;
}

// --- What follows from the words ---

bool mlirc_triple_is_darwin(const mlirc_triple *triple) {
  switch (triple->os) {
  case MLIRC_OS_MACOS:
  case MLIRC_OS_IOS:
  case MLIRC_OS_TVOS:
  case MLIRC_OS_WATCHOS:
  case MLIRC_OS_XROS:
  case MLIRC_OS_BRIDGEOS:
  case MLIRC_OS_DRIVERKIT:
    return true;
  default:
    return false;
  }
}

static bool is_wasm(const mlirc_triple *triple) {
  return triple->arch == MLIRC_ARCH_WASM32 || triple->arch == MLIRC_ARCH_WASM64;
}

static mlirc_object_format usual_object_format(const mlirc_triple *triple) {
  if (is_wasm(triple))
    return MLIRC_OBJECT_WASM;
  if (mlirc_triple_is_darwin(triple))
    return MLIRC_OBJECT_MACHO;
  switch (triple->os) {
  case MLIRC_OS_WINDOWS:
  case MLIRC_OS_UEFI:
    return MLIRC_OBJECT_COFF;
  case MLIRC_OS_AIX:
    return MLIRC_OBJECT_XCOFF;
  case MLIRC_OS_ZOS:
    return MLIRC_OBJECT_GOFF;
  default:
    return triple->arch ? MLIRC_OBJECT_ELF : MLIRC_OBJECT_UNKNOWN;
  }
}

static bool passes_floats_as_floats(const mlirc_triple *triple) {
  bool is_macho = triple->object_format == MLIRC_OBJECT_MACHO;
  switch (triple->arch) {
  case MLIRC_ARCH_ARM:
    return triple->os == MLIRC_OS_WINDOWS ||
           (is_macho && triple->sub_arch == MLIRC_SUB_ARCH_ARM_V7K) ||
           (is_macho && triple->sub_arch == MLIRC_SUB_ARCH_ARM_V7EM &&
            !mlirc_triple_is_darwin(triple));
  case MLIRC_ARCH_RISCV32:
  case MLIRC_ARCH_RISCV64:
    return triple->os != MLIRC_OS_NONE && triple->os != MLIRC_OS_UNKNOWN;
  case MLIRC_ARCH_MIPS:
  case MLIRC_ARCH_MIPS64:
    return triple->os != MLIRC_OS_FREEBSD;
  case MLIRC_ARCH_X86:
    return triple->os != MLIRC_OS_IAMCU;
  case MLIRC_ARCH_HEXAGON:
  case MLIRC_ARCH_BPF:
  case MLIRC_ARCH_AVR:
  case MLIRC_ARCH_MSP430:
  case MLIRC_ARCH_XTENSA:
    return false;
  default:
    return triple->sub_arch != MLIRC_SUB_ARCH_POWERPC_SPE;
  }
}

static mlirc_exception_model windows_exception_model(const mlirc_triple *triple) {
  bool is_msvc = triple->os == MLIRC_OS_UEFI || triple->environment == MLIRC_ENVIRONMENT_MSVC;
  bool is_gnu = triple->environment == MLIRC_ENVIRONMENT_GNU ||
                triple->environment == MLIRC_ENVIRONMENT_CYGWIN;
  bool has_tables = triple->arch == MLIRC_ARCH_X86_64 || triple->arch == MLIRC_ARCH_AARCH64 ||
                    triple->arch == MLIRC_ARCH_ARM;
  if (!is_msvc && !(is_gnu && has_tables))
    return MLIRC_EXCEPTIONS_ITANIUM;
  // LLVM writes Windows' tables only into COFF.
  if (triple->object_format != MLIRC_OBJECT_COFF)
    return MLIRC_EXCEPTIONS_UNKNOWN;
  return is_msvc ? MLIRC_EXCEPTIONS_MSVC : MLIRC_EXCEPTIONS_SEH;
}

static mlirc_exception_model exception_model_of(const mlirc_triple *triple) {
  if (triple->os == MLIRC_OS_WINDOWS || triple->os == MLIRC_OS_UEFI)
    return windows_exception_model(triple);
  if (triple->os == MLIRC_OS_AIX || triple->os == MLIRC_OS_ZOS)
    return MLIRC_EXCEPTIONS_UNKNOWN;
  switch (triple->arch) {
  case MLIRC_ARCH_ARM:
    if (mlirc_triple_is_darwin(triple) && triple->sub_arch != MLIRC_SUB_ARCH_ARM_V7K)
      return MLIRC_EXCEPTIONS_SJLJ;
    return triple->object_format == MLIRC_OBJECT_MACHO || triple->os == MLIRC_OS_NETBSD
               ? MLIRC_EXCEPTIONS_ITANIUM
               : MLIRC_EXCEPTIONS_ARM_EHABI;
  case MLIRC_ARCH_NVPTX:
  case MLIRC_ARCH_NVPTX64:
  case MLIRC_ARCH_AMDGCN:
  case MLIRC_ARCH_R600:
  case MLIRC_ARCH_BPF:
  case MLIRC_ARCH_AVR:
    return MLIRC_EXCEPTIONS_NONE;
  default:
    return is_wasm(triple) ? MLIRC_EXCEPTIONS_WASM : MLIRC_EXCEPTIONS_ITANIUM;
  }
}

static bool names_nothing(mlirc_string word) { return !word.size || is_any(word, "none unknown"); }

static void read_words(const triple_words *words, triple_facts *facts) {
  const mlirc_string *at = words->at;
  mlirc_triple *triple = &facts->triple;
  mc_read_arch_name(at[ARCH], facts);
  mc_read_vendor_name(at[VENDOR], facts);
  if (!mc_read_os_name(at[SYSTEM], facts) && !names_nothing(at[SYSTEM]))
    triple->os = MLIRC_OS_UNKNOWN;
  if (words->count <= ENVIRONMENT || !mc_read_object_format_name(at[words->count - 1], facts))
    triple->object_format = usual_object_format(triple);
  if (!mc_read_environment_name(at[ENVIRONMENT], facts)) {
    if (triple->os == MLIRC_OS_WINDOWS)
      triple->environment = MLIRC_ENVIRONMENT_MSVC;
    else if (!names_nothing(at[ENVIRONMENT]) && !belongs_at(FORMAT, at[ENVIRONMENT]))
      triple->environment = MLIRC_ENVIRONMENT_UNKNOWN;
  }
  // Only when it stands alone does this name choose the ABI.
  facts->is_ilp32 |= words->count == 1 && begins_with_any(at[ARCH], "mipsn32");
}

mlirc_triple mlirc_triple_parse(mlirc_string text) {
  triple_words words = normal_words(text);
  triple_facts facts = {0};
  read_words(&words, &facts);
  mlirc_triple *triple = &facts.triple;
  if (!triple->arch)
    return *triple;
  if (!triple->float_abi)
    triple->float_abi =
        passes_floats_as_floats(triple) ? MLIRC_FLOAT_ABI_HARD : MLIRC_FLOAT_ABI_SOFT;
  triple->exception_model = exception_model_of(triple);
  triple->data_layout = mc_triple_layout(&facts);
  if (triple->data_layout) {
    mlirc_data_layout layout = {mlirc_string_of(triple->data_layout)};
    triple->pointer_bits = mlirc_data_layout_pointer(&layout, 0).bits;
  }
  return *triple;
}
