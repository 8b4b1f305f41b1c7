// Evaluates the region of a global or alias to a constant.
//
// LLVM-C's builder folds without a data layout, so `sizeof` written as an address stays an
// expression, and few operations on an expression have a constant form. Where an op would become
// an instruction, its operands are reduced to numbers with the layout, and it is tried again.
// Nothing is reduced before then: a module with no layout can still be compiled for any target.
#include "exporter.h"

// A constant pointer, as a number of bytes past a global or past null.
typedef struct address {
  LLVMValueRef base;
  uint64_t offset;
} address;

static LLVMValueRef reduce(mlirc_exporter *exporter, LLVMValueRef value);

static bool is_expression(LLVMValueRef value, LLVMOpcode opcode) {
  return LLVMIsAConstantExpr(value) && LLVMGetConstOpcode(value) == opcode;
}

static bool is_small_integer(LLVMValueRef value) {
  return LLVMIsAConstantInt(value) && LLVMGetIntTypeWidth(LLVMTypeOf(value)) <= 64;
}

// Adds the bytes that a getelementptr steps over. Fails, with no error, if they aren't known.
static bool add_steps(mlirc_exporter *exporter, LLVMValueRef gep, uint64_t *offset) {
  LLVMTargetDataRef layout = LLVMGetModuleDataLayout(exporter->module);
  LLVMTypeRef type = LLVMGetGEPSourceElementType(gep);
  for (unsigned i = 1; i < (unsigned)LLVMGetNumOperands(gep); i++) {
    LLVMValueRef index = reduce(exporter, LLVMGetOperand(gep, i));
    if (!is_small_integer(index))
      return false;
    uint64_t steps = (uint64_t)LLVMConstIntGetSExtValue(index);
    if (i > 1 && LLVMGetTypeKind(type) == LLVMStructTypeKind) {
      *offset += LLVMOffsetOfElement(layout, type, (unsigned)steps);
      type = LLVMStructGetTypeAtIndex(type, (unsigned)steps);
    } else {
      type = i > 1 ? LLVMGetElementType(type) : type;
      *offset += steps * LLVMABISizeOfType(layout, type);
    }
  }
  return true;
}

static address address_of(mlirc_exporter *exporter, LLVMValueRef pointer) {
  address result = {pointer};
  uint64_t offset = 0;
  while (is_expression(result.base, LLVMGetElementPtr) && add_steps(exporter, result.base, &offset))
    result = (address){LLVMGetOperand(result.base, 0), offset};
  if (!is_expression(result.base, LLVMIntToPtr))
    return result;
  LLVMValueRef integer = reduce(exporter, LLVMGetOperand(result.base, 0));
  if (!is_small_integer(integer))
    return result;
  return (address){LLVMConstNull(LLVMTypeOf(pointer)),
                   result.offset + LLVMConstIntGetZExtValue(integer)};
}

// An offset, as an integer as wide as `pointer`.
static LLVMValueRef offset_constant(mlirc_exporter *exporter, LLVMValueRef pointer,
                                    uint64_t offset) {
  LLVMTypeRef type =
      LLVMIntPtrTypeForASInContext(exporter->llvm, LLVMGetModuleDataLayout(exporter->module),
                                   LLVMGetPointerAddressSpace(LLVMTypeOf(pointer)));
  LLVMValueRef wide = LLVMConstInt(LLVMInt64TypeInContext(exporter->llvm), offset, false);
  return LLVMBuildIntCast2(exporter->workshop_builder, wide, type, true, "");
}

static bool is_scalar_address(LLVMValueRef value) {
  return is_expression(value, LLVMPtrToInt) &&
         LLVMGetTypeKind(LLVMTypeOf(value)) == LLVMIntegerTypeKind;
}

// `left - right` for two pointers, as an integer. NULL unless they have one base.
static LLVMValueRef distance(mlirc_exporter *exporter, LLVMValueRef left, LLVMValueRef right,
                             LLVMTypeRef type, bool is_signed) {
  address from = address_of(exporter, right);
  address to = address_of(exporter, left);
  if (from.base != to.base)
    return NULL;
  LLVMValueRef bytes = offset_constant(exporter, left, to.offset - from.offset);
  return LLVMBuildIntCast2(exporter->workshop_builder, bytes, type, is_signed, "");
}

