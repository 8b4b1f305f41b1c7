// What each word of a triple means. Each function fails, and changes nothing, for a word that LLVM
// doesn't know in that place.
#ifndef MLIRC_TARGET_TRIPLE_NAMES_H
#define MLIRC_TARGET_TRIPLE_NAMES_H

#include <mlirc/target.h>

// A triple, and what its words say that only the choice of a data layout needs.
typedef struct triple_facts {
  mlirc_triple triple;
  bool is_ilp32; // pointers have 32 bits on a 64-bit architecture
} triple_facts;

bool mc_read_arch_name(mlirc_string word, triple_facts *facts);
bool mc_read_vendor_name(mlirc_string word, triple_facts *facts);
bool mc_read_os_name(mlirc_string word, triple_facts *facts);
bool mc_read_environment_name(mlirc_string word, triple_facts *facts);
bool mc_read_object_format_name(mlirc_string word, triple_facts *facts);

const char *mc_object_format_name(mlirc_object_format format);

// The layout that clang gives the triple, or NULL.
const char *mc_triple_layout(const triple_facts *facts);

#endif
