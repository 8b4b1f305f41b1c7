// Folds constant expressions with the data layout, which LLVM-C's builder never consults.
//
// So `sizeof` written as an address stays an expression there, and few operations on an expression
// have a constant form. Here an address becomes a symbol and an offset in bytes, or a number, as in
// LLVM's own folder. With no known layout, it stays an expression for the back end to work out.
#include "exporter.h"

// A folded pointer, as a number of bytes past a symbol or past null.
typedef struct address {
  LLVMValueRef base;
  uint64_t offset;
  LLVMGEPNoWrapFlags flags;
} address;

static bool is_expression(LLVMValueRef value, LLVMOpcode opcode) {
  return LLVMIsAConstantExpr(value) && LLVMGetConstOpcode(value) == opcode;
}

static bool is_small_integer(LLVMValueRef value) {
  return LLVMIsAConstantInt(value) && LLVMGetIntTypeWidth(LLVMTypeOf(value)) <= 64;
}

static LLVMTargetDataRef layout_of(const mlirc_exporter *exporter) {
  return LLVMGetModuleDataLayout(exporter->module);
}

static unsigned bit_count(mlirc_exporter *exporter, LLVMTypeRef type) {
  return (unsigned)LLVMSizeOfTypeInBits(layout_of(exporter), type);
}

static LLVMValueRef fold_constant(mlirc_exporter *exporter, LLVMValueRef value);

// --- Addresses ---

// Whether adding an offset to a pointer of this type is adding two numbers of up to 64 bits.
static bool is_plain_pointer(mlirc_exporter *exporter, LLVMValueRef value) {
  if (LLVMGetTypeKind(LLVMTypeOf(value)) != LLVMPointerTypeKind)
    return false;
  mlirc_pointer_layout pointer = mlirc_data_layout_pointer(
      mlirc_llvm_layout_data(exporter->layout), LLVMGetPointerAddressSpace(LLVMTypeOf(value)));
  return pointer.is_integral && pointer.index_bits == pointer.bits && pointer.bits <= 64;
}

// No object wraps around the end of memory, so two addresses in one are in their offsets' order.
static bool are_in_one_object(address a, address b) {
  return a.flags & b.flags & LLVMGEPFlagInBounds;
}

static address address_of(mlirc_exporter *exporter, LLVMValueRef pointer) {
  address whole = {pointer, 0, LLVMGEPFlagInBounds | LLVMGEPFlagNUSW | LLVMGEPFlagNUW};
  if (is_expression(pointer, LLVMIntToPtr) && is_small_integer(LLVMGetOperand(pointer, 0)))
    return (address){LLVMConstNull(LLVMTypeOf(pointer)),
                     LLVMConstIntGetZExtValue(LLVMGetOperand(pointer, 0))};
  if (!is_expression(pointer, LLVMGetElementPtr) || LLVMGetNumOperands(pointer) != 2 ||
      LLVMGetGEPSourceElementType(pointer) != LLVMInt8TypeInContext(exporter->llvm) ||
      !is_small_integer(LLVMGetOperand(pointer, 1)))
    return whole;
  return (address){LLVMGetOperand(pointer, 0),
                   (uint64_t)LLVMConstIntGetSExtValue(LLVMGetOperand(pointer, 1)),
                   LLVMGEPGetNoWrapFlags(pointer)};
}

// An offset, as an integer as wide as `pointer`.
static LLVMValueRef offset_constant(mlirc_exporter *exporter, LLVMValueRef pointer,
                                    uint64_t offset) {
  LLVMTypeRef type = LLVMIntPtrTypeForASInContext(exporter->llvm, layout_of(exporter),
                                                  LLVMGetPointerAddressSpace(LLVMTypeOf(pointer)));
  LLVMValueRef wide = LLVMConstInt(LLVMInt64TypeInContext(exporter->llvm), offset, false);
  return LLVMBuildIntCast2(exporter->workshop_builder, wide, type, true, "");
}

static bool is_inside_variable(mlirc_exporter *exporter, address at) {
  if (!LLVMIsAGlobalVariable(at.base) || LLVMGetLinkage(at.base) == LLVMExternalWeakLinkage ||
      !LLVMTypeIsSized(LLVMGlobalGetValueType(at.base)))
    return false;
  uint64_t size = LLVMStoreSizeOfType(layout_of(exporter), LLVMGlobalGetValueType(at.base));
  return size && at.offset <= size;
}

