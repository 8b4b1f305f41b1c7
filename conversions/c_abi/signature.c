// Reads the C signature of a function or call from its types and attributes, and classifies it.
#include "signature.h"

#include "records.h"
#include "vec.h"

#include <mlirc/text.h>

// --- Values ---

const char *mc_value_name(mlirc_context *ctx, size_t index, size_t count) {
  return index < count ? mlirc_format(ctx, "argument %zu", index) : "the result";
}

// These would move an argument behind the back of the classification.
static bool check_placement(c_types *types, mlirc_attr *attributes) {
  static const char *const names[] = {"llvm.byval", "llvm.byref", "llvm.inalloca",
                                      "llvm.inreg", "llvm.nest",  "llvm.preallocated"};
  for (size_t i = 0; attributes && i < COUNT_OF(names); i++)
    if (mlirc_dictionary_find(attributes, names[i]))
      return mc_c_types_fail(
          types, mlirc_format(types->ctx, "has '%s', but only the C ABI decides how it travels",
                              names[i]));
  return true;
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

bool mc_read_value(c_types *types, c_value *value, mlirc_attr *attributes, bool is_cxx) {
  mlirc_context *ctx = types->ctx;
  if (!check_placement(types, attributes))
    return false;
  mlirc_attr *text = mlirc_dictionary_find(attributes, MLIRC_ABI_MARK_TYPE);
  bool is_nontrivial = mlirc_dictionary_find(attributes, MLIRC_ABI_MARK_NONTRIVIAL);
  is_cxx |= is_nontrivial;
  const c_view *view = text ? mc_c_stated_view(types, value->type, text, is_cxx)
                            : mc_c_view(types, value->type, is_cxx);
  if (!view)
    return false;
  if (!value->is_in_memory && (!view->same_layout || view->has_spare_bits) &&
      view->parts > MAX_MOVED_PARTS)
    return mc_c_types_fail(types,
                           "has another layout in C, and too many fields to move one by one");

  if (value->is_in_memory && !mc_check_pointee(types, value->type, view))
    return false;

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
  value->is_movable = mlirc_dictionary_find(attributes, MLIRC_ABI_MARK_MOVABLE);
  value->lacks_sign = mlirc_type_is_integer(value->type, 0) && type->bits > 1 && !text &&
                      !has_extension(attributes);
  return true;
}

static const char lacks_sign[] =
    "is extended on this target, so it needs a sign; mark it 'llvm.signext' or 'llvm.zeroext'";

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
  if (value->lacks_sign)
    return mc_c_types_fail(types, lacks_sign);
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
  if (piece.kind == MLIRC_ABI_DOUBLE_DOUBLE)
    return mlirc_llvm_ppc_fp128_type(ctx);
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
  return !value->is_in_memory && value->passing->piece_count == 1 &&
         !value->passing->pieces[0].offset && mc_piece_type(ctx, value, 0) == value->type;
}

bool mc_moves_values(const c_signature *signature) {
  for (size_t i = 0; i < signature->count; i++)
    if (signature->arguments[i].passing->is_inreg ||
        signature->arguments[i].passing->stack_alignment > 8)
      return true;
  return signature->lowered != signature->original || signature->uses_memory ||
         signature->abi->is_thiscall;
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
    if (argument->passing->padding_bits)
      vec_push(ctx, &params, mlirc_integer_type(ctx, argument->passing->padding_bits));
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

// A call may repeat its callee's marks, but not differ from them.
static bool agrees_with_callee(c_types *types, mlirc_attr *own, mlirc_attr *callee) {
  static const char *const names[] = {MLIRC_ABI_MARK_TYPE, MLIRC_ABI_MARK_NONTRIVIAL,
                                      MLIRC_ABI_MARK_MOVABLE, MLIRC_ABI_MARK_BYVAL,
                                      MLIRC_ABI_MARK_SRET};
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    mlirc_attr *value = mlirc_dictionary_find(own, names[i]);
    if (value && value != mlirc_dictionary_find(callee, names[i]))
      return mc_c_types_fail(
          types, mlirc_format(types->ctx, "differs from the callee's in '%s'", names[i]));
  }
  return own == callee || check_placement(types, own);
}

