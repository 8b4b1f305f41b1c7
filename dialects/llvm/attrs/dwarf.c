// DWARF's constants as enumerations of the text.
#include "attrs/debug_fields.h"

// clang-format off
#define TAG(name, value) {"DW_TAG_" #name, value},
const mlirc_enum_def mc_dwarf_tags = {
    "a DWARF tag, such as DW_TAG_member",
    (const mlirc_enum_case[]){MLIRC_DW_TAGS(TAG) {0}}};

#define ATE(name, value) {"DW_ATE_" #name, value},
const mlirc_enum_def mc_dwarf_encodings = {
    "a DWARF encoding, such as DW_ATE_signed",
    (const mlirc_enum_case[]){MLIRC_DW_ENCODINGS(ATE) {0}}};

#define LANG(name, value) {"DW_LANG_" #name, value},
const mlirc_enum_def mc_dwarf_languages = {
    "a DWARF language, such as DW_LANG_C11",
    (const mlirc_enum_case[]){MLIRC_DW_LANGUAGES(LANG) {0}}};

#define LNAME(name, value) {"DW_LNAME_" #name, value},
const mlirc_enum_def mc_dwarf_language_names = {
    "a language name of DWARF 6, such as DW_LNAME_C",
    (const mlirc_enum_case[]){MLIRC_DW_LANGUAGE_NAMES(LNAME) {0}}};

#define CC(name, value) {"DW_CC_" #name, value},
const mlirc_enum_def mc_dwarf_calling_conventions = {
    "a DWARF calling convention",
    (const mlirc_enum_case[]){MLIRC_DW_CONVENTIONS(CC) {0}}};

#define MACINFO(name, value) {"DW_MACINFO_" #name, value},
const mlirc_enum_def mc_dwarf_macro_kinds = {
    "a kind of macro, such as DW_MACINFO_define",
    (const mlirc_enum_case[]){MLIRC_DW_MACRO_KINDS(MACINFO) {0}}};

#define OP(name, value) {"DW_OP_" #name, value},
const mlirc_enum_def mc_dwarf_operations = {
    "a DWARF operation, such as DW_OP_deref",
    (const mlirc_enum_case[]){MLIRC_DW_OPERATIONS(OP) {0}}};
// clang-format on