// --- Vectors ---

static unsigned bit_count(mlirc_exporter *exporter, LLVMTypeRef type) {
  return (unsigned)LLVMSizeOfTypeInBits(LLVMGetModuleDataLayout(exporter->module), type);
}

// How far up the lane of a vector lies, in the integer that has the same bits.
static LLVMValueRef lane_shift(mlirc_exporter *exporter, LLVMTypeRef vector, unsigned lane,
                               LLVMTypeRef whole) {
  if (LLVMByteOrder(LLVMGetModuleDataLayout(exporter->module)) == LLVMBigEndian)
    lane = LLVMGetVectorSize(vector) - 1 - lane;
  uint64_t width = bit_count(exporter, LLVMGetElementType(vector));
  return LLVMConstInt(whole, lane * width, false);
}

static LLVMTypeRef integer_like(mlirc_exporter *exporter, LLVMTypeRef type) {
  return LLVMIntTypeInContext(exporter->llvm, bit_count(exporter, type));
}

static LLVMValueRef pack_bits(mlirc_exporter *exporter, LLVMValueRef value) {
  LLVMBuilderRef builder = exporter->workshop_builder;
  LLVMTypeRef type = LLVMTypeOf(value);
  LLVMTypeRef whole = integer_like(exporter, type);
  if (LLVMGetTypeKind(type) != LLVMVectorTypeKind)
    return LLVMBuildBitCast(builder, value, whole, "");
  LLVMValueRef bits = LLVMConstNull(whole);
  for (unsigned i = 0; i < LLVMGetVectorSize(type); i++) {
    LLVMValueRef index = LLVMConstInt(exporter->i32, i, false);
    LLVMValueRef lane = pack_bits(exporter, LLVMBuildExtractElement(builder, value, index, ""));
    lane = LLVMBuildZExt(builder, lane, whole, "");
    lane = LLVMBuildShl(builder, lane, lane_shift(exporter, type, i, whole), "");
    bits = LLVMBuildOr(builder, bits, lane, "");
  }
  return bits;
}

static LLVMValueRef unpack_bits(mlirc_exporter *exporter, LLVMValueRef bits, LLVMTypeRef type) {
  LLVMBuilderRef builder = exporter->workshop_builder;
  if (LLVMGetTypeKind(type) != LLVMVectorTypeKind)
    return LLVMBuildBitCast(
        builder, LLVMBuildTrunc(builder, bits, integer_like(exporter, type), ""), type, "");
  LLVMValueRef vector = LLVMGetPoison(type);
  for (unsigned i = 0; i < LLVMGetVectorSize(type); i++) {
    LLVMValueRef shift = lane_shift(exporter, type, i, LLVMTypeOf(bits));
    LLVMValueRef lane =
        unpack_bits(exporter, LLVMBuildLShr(builder, bits, shift, ""), LLVMGetElementType(type));
    vector =
        LLVMBuildInsertElement(builder, vector, lane, LLVMConstInt(exporter->i32, i, false), "");
  }
  return vector;
}

static bool is_reducible_bitcast(mlirc_exporter *exporter, LLVMValueRef cast) {
  enum { MAX_BITS = 1 << 12 }; // the work is quadratic in the width
  return LLVMGetTypeKind(LLVMTypeOf(cast)) != LLVMScalableVectorTypeKind &&
         bit_count(exporter, LLVMTypeOf(cast)) <= MAX_BITS;
}

// --- Expressions ---

// NULL if there is no simpler form.
static LLVMValueRef reduce_expression(mlirc_exporter *exporter, LLVMValueRef value) {
  LLVMBuilderRef builder = exporter->workshop_builder;
  LLVMOpcode opcode = LLVMGetConstOpcode(value);
  LLVMTypeRef type = LLVMTypeOf(value);
  LLVMValueRef first = LLVMGetOperand(value, 0);
  if (is_scalar_address(value))
    return distance(exporter, first, LLVMConstNull(LLVMTypeOf(first)), type, false);
  if (opcode == LLVMTrunc)
    return LLVMBuildTrunc(builder, reduce(exporter, first), type, "");
  if (opcode == LLVMBitCast && is_reducible_bitcast(exporter, value))
    return unpack_bits(exporter, pack_bits(exporter, reduce(exporter, first)), type);
  if (opcode != LLVMAdd && opcode != LLVMSub && opcode != LLVMXor)
    return NULL;
  first = reduce(exporter, first);
  LLVMValueRef second = reduce(exporter, LLVMGetOperand(value, 1));
  if (opcode == LLVMSub && is_scalar_address(first) && is_scalar_address(second))
    return distance(exporter, LLVMGetOperand(first, 0), LLVMGetOperand(second, 0), type, true);
  return LLVMBuildBinOp(builder, opcode, first, second, "");
}

