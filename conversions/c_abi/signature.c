// Reads the C signature of a function or call from its types and attributes, and classifies it.
#include "signature.h"

#include "vec.h"

#include <mlirc/text.h>

// A value whose layout differs in C is moved part by part, each with a few ops.
enum { MAX_MOVED_PARTS = 1 << 16 };

// --- Values ---

const char *mc_value_name(mlirc_context *ctx, size_t index, size_t count) {
  return index < count ? mlirc_format(ctx, "argument %zu", index) : "the result";
}

// These would move an argument behind the back of the classification.
static const char *find_placement(mlirc_attr *attributes) {
  static const char *const names[] = {"llvm.byval", "llvm.byref", "llvm.inalloca",
                                      "llvm.inreg", "llvm.nest",  "llvm.preallocated"};
  for (size_t i = 0; attributes && i < COUNT_OF(names); i++)
    if (mlirc_dictionary_find(attributes, names[i]))
      return names[i];
  return NULL;
}

static const mlirc_abi_type *make_unsigned(mlirc_abi *abi, const mlirc_abi_type *type) {
  if (type->kind == MLIRC_ABI_INTEGER)
    return mlirc_abi_integer_type(abi, type->bits, false);
  return type->kind == MLIRC_ABI_BIT_INT ? mlirc_abi_bit_int_type(abi, type->bits, false) : type;
}

static const mlirc_abi_type *make_nontrivial(mlirc_abi *abi, const mlirc_abi_type *type) {
  mlirc_abi_field only = {type};
  mlirc_abi_record record = type->record ? *type->record : (mlirc_abi_record){&only, 1};
  record.is_nontrivial = true;
  return mlirc_abi_record_type(abi, &record);
}

// C passes an array only inside a struct.
static const mlirc_abi_type *wrap_in_struct(mlirc_abi *abi, const mlirc_abi_type *array) {
  return mlirc_abi_record_type(abi, &(mlirc_abi_record){&(mlirc_abi_field){array}, 1});
}

static bool read_value(c_types *types, c_value *value, mlirc_attr *attributes, bool is_cxx) {
  mlirc_context *ctx = types->ctx;
  const char *placement = find_placement(attributes);
  if (placement)
    return mc_c_types_fail(
        types, mlirc_format(ctx, "has '%s', but only the C ABI decides how it travels", placement));
  mlirc_attr *text = mlirc_dictionary_find(attributes, MLIRC_ABI_MARK_TYPE);
  bool is_nontrivial = mlirc_dictionary_find(attributes, MLIRC_ABI_MARK_NONTRIVIAL);
  is_cxx |= is_nontrivial;
  const c_view *view = text ? mc_c_stated_view(types, value->type, text, is_cxx)
                            : mc_c_view(types, value->type, is_cxx);
  if (!view)
    return false;
  if (!view->same_layout && view->parts > MAX_MOVED_PARTS)
    return mc_c_types_fail(types,
                           "has another layout in C, and too many fields to move one by one");

  const mlirc_abi_type *type = view->type;
  bool is_zero_extended = mlirc_dictionary_find(attributes, "llvm.zeroext");
  if (is_zero_extended && !text)
    type = make_unsigned(types->abi, type);
  if (type->is_signed ? is_zero_extended
                      : mlirc_dictionary_find(attributes, "llvm.signext") != NULL)
    return mc_c_types_fail(types, "has an extension that contradicts the sign of its C type");
  if (is_nontrivial)
    type = make_nontrivial(types->abi, type);
  else if (type->kind == MLIRC_ABI_ARRAY)
    type = wrap_in_struct(types->abi, type);
  if (!type)
    return mc_c_types_fail(types, mlirc_format(ctx, "is faulty: %s", mlirc_abi_error(types->abi)));
  value->view = *view;
  value->view.type = type;
  value->is_signed = type->is_signed;
  return true;
}

// C passes a float for `...` as a double, and a small integer as an int.
static bool promote(c_types *types, c_value *value) {
  const mlirc_abi_type *c = value->view.type;
  bool is_float = c->kind == MLIRC_ABI_FLOAT;
  if (!is_float && !((c->kind == MLIRC_ABI_BOOL || c->kind == MLIRC_ABI_INTEGER) && c->bits < 32))
    return true;
  if (is_float ? value->type != mlirc_float_type(types->ctx, MLIRC_F32)
               : !mlirc_type_is_integer(value->type, 0))
    return mc_c_types_fail(types,
                           "is variadic, so it must have the type that its 'abi.type' states");
  value->type =
      is_float ? mlirc_float_type(types->ctx, MLIRC_F64) : mlirc_integer_type(types->ctx, 32);
  value->view = *mc_c_view(types, value->type, false);
  return true;
}

// --- Lowered types ---

