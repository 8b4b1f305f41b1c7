// Reads a function's processor and features from wherever export would take them.
#include "processor.h"

#include <mlirc/llvm_abi.h>

mlirc_op *mc_enclosing_function(mlirc_op *op) {
  while (op && mlirc_llvm_op_kind(op) != MLIRC_LLVM_FUNC)
    op = mlirc_op_parent(op);
  return op;
}

static bool is_string(mlirc_attr *attr) { return mlirc_attr_kind_of(attr) == MLIRC_ATTR_STRING; }

static size_t count_if_array(mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_ARRAY ? mlirc_array_count(attr) : 0;
}

mlirc_string mc_passthrough_name(mlirc_attr *entry) {
  mlirc_attr *name = count_if_array(entry) ? mlirc_array_element(entry, 0) : entry;
  return is_string(name) ? mlirc_string_attr_value(name) : mlirc_string_of("");
}

// The last value that `passthrough` gives a name, or NULL.
static mlirc_attr *passthrough_value(mlirc_op *function, const char *name) {
  mlirc_attr *entries = mlirc_op_property(function, "passthrough");
  for (size_t i = mlirc_array_count(entries); i--;) {
    mlirc_attr *entry = mlirc_array_element(entries, i);
    if (count_if_array(entry) == 2 && mlirc_string_is(mc_passthrough_name(entry), name) &&
        is_string(mlirc_array_element(entry, 1)))
      return mlirc_array_element(entry, 1);
  }
  return NULL;
}

// Tells whether the function states any.
static bool apply_features(mlirc_op *function, mlirc_features *features) {
  mlirc_attr *stated = mlirc_op_property(function, "target_features");
  mlirc_attr *list = stated ? mlirc_attr_field(stated, "features").attr : NULL;
  for (size_t i = 0; i < mlirc_array_count(list); i++)
    mlirc_features_apply(features, mlirc_string_attr_value(mlirc_array_element(list, i)));
  mlirc_attr *passed = stated ? NULL : passthrough_value(function, "target-features");
  if (passed)
    mlirc_features_apply(features, mlirc_string_attr_value(passed));
  return mlirc_array_count(list) || passed;
}

// NULL if the module lacks it.
static mlirc_attr *module_text(mlirc_op *function, const char *name) {
  mlirc_attr *text = mlirc_op_attribute(mlirc_op_parent(function), name);
  return text && is_string(text) ? text : NULL;
}

const char *mc_riscv_float_feature(const c_types *types) {
  const char *variant = mlirc_abi_variant(types->abi);
  const char *last = variant ? variant + strlen(variant) - 1 : "";
  return *last == 'd' ? "+d" : *last == 'f' ? "+f" : NULL;
}

processor mc_processor_of(const c_types *types, mlirc_op *function) {
  processor found = {mlirc_features_default(&types->triple)};
  mlirc_attr *cpu = mlirc_op_property(function, "target_cpu");
  cpu = cpu ? cpu : passthrough_value(function, "target-cpu");
  mlirc_attr *common_features = NULL;
  if (!cpu || !mlirc_string_attr_value(cpu).size) {
    cpu = module_text(function, MLIRC_PRIVATE_MARK_CPU);
    common_features = module_text(function, MLIRC_PRIVATE_MARK_FEATURES);
  }
  mlirc_string name = cpu ? mlirc_string_attr_value(cpu) : mlirc_string_of("");
  // A generic processor has what the triple implies.
  bool names_cpu = name.size && !mlirc_string_is(name, "generic");
  found.cpu = names_cpu ? cpu : NULL;
  if (names_cpu && !mlirc_features_set_cpu(&found.features, name))
    found.unknown_cpu = cpu;
  mlirc_string common =
      common_features ? mlirc_string_attr_value(common_features) : mlirc_string_of("");
  // The compiler's default processor gets the float registers that the variant needs.
  if (common_features &&
      (mlirc_string_is(name, "generic-rv32") || mlirc_string_is(name, "generic-rv64")) &&
      mc_riscv_float_feature(types))
    mlirc_features_apply(&found.features, mlirc_string_of(mc_riscv_float_feature(types)));
  mlirc_features_apply(&found.features, common);
  found.is_stated = apply_features(function, &found.features) || names_cpu || common.size;
  mlirc_attr *soft = passthrough_value(function, "use-soft-float");
  if (soft && mlirc_string_is(mlirc_string_attr_value(soft), "true")) {
    mlirc_features_apply(&found.features, mlirc_string_of("+soft-float,-hard-float"));
    found.is_stated = true;
  }
  return found;
}

bool mc_have_same_arm_vectors(const c_types *types, mlirc_op *function, mlirc_op *other) {
  processor first = mc_processor_of(types, function);
  processor second = mc_processor_of(types, other);
  mlirc_string neon = mlirc_string_of("neon");
  mlirc_string mve = mlirc_string_of("mve");
  bool has_neon = mlirc_features_has(&first.features, neon);
  bool has_mve = mlirc_features_has(&first.features, mve);
  if (has_neon != mlirc_features_has(&second.features, neon) ||
      has_mve != mlirc_features_has(&second.features, mve))
    return false;
  // Which processors imply those features is not known.
  return has_neon || has_mve || first.cpu == second.cpu;
}

static vector_registers read_registers(const c_types *types, mlirc_op *function) {
  processor processor = mc_processor_of(types, function);
  mlirc_features features = processor.features;
  vector_registers registers = {.unknown_cpu = processor.unknown_cpu};
  registers.bits = mlirc_features_has(&features, mlirc_string_of("avx512f")) ? 512
                   : mlirc_features_has(&features, mlirc_string_of("avx"))   ? 256
                   : mlirc_features_has(&features, mlirc_string_of("sse"))   ? 128
                                                                             : 0;
  return registers;
}

vector_registers mc_vector_registers(c_types *types, mlirc_op *op) {
  mlirc_op *function = mc_enclosing_function(op);
  if (!function || !is_x86(types))
    return (vector_registers){0};
  vector_registers *known = mc_map_get(&types->registers, function);
  if (!known) {
    known = mlirc_alloc(types->ctx, sizeof *known);
    *known = read_registers(types, function);
    mc_map_put(types->ctx, &types->registers, function, known);
  }
  return *known;
}
