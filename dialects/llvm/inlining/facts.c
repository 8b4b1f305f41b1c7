// What the inliner must know of each op, and of a function as a whole.
#include "inlining.h"

#include "funclets/tree.h"
#include "types/types.h"

#include <mlirc/interfaces.h>

// --- Calls ---

// Intrinsics whose meaning depends on the frame that they run in, by prefix. Some must also stay in
// the entry block, or mark out regions of blocks.
static const struct {
  const char *prefix;
  bool fixes_blocks;
} frame_intrinsics[] = {
    {"llvm.addressofreturnaddress"},
    {"llvm.call.preallocated."},
    {"llvm.coro."},
    {"llvm.eh.dwarf.cfa"},
    {"llvm.eh.recoverfp"},
    {"llvm.eh.return"},
    {"llvm.eh.sjlj."},
    {"llvm.eh.unwind.init"},
    {"llvm.experimental.convergence.", true},
    {"llvm.experimental.deoptimize"},
    {"llvm.experimental.guard"},
    {"llvm.frameaddress"},
    {"llvm.gcroot", true},
    {"llvm.icall.branch.funnel"},
    {"llvm.localaddress"},
    {"llvm.localescape", true},
    {"llvm.returnaddress"},
    {"llvm.seh.", true},
    {"llvm.sponentry"},
    {"llvm.stackprotector"},
    {"llvm.swift.async."},
    {"llvm.va_start"},
    {"llvm.x86.seh."},
};

static uint32_t facts_of_intrinsic(mlirc_string name) {
  if (!llvm_has_prefix(name, "llvm."))
    return 0;
  if (llvm_has_prefix(name, "llvm.stackrestore"))
    return MLIRC_INLINE_MOVES_STACK;
  for (size_t i = 0; i < COUNT_OF(frame_intrinsics); i++)
    if (llvm_has_prefix(name, frame_intrinsics[i].prefix))
      return MLIRC_INLINE_PINNED | (frame_intrinsics[i].fixes_blocks ? HAS_FIXED_BLOCKS : 0);
  return 0;
}

static bool is_no_unwind(const mlirc_op *op) {
  return op && (mlirc_op_property(op, MLIRC_LLVM_PROP(no_unwind)) ||
                mc_llvm_passes_through(op, "nounwind"));
}

bool mc_llvm_throws_to_caller(mlirc_op *op) {
  return !mlirc_op_has_trait(op, MLIRC_TERMINATOR) && mlirc_op_may_unwind(op) &&
         !is_no_unwind(mlirc_call_target(op));
}

// A second return from setjmp would find the caller's variables changed.
static bool pins_its_caller(const mlirc_op *op) {
  return op &&
         (mc_llvm_passes_through(op, "returns_twice") || mc_llvm_passes_through(op, "noduplicate"));
}

static uint32_t facts_of_call(mlirc_op *call) {
  bool is_pinned =
      mlirc_op_number(call, MLIRC_LLVM_PROP(TailCallKind)) == MLIRC_LLVM_TAIL_CALL_MUST_TAIL ||
      pins_its_caller(call) || pins_its_caller(mlirc_call_target(call));
  return is_pinned ? MLIRC_INLINE_PINNED : facts_of_intrinsic(mc_called_name(call));
}

// --- Other ops ---

static bool is_usual_exception(const mlirc_type *type) {
  mlirc_context *ctx = mlirc_type_context(type);
  mlirc_type *fields[] = {mlirc_llvm_pointer_type(ctx, 0), mlirc_integer_type(ctx, 32)};
  return type == mlirc_llvm_struct_type(ctx, fields, COUNT_OF(fields), false);
}

// Only a function of this dialect has a personality to hand on.
static uint32_t facts_of_pad(const mlirc_op *op, uint32_t facts) {
  bool is_at_home = mlirc_llvm_op_kind(mlirc_op_parent(op)) == MLIRC_LLVM_FUNC;
  return facts | MLIRC_INLINE_PAD | (is_at_home ? 0 : MLIRC_INLINE_PINNED);
}

static uint32_t facts_of_op(mlirc_op *op) {
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_FOREIGN:
    return HAS_FOREIGN_OP;
  case MLIRC_LLVM_ALLOCA:
    return mlirc_op_property(op, MLIRC_LLVM_PROP(inalloca))
               ? MLIRC_INLINE_PINNED | MLIRC_INLINE_MOVES_STACK
               : MLIRC_INLINE_SLOT;
  case MLIRC_LLVM_BLOCKTAG:
    return MLIRC_INLINE_PINNED |
           (llvm_first_instruction(mlirc_op_block(op)) == op ? 0 : HAS_FIXED_BLOCKS);
  case MLIRC_LLVM_RETURN: // anywhere else, its copy would return from the caller
    return mlirc_llvm_op_kind(mlirc_op_parent(op)) == MLIRC_LLVM_FUNC ? 0 : MLIRC_INLINE_PINNED;
  case MLIRC_LLVM_INDIRECTBR:
    return MLIRC_INLINE_PINNED;
  case MLIRC_LLVM_LANDINGPAD:
    return facts_of_pad(op,
                        is_usual_exception(mlirc_op_result_type(op, 0)) ? 0 : HAS_ODD_EXCEPTION);
  case MLIRC_LLVM_RESUME:
    return facts_of_pad(op,
                        is_usual_exception(mlirc_op_operand_type(op, 0)) ? 0 : HAS_ODD_EXCEPTION);
  case MLIRC_LLVM_CLEANUPPAD:
    return facts_of_pad(op, HAS_FUNCLETS);
  case MLIRC_LLVM_CATCHSWITCH:
    return facts_of_pad(op, HAS_FUNCLETS | HAS_CATCHSWITCH |
                                (mlirc_llvm_unwind_dest(op) ? 0 : PAD_UNWINDS_TO_CALLER));
  case MLIRC_LLVM_CLEANUPRET:
    return mlirc_llvm_unwind_dest(op) ? 0 : PAD_UNWINDS_TO_CALLER;
  case MLIRC_LLVM_CALL:
  case MLIRC_LLVM_INVOKE:
    return facts_of_call(op);
  default:
    return facts_of_intrinsic(mc_called_name(op));
  }
}

