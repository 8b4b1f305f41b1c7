// Imports the instructions that neither call nor end a block, and constant expressions with them.
#include "importer.h"
#include "predicates.h"

// --- Drafts ---

void mc_add_operands(importer *im, mlirc_draft *draft, const char *group, LLVMValueRef user,
                     unsigned first, unsigned end) {
  for (unsigned i = first; i < end; i++) {
    mlirc_value *operand = mc_import_value(im, LLVMGetOperand(user, i));
    if (operand)
      mlirc_draft_add_operand(draft, group, operand);
  }
}

void mc_add_result(importer *im, mlirc_draft *draft, LLVMValueRef value) {
  if (type_kind_of(value) != LLVMVoidTypeKind)
    mlirc_draft_add_result(draft, type_of(im, value));
}

mlirc_op *mc_finish(importer *im, mlirc_draft *draft) {
  mlirc_op *op = im->failed ? NULL : mlirc_draft_finish(draft);
  im->failed = !op;
  return op;
}

void mc_import_fastmath(importer *im, mlirc_draft *draft, LLVMValueRef instruction,
                        bool has_property) {
  unsigned flags =
      LLVMCanValueUseFastMathFlags(instruction) ? LLVMGetFastMathFlags(instruction) : 0;
  if (!flags)
    return;
  // The flags are in the same order, but for `reassoc`, which LLVM has first and the dialect last.
  mlirc_param ours = {flags >> 1 |
                      (flags & LLVMFastMathAllowReassoc ? MLIRC_LLVM_FASTMATH_REASSOC : 0)};
  if (has_property)
    mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(fastmathFlags), ours.number);
  else
    mlirc_draft_set_attribute(draft, MLIRC_LLVM_FAST_MATH,
                              mlirc_llvm_attr(im->ctx, MLIRC_LLVM_ATTR_FASTMATH, &ours));
}

// --- Properties ---

// One instruction or constant expression, and its op in the making.
typedef struct operation {
  importer *im;
  LLVMValueRef value;
  mlirc_draft *draft;
} operation;

static void set_unless_zero(const operation *op, const char *name, uint64_t number) {
  if (number)
    mlirc_draft_set_number(op->draft, name, number);
}

static void set_type(const operation *op, const char *name, LLVMTypeRef type) {
  mlirc_draft_set_property(op->draft, name, mlirc_type_attr(mc_import_type(op->im, type)));
}

static void set_overflow(const operation *op) {
  overflow_flags flags = mc_get_overflow_flags(&op->im->probe, op->value);
  set_unless_zero(op, MLIRC_LLVM_PROP(overflowFlags),
                  (flags.nsw ? MLIRC_LLVM_OVERFLOW_NSW : 0) |
                      (flags.nuw ? MLIRC_LLVM_OVERFLOW_NUW : 0));
}

static void set_exact(const operation *op) {
  set_unless_zero(op, MLIRC_LLVM_PROP(isExact), LLVMGetExact(op->value));
}

static void set_disjoint(const operation *op) {
  set_unless_zero(op, MLIRC_LLVM_PROP(isDisjoint), LLVMGetIsDisjoint(op->value));
}

static void set_non_negative(const operation *op) {
  set_unless_zero(op, MLIRC_LLVM_PROP(nonNeg), LLVMGetNNeg(op->value));
}

static void set_fastmath(const operation *op) {
  mc_import_fastmath(op->im, op->draft, op->value, true);
}

static void mark_fastmath(const operation *op) {
  mc_import_fastmath(op->im, op->draft, op->value, false);
}

#define FROM_LLVM(ours, theirs) [theirs] = (ours),

static void set_icmp(const operation *op) {
  static const mlirc_llvm_icmp_predicate predicates[] = {INTEGER_PREDICATES(FROM_LLVM)};
  mlirc_draft_set_number(op->draft, MLIRC_LLVM_PROP(predicate),
                         predicates[LLVMGetICmpPredicate(op->value)]);
#if HAS_LLVM_22
  if (LLVMGetICmpSameSign(op->value))
    set_mark(op->im, op->draft, MLIRC_LLVM_SAME_SIGN);
#endif
}

static void set_fcmp(const operation *op) {
  static const mlirc_llvm_fcmp_predicate predicates[] = {FLOAT_PREDICATES(FROM_LLVM)};
  mlirc_draft_set_number(op->draft, MLIRC_LLVM_PROP(predicate),
                         predicates[LLVMGetFCmpPredicate(op->value)]);
  set_fastmath(op);
}

static void set_position(const operation *op) {
  mlirc_context *ctx = op->im->ctx;
  VEC(int64_t) position = {0};
  for (unsigned i = 0; i < LLVMGetNumIndices(op->value); i++)
    vec_push(ctx, &position, LLVMGetIndices(op->value)[i]);
  mlirc_draft_set_property(
      op->draft, MLIRC_LLVM_PROP(position),
      mlirc_dense_array_attr(mlirc_integer_type(ctx, 64), position.items, position.count));
  vec_free(ctx, &position);
}

