// The export check's entry point, and its rules for the module as a whole.
#include "checker.h"

#include <mlirc/llvm_check.h>

static bool is_string(const mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_STRING;
}

// --- The target ---

static bool check_target(checker *check) {
  static const mlirc_attr_constraint is_strings = {.element = &mlirc_is_string_attr};
  mlirc_op *module = check->module;
  mlirc_attr *triple = mlirc_op_attribute(module, "llvm.target_triple");
  if (triple && !is_string(triple))
    return mlirc_op_error(module, "needs a string as its 'llvm.target_triple'");
  mlirc_attr *lines = mlirc_op_attribute(module, "llvm.module_asm");
  if (lines && !mlirc_attr_satisfies(lines, &is_strings))
    return mlirc_op_error(module, "needs an array of strings as its 'llvm.module_asm'");
  mlirc_llvm_layout *layout = mlirc_llvm_layout_of_module(module);
  if (!layout)
    return false;
  const mlirc_data_layout *data = mlirc_llvm_layout_data(layout);
  check->program_space = data->program_address_space;
  check->stack_space = data->alloca_address_space;
  check->layout = mlirc_llvm_layout_of_string(check->ctx, data->text);
  check->triple = mlirc_llvm_module_triple(module);
  check->has_unknown_target = mlirc_llvm_has_unknown_target(module, layout);
  mlirc_llvm_layout_destroy(layout);
  return true;
}

// --- The ops of a module ---

// LLVM has one list of comdats for a module.
static bool check_comdat(checker *check, mlirc_op *comdat) {
  MLIRC_EACH_OP(selector, mlirc_llvm_body(comdat)) {
    map_value *first = mc_map_slot(check->ctx, &check->comdats, mlirc_symbol_name(selector));
    if (first->pointer) {
      mlirc_op_error(selector, "has the name of a selector in another llvm.comdat");
      mlirc_op_report(first->pointer, MLIRC_NOTE, "the other selector is here");
      return false;
    }
    first->pointer = selector;
  }
  return true;
}

#define PAUTH_PLATFORM "aarch64-elf-pauthabi-platform"
#define PAUTH_VERSION "aarch64-elf-pauthabi-version"

// The flags that LLVM reads as numbers, and the flag that each can't go without.
static const struct {
  const char *key, *partner;
} numeric_flags[] = {{"wchar_size", NULL},
                     {"SemanticInterposition", NULL},
                     {PAUTH_PLATFORM, PAUTH_VERSION},
                     {PAUTH_VERSION, PAUTH_PLATFORM}};

static bool check_flag_key(mlirc_op *op, mlirc_attr *key, mlirc_attr_kind value_kind) {
  mlirc_string name = mlirc_string_attr_value(key);
  if (mlirc_string_is(name, "Linker Options"))
    return mlirc_op_error(op, "has the obsolete flag %s; use llvm.linker_options",
                          mlirc_attr_text(key));
  for (size_t i = 0; i < COUNT_OF(numeric_flags); i++)
    if (mlirc_string_is(name, numeric_flags[i].key) && value_kind != MLIRC_ATTR_INTEGER)
      return mlirc_op_error(op, "needs an integer for the flag %s", mlirc_attr_text(key));
  return true;
}

// A key may repeat only to require something. `keys` maps each key to the op that has it.
static bool check_module_flags(checker *check, mlirc_op *op, pointer_map *keys) {
  mlirc_attr *flags = mlirc_op_property(op, MLIRC_LLVM_PROP(flags));
  for (size_t i = 0; i < mlirc_array_count(flags); i++) {
    mlirc_attr *flag = mlirc_array_element(flags, i);
    mlirc_attr *key = mlirc_attr_field(flag, "key").attr;
    mlirc_attr *value = mlirc_attr_field(flag, "value").attr;
    mlirc_attr_kind kind = mlirc_attr_kind_of(value);
    uint64_t behavior = mlirc_attr_field(flag, "behavior").number;
    bool is_list = kind != MLIRC_ATTR_INTEGER && kind != MLIRC_ATTR_STRING;
    bool appends = behavior == MLIRC_LLVM_MODULE_FLAG_APPEND ||
                   behavior == MLIRC_LLVM_MODULE_FLAG_APPEND_UNIQUE;
    bool compares =
        behavior == MLIRC_LLVM_MODULE_FLAG_MAX || behavior == MLIRC_LLVM_MODULE_FLAG_MIN;
    if (behavior == MLIRC_LLVM_MODULE_FLAG_REQUIRE || (appends && !is_list) ||
        (compares && kind != MLIRC_ATTR_INTEGER) ||
        (behavior == MLIRC_LLVM_MODULE_FLAG_MIN && mlirc_integer_attr_signed(value) < 0))
      return mlirc_op_error(op, "has the flag %s, whose value doesn't suit '%s'",
                            mlirc_attr_text(key),
                            mlirc_enum_keyword(&mc_llvm_module_flag_behaviors, behavior));
    if (kind == MLIRC_ATTR_INTEGER && !mc_llvm_integer_fits(value, 32))
      return mlirc_op_error(op, "has the flag %s, whose value doesn't fit in 32 bits",
                            mlirc_attr_text(key));
    if (!check_flag_key(op, key, kind))
      return false;
    if (mc_map_get(keys, key))
      return mlirc_op_error(op, "repeats the flag %s", mlirc_attr_text(key));
    mc_map_put(check->ctx, keys, key, op);
  }
  return true;
}

