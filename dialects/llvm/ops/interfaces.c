// What general passes may ask of the dialect's ops. Each answer comes from the op alone, so that
// functions can be asked on separate threads.
#include "ops/interfaces.h"
#include "ops/simplify.h"

#include "check/exportable.h"
#include "funclets/calls.h"
#include "funclets/pads.h"
#include "inlining/inlining.h"

#include <mlirc/llvm_builder.h>

// --- Calls and functions ---

static mlirc_attr *callee_of(mlirc_op *call) { return mlirc_llvm_callee(call); }

static mlirc_range arguments_of(mlirc_op *call) { return mlirc_llvm_call_arguments(call); }

static bool needs_results(mlirc_op *call) {
  return mlirc_op_number(call, MLIRC_LLVM_PROP(TailCallKind)) == MLIRC_LLVM_TAIL_CALL_MUST_TAIL;
}

static bool allows_interposition(mlirc_op *op) {
  mlirc_attr *flags = mlirc_op_property(op, MLIRC_LLVM_PROP(flags));
  for (size_t i = 0; i < mlirc_array_count(flags); i++) {
    mlirc_attr *flag = mlirc_array_element(flags, i);
    mlirc_attr *value = mlirc_attr_field(flag, "value").attr;
    if (mlirc_string_is(mlirc_string_attr_value(mlirc_attr_field(flag, "key").attr),
                        "SemanticInterposition"))
      return mlirc_attr_kind_of(value) == MLIRC_ATTR_INTEGER && mlirc_integer_attr_unsigned(value);
  }
  return false;
}

static bool is_dso_local(const mlirc_op *function) {
  mlirc_llvm_linkage linkage = mlirc_llvm_symbol_linkage(function);
  return linkage == MLIRC_LLVM_LINKAGE_INTERNAL || linkage == MLIRC_LLVM_LINKAGE_PRIVATE ||
         mlirc_op_property(function, MLIRC_LLVM_PROP(dso_local)) ||
         mlirc_op_number(function, MLIRC_LLVM_PROP(visibility_)) != MLIRC_LLVM_VISIBILITY_DEFAULT;
}

// The `_odr` linkages and `available_externally` promise that any other copy does the same. A naked
// function's assembly finds its arguments where the call put them.
static mlirc_region *body_of(mlirc_op *function) {
  uint64_t linkage = mlirc_llvm_symbol_linkage(function);
  bool may_be_replaced = linkage == MLIRC_LLVM_LINKAGE_WEAK ||
                         linkage == MLIRC_LLVM_LINKAGE_LINKONCE ||
                         linkage == MLIRC_LLVM_LINKAGE_EXTERN_WEAK ||
                         (!is_dso_local(function) && mlirc_symbol_may_be_interposed(function));
  return may_be_replaced || mc_llvm_passes_through(function, "naked")
             ? NULL
             : mlirc_op_region(function, 0);
}

static bool has_copies(mlirc_op *function) {
  mlirc_llvm_linkage linkage = mlirc_llvm_symbol_linkage(function);
  return linkage == MLIRC_LLVM_LINKAGE_LINKONCE_ODR || linkage == MLIRC_LLVM_LINKAGE_WEAK_ODR ||
         linkage == MLIRC_LLVM_LINKAGE_AVAILABLE_EXTERNALLY;
}

static bool is_return(mlirc_op *function, mlirc_op *terminator) {
  (void)function;
  return mlirc_llvm_op_kind(terminator) == MLIRC_LLVM_RETURN;
}

// --- Symbols ---

// The linker goes by linkage, so `sym_visibility` counts only where nothing is defined.
static bool is_discardable(mlirc_op *symbol, bool is_hidden) {
  if (mlirc_llvm_has_dll_storage(symbol, "export"))
    return false;
  switch (mlirc_llvm_symbol_linkage(symbol)) {
  case MLIRC_LLVM_LINKAGE_PRIVATE:
  case MLIRC_LLVM_LINKAGE_INTERNAL:
  case MLIRC_LLVM_LINKAGE_LINKONCE:
  case MLIRC_LLVM_LINKAGE_LINKONCE_ODR:
  case MLIRC_LLVM_LINKAGE_AVAILABLE_EXTERNALLY:
    return true;
  default:
    return is_hidden && mlirc_llvm_is_declaration(symbol);
  }
}

static mlirc_attr *comdat_of(mlirc_op *symbol) {
  return mlirc_op_property(symbol, MLIRC_LLVM_PROP(comdat));
}

// --- Branches ---
//
// An indirectbr is none: its edges can't be retargeted, since an address picks the block.

static size_t taken_case(mlirc_op *op, mlirc_attr *value) {
  for (size_t i = 1; i < mlirc_op_successor_count(op); i++) {
    mlirc_attr *candidate = mlirc_llvm_case_value(op, i - 1);
    if (!candidate)
      return MLIRC_NO_INDEX;
    if (candidate == value)
      return i;
  }
  return 0;
}

static size_t taken_successor(mlirc_op *op, mlirc_attr *const *constants) {
  if (mlirc_op_successor_count(op) == 1)
    return 0;
  mlirc_attr *value = constants ? constants[0] : NULL;
  if (!value || mlirc_attr_kind_of(value) != MLIRC_ATTR_INTEGER ||
      mlirc_attr_type(value) != mlirc_op_operand_type(op, 0))
    return MLIRC_NO_INDEX;
  if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_SWITCH)
    return taken_case(op, value);
  return mlirc_integer_attr_unsigned(value) ? 0 : 1;
}

mlirc_op *mc_llvm_build_jump(mlirc_builder *builder, mlirc_block *block,
                             mlirc_value *const *arguments, size_t count) {
  return mlirc_llvm_build_br(builder, (mlirc_llvm_jump){block, {arguments, count}});
}