static LLVMValueRef pointer_to(mlirc_exporter *exporter, address at) {
  LLVMValueRef offset = offset_constant(exporter, at.base, at.offset);
  if (LLVMIsNull(at.base))
    return LLVMConstIntToPtr(offset, LLVMTypeOf(at.base));
  if (is_inside_variable(exporter, at))
    at.flags |= LLVMGEPFlagInBounds | LLVMGEPFlagNUSW;
  if (at.flags & LLVMGEPFlagNUSW && at.offset <= INT64_MAX)
    at.flags |= LLVMGEPFlagNUW;
  return LLVMConstGEPWithNoWrapFlags(LLVMInt8TypeInContext(exporter->llvm), at.base, &offset, 1,
                                     at.flags);
}

static bool is_scalable(LLVMTypeRef type) {
  while (LLVMGetTypeKind(type) == LLVMArrayTypeKind)
    type = LLVMGetElementType(type);
  return LLVMGetTypeKind(type) == LLVMScalableVectorTypeKind ||
         LLVMGetTypeKind(type) == LLVMTargetExtTypeKind;
}

// NULL unless every step is a known number of bytes.
static LLVMValueRef fold_getelementptr(mlirc_exporter *exporter, LLVMValueRef gep,
                                       LLVMValueRef base) {
  address at = address_of(exporter, base);
  at.flags &= LLVMGEPGetNoWrapFlags(gep);
  LLVMTypeRef type = LLVMGetGEPSourceElementType(gep);
  for (unsigned i = 1; i < (unsigned)LLVMGetNumOperands(gep); i++) {
    LLVMValueRef index = fold_constant(exporter, LLVMGetOperand(gep, i));
    if (!is_small_integer(index) || is_scalable(type))
      return NULL;
    uint64_t steps = (uint64_t)LLVMConstIntGetSExtValue(index);
    if (i > 1 && LLVMGetTypeKind(type) == LLVMStructTypeKind) {
      at.offset += LLVMOffsetOfElement(layout_of(exporter), type, (unsigned)steps);
      type = LLVMStructGetTypeAtIndex(type, (unsigned)steps);
    } else {
      type = i > 1 ? LLVMGetElementType(type) : type;
      at.offset += steps * LLVMABISizeOfType(layout_of(exporter), type);
    }
  }
  return pointer_to(exporter, at);
}

// `left - right` for two pointers, as an integer. NULL unless it is certain.
static LLVMValueRef distance(mlirc_exporter *exporter, LLVMValueRef left, LLVMValueRef right,
                             LLVMTypeRef type) {
  address from = address_of(exporter, right);
  address to = address_of(exporter, left);
  if (from.base != to.base || !is_plain_pointer(exporter, left))
    return NULL;
  // The bits above a pointer's say which of the two is the greater.
  if (bit_count(exporter, type) > bit_count(exporter, LLVMTypeOf(left)) && !LLVMIsNull(right) &&
      !are_in_one_object(from, to))
    return NULL;
  LLVMValueRef bytes = offset_constant(exporter, left, to.offset - from.offset);
  return LLVMBuildIntCast2(exporter->workshop_builder, bytes, type, !LLVMIsNull(right), "");
}

// --- Vectors ---

