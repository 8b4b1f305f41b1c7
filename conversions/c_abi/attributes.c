#include "attributes.h"
#include "spelling.h"

// --- Attributes of arguments and results ---

static mlirc_attr *with_unit(mlirc_context *ctx, mlirc_attr *dictionary, const char *name) {
  return mlirc_dictionary_with(ctx, dictionary, name, mlirc_unit_attr(ctx));
}

static mlirc_attr *with_number(mlirc_context *ctx, mlirc_attr *dictionary, const char *name,
                               uint32_t number) {
  return mlirc_dictionary_with(ctx, dictionary, name,
                               mlirc_integer_attr(mlirc_integer_type(ctx, 64), number));
}

// What was said about a value only holds for what travels if that is the value itself.
static mlirc_attr *kept_attributes(mlirc_context *ctx, const c_signature *signature,
                                   const c_value *value, mlirc_attr *old) {
  static const char *const replaced[] = {MLIRC_ABI_MARK_TYPE, MLIRC_ABI_MARK_NONTRIVIAL,
                                         MLIRC_ABI_MARK_MOVABLE, "llvm.signext", "llvm.zeroext"};
  if (!mlirc_dictionary_count(old) || !mc_travels_unchanged(ctx, value))
    return mlirc_dictionary_attr(ctx, NULL, 0);
  for (size_t i = 0; i < COUNT_OF(replaced); i++)
    old = mlirc_dictionary_with(ctx, old, replaced[i], NULL);
  return mc_travels_unchanged(ctx, &signature->result)
             ? old
             : mlirc_dictionary_with(ctx, old, "llvm.returned", NULL);
}

// LLVM's PowerPC back end passes over the alignment of a byval array.
static mlirc_type *pointee_type(coercer *coercer, const c_value *value) {
  mlirc_type *type = mc_memory_type(coercer, value);
  bool needs_struct = coercer->types->triple.arch == MLIRC_ARCH_POWERPC64 &&
                      mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_ARRAY;
  return needs_struct ? mlirc_llvm_struct_type(coercer->ctx, &type, 1, false) : type;
}

// The attributes of each of a value's pieces, or of its address.
static mlirc_attr *lowered_attributes(coercer *coercer, const c_signature *signature,
                                      const c_value *value, mlirc_attr *old) {
  mlirc_context *ctx = coercer->ctx;
  const mlirc_abi_passing *passing = value->passing;
  mlirc_attr *attributes = kept_attributes(ctx, signature, value, old);
  if (passing->mode == MLIRC_ABI_EXTEND)
    attributes = with_unit(ctx, attributes, passing->is_signed ? "llvm.signext" : "llvm.zeroext");
  if (passing->is_inreg)
    attributes = with_unit(ctx, attributes, "llvm.inreg");
  if (passing->stack_alignment)
    attributes = with_number(ctx, attributes, "llvm.alignstack", passing->stack_alignment);
  if (passing->is_byval || (value == &signature->result && passing->mode == MLIRC_ABI_INDIRECT)) {
    attributes = with_number(ctx, attributes, "llvm.align", passing->alignment);
    attributes =
        mlirc_dictionary_with(ctx, attributes, passing->is_byval ? "llvm.byval" : "llvm.sret",
                              mlirc_type_attr(pointee_type(coercer, value)));
  }
  return attributes;
}

static mlirc_attr *array_unless_all_empty(mlirc_context *ctx, mlirc_attr *const *dictionaries,
                                          size_t count) {
  for (size_t i = 0; i < count; i++)
    if (mlirc_dictionary_count(dictionaries[i]))
      return mlirc_array_attr(ctx, dictionaries, count);
  return NULL;
}

