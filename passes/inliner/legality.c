// Whether inlining a call keeps the program's meaning, and leaves IR that is valid.
#include "inliner.h"

// Both keep well inside what the parser and the importer accept.
enum { MAX_REGION_DEPTH = 128, MAX_LOCATION_DEPTH = 64 };

static bool passes_what_callee_takes(mlirc_op *call, const mlirc_block *entry) {
  mlirc_range arguments = mlirc_call_arguments(call);
  if (arguments.count != mlirc_block_argument_count(entry))
    return false;
  for (size_t i = 0; i < arguments.count; i++) {
    mlirc_value *argument = mlirc_op_operand(call, arguments.first + i);
    // Unreachable code may pass a call its own result.
    if (mlirc_value_op(argument) == call ||
        mlirc_value_type(argument) != mlirc_value_type(mlirc_block_argument(entry, i)))
      return false;
  }
  return true;
}

static bool gives_what_callee_returns(const mlirc_op *call, mlirc_op *callee) {
  MLIRC_EACH_BLOCK(block, mlirc_op_region(callee, 0)) {
    mlirc_op *last = mlirc_block_last_op(block);
    if (!mlirc_callable_is_return(callee, last))
      continue;
    if (mlirc_op_operand_count(last) != mlirc_op_result_count(call))
      return false;
    for (size_t i = 0; i < mlirc_op_result_count(call); i++)
      if (mlirc_op_operand_type(last, i) != mlirc_op_result_type(call, i))
        return false;
  }
  return true;
}

// --- Blocks ---

bool mc_is_straight_line(const inline_site *site) {
  return site->callee->return_count && !mlirc_block_next(entry_of(site->shown.callee)) &&
         !mlirc_op_successor_count(site->shown.call);
}

static bool can_build_jumps(const mlirc_inline_site *site) {
  const mlirc_implementation *branch =
      mlirc_op_implementation(mlirc_block_last_op(entry_of(site->callee)), &mlirc_branch_interface);
  return inlining_methods_of(site->call)->build_jump ||
         (branch && ((const mlirc_branch_methods *)branch->methods)->build_jump);
}

static bool has_room_for_blocks(const inline_site *site) {
  mlirc_op *call = site->shown.call;
  mlirc_op *parent = mlirc_op_parent(call);
  if (mlirc_op_has_trait(call, MLIRC_TERMINATOR) &&
      !(mlirc_op_successor_count(call) && inlining_methods_of(call)->connect))
    return false;
  if (mc_is_straight_line(site))
    return true;
  if (parent != site->shown.caller &&
      (site->callee->has_other_exit || !mlirc_op_implementation(parent, &mlirc_inlining_interface)))
    return false;
  if (mlirc_op_has_trait(parent, MLIRC_SINGLE_BLOCK))
    return inlining_methods_of(parent)->build_wrapper && !mlirc_op_successor_count(call);
  return !mlirc_op_has_trait(parent, MLIRC_GRAPH_REGIONS) &&
         !mlirc_op_has_trait(parent, MLIRC_NO_TERMINATOR) && can_build_jumps(&site->shown);
}

// --- The stack and exceptions ---

static bool mixes(const mlirc_inline_site *site, uint32_t one, uint32_t other) {
  uint32_t both = site->caller_facts | site->callee_facts;
  return ((site->callee_facts & one) && (both & other)) ||
         ((site->callee_facts & other) && (both & one));
}

// An exception would skip the restoring of the stack, and a funclet can't move it at all.
static bool frames_can_merge(const mlirc_inline_site *site) {
  if ((site->callee_facts & MLIRC_INLINE_MOVES_STACK) &&
      !inlining_methods_of(site->call)->build_stack_save)
    return false;
  if (site->never_unwinds && (site->callee_facts & MLIRC_INLINE_STRUCTURED_EH))
    return false;
  return !mixes(site, MLIRC_INLINE_MOVES_STACK, MLIRC_INLINE_PAD | MLIRC_INLINE_STRUCTURED_EH) &&
         !mixes(site, MLIRC_INLINE_PAD, MLIRC_INLINE_STRUCTURED_EH);
}

// --- The ops around the call ---

static bool allows(mlirc_op *op, const mlirc_inline_site *site) {
  bool is_allowed = true;
  ASK(is_allowed, op, allows, op, site);
  return is_allowed;
}

// Any other op may run its region on several threads at once, which can't share a slot.
static bool lets_slots_out(const mlirc_op *op) {
  return mlirc_op_has_region_flow(op) || mlirc_op_implementation(op, &mlirc_inlining_interface);
}

static bool surroundings_allow(const inline_site *site) {
  const mlirc_inline_site *shown = &site->shown;
  bool needs_slots = (shown->callee_facts & MLIRC_INLINE_SLOT) || site->callee->stack_size;
  size_t depth = site->callee->region_depth;
  for (mlirc_op *op = mlirc_op_parent(shown->call); op != shown->caller; op = mlirc_op_parent(op))
    if (++depth > MAX_REGION_DEPTH || (shown->callee_facts & MLIRC_INLINE_PAD) ||
        (needs_slots && !lets_slots_out(op)) || !allows(op, shown))
      return false;
  return true;
}

// A function with debug info needs a line for each call in it.
static bool can_be_located(const inline_site *site) {
  pointer_map known = {0};
  size_t depth = mc_location_depth(&known, site->location);
  mc_map_free(mlirc_attr_context(site->location), &known);
  return site->callee->location_depth + depth < MAX_LOCATION_DEPTH &&
         (mlirc_location_find_file(site->location) || !mc_debug_scope_of(site->shown.caller));
}

bool mc_can_inline(const inline_site *site) {
  const mlirc_inline_site *shown = &site->shown;
  return !(shown->callee_facts & MLIRC_INLINE_PINNED) &&
         mlirc_callable_body(shown->callee) == mlirc_op_region(shown->callee, 0) &&
         passes_what_callee_takes(shown->call, entry_of(shown->callee)) &&
         has_room_for_blocks(site) && frames_can_merge(shown) && surroundings_allow(site) &&
         can_be_located(site) && allows(shown->call, shown) && allows(shown->caller, shown) &&
         allows(shown->callee, shown) && gives_what_callee_returns(shown->call, shown->callee);
}