static mlirc_type *scalar_type(mlirc_context *ctx, mlirc_abi_piece piece) {
  static const mlirc_float_format formats[] = {
      [MLIRC_ABI_FLOAT16] = MLIRC_F16, [MLIRC_ABI_BFLOAT16] = MLIRC_BF16,
      [MLIRC_ABI_FLOAT] = MLIRC_F32,   [MLIRC_ABI_DOUBLE] = MLIRC_F64,
      [MLIRC_ABI_FLOAT80] = MLIRC_F80, [MLIRC_ABI_FLOAT128] = MLIRC_F128,
  };
  if (piece.kind == MLIRC_ABI_POINTER)
    return mlirc_llvm_pointer_type(ctx, 0);
  return piece.kind == MLIRC_ABI_INTEGER ? mlirc_integer_type(ctx, piece.bits)
                                         : mlirc_float_type(ctx, formats[piece.kind]);
}

mlirc_type *mc_piece_type(mlirc_context *ctx, const c_value *value, size_t index) {
  mlirc_abi_piece piece = value->passing->pieces[index];
  // A pointer keeps its address space.
  if (value->view.type->kind == MLIRC_ABI_POINTER && !value->view.is_stated)
    return value->type;
  mlirc_type *type = scalar_type(ctx, piece);
  if (piece.lanes)
    type = mlirc_vector_type(type, piece.lanes, false);
  return piece.length ? mlirc_llvm_array_type(type, piece.length) : type;
}

bool mc_travels_unchanged(mlirc_context *ctx, const c_value *value) {
  if (value->view.type->kind == MLIRC_ABI_VOID)
    return true;
  return value->passing->piece_count == 1 && !value->passing->pieces[0].offset &&
         mc_piece_type(ctx, value, 0) == value->type;
}

static mlirc_type *lowered_result(mlirc_context *ctx, const c_value *result) {
  mlirc_type *pieces[COUNT_OF(result->passing->pieces)];
  size_t count = result->passing->piece_count;
  for (size_t i = 0; i < count; i++)
    pieces[i] = mc_piece_type(ctx, result, i);
  if (count > 1)
    return mlirc_llvm_struct_type(ctx, pieces, count, false);
  return count ? pieces[0] : mlirc_llvm_void_type(ctx);
}

static mlirc_type *lowered_type(mlirc_context *ctx, const c_signature *signature) {
  size_t fixed_count = mlirc_llvm_function_param_count(signature->original);
  mlirc_type *pointer = mlirc_llvm_pointer_type(ctx, 0);
  type_vec params = {0};
  for (size_t i = 0; i <= fixed_count; i++) {
    if (mc_result_address_precedes(signature, i))
      vec_push(ctx, &params, pointer);
    if (i == fixed_count)
      break;
    const c_value *argument = &signature->arguments[i];
    if (argument->passing->mode == MLIRC_ABI_INDIRECT)
      vec_push(ctx, &params, pointer);
    for (size_t piece = 0; piece < argument->passing->piece_count; piece++)
      vec_push(ctx, &params, mc_piece_type(ctx, argument, piece));
  }
  mlirc_type *type =
      mlirc_llvm_function_type(lowered_result(ctx, &signature->result), params.items, params.count,
                               mlirc_llvm_function_is_variadic(signature->original));
  vec_free(ctx, &params);
  return type;
}

// --- Signatures ---

static unsigned vector_bits_of(mlirc_op *function) {
  mlirc_attr *features = mlirc_llvm_op_kind(function) == MLIRC_LLVM_FUNC
                             ? mlirc_op_property(function, "target_features")
                             : NULL;
  mlirc_attr *list = features ? mlirc_attr_field(features, "features").attr : NULL;
  unsigned bits = 0;
  for (size_t i = 0; i < mlirc_array_count(list); i++) {
    mlirc_string feature = mlirc_string_attr_value(mlirc_array_element(list, i));
    if (!strncmp(feature.data, "+avx512", 7))
      return 512;
    if (!strncmp(feature.data, "+avx", 4))
      bits = 256;
  }
  return bits;
}

static mlirc_attr *attributes_of(mlirc_op *op, size_t index, size_t count) {
  return index < count ? mlirc_llvm_argument_attrs(op, index) : mlirc_llvm_result_attrs(op);
}

// A call may repeat its callee's marks, but not differ from them.
static bool agrees_with_callee(c_types *types, mlirc_attr *own, mlirc_attr *callee) {
  static const char *const names[] = {MLIRC_ABI_MARK_TYPE, MLIRC_ABI_MARK_NONTRIVIAL};
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    mlirc_attr *value = mlirc_dictionary_find(own, names[i]);
    if (value && value != mlirc_dictionary_find(callee, names[i]))
      return mc_c_types_fail(
          types, mlirc_format(types->ctx, "differs from the callee's in '%s'", names[i]));
  }
  return true;
}