mlirc_attr *mc_argument_attributes(coercer *coercer, const c_signature *signature, mlirc_op *op) {
  mlirc_context *ctx = coercer->ctx;
  attr_vec all = {0};
  for (size_t i = 0; i <= signature->count; i++) {
    if (mc_result_address_precedes(signature, i))
      vec_push(ctx, &all, lowered_attributes(coercer, signature, &signature->result, NULL));
    if (i == signature->count)
      break;
    const c_value *argument = &signature->arguments[i];
    if (argument->passing->padding_bits)
      vec_push(ctx, &all, mlirc_dictionary_attr(ctx, NULL, 0));
    bool is_promoted =
        i >= mlirc_llvm_function_param_count(signature->original) &&
        mlirc_op_operand_type(op, mlirc_llvm_call_arguments(op).first + i) != argument->type;
    mlirc_attr *attributes = lowered_attributes(
        coercer, signature, argument, is_promoted ? NULL : mlirc_llvm_argument_attrs(op, i));
    for (size_t piece = 0; piece < lowered_count(argument); piece++)
      vec_push(ctx, &all, attributes);
  }
  mlirc_attr *array = array_unless_all_empty(ctx, all.items, all.count);
  vec_free(ctx, &all);
  return array;
}

mlirc_attr *mc_result_attributes(coercer *coercer, const c_signature *signature, mlirc_op *op) {
  if (!signature->result.passing->piece_count)
    return NULL;
  mlirc_attr *attributes =
      lowered_attributes(coercer, signature, &signature->result, mlirc_llvm_result_attrs(op));
  return array_unless_all_empty(coercer->ctx, &attributes, 1);
}

// --- Attributes of the op ---

static void allow_argument_memory(mlirc_op *op) {
  mlirc_attr *effects = mlirc_op_property(op, "memory_effects");
  if (!effects)
    return;
  mlirc_context *ctx = mlirc_op_context(op);
  const mlirc_attr_def *def = mlirc_attr_def_of(effects);
  size_t count = mlirc_attr_param_count(effects);
  mlirc_param *params = mlirc_alloc(ctx, count * sizeof *params);
  memcpy(params, mlirc_attr_params(effects), count * sizeof *params);
  int index = mlirc_param_index(def->params, "argMem");
  params[index].number =
      mlirc_enum_find(def->params[index].enumeration, mlirc_string_of("readwrite"))->value;
  mlirc_op_set_property(op, "memory_effects", mlirc_attr_get(ctx, def, params, count));
  mlirc_free(ctx, params, count * sizeof *params);
}

static void drop_hints(mlirc_op *op, const char *const *names) {
  mlirc_attr *entries = op ? mlirc_op_property(op, "passthrough") : NULL;
  if (!entries)
    return;
  mlirc_context *ctx = mlirc_op_context(op);
  attr_vec kept = {0};
  for (size_t i = 0; i < mlirc_array_count(entries); i++)
    if (!is_among(mc_passthrough_name(mlirc_array_element(entries, i)), names))
      vec_push(ctx, &kept, mlirc_array_element(entries, i));
  mlirc_op_set_property(op, "passthrough", mlirc_array_attr(ctx, kept.items, kept.count));
  vec_free(ctx, &kept);
}

// These promise that no memory is touched, or name arguments by position.
static const char *const signature_hints[] = {"speculatable", "readnone",  "readonly", "writeonly",
                                              "memory",       "allocsize", NULL};

// This lets LLVM split a vector of 512 bits, even with AVX-512.
static const char *const width_hints[] = {"min-legal-vector-width", NULL};

void mc_update_attributes(coercer *coercer, mlirc_op *op, const c_signature *signature) {
  mlirc_op_set_attribute(op, MLIRC_ABI_MARK_C, NULL);
  mlirc_op_set_attribute(op, MLIRC_ABI_MARK_INSTANCE_METHOD, NULL);
  if (signature->uses_memory)
    allow_argument_memory(op);
  if (signature->lowered != signature->original)
    drop_hints(op, signature_hints);
  if (signature->vector_bits == 512 && !mc_travels_alike(coercer->types, signature, 256, 512))
    drop_hints(mc_enclosing_function(op), width_hints);
  if (signature->abi->is_thiscall && mlirc_op_number(op, "CConv") == MLIRC_LLVM_CC_C) {
    mlirc_context *ctx = mlirc_op_context(op);
    mlirc_param thiscall = {MLIRC_LLVM_CC_X86_THISCALL};
    mlirc_op_set_property(
        op, "CConv", mlirc_attr_get(ctx, mlirc_find_attr_def(ctx, "llvm.cconv"), &thiscall, 1));
  }
}