// The check has bounded the size of an expression, and so this recursion.
static LLVMValueRef reduce(mlirc_exporter *exporter, LLVMValueRef value) {
  LLVMValueRef reduced = LLVMIsAConstantExpr(value) ? reduce_expression(exporter, value) : NULL;
  return reduced && LLVMIsConstant(reduced) ? reduced : value;
}

// Two pointers with one base compare as their offsets do.
static void reduce_comparison(mlirc_exporter *exporter, LLVMValueRef operands[2]) {
  address left = address_of(exporter, operands[0]);
  address right = address_of(exporter, operands[1]);
  if (left.base != right.base)
    return;
  operands[0] = offset_constant(exporter, left.base, left.offset);
  operands[1] = offset_constant(exporter, right.base, right.offset);
}

// Builds an instruction on constants again, from their reduced forms.
static LLVMValueRef fold_instruction(mlirc_exporter *exporter, LLVMValueRef instruction) {
  LLVMBuilderRef builder = exporter->workshop_builder;
  LLVMOpcode opcode = LLVMGetInstructionOpcode(instruction);
  LLVMValueRef operands[3] = {0};
  for (int i = 0; i < LLVMGetNumOperands(instruction) && i < (int)COUNT_OF(operands); i++)
    operands[i] = reduce(exporter, LLVMGetOperand(instruction, (unsigned)i));

  if (LLVMIsABinaryOperator(instruction))
    return LLVMBuildBinOp(builder, opcode, operands[0], operands[1], "");
  if (LLVMIsACastInst(instruction))
    return LLVMBuildCast(builder, opcode, operands[0], LLVMTypeOf(instruction), "");
  switch (opcode) {
  case LLVMICmp:
    if (LLVMGetTypeKind(LLVMTypeOf(operands[0])) == LLVMPointerTypeKind)
      reduce_comparison(exporter, operands);
    return LLVMBuildICmp(builder, LLVMGetICmpPredicate(instruction), operands[0], operands[1], "");
  case LLVMFCmp:
    return LLVMBuildFCmp(builder, LLVMGetFCmpPredicate(instruction), operands[0], operands[1], "");
  case LLVMFNeg:
    return LLVMBuildFNeg(builder, operands[0], "");
  case LLVMSelect:
    return LLVMBuildSelect(builder, operands[0], operands[1], operands[2], "");
  default:
    return instruction;
  }
}

static bool evaluate(mlirc_exporter *exporter, mlirc_op *op) {
  if (!mc_export_op(exporter, op))
    return false;
  for (size_t i = 0; i < mlirc_op_result_count(op); i++) {
    // A result that is only a draft is constant, and must not be finished here.
    LLVMValueRef value = mc_map_get(&exporter->values, mlirc_op_result(op, i));
    if (!value || LLVMIsConstant(value))
      continue;
    value = fold_instruction(exporter, value);
    if (!LLVMIsConstant(value))
      return mlirc_op_error(op, NOT_CONSTANT_MESSAGE);
    mlirc_exporter_bind(exporter, mlirc_op_result(op, i), value);
  }
  return true;
}

LLVMValueRef mc_export_initializer(mlirc_exporter *exporter, mlirc_op *op) {
  LLVMPositionBuilderAtEnd(exporter->builder, exporter->workshop);
  mlirc_op *end = mlirc_block_last_op(llvm_body(op));
  for (mlirc_op *step = mlirc_block_first_op(llvm_body(op)); step != end;
       step = mlirc_op_next(step))
    if (!evaluate(exporter, step))
      return NULL;
  LLVMValueRef value = exported_operand(exporter, end, 0);
  mc_forget_values(exporter);
  return value;
}
