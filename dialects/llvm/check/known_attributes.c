// The discardable attributes that export reads: which ops may have each, and with what value.
#include "known_attributes.h"

#include "../ops/intrinsic.h"
#include "../ops/ops.h"

#include <mlirc/llvm_metadata.h>

static bool is_module(mlirc_op *op) { return !strcmp(mlirc_op_name(op), "builtin.module"); }

static bool is_function(mlirc_op *op) { return mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC; }

static bool is_variable(mlirc_op *op) {
  return mlirc_llvm_op_kind(op) == MLIRC_LLVM_GLOBAL || mlirc_llvm_op_kind(op) == MLIRC_LLVM_ALIAS;
}

static bool is_linked(mlirc_op *op) { return is_function(op) || is_variable(op); }

static bool is_symbol(mlirc_op *op) {
  return is_linked(op) || mlirc_llvm_op_kind(op) == MLIRC_LLVM_IFUNC;
}

static bool is_named_intrinsic(mlirc_op *op) {
  return mlirc_llvm_op_kind(op) == MLIRC_LLVM_CALL_INTRINSIC;
}

bool mc_becomes_call(mlirc_op *op) {
  mlirc_llvm_family family = mlirc_llvm_family_of(mlirc_llvm_op_kind(op));
  return family == MLIRC_LLVM_FAMILY_CALL ||
         (family == MLIRC_LLVM_FAMILY_INTRINSIC && !mlirc_op_attribute(op, MLIRC_LLVM_PHI) &&
          mlirc_llvm_intrinsic_of(mlirc_op_def_of(op))->quirk != MLIRC_LLVM_QUIRK_DEBUG_RECORD);
}

static bool is_call(mlirc_op *op) { return mlirc_llvm_is_call(op); }

static bool may_assign(mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  return mc_becomes_call(op) || kind == MLIRC_LLVM_ALLOCA || kind == MLIRC_LLVM_STORE;
}

static bool may_access_memory(mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  return mc_becomes_call(op) || (mlirc_llvm_family_of(kind) == MLIRC_LLVM_FAMILY_MEMORY &&
                                 kind != MLIRC_LLVM_ALLOCA && kind != MLIRC_LLVM_GETELEMENTPTR);
}

static bool is_global(mlirc_op *op) { return mlirc_llvm_op_kind(op) == MLIRC_LLVM_GLOBAL; }

static bool is_object(mlirc_op *op) { return is_function(op) || is_global(op); }

static bool is_instruction(mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  mlirc_llvm_family family = mlirc_llvm_family_of(kind);
  if (family == MLIRC_LLVM_FAMILY_INTRINSIC)
    return !mlirc_llvm_is_debug_record(op);
  return family && family != MLIRC_LLVM_FAMILY_CONSTANT && family != MLIRC_LLVM_FAMILY_MODULE &&
         kind != MLIRC_LLVM_BLOCKTAG && kind != MLIRC_LLVM_PTRAUTH;
}

static bool may_have_metadata(mlirc_op *op) { return is_object(op) || is_instruction(op); }

static bool has_property(mlirc_op *op, const char *name) {
  return mlirc_llvm_find_property(mlirc_op_def_of(op), name);
}

static bool lacks_fastmath(mlirc_op *op) {
  return is_instruction(op) && !has_property(op, MLIRC_LLVM_PROP(fastmathFlags));
}

static bool is_copy(mlirc_op *op) {
  return mlirc_llvm_op_kind(op) == MLIRC_LLVM_BITCAST ||
         mlirc_llvm_op_kind(op) == MLIRC_LLVM_INTR_SSA_COPY;
}

static bool has_weights(mlirc_op *op) { return has_property(op, MLIRC_LLVM_PROP(branch_weights)); }

static bool is_intrinsic_op(mlirc_op *op) {
  return mc_becomes_call(op) &&
         mlirc_llvm_family_of(mlirc_llvm_op_kind(op)) == MLIRC_LLVM_FAMILY_INTRINSIC;
}

static bool is_intrinsic(mlirc_op *op) { return is_intrinsic_op(op) || is_named_intrinsic(op); }

static bool has_convention(mlirc_op *op) { return is_function(op) || mc_becomes_call(op); }