static bool describes_loop(mlirc_op *op) {
  return mlirc_op_property(op, MLIRC_LLVM_PROP(loop_annotation));
}

// --- Unwinding ---

// An invoke counts even if it is `no_unwind`: under SEH its edge also catches hardware faults.
static bool may_unwind(mlirc_op *op) {
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_CALL:
  case MLIRC_LLVM_CALL_INTRINSIC:
    return !mlirc_op_property(op, MLIRC_LLVM_PROP(no_unwind)) &&
           !mc_llvm_passes_through(op, "nounwind") && mc_bundle_need(op) != BUNDLE_UNNEEDED;
  case MLIRC_LLVM_INVOKE:
  case MLIRC_LLVM_RESUME:
  case MLIRC_LLVM_CATCHSWITCH:
  case MLIRC_LLVM_CLEANUPRET:
  case MLIRC_LLVM_INTR_CORO_RESUME:
    return true;
  default:
    return false;
  }
}

// The exception is still in flight on the way from a catchswitch to its handlers.
static bool is_unwind_edge(mlirc_op *op, size_t successor) {
  return mlirc_llvm_op_kind(op) == MLIRC_LLVM_CATCHSWITCH ||
         (mlirc_llvm_unwind_dest(op) && successor + 1 == mlirc_op_successor_count(op));
}

// --- Effects on an operand ---

static mlirc_effects effects_on(mlirc_op *op, size_t operand) {
  if (mlirc_op_property(op, MLIRC_LLVM_PROP(volatile_)) ||
      mlirc_op_number(op, MLIRC_LLVM_PROP(isVolatile)))
    return MLIRC_ANY_EFFECT;
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_LOAD:
    return MLIRC_READS;
  case MLIRC_LLVM_STORE:
    return operand == 1 ? MLIRC_WRITES : MLIRC_ANY_EFFECT;
  case MLIRC_LLVM_ATOMICRMW:
  case MLIRC_LLVM_CMPXCHG:
    return operand == 0 ? MLIRC_WRITES : MLIRC_ANY_EFFECT;
  case MLIRC_LLVM_INTR_MEMCPY:
  case MLIRC_LLVM_INTR_MEMCPY_INLINE:
  case MLIRC_LLVM_INTR_MEMMOVE:
    return operand == 0 ? MLIRC_WRITES : operand == 1 ? MLIRC_READS : MLIRC_NO_EFFECT;
  case MLIRC_LLVM_INTR_MEMSET:
  case MLIRC_LLVM_INTR_MEMSET_INLINE:
  case MLIRC_LLVM_INTR_LIFETIME_START: // each leaves the memory undefined
  case MLIRC_LLVM_INTR_LIFETIME_END:
    return operand == 0 ? MLIRC_WRITES : MLIRC_NO_EFFECT;
  case MLIRC_LLVM_INTR_DBG_DECLARE:
  case MLIRC_LLVM_INTR_DBG_VALUE:
    return MLIRC_NO_EFFECT;
  default:
    return MLIRC_ANY_EFFECT;
  }
}

// --- The tables ---

static const mlirc_call_methods call = {.callee = callee_of,
                                        .arguments = arguments_of,
                                        .needs_results = needs_results,
                                        .misfits_callee = mc_llvm_misfits_callee,
                                        .hide_callee = mc_llvm_hide_callee};
static const mlirc_callable_methods callable = {
    .body = body_of, .is_return = is_return, .has_copies = has_copies};
static const mlirc_symbol_methods symbol = {.is_discardable = is_discardable, .group = comdat_of};
static const mlirc_symbol_methods module_flags = {.allows_interposition = allows_interposition};
static const mlirc_branch_methods branch = {.taken_successor = taken_successor,
                                            .build_jump = mc_llvm_build_jump,
                                            .describes_loop = describes_loop};
static const mlirc_unwind_methods unwind = {.may_unwind = may_unwind,
                                            .is_unwind_edge = is_unwind_edge};
static const mlirc_unwind_methods pad = {
    .may_unwind = may_unwind, .is_unwind_edge = is_unwind_edge, .is_pad = true};
static const mlirc_operand_effect_methods operand_effect = {.effects_on = effects_on};
static const mlirc_constant_methods constant = {.build = mc_llvm_build_folded};

const mlirc_implementation mc_llvm_dialect_interfaces[] = {
    {&mlirc_unwind_interface, &unwind},
    {&mlirc_inlining_interface, &mc_llvm_inlining},
    {&mlirc_operand_effect_interface, &operand_effect},
    {&mlirc_access_interface, &mc_llvm_access_methods},
    {&mlirc_slot_interface, &mc_llvm_slot_methods},
    {&mlirc_split_interface, &mc_llvm_split_methods},
    {&mlirc_speculation_interface, &mc_llvm_speculation_methods},
    {&mlirc_constant_interface, &constant},
    {&mlirc_canonical_interface, &mc_llvm_canonical},
    {0}};
const mlirc_implementation mc_llvm_call_interfaces[] = {{&mlirc_call_interface, &call}, {0}};
const mlirc_implementation mc_llvm_function_interfaces[] = {
    {&mlirc_callable_interface, &callable}, {&mlirc_symbol_interface, &symbol}, {0}};
const mlirc_implementation mc_llvm_symbol_interfaces[] = {{&mlirc_symbol_interface, &symbol}, {0}};
const mlirc_implementation mc_llvm_flags_interfaces[] = {{&mlirc_symbol_interface, &module_flags},
                                                         {0}};
const mlirc_implementation mc_llvm_branch_interfaces[] = {{&mlirc_branch_interface, &branch}, {0}};
const mlirc_implementation mc_llvm_pad_interfaces[] = {{&mlirc_unwind_interface, &pad}, {0}};
