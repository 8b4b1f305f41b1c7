// Shorthand for the three tables of attribute descriptors.
#ifndef MLIRC_LLVM_ATTRS_DEFINE_H
#define MLIRC_LLVM_ATTRS_DEFINE_H

#include "attrs/attrs.h"

#include <mlirc/syntax.h>

enum {
  FIRST_BASIC_ATTR = MLIRC_LLVM_ATTR_UNDEF,
  FIRST_METADATA_ATTR = MLIRC_LLVM_ATTR_LOOP_ANNOTATION,
  FIRST_DEBUG_ATTR = MLIRC_LLVM_ATTR_DI_EXPRESSION,
  LAST_DEBUG_ATTR = MLIRC_LLVM_ATTR_DI_LOCATION,
};

// One entry of the table whose first kind is `first`.
#define ATTR_AT(first, KIND, mnemonic, ...)                                                        \
  [MLIRC_LLVM_ATTR_##KIND - (first)] = {"llvm." mnemonic, .kind = MLIRC_LLVM_ATTR_##KIND,          \
                                        .summary = __VA_ARGS__}

// The same through the table's own ATTR, for an attribute that is printed once, under an alias.
#define ALIASED(KIND, mnemonic, ...) ATTR(KIND, mnemonic, __VA_ARGS__, .alias = (mnemonic))

// Parameters that are written `<name = value, ...>`.
#define FIELDS(...) .params = MLIRC_PARAMS(__VA_ARGS__), .format = "`<` struct(params) `>`"

// clang-format off
#define REQUIRED(name, constraint) {name, MLIRC_PARAM_ATTR, MLIRC_ONE, .attr = &(constraint)}
#define OPTIONAL(name, constraint) {name, MLIRC_PARAM_ATTR, MLIRC_OPTIONAL, .attr = &(constraint)}
#define LIST(name, constraint) {name, MLIRC_PARAM_LIST, MLIRC_OPTIONAL, .attr = &(constraint)}
#define STRING(name) REQUIRED(name, mlirc_is_string_attr)
#define OPTIONAL_STRING(name) OPTIONAL(name, mlirc_is_string_attr)
#define NUMBER(name, bits) {name, MLIRC_PARAM_UNSIGNED, MLIRC_ONE, .width = (bits)}
#define OPTIONAL_NUMBER(name, bits) {name, MLIRC_PARAM_UNSIGNED, MLIRC_OPTIONAL, .width = (bits)}
#define OPTIONAL_BOOL(name) {name, MLIRC_PARAM_BOOL, MLIRC_OPTIONAL}
#define ENUM(name, def) {name, MLIRC_PARAM_ENUM, MLIRC_ONE, .enumeration = &(def)}
#define OPTIONAL_ENUM(name, def) {name, MLIRC_PARAM_ENUM, MLIRC_OPTIONAL, .enumeration = &(def)}

// A number that may be absent, which is not the same as 0.
#define NUMBER_OR_NONE(name, bits) \
  {name, MLIRC_PARAM_UNSIGNED, MLIRC_OPTIONAL, .width = (bits), .default_number = UINT64_MAX}
// clang-format on

extern const mlirc_attr_constraint mc_llvm_is_distinct;

#endif