static bool is_tail_mark(mlirc_attr *value) {
  return mlirc_llvm_attr_kind_of(value) == MLIRC_LLVM_ATTR_TAIL_CALL_KIND &&
         mlirc_attr_params(value)->number != MLIRC_LLVM_TAIL_CALL_MUST_TAIL;
}

static bool is_convention_number(mlirc_attr *value) {
  enum { MAX_CONVENTION = 1023 };
  return mlirc_integer_attr_unsigned(value) <= MAX_CONVENTION;
}

static bool is_span(mlirc_attr *value) {
  return mlirc_attr_satisfies(value, &mlirc_is_i64_array_attr) &&
         mlirc_dense_array_count(value) == 2 &&
         mlirc_dense_array_integer(value, 0) < mlirc_dense_array_integer(value, 1);
}

static bool is_one_of(mlirc_attr *value, const char *const *words) {
  while (*words && !(mlirc_attr_kind_of(value) == MLIRC_ATTR_STRING &&
                     mlirc_string_is(mlirc_string_attr_value(value), *words)))
    words++;
  return *words;
}

static bool is_code_model(mlirc_attr *value) {
  return is_one_of(value, MLIRC_NAMES("tiny", "small", "kernel", "medium", "large"));
}

static bool is_sanitizer_mark(mlirc_attr *value) {
  return is_one_of(value, MLIRC_NAMES("no_sanitize_address", "no_sanitize_hwaddress",
                                      "sanitize_memtag", "sanitize_address_dyninit"));
}

static const mlirc_attr_constraint
    tail_mark = {"an #llvm.tailcallkind other than musttail", .accepts = is_tail_mark},
    convention_number = {"an i32 from 0 to 1023", .integer_width = 32,
                         .accepts = is_convention_number},
    span = {"an array<i64> of two rising offsets", .accepts = is_span},
    code_model = {"\"tiny\", \"small\", \"kernel\", \"medium\" or \"large\"",
                  .accepts = is_code_model},
    sanitizer_mark = {.accepts = is_sanitizer_mark},
    sanitizer_marks = {"an array of marks such as \"no_sanitize_address\"",
                       .element = &sanitizer_mark};

static bool check_dictionaries(checker *check, mlirc_op *op, mlirc_attr *dictionaries) {
  for (size_t i = 0; i < mlirc_array_count(dictionaries); i++)
    if (!mc_check_attribute_dictionary(check, op, mlirc_array_element(dictionaries, i)))
      return false;
  return true;
}

static bool check_function_data(checker *check, mlirc_op *op, mlirc_attr *reference) {
  mlirc_op *holder = mlirc_symbol_lookup(check->module, reference);
  return (is_global(holder) && !mlirc_llvm_is_declaration(holder)) ||
         mlirc_op_error(op, "takes data from %s, which is no global with a value",
                        mlirc_attr_text(reference));
}

static bool needs_template(checker *check, mlirc_op *op, mlirc_attr *value) {
  (void)value;
  note_unusual(check, op);
  return true;
}

#define ONLY_FOR(kind, name) .only_kind = MLIRC_LLVM_##kind, .holders = name

bool mc_attribute_suits(const known_attribute *known, mlirc_op *op) {
  return known->suits ? known->suits(op) : mlirc_llvm_op_kind(op) == known->only_kind;
}