typedef VEC(int32_t) index_vec;

static void set_indices(const operation *op, const char *name, index_vec *indices) {
  mlirc_type *i32 = mlirc_integer_type(op->im->ctx, 32);
  mlirc_draft_set_property(op->draft, name,
                           mlirc_dense_array_attr(i32, indices->items, indices->count));
  vec_free(op->im->ctx, indices);
}

// The only shuffle that LLVM leaves a constant is the splat of a scalable vector: all zeros.
static void set_mask(const operation *op) {
  index_vec mask = {0};
  vec_resize(op->im->ctx, &mask, LLVMGetVectorSize(LLVMTypeOf(op->value)));
  if (!LLVMIsConstant(op->value))
    for (unsigned i = 0; i < mask.count; i++)
      mask.items[i] = LLVMGetMaskValue(op->value, i);
  else if (type_kind_of(op->value) != LLVMScalableVectorTypeKind)
    mc_import_refuse(op->im, "a constant 'shufflevector' of fixed length");
  set_indices(op, MLIRC_LLVM_PROP(mask), &mask);
}

// An instruction always has one, and LLVM-C cuts the largest down to 0.
static void set_alignment(const operation *op) {
  uint64_t alignment = LLVMGetAlignment(op->value);
  mlirc_draft_set_number(op->draft, MLIRC_LLVM_PROP(alignment),
                         alignment ? alignment : MLIRC_LLVM_MAX_ALIGNMENT);
}

static void set_alloca(const operation *op) {
  set_type(op, MLIRC_LLVM_PROP(elem_type), LLVMGetAllocatedType(op->value));
  set_alignment(op);
  alloca_marks marks = mc_get_alloca_marks(&op->im->probe, op->value);
  set_unless_zero(op, MLIRC_LLVM_PROP(inalloca), marks.inalloca);
  if (marks.swifterror)
    mlirc_draft_set_attribute(op->draft, MLIRC_LLVM_SWIFT_ERROR, mlirc_unit_attr(op->im->ctx));
}

// Orderings and atomic operations have LLVM-C's numbers in the dialect.
static void set_ordering(const operation *op, const char *name, LLVMAtomicOrdering ordering) {
  if (ordering == LLVMAtomicOrderingNotAtomic)
    return;
  mlirc_draft_set_number(op->draft, name, ordering);
  mlirc_draft_set_property(op->draft, MLIRC_LLVM_PROP(syncscope),
                           mc_get_sync_scope(&op->im->probe, op->value));
}

static void set_fence(const operation *op) {
  set_ordering(op, MLIRC_LLVM_PROP(ordering), LLVMGetOrdering(op->value));
}

static void set_alignment_and_volatile(const operation *op) {
  set_alignment(op);
  set_unless_zero(op, MLIRC_LLVM_PROP(volatile_), LLVMGetVolatile(op->value));
}

static void set_access(const operation *op) {
  set_alignment_and_volatile(op);
  set_fence(op);
}

static void set_atomicrmw(const operation *op) {
  set_access(op);
  mlirc_draft_set_number(op->draft, MLIRC_LLVM_PROP(bin_op), LLVMGetAtomicRMWBinOp(op->value));
}

static void set_cmpxchg(const operation *op) {
  set_alignment_and_volatile(op);
  set_unless_zero(op, MLIRC_LLVM_PROP(weak), LLVMGetWeak(op->value));
  set_ordering(op, MLIRC_LLVM_PROP(success_ordering), LLVMGetCmpXchgSuccessOrdering(op->value));
  mlirc_draft_set_number(op->draft, MLIRC_LLVM_PROP(failure_ordering),
                         LLVMGetCmpXchgFailureOrdering(op->value));
}

static void set_landingpad(const operation *op) {
  set_unless_zero(op, MLIRC_LLVM_PROP(cleanup), LLVMIsCleanup(op->value));
}

#if HAS_LLVM_22
static void mark_ptrtoaddr(const operation *op) {
  set_mark(op->im, op->draft, MLIRC_LLVM_ADDRESS_ONLY);
}
#endif

// --- Instructions whose operands aren't LLVM's in order ---

