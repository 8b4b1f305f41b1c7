// LLVM passes floats in integer registers wherever a function's features give it no others,
// whatever the triple says. Such code can't call C, and nothing would tell.
#include "variant.h"

#include "processor.h"
#include "vec.h"

#include <mlirc/llvm_abi.h>
#include <mlirc/llvm_translation.h>
#include <mlirc/text.h>

static bool is_riscv(const c_types *types) {
  return types->triple.arch == MLIRC_ARCH_RISCV32 || types->triple.arch == MLIRC_ARCH_RISCV64;
}

static bool is_definition(mlirc_op *op) {
  return mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC && body_of(op);
}

static bool has(const processor *processor, const char *feature) {
  return mlirc_features_has(&processor->features, mlirc_string_of(feature));
}

// The value of `target-abi`, or NULL. `*holder` becomes the op that has it.
static mlirc_attr *find_flag(mlirc_op *module, mlirc_op **holder) {
  MLIRC_EACH_OP(op, body_of(module)) {
    mlirc_attr *flags =
        mlirc_llvm_op_kind(op) == MLIRC_LLVM_MODULE_FLAGS ? mlirc_op_property(op, "flags") : NULL;
    for (size_t i = 0; i < mlirc_array_count(flags); i++) {
      mlirc_attr *flag = mlirc_array_element(flags, i);
      if (mlirc_string_is(mlirc_string_attr_value(mlirc_attr_field(flag, "key").attr),
                          "target-abi")) {
        *holder = op;
        return mlirc_attr_field(flag, "value").attr;
      }
    }
  }
  return NULL;
}

// --- Choosing ---

// As in clang and LLVM, the widest floats that the processor has travel in its registers.
static void follow_features(c_types *types, mlirc_op *module) {
  const char *suffix = "";
  MLIRC_EACH_OP(op, body_of(module)) {
    if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_FUNC)
      continue;
    processor processor = mc_processor_of(types, op);
    if (has(&processor, "d"))
      suffix = "d";
    else if (!*suffix && has(&processor, "f"))
      suffix = "f";
  }
  const char *stem = types->triple.pointer_bits == 64 ? "lp64" : "ilp32";
  mlirc_abi_set_variant(types->abi,
                        mlirc_string_of(mlirc_format(types->ctx, "%s%s", stem, suffix)));
}

// Each starts with the sign that the feature must have.
typedef struct needed_features {
  const char *names[2];
} needed_features;

static needed_features needs_of(const c_types *types) {
  switch (types->triple.arch) {
  case MLIRC_ARCH_ARM:
    return types->triple.float_abi == MLIRC_FLOAT_ABI_HARD
               ? (needed_features){{"-soft-float", "+fpregs"}}
               : (needed_features){0};
  case MLIRC_ARCH_RISCV32:
  case MLIRC_ARCH_RISCV64:
    return (needed_features){{"-e", mc_riscv_float_feature(types)}};
  case MLIRC_ARCH_POWERPC64:
    return (needed_features){{"+hard-float"}};
  default:
    return (needed_features){{"-soft-float", "-single-float"}};
  }
}

static bool check_function(c_types *types, mlirc_op *function) {
  processor processor = mc_processor_of(types, function);
  needed_features needs = needs_of(types);
  for (size_t i = 0; processor.is_stated && i < COUNT_OF(needs.names) && needs.names[i]; i++) {
    const char *name = needs.names[i];
    if (has(&processor, name + 1) != (*name == '+'))
      return mlirc_op_error(function,
                            "%s the feature '%s', which contradicts the module's ABI '%s'%s; give "
                            "it '%s', or change the %s",
                            *name == '+' ? "lacks" : "has", name + 1, mlirc_abi_variant(types->abi),
                            is_riscv(types) ? "" : " with hard float", name,
                            is_riscv(types) ? "module flag \"target-abi\"" : "triple");
  }
  return true;
}

bool mc_choose_variant(c_types *types, mlirc_op *module) {
  if (!mlirc_abi_variant(types->abi) || !body_of(module))
    return true;
  mlirc_op *holder = NULL;
  mlirc_attr *name = find_flag(module, &holder);
  if (name && mlirc_attr_kind_of(name) != MLIRC_ATTR_STRING)
    return mlirc_op_error(holder, "has a \"target-abi\" that is not a string");
  if (name && !mlirc_abi_set_variant(types->abi, mlirc_string_attr_value(name)))
    return mlirc_op_error(holder, "has a faulty \"target-abi\": %s", mlirc_abi_error(types->abi));
  if (!name && is_riscv(types) && types->triple.float_abi == MLIRC_FLOAT_ABI_SOFT)
    follow_features(types, module);
  MLIRC_EACH_OP(op, body_of(module))
    if (is_definition(op) && !check_function(types, op))
      return false;
  return true;
}

// --- Stating ---