static bool agrees_in_sign(c_types *types, const c_value *value, mlirc_attr *own) {
  const char *contrary = value->is_signed ? "llvm.zeroext" : "llvm.signext";
  return value->lacks_sign || !mlirc_dictionary_find(own, contrary) ||
         mc_c_types_fail(types, mlirc_format(types->ctx, "has '%s', but the callee's is %s",
                                             contrary, value->is_signed ? "signed" : "unsigned"));
}

static bool read_values(c_types *types, c_signature *signature, mlirc_op *op, mlirc_op *callee) {
  size_t count = signature->count;
  size_t fixed_count = mlirc_llvm_function_param_count(signature->original);
  // A pointer with `abi.sret` gives the result.
  for (size_t i = 0; i < count + !signature->first; i++) {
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
    if (mlirc_dictionary_find(attributes, MLIRC_ABI_MARK_SRET) && !i && count) {
      signature->first = 1;
      signature->result.type = value->type;
      value = &signature->result;
    }
    if (!agrees_with_callee(types, own, attributes) ||
        !mc_read_pointee(types, signature, i, value, attributes) ||
        !mc_read_value(types, value, attributes, signature->is_instance_method) ||
        !mc_check_movable(types, value) || !agrees_in_sign(types, value, own) ||
        (is_variadic && !promote(types, value)))
      return mc_c_types_report(types, op, mc_value_name(types->ctx, i, count));
  }
  return true;
}

static const mlirc_abi_signature *classify_for(c_types *types, const c_signature *signature,
                                               unsigned vector_bits) {
  size_t count = signature->count;
  VEC(const mlirc_abi_type *) arguments = {0};
  for (size_t i = signature->first; i < count; i++)
    vec_push(types->ctx, &arguments, signature->arguments[i].view.type);
  mlirc_abi_function function = {
      .result = signature->result.view.type,
      .arguments = arguments.items,
      .argument_count = arguments.count,
      .variadic_count = count - mlirc_llvm_function_param_count(signature->original),
      .is_variadic = mlirc_llvm_function_is_variadic(signature->original),
      .is_instance_method = signature->is_instance_method,
      .vector_bits = vector_bits,
  };
  const mlirc_abi_signature *abi = mlirc_abi_classify(types->abi, &function);
  vec_free(types->ctx, &arguments);
  return abi;
}

static bool classify(c_types *types, c_signature *signature, mlirc_op *op) {
  size_t count = signature->count;
  const mlirc_abi_signature *abi = signature->abi =
      classify_for(types, signature, signature->vector_bits);
  if (!abi)
    return mlirc_op_error(op, "can't be stated in C: %s", mlirc_abi_error(types->abi));
  static const mlirc_abi_passing stays = {MLIRC_ABI_IGNORE};
  if (signature->first)
    signature->arguments[0] =
        (c_value){.view = signature->result.view, .passing = &stays, .is_in_memory = true};
  for (size_t i = signature->first; i <= count; i++) {
    c_value *value = i < count ? &signature->arguments[i] : &signature->result;
    const mlirc_abi_passing *passing = value->passing =
        i < count ? abi->arguments[i - signature->first] : abi->result;
    value->is_extended =
        passing->mode == MLIRC_ABI_EXTEND && passing->pieces[0].bits % types->triple.pointer_bits;
    signature->uses_memory |= passing->mode == MLIRC_ABI_INDIRECT || value->is_in_memory;
    if (passing->is_byval && value->view.type->size > UINT32_MAX)
      return mlirc_op_error(op, "passes argument %zu on the stack, and it is too large for that",
                            i);
    if (passing->is_byval && is_nontrivial(value) && !value->is_movable)
      return mlirc_op_error(
          op,
          "passes argument %zu, a non-trivial class, which LLVM would copy as bytes on this "
          "target; pass its address, or if it may move, add '" MLIRC_ABI_MARK_MOVABLE "'",
          i);
  }
  return true;
}

// i386's stdcall passes arguments as C does, and differs only in who pops them.
static bool check_convention(const c_types *types, const c_signature *signature, mlirc_op *op) {
  uint64_t convention = mlirc_op_number(op, "CConv");
  bool is_ptx = convention == MLIRC_LLVM_CC_PTX_KERNEL || convention == MLIRC_LLVM_CC_PTX_DEVICE;
  return convention == MLIRC_LLVM_CC_C || (is_ptx && types->triple.arch == MLIRC_ARCH_NVPTX64) ||
         convention == MLIRC_LLVM_CC_X86_STDCALL ||
         (convention == MLIRC_LLVM_CC_X86_THISCALL && signature->abi->is_thiscall) ||
         mlirc_op_error(op, "can't be stated in C: it has the calling convention %s",
                        mlirc_attr_text(mlirc_op_property(op, "CConv")));
}