// A field's number is part of the op. Every other index stays a value, and so keeps its type.
static void fill_getelementptr(const operation *op) {
  importer *im = op->im;
  LLVMTypeRef element = LLVMGetGEPSourceElementType(op->value);
  set_type(op, MLIRC_LLVM_PROP(elem_type), element);
  set_unless_zero(op, MLIRC_LLVM_PROP(noWrapFlags), LLVMGEPGetNoWrapFlags(op->value));
  mc_add_operands(im, op->draft, "base", op->value, 0, 1);

  index_vec raw = {0};
  bool has_vector = is_vector_kind(type_kind_of(LLVMGetOperand(op->value, 0)));
  for (unsigned i = 1, end = LLVMGetNumOperands(op->value); i < end; i++) {
    LLVMValueRef index = LLVMGetOperand(op->value, i);
    bool is_vector = is_vector_kind(type_kind_of(index));
    int32_t field = MLIRC_LLVM_DYNAMIC_INDEX;
    if (i > 1 && LLVMGetTypeKind(element) == LLVMStructTypeKind) {
      field =
          (int32_t)LLVMConstIntGetZExtValue(is_vector ? LLVMGetAggregateElement(index, 0) : index);
      element = LLVMStructGetTypeAtIndex(element, field);
    } else {
      mc_add_operands(im, op->draft, "dynamicIndices", op->value, i, i + 1);
      has_vector |= is_vector;
      element = i > 1 ? LLVMGetElementType(element) : element;
    }
    vec_push(im->ctx, &raw, field);
  }
  set_indices(op, MLIRC_LLVM_PROP(rawConstantIndices), &raw);

  if (!has_vector && is_vector_kind(type_kind_of(op->value)))
    mc_import_refuse(im, "a 'getelementptr' whose only vector is the number of a field");
  mlirc_attr *range = LLVMIsConstant(op->value) ? mc_get_inrange(&im->probe, op->value) : NULL;
  if (range)
    mlirc_draft_set_attribute(op->draft, MLIRC_LLVM_IN_RANGE, range);
}

// LLVM has a pad's parent last.
static void fill_pad(const operation *op) {
  unsigned parent = LLVMGetNumOperands(op->value) - 1;
  mc_add_operands(op->im, op->draft, "parent", op->value, parent, parent + 1);
  mc_add_operands(op->im, op->draft, "args", op->value, 0, parent);
  op->im->has_funclets = true;
}

// --- The table ---

typedef struct operation_row {
  const char *name;
  void (*set_properties)(const operation *op);
  bool adds_operands; // otherwise they are LLVM's, in order
} operation_row;

// The `flags` column of the binary and cast ops. LLVM gives fast-math flags to more of them.
#define SET_NONE mark_fastmath
#define SET_WRAP set_overflow
#define SET_EXACT set_exact
#define SET_DISJOINT set_disjoint
#define SET_NNEG set_non_negative
#define SET_FASTMATH set_fastmath
#define SET_METADATA NULL
#define PLAIN_ROW(kind, name, opcode, shape, flags, summary)                                       \
  [LLVM##opcode] = {"llvm." name, SET_##flags},
#define PLAIN_ROWS MLIRC_LLVM_BINARY_OPS(PLAIN_ROW) MLIRC_LLVM_CAST_OPS(PLAIN_ROW)

static const operation_row operations[] = {
    PLAIN_ROWS // and then the others:
#if HAS_LLVM_22
        [LLVMPtrToAddr] = {"llvm.ptrtoint", mark_ptrtoaddr},
#endif
    [LLVMFNeg] = {"llvm.fneg", set_fastmath},
    [LLVMICmp] = {"llvm.icmp", set_icmp},
    [LLVMFCmp] = {"llvm.fcmp", set_fcmp},
    [LLVMSelect] = {"llvm.select", set_fastmath},
    [LLVMFreeze] = {"llvm.freeze"},
    [LLVMExtractElement] = {"llvm.extractelement"},
    [LLVMInsertElement] = {"llvm.insertelement"},
    [LLVMShuffleVector] = {"llvm.shufflevector", set_mask},
    [LLVMExtractValue] = {"llvm.extractvalue", set_position},
    [LLVMInsertValue] = {"llvm.insertvalue", set_position},
    [LLVMAlloca] = {"llvm.alloca", set_alloca},
    [LLVMGetElementPtr] = {"llvm.getelementptr", fill_getelementptr, true},
    [LLVMLoad] = {"llvm.load", set_access},
    [LLVMStore] = {"llvm.store", set_access},
    [LLVMFence] = {"llvm.fence", set_fence},
    [LLVMAtomicRMW] = {"llvm.atomicrmw", set_atomicrmw},
    [LLVMAtomicCmpXchg] = {"llvm.cmpxchg", set_cmpxchg},
    [LLVMVAArg] = {"llvm.va_arg"},
    [LLVMLandingPad] = {"llvm.landingpad", set_landingpad},
    [LLVMCleanupPad] = {"llvm.cleanuppad", fill_pad, true},
    [LLVMCatchPad] = {"llvm.catchpad", fill_pad, true},
};

mlirc_op *mc_import_operation(importer *im, mlirc_builder *builder, LLVMValueRef value,
                              LLVMOpcode opcode) {
  if (opcode >= COUNT_OF(operations) || !operations[opcode].name)
    return mc_import_refuse(im, "an instruction that LLVM 22 lacks");
  const operation_row *row = &operations[opcode];
  operation op = {im, value, mlirc_build(builder, row->name)};
  if (!row->adds_operands)
    mc_add_operands(im, op.draft, NULL, value, 0, LLVMGetNumOperands(value));
  if (row->set_properties)
    row->set_properties(&op);
  mc_add_result(im, op.draft, value);
  return mc_finish(im, op.draft);
}