// What a function gets that names no processor, where LLVM's default lacks the registers. They
// replace a compiler's flags, so on a RISC-V system they are all that such a system has.
static const char *missing_features(const c_types *types) {
  const mlirc_triple *triple = &types->triple;
  if (is_riscv(types)) {
    const char *floats = mc_riscv_float_feature(types);
    return floats && triple->float_abi == MLIRC_FLOAT_ABI_HARD
               ? mlirc_format(types->ctx, "+m,+a,+c,%s", floats)
               : floats;
  }
  if (triple->arch == MLIRC_ARCH_POWERPC64)
    return triple->is_big_endian ? "+altivec" : NULL;
  bool lacks_floats = triple->arch == MLIRC_ARCH_ARM && triple->float_abi == MLIRC_FLOAT_ABI_HARD &&
                      triple->sub_arch != MLIRC_SUB_ARCH_ARM_A;
  return !lacks_floats ? NULL : triple->sub_arch ? "+vfp2sp" : "+vfp2";
}

static mlirc_attr *features_attr(mlirc_context *ctx, const char *list) {
  attr_vec names = {0};
  while (*list) {
    size_t size = strcspn(list, ",");
    vec_push(ctx, &names, mlirc_string_attr(ctx, (mlirc_string){list, size}));
    list += size + (list[size] == ',');
  }
  mlirc_param array = {.attr = mlirc_array_attr(ctx, names.items, names.count)};
  vec_free(ctx, &names);
  return mlirc_attr_get(ctx, mlirc_find_attr_def(ctx, "llvm.target_features"), &array, 1);
}

static void add_flag(mlirc_context *ctx, mlirc_op *module, const char *variant) {
  mlirc_param params[] = {{MLIRC_LLVM_MODULE_FLAG_ERROR},
                          {.attr = mlirc_string_attr(ctx, mlirc_string_of("target-abi"))},
                          {.attr = mlirc_string_attr(ctx, mlirc_string_of(variant))}};
  mlirc_attr *flag = mlirc_attr_get(ctx, mlirc_find_attr_def(ctx, "llvm.mlir.module_flag"), params,
                                    COUNT_OF(params));
  mlirc_builder *builder = mlirc_builder_create(ctx);
  mlirc_builder_at_end(builder, body_of(module));
  mlirc_draft *draft = mlirc_build(builder, "llvm.module_flags");
  mlirc_draft_set_property(draft, "flags", mlirc_array_attr(ctx, &flag, 1));
  mlirc_draft_finish(draft);
  mlirc_builder_destroy(builder);
}

void mc_state_variant(c_types *types, mlirc_op *module) {
  mlirc_op *holder = NULL;
  if (is_riscv(types) && !find_flag(module, &holder))
    add_flag(types->ctx, module, mlirc_abi_variant(types->abi));
  const char *missing = missing_features(types);
  if (!missing)
    return;
  // The unmarked functions need them too, or they would disagree with their marked callers.
  mlirc_attr *features = features_attr(types->ctx, missing);
  MLIRC_EACH_OP(op, body_of(module))
    if (is_definition(op) && !mc_processor_of(types, op).is_stated)
      mlirc_op_set_property(op, "target_features", features);
}

// --- Modules with no marked code ---

// An imported module means what it meant to LLVM, and a compiler supplies the features itself.
static bool needs_hard_float(mlirc_op *module) {
  mlirc_triple triple = mlirc_triple_parse(mc_triple_of(module));
  bool has_choice = triple.arch == MLIRC_ARCH_ARM || triple.arch == MLIRC_ARCH_RISCV32 ||
                    triple.arch == MLIRC_ARCH_RISCV64;
  return has_choice && triple.float_abi == MLIRC_FLOAT_ABI_HARD && body_of(module) &&
         !mlirc_op_attribute(module, MLIRC_LLVM_VERBATIM) &&
         !mlirc_op_attribute(module, MLIRC_PRIVATE_MARK_CPU) && mc_has_c_abi(module);
}

// A function may ask for soft float outright, as those of a kernel do.
static bool check_unmarked_functions(c_types *types, mlirc_op *module) {
  MLIRC_EACH_OP(op, body_of(module)) {
    if (!is_definition(op))
      continue;
    processor processor = mc_processor_of(types, op);
    if (!has(&processor, "soft-float") && !check_function(types, op))
      return false;
  }
  return true;
}

bool mc_state_hard_float(mlirc_op *module) {
  if (!needs_hard_float(module))
    return true;
  c_types types = {0};
  bool succeeded = mc_c_types_open(&types, module, module);
  mlirc_op *holder = NULL;
  mlirc_attr *name = find_flag(module, &holder);
  // A variant that we don't know is for LLVM to judge.
  if (succeeded && (!name || (mlirc_attr_kind_of(name) == MLIRC_ATTR_STRING &&
                              mlirc_abi_set_variant(types.abi, mlirc_string_attr_value(name))))) {
    succeeded = check_unmarked_functions(&types, module);
    if (succeeded)
      mc_state_variant(&types, module);
  }
  mc_c_types_close(&types);
  return succeeded;
}