static bool check_signs(c_types *types, const c_signature *signature, mlirc_op *op) {
  for (size_t i = 0; i <= signature->count; i++) {
    const c_value *value = value_at(signature, i);
    if (value->lacks_sign && value->passing->mode == MLIRC_ABI_EXTEND &&
        !value->passing->ignores_sign) {
      mc_c_types_fail(types, lacks_sign);
      return mc_c_types_report(types, op, mc_value_name(types->ctx, i, signature->count));
    }
  }
  return true;
}

// --- Vector registers ---

// A vector that needs the wider registers either takes one, or is split where they are lacking.
bool mc_travels_alike(c_types *types, const c_signature *signature, unsigned bits,
                      unsigned other_bits) {
  if (bits == other_bits || !is_x86(types))
    return true;
  unsigned narrower = bits < other_bits ? bits : other_bits;
  const mlirc_abi_signature *abi =
      classify_for(types, signature, bits < other_bits ? other_bits : bits);
  if (!abi)
    return false;
  for (size_t i = 0; i <= abi->argument_count; i++) {
    mlirc_abi_piece piece = (i < abi->argument_count ? abi->arguments[i] : abi->result)->pieces[0];
    if ((uint64_t)piece.bits * piece.lanes > narrower)
      return false;
  }
  return true;
}

static bool check_processor(c_types *types, const c_signature *signature, mlirc_op *op,
                            vector_registers registers) {
  return !registers.unknown_cpu || mc_travels_alike(types, signature, registers.bits, 512) ||
         mlirc_op_error(op,
                        "passes a vector whose registers depend on the unknown processor %s; name "
                        "a known one, or only its features",
                        mlirc_attr_text(registers.unknown_cpu));
}

static bool passes_vector(const c_signature *signature) {
  for (size_t i = 0; i < signature->abi->argument_count; i++)
    if (signature->abi->arguments[i]->pieces[0].lanes)
      return true;
  return signature->abi->result->pieces[0].lanes;
}

static bool check_arm_caller(c_types *types, const c_signature *signature, mlirc_op *call,
                             mlirc_op *callee) {
  mlirc_op *caller = mc_enclosing_function(call);
  return !caller || !passes_vector(signature) || mc_have_same_arm_vectors(types, caller, callee) ||
         mlirc_op_error(call,
                        "passes a vector, and the caller and callee may differ in NEON or MVE; "
                        "give both the same 'target_cpu' and 'target_features'");
}

static bool check_caller(c_types *types, const c_signature *signature, mlirc_op *call,
                         mlirc_op *callee) {
  if (types->triple.arch == MLIRC_ARCH_ARM)
    return check_arm_caller(types, signature, call, callee);
  vector_registers caller = mc_vector_registers(types, call);
  unsigned bits = signature->vector_bits;
  // A declaration on i386 seldom says that it has SSE.
  if (!bits && caller.bits && !body_of(callee))
    bits = 128;
  if (!check_processor(types, signature, call, caller))
    return false;
  return mc_travels_alike(types, signature, bits, caller.bits) ||
         mlirc_op_error(
             call, "passes a vector in registers that the %s lacks; give both the feature '%s'",
             bits > caller.bits ? "caller" : "callee",
             bits == 512 || caller.bits == 512   ? "+avx512f"
             : bits == 256 || caller.bits == 256 ? "+avx"
                                                 : "+sse2");
}

// --- The whole ---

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
  vector_registers registers = mc_vector_registers(types, callee ? callee : op);
  signature->vector_bits = registers.bits;
  mc_c_types_set_vector_bits(types, registers.bits);
  // An unmarked function, which only the header asks about, extends nothing unless it says so.
  bool is_lowered = !is_function || mlirc_op_attribute(op, MLIRC_ABI_MARK_C);
  if (!read_values(types, signature, op, callee) || !classify(types, signature, op) ||
      !check_convention(types, signature, op) ||
      (is_lowered && !check_signs(types, signature, op)) ||
      !check_processor(types, signature, op, registers) ||
      (callee && !check_caller(types, signature, op, callee)))
    return NULL;
  signature->lowered = lowered_type(types->ctx, signature);
  return signature;
}