const known_attribute mc_known_attributes[] = {
    {MLIRC_LLVM_PASSTHROUGH, mc_becomes_call, "calls and parameters; a function has 'passthrough'"},
    {MLIRC_LLVM_DLL_STORAGE, is_linked, "functions, globals and aliases"},
    {MLIRC_LLVM_TLS_MODEL, is_variable, "globals and aliases"},
    {MLIRC_LLVM_SWIFT_ERROR, ONLY_FOR(ALLOCA, "llvm.alloca")},
    {MLIRC_LLVM_METADATA_ARGUMENTS, is_named_intrinsic, "llvm.call_intrinsic"},
    {MLIRC_LLVM_MISMATCHED_CONVENTION, is_call, "llvm.call and llvm.invoke"},
    {MLIRC_LLVM_METADATA, may_have_metadata, "instructions, functions and globals", NULL,
     mc_check_attachments},
    {MLIRC_LLVM_TAIL_CALL_KIND, is_intrinsic, "intrinsics", &tail_mark},
    {MLIRC_LLVM_ARGUMENT_ATTRS, is_intrinsic_op, "the llvm.intr ops", &mc_llvm_is_dictionaries,
     check_dictionaries},
    {MLIRC_LLVM_RESULT_ATTRS, is_intrinsic_op, "the llvm.intr ops", &mlirc_is_dictionary_attr,
     mc_check_attribute_dictionary},
    {MLIRC_LLVM_FAST_MATH, lacks_fastmath, "instructions that have no 'fastmathFlags'",
     &mc_llvm_is_fastmath_flags},
    {MLIRC_LLVM_PHI, is_copy, "llvm.bitcast and llvm.intr.ssa.copy", &mlirc_is_unit_attr},
    {MLIRC_LLVM_RELAY, ONLY_FOR(BR, "llvm.br"), &mlirc_is_unit_attr},
    {MLIRC_LLVM_SAME_SIGN, ONLY_FOR(ICMP, "llvm.icmp"), &mlirc_is_unit_attr},
    {MLIRC_LLVM_ADDRESS_ONLY, ONLY_FOR(PTRTOINT, "llvm.ptrtoint"), &mlirc_is_unit_attr},
    {MLIRC_LLVM_IN_RANGE, ONLY_FOR(GETELEMENTPTR, "llvm.getelementptr"), &span},
    {MLIRC_LLVM_EXPECTED_WEIGHTS, has_weights, "ops that may have 'branch_weights'",
     &mlirc_is_unit_attr},
    {MLIRC_LLVM_CONVENTION_NUMBER, has_convention, "functions and calls", &convention_number},
    {MLIRC_LLVM_CODE_MODEL, is_global, "globals", &code_model, needs_template},
    {MLIRC_LLVM_SANITIZER_MARKS, is_global, "globals", &sanitizer_marks, needs_template},
    {MLIRC_LLVM_PARTITION, is_symbol, "functions, globals, aliases and ifuncs",
     &mlirc_is_string_attr, needs_template},
    {MLIRC_LLVM_FUNCTION_SPACE, is_function, "functions", &mlirc_is_i32_attr, needs_template},
    {MLIRC_LLVM_PREFIX_DATA, is_function, "functions", &mlirc_is_flat_symbol_ref_attr,
     check_function_data},
    {MLIRC_LLVM_PROLOGUE_DATA, is_function, "functions", &mlirc_is_flat_symbol_ref_attr,
     check_function_data},
    {"llvm.personality_value", is_function, "functions", &mlirc_is_flat_symbol_ref_attr,
     check_function_data},
    {MLIRC_LLVM_OTHER_FLAGS, ONLY_FOR(MODULE_FLAGS, "llvm.module_flags"), &mlirc_is_array_attr,
     mc_check_other_flags},
    {MLIRC_LLVM_NAMED_METADATA, is_module, "the module", &mlirc_is_dictionary_attr,
     mc_check_named_metadata},
    {MLIRC_LLVM_SOURCE_FILENAME, is_module, "the module", &mlirc_is_string_attr},
    {MLIRC_LLVM_VERBATIM, is_module, "the module", &mlirc_is_unit_attr},
    {MLIRC_LLVM_ASSIGN_ID, may_assign, "stores, allocas and calls", &mc_llvm_is_di_assign_id},
    {MLIRC_LLVM_HEAP_ALLOC_SITE, mc_becomes_call, "calls", &mc_llvm_is_di_definable},
    {MLIRC_LLVM_PRESERVED_ACCESS, mc_becomes_call, "calls", &mc_llvm_is_di_definable},
    {"llvm.mmra", may_access_memory, "memory accesses, fences and calls"},
    // MLIR's lowering leaves this behind, once it has made the wrapper that it asks for.
    {"llvm.emit_c_interface", is_function, "functions"},
    {"llvm.bareptr", is_function, "functions"}, // likewise
    {"llvm.target_triple", is_module, "the module"},
    {"llvm.data_layout", is_module, "the module"},
    {"llvm.module_asm", is_module, "the module"},
    {"llvm.ident", is_module, "the module"},
    {"llvm.commandline", is_module, "the module"},
    {"llvm.dependent_libraries", is_module, "the module"},
    {0},
};