static bool read_values(c_types *types, c_signature *signature, mlirc_op *op, mlirc_op *callee) {
  size_t count = signature->count;
  size_t fixed_count = mlirc_llvm_function_param_count(signature->original);
  for (size_t i = 0; i <= count; i++) {
    c_value *value = i < count ? &signature->arguments[i] : &signature->result;
    bool is_variadic = i >= fixed_count && i < count;
    value->type = i == count    ? mlirc_llvm_function_result(signature->original)
                  : is_variadic ? mlirc_op_operand_type(op, mlirc_llvm_call_arguments(op).first + i)
                                : mlirc_llvm_function_param(signature->original, i);
    if (i == count && mlirc_llvm_type_kind_of(value->type) == MLIRC_LLVM_TYPE_VOID) {
      value->view.type = mlirc_abi_scalar_type(types->abi, MLIRC_ABI_VOID);
      break;
    }
    mlirc_attr *own = attributes_of(op, i, count);
    mlirc_attr *attributes = callee && !is_variadic ? attributes_of(callee, i, count) : own;
    if (!agrees_with_callee(types, own, attributes) ||
        !read_value(types, value, attributes, signature->is_instance_method) ||
        (is_variadic && !promote(types, value)))
      return mc_c_types_report(types, op, mc_value_name(types->ctx, i, count));
  }
  return true;
}

static bool classify(c_types *types, c_signature *signature, mlirc_op *op, unsigned vector_bits) {
  size_t count = signature->count;
  VEC(const mlirc_abi_type *) arguments = {0};
  for (size_t i = 0; i < count; i++)
    vec_push(types->ctx, &arguments, signature->arguments[i].view.type);
  mlirc_abi_function function = {
      .result = signature->result.view.type,
      .arguments = arguments.items,
      .argument_count = count,
      .variadic_count = count - mlirc_llvm_function_param_count(signature->original),
      .is_variadic = mlirc_llvm_function_is_variadic(signature->original),
      .is_instance_method = signature->is_instance_method,
      .vector_bits = vector_bits,
  };
  const mlirc_abi_signature *abi = signature->abi = mlirc_abi_classify(types->abi, &function);
  vec_free(types->ctx, &arguments);
  if (!abi)
    return mlirc_op_error(op, "can't be stated in C: %s", mlirc_abi_error(types->abi));
  signature->result.passing = abi->result;
  signature->uses_memory = abi->result->mode == MLIRC_ABI_INDIRECT;
  for (size_t i = 0; i < count; i++) {
    signature->arguments[i].passing = abi->arguments[i];
    signature->uses_memory |= abi->arguments[i]->mode == MLIRC_ABI_INDIRECT;
    if (abi->arguments[i]->is_byval && signature->arguments[i].view.type->size > UINT32_MAX)
      return mlirc_op_error(op, "passes argument %zu on the stack, and it is too large for that",
                            i);
  }
  return true;
}

// i386's stdcall passes arguments as C does, and differs only in who pops them.
static bool check_convention(const c_signature *signature, mlirc_op *op) {
  uint64_t convention = mlirc_op_number(op, "CConv");
  return convention == MLIRC_LLVM_CC_C || convention == MLIRC_LLVM_CC_X86_STDCALL ||
         (convention == MLIRC_LLVM_CC_X86_THISCALL && signature->abi->is_thiscall) ||
         mlirc_op_error(op, "can't be stated in C: it has the calling convention %s",
                        mlirc_attr_text(mlirc_op_property(op, "CConv")));
}

const c_signature *mc_c_signature(c_types *types, mlirc_op *op, mlirc_op *callee) {
  bool is_function = mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC;
  mlirc_type *type = is_function ? type_property(op, "function_type") : mlirc_llvm_call_type(op);
  size_t count =
      is_function ? mlirc_llvm_function_param_count(type) : mlirc_llvm_call_arguments(op).count;
  c_signature *signature = mlirc_alloc(types->ctx, sizeof *signature + count * sizeof(c_value));
  signature->original = type;
  signature->count = count;
  signature->is_instance_method =
      mlirc_op_attribute(callee ? callee : op, MLIRC_ABI_MARK_INSTANCE_METHOD);
  if (mlirc_op_attribute(op, MLIRC_ABI_MARK_INSTANCE_METHOD) && !signature->is_instance_method) {
    mlirc_op_error(op, "has '" MLIRC_ABI_MARK_INSTANCE_METHOD "', which its callee lacks");
    return NULL;
  }
  mlirc_op *function = is_function ? op : callee ? callee : mlirc_op_parent(op);
  if (!read_values(types, signature, op, callee) ||
      !classify(types, signature, op, vector_bits_of(function)) || !check_convention(signature, op))
    return NULL;
  signature->lowered = lowered_type(types->ctx, signature);
  return signature;
}