// --- Functions ---

static bool has_its_bundles(void *function) {
  funclet_tree tree;
  mc_funclet_tree_build(&tree, function);
  bool has_all = tree.well_formed;
  MLIRC_EACH_BLOCK(block, tree.body) {
    const block_home *home = funclet_home(&tree, block);
    MLIRC_EACH_OP(op, block)
      if (home->funclet && mc_wants_bundle(op))
        has_all &= !home->other && funclet_of_bundle(&tree, op) == home->funclet;
  }
  mc_funclet_tree_free(&tree);
  return has_all;
}

static bool can_become_invoke(const mlirc_op *op) {
  mlirc_string name = mc_called_name(op);
  if (mlirc_string_is(name, "llvm.wasm.throw") || mlirc_string_is(name, "llvm.wasm.rethrow"))
    return true;
  return mlirc_llvm_op_kind(op) == MLIRC_LLVM_CALL && !llvm_has_prefix(name, "llvm.");
}

static uint32_t facts_of_function(mlirc_op *function) {
  uint32_t facts = is_no_unwind(function) ? MLIRC_INLINE_NEVER_UNWINDS : 0;
  if (mlirc_op_property(function, MLIRC_LLVM_PROP(optimize_none)) ||
      mc_llvm_passes_through(function, "optnone"))
    facts |= MLIRC_INLINE_UNOPTIMIZED | MLIRC_INLINE_PINNED;
  MLIRC_EACH_BLOCK(block, mlirc_op_region(function, 0)) {
    MLIRC_EACH_OP(op, block) {
      facts |= facts_of_op(op);
      if (mc_llvm_throws_to_caller(op) && !can_become_invoke(op))
        facts |= THROWS_OTHERWISE;
    }
  }
  if ((facts & HAS_FUNCLETS) &&
      !mlirc_protect(mlirc_op_context(function), has_its_bundles, function))
    facts |= LACKS_BUNDLES | MLIRC_INLINE_PINNED;
  return facts;
}

uint32_t mc_llvm_inline_facts(mlirc_op *op) {
  return mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC ? facts_of_function(op) : facts_of_op(op);
}

// --- Sizes ---

// Debug info must not change what is inlined.
size_t mc_llvm_inline_cost(mlirc_op *op) {
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_ALLOCA:
  case MLIRC_LLVM_BR:
  case MLIRC_LLVM_INTR_LIFETIME_START:
  case MLIRC_LLVM_INTR_LIFETIME_END:
    return 0;
  case MLIRC_LLVM_CALL:
  case MLIRC_LLVM_INVOKE:
    return 1 + mlirc_llvm_call_arguments(op).count;
  case MLIRC_LLVM_SWITCH:
    return mlirc_op_successor_count(op);
  default:
    return !mlirc_op_has_trait(op, MLIRC_CONSTANT_LIKE) && !mlirc_llvm_is_debug_record(op);
  }
}

// Needs no data layout. A type with more parts than `*fuel` counts as huge.
static double rough_size(const mlirc_type *type, unsigned *fuel) {
  if (!*fuel)
    return UINT32_MAX;
  --*fuel;
  double size = 0;
  switch (mlirc_llvm_type_kind_of(type)) {
  case MLIRC_LLVM_TYPE_ARRAY:
    return (double)mlirc_llvm_array_length(type) * rough_size(mlirc_llvm_array_element(type), fuel);
  case MLIRC_LLVM_TYPE_VECTOR:
    return (double)mlirc_type_dimension(type, 0) * rough_size(mlirc_type_element(type), fuel);
  case MLIRC_LLVM_TYPE_STRUCT:
    for (size_t i = 0; i < mlirc_llvm_struct_field_count(type) && size < UINT32_MAX; i++)
      size += rough_size(mlirc_llvm_struct_field(type, i), fuel);
    return size;
  case MLIRC_LLVM_TYPE_INTEGER:
    return (double)mlirc_type_width(type) / 8;
  default:
    return 8;
  }
}

uint64_t mc_llvm_stack_size(mlirc_op *op) {
  unsigned fuel = 512;
  double size = 0;
  if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_ALLOCA) {
    mlirc_attr *count = mlirc_value_constant(mlirc_op_operand(op, 0));
    size = rough_size(mlirc_llvm_element_type(op), &fuel);
    if (count && mlirc_attr_kind_of(count) == MLIRC_ATTR_INTEGER)
      size *= (double)mlirc_integer_attr_unsigned(count);
  } else {
    for (size_t i = 0; i < mlirc_block_argument_count(mlirc_llvm_body(op)); i++)
      if (llvm_byval_of(op, i))
        size += 1 + rough_size(mlirc_type_attr_value(llvm_byval_of(op, i)), &fuel);
  }
  return size < UINT32_MAX ? (uint64_t)size : UINT32_MAX;
}