// How far up the lane of a vector lies, in the integer that has the same bits.
static LLVMValueRef lane_shift(mlirc_exporter *exporter, LLVMTypeRef vector, unsigned lane,
                               LLVMTypeRef whole) {
  if (LLVMByteOrder(layout_of(exporter)) == LLVMBigEndian)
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
  // One lane of poison would spread to all the others.
  if (LLVMIsUndef(value))
    return LLVMConstNull(whole);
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

static bool is_foldable_bitcast(mlirc_exporter *exporter, LLVMTypeRef type) {
  enum { MAX_BITS = 1 << 12 }; // the work is quadratic in the width
  return LLVMGetTypeKind(type) != LLVMScalableVectorTypeKind &&
         bit_count(exporter, type) <= MAX_BITS;
}

// --- Expressions ---

// Whether an integer is a pointer of this type, with none of its bits lost.
static bool holds_pointer(mlirc_exporter *exporter, LLVMValueRef integer, LLVMTypeRef type) {
  return is_expression(integer, LLVMPtrToInt) && LLVMTypeOf(LLVMGetOperand(integer, 0)) == type &&
         LLVMGetTypeKind(type) == LLVMPointerTypeKind &&
         bit_count(exporter, LLVMTypeOf(integer)) >= bit_count(exporter, type);
}

// `operand` is folded already.
static LLVMValueRef fold_cast(mlirc_exporter *exporter, LLVMOpcode opcode, LLVMValueRef operand,
                              LLVMTypeRef type) {
  LLVMValueRef folded = NULL;
  if (opcode == LLVMPtrToInt)
    folded = distance(exporter, operand, LLVMConstNull(LLVMTypeOf(operand)), type);
  else if (opcode == LLVMIntToPtr && holds_pointer(exporter, operand, type))
    folded = LLVMGetOperand(operand, 0);
  else if (opcode == LLVMBitCast && is_foldable_bitcast(exporter, type))
    folded = unpack_bits(exporter, pack_bits(exporter, operand), type);
  return folded ? folded : LLVMBuildCast(exporter->workshop_builder, opcode, operand, type, "");
}

static LLVMValueRef fold_binary(mlirc_exporter *exporter, LLVMOpcode opcode, LLVMValueRef left,
                                LLVMValueRef right) {
  LLVMValueRef folded = NULL;
  if (opcode == LLVMSub && is_expression(left, LLVMPtrToInt) && is_expression(right, LLVMPtrToInt))
    folded =
        distance(exporter, LLVMGetOperand(left, 0), LLVMGetOperand(right, 0), LLVMTypeOf(left));
  return folded ? folded : LLVMBuildBinOp(exporter->workshop_builder, opcode, left, right, "");
}

// NULL, or an instruction, if there is no simpler form.
static LLVMValueRef fold_expression(mlirc_exporter *exporter, LLVMValueRef value) {
  LLVMOpcode opcode = LLVMGetConstOpcode(value);
  LLVMValueRef first = fold_constant(exporter, LLVMGetOperand(value, 0));
  if (LLVMGetNumOperands(value) == 1 && opcode != LLVMGetElementPtr)
    return fold_cast(exporter, opcode, first, LLVMTypeOf(value));
  if (opcode == LLVMAdd || opcode == LLVMSub || opcode == LLVMXor)
    return fold_binary(exporter, opcode, first, fold_constant(exporter, LLVMGetOperand(value, 1)));
  return opcode == LLVMGetElementPtr && is_plain_pointer(exporter, value)
             ? fold_getelementptr(exporter, value, first)
             : NULL;
}

// The size of an expression is bounded, and so is this recursion.
static LLVMValueRef fold_constant(mlirc_exporter *exporter, LLVMValueRef value) {
  bool may_fold = LLVMIsAConstantExpr(value) && !mc_map_find(&exporter->ranged, value);
  LLVMValueRef folded = may_fold ? fold_expression(exporter, value) : NULL;
  return folded && LLVMIsConstant(folded) ? folded : value;
}

LLVMValueRef mc_fold_constant(mlirc_exporter *exporter, LLVMValueRef value) {
  return mlirc_llvm_layout_is_known(exporter->layout) ? fold_constant(exporter, value) : value;
}

// The predicate on two offsets that answers one on their addresses, or 0 if the answer depends on
// where the base is. An offset may wrap, and an object may lie across the sign boundary.
static LLVMIntPredicate offset_predicate(LLVMIntPredicate predicate, address left, address right) {
  if (predicate == LLVMIntEQ || predicate == LLVMIntNE || LLVMIsNull(left.base) ||
      left.offset == right.offset)
    return predicate;
  bool is_unsigned = predicate >= LLVMIntUGT && predicate <= LLVMIntULE;
  return is_unsigned && are_in_one_object(left, right) ? predicate + (LLVMIntSGT - LLVMIntUGT) : 0;
}

static LLVMValueRef fold_comparison(mlirc_exporter *exporter, LLVMIntPredicate predicate,
                                    LLVMValueRef first, LLVMValueRef second) {
  LLVMBuilderRef builder = exporter->workshop_builder;
  address left = address_of(exporter, first);
  address right = address_of(exporter, second);
  if (!is_plain_pointer(exporter, first) || left.base != right.base ||
      !offset_predicate(predicate, left, right))
    return LLVMBuildICmp(builder, predicate, first, second, "");
  return LLVMBuildICmp(builder, offset_predicate(predicate, left, right),
                       offset_constant(exporter, first, left.offset),
                       offset_constant(exporter, second, right.offset), "");
}

LLVMValueRef mc_fold_instruction(mlirc_exporter *exporter, LLVMValueRef instruction) {
  LLVMBuilderRef builder = exporter->workshop_builder;
  LLVMOpcode opcode = LLVMGetInstructionOpcode(instruction);
  LLVMValueRef operands[3] = {0};
  for (int i = 0; i < LLVMGetNumOperands(instruction) && i < (int)COUNT_OF(operands); i++)
    operands[i] = fold_constant(exporter, LLVMGetOperand(instruction, (unsigned)i));

  if (LLVMIsABinaryOperator(instruction))
    return LLVMBuildBinOp(builder, opcode, operands[0], operands[1], "");
  if (LLVMIsACastInst(instruction))
    return LLVMBuildCast(builder, opcode, operands[0], LLVMTypeOf(instruction), "");
  switch (opcode) {
  case LLVMICmp:
    return fold_comparison(exporter, LLVMGetICmpPredicate(instruction), operands[0], operands[1]);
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