static mlirc_op *op_with_flag(checker *check, const pointer_map *keys, const char *key) {
  return mc_map_get(keys, mlirc_string_attr(check->ctx, mlirc_string_of(key)));
}

static bool check_flag_partners(checker *check, const pointer_map *keys) {
  for (size_t i = 0; i < COUNT_OF(numeric_flags); i++) {
    const char *key = numeric_flags[i].key;
    const char *partner = numeric_flags[i].partner;
    mlirc_op *op = partner ? op_with_flag(check, keys, key) : NULL;
    if (op && !op_with_flag(check, keys, partner))
      return mlirc_op_error(op, "has the flag \"%s\", which needs \"%s\" too", key, partner);
  }
  return true;
}

// An op that belongs in a function is passed over, as in MLIR, if nothing is lost by that.
static bool check_stray_op(mlirc_op *op) {
  if (!strcmp(mlirc_op_name(op), "builtin.module"))
    return !mlirc_block_first_op(mlirc_llvm_body(op)) ||
           mlirc_op_error(op, "is inside another module, so export would leave out its contents; "
                              "move them out, or export it on its own");
  if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_FOREIGN)
    return mlirc_op_effects(op) == MLIRC_NO_EFFECT ||
           mlirc_op_error(op, "must be in a function to be exported");
  if (!mlirc_op_implementation(op, &mlirc_export_interface))
    return mlirc_op_error(op, "has no LLVM IR form; lower it to the LLVM dialect first");
  return !mlirc_op_operand_count(op) || mlirc_op_error(op, "has operands, but is in no function");
}

static bool check_top_op(checker *check, mlirc_op *op, pointer_map *flag_keys) {
  if (!mc_check_attribute_names(check, op))
    return false;
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_FUNC:
  case MLIRC_LLVM_GLOBAL:
  case MLIRC_LLVM_ALIAS:
  case MLIRC_LLVM_IFUNC:
    return mc_check_symbol(check, op);
  case MLIRC_LLVM_COMDAT:
    return check_comdat(check, op);
  case MLIRC_LLVM_GLOBAL_CTORS:
    return mc_check_structors(check, op, "llvm.global_ctors");
  case MLIRC_LLVM_GLOBAL_DTORS:
    return mc_check_structors(check, op, "llvm.global_dtors");
  case MLIRC_LLVM_MODULE_FLAGS:
    return check_module_flags(check, op, flag_keys);
  case MLIRC_LLVM_DEBUG_NODE:
    return mc_check_debug_nodes(check, op, mlirc_op_property(op, MLIRC_LLVM_PROP(node)));
  case MLIRC_LLVM_LINKER_OPTIONS:
    return true;
  default:
    return check_stray_op(op);
  }
}

static void release(checker *check) {
  pointer_map *maps[] = {&check->types,     &check->attributes, &check->comdats,
                         &check->aliases,   &check->block_tags, &check->subprograms,
                         &check->locations, &check->seen,       &check->debug_nodes,
                         &check->tbaa_tags, &check->searched,   &check->bare_names,
                         &check->metadata,  &check->debug_refs};
  for (size_t i = 0; i < COUNT_OF(maps); i++)
    mc_map_free(check->ctx, maps[i]);
  mc_pool_free(check->ctx, &check->records);
  mlirc_llvm_layout_destroy(check->layout);
  vec_free(check->ctx, &check->listed);
  vec_free(check->ctx, &check->debug_arguments);
}

static bool check_module(void *user) {
  checker *check = user;
  if (strcmp(mlirc_op_name(check->module), "builtin.module") != 0)
    return mlirc_op_error(check->module, "is no builtin.module, so can't be exported");
  if (!check_target(check) || !mc_check_debug_definitions(check))
    return false;
  bool passed = mc_check_attribute_names(check, check->module);
  pointer_map flag_keys = {0};
  MLIRC_EACH_OP(op, mlirc_module_body(check->module))
    passed &=
        check_top_op(check, op, &flag_keys) && (mlirc_llvm_op_kind(op) != MLIRC_LLVM_FUNC ||
                                                mlirc_llvm_check_funclets(op, check->eh_policy));
  passed = passed && check_flag_partners(check, &flag_keys);
  mc_map_free(check->ctx, &flag_keys);
  release(check);
  return passed;
}

bool mlirc_llvm_prepare_export(mlirc_op *module, unsigned flags, mlirc_llvm_op_list *unusual) {
  checker check = {mlirc_op_context(module), module, .unusual = unusual};
  check.eh_policy =
      flags & MLIRC_EXPORT_ALLOW_UNSAFE_EH ? MLIRC_LLVM_EH_ALLOW_UNSAFE : MLIRC_LLVM_EH_STRICT;
  return mlirc_protect(check.ctx, check_module, &check);
}

bool mlirc_verify_export(mlirc_op *module, unsigned flags) {
  return mlirc_llvm_prepare_export(module, flags, NULL);
}
