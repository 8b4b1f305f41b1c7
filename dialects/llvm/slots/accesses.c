// What each op does with the address of a slot, and where in the slot.
//
// An address that a catchpad or llvm.localescape is given escapes, like any that a call gets.
#include "slots/slots.h"

static mlirc_access_kind kind_of(mlirc_op *op, size_t operand) {
  mlirc_access_kind kind;
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_LOAD:
    kind = MLIRC_ACCESS_LOAD;
    break;
  case MLIRC_LLVM_STORE:
    kind = operand ? MLIRC_ACCESS_STORE : MLIRC_ACCESS_ESCAPE;
    break;
  case MLIRC_LLVM_INTR_MEMCPY:
  case MLIRC_LLVM_INTR_MEMCPY_INLINE:
  case MLIRC_LLVM_INTR_MEMMOVE:
  case MLIRC_LLVM_INTR_MEMSET:
  case MLIRC_LLVM_INTR_MEMSET_INLINE:
    kind = operand ? MLIRC_ACCESS_READ : MLIRC_ACCESS_WRITE;
    break;
  case MLIRC_LLVM_GETELEMENTPTR:
    return MLIRC_ACCESS_DERIVE;
  case MLIRC_LLVM_INTR_LIFETIME_START:
    return MLIRC_ACCESS_RESET;
  case MLIRC_LLVM_INTR_LIFETIME_END:
    return MLIRC_ACCESS_HINT;
  case MLIRC_LLVM_INTR_DBG_DECLARE:
    return MLIRC_ACCESS_DECLARE;
  case MLIRC_LLVM_INTR_DBG_VALUE:
    return MLIRC_ACCESS_MENTION;
  default:
    return MLIRC_ACCESS_ESCAPE;
  }
  // One that is volatile or atomic has any effect.
  return mlirc_op_effects(op) == MLIRC_ANY_EFFECT ? MLIRC_ACCESS_ESCAPE : kind;
}

// --- Where ---

// Under an unknown layout, only the members of one element have a place.
static bool locate_address(const mlirc_slot *slot, mlirc_access *access) {
  mlirc_type *type = mlirc_llvm_element_type(access->op);
  const mlirc_llvm_type_layout *element = mc_llvm_slot_type_layout(slot, type);
  bool is_known = layout_of(slot)->is_known;
  if (!element || !has_kind(mlirc_op_result_type(access->op, 0), MLIRC_LLVM_TYPE_POINTER) ||
      (!is_known && !mc_llvm_slot_has_member(slot, type, access->offset)))
    return false;
  int64_t offset = (int64_t)access->offset;
  for (mlirc_llvm_index index = {0}; mlirc_llvm_next_index(access->op, &index);) {
    int64_t number = index.constant;
    if (index.value && !mc_llvm_small_constant(index.value, &number))
      return false;
    if (index.seen == 1) {
      if (number && !is_known)
        return false;
      offset += number * (int64_t)element->size;
      continue;
    }
    if (!mc_llvm_type_is_aggregate(type) || number < 0 ||
        (uint64_t)number >= mlirc_llvm_member_count(type))
      return false;
    offset += (int64_t)mc_llvm_slot_member_offset(slot, type, (size_t)number);
    type = mlirc_llvm_member_type(type, (size_t)number);
  }
  access->offset = (uint64_t)offset;
  return is_known || mc_llvm_slot_type_layout(slot, type)->size;
}

static bool locate_value(const mlirc_slot *slot, mlirc_access *access, mlirc_type *type) {
  const mlirc_llvm_type_layout *value = mc_llvm_slot_type_layout(slot, type);
  access->size = value ? value->store_size : 0;
  return value &&
         (layout_of(slot)->is_known || mc_llvm_slot_has_member(slot, type, access->offset));
}

static bool locate_bytes(const mlirc_slot *slot, mlirc_access *access) {
  mlirc_op *op = access->op;
  mlirc_attr *length = mlirc_op_operand_count(op) > 2
                           ? mlirc_value_constant(mlirc_op_operand(op, 2))
                           : mlirc_op_property(op, MLIRC_LLVM_PROP(len));
  if (!length || mlirc_attr_kind_of(length) != MLIRC_ATTR_INTEGER ||
      mlirc_type_width(mlirc_attr_type(length)) > 64)
    return false;
  access->size = mlirc_integer_attr_unsigned(length);
  return layout_of(slot)->is_known ||
         (access->size <= MAX_SLOT_SIZE && mlirc_type_width(slot->type) == access->size * 8);
}

static bool locate(const mlirc_slot *slot, mlirc_access *access) {
  if (mlirc_llvm_op_kind(slot->op) != MLIRC_LLVM_ALLOCA)
    return false;
  switch (access->kind) {
  case MLIRC_ACCESS_DERIVE:
    return locate_address(slot, access);
  case MLIRC_ACCESS_LOAD:
    return locate_value(slot, access, mlirc_op_result_type(access->op, 0));
  case MLIRC_ACCESS_STORE:
    return locate_value(slot, access, mlirc_op_operand_type(access->op, 0));
  default:
    return locate_bytes(slot, access);
  }
}

// --- Hidden control flow ---

static bool starts_with(mlirc_attr *name, const char *prefix) {
  return !strncmp(mlirc_string_attr_value(name).data, prefix, strlen(prefix));
}

// After a `longjmp` a slot holds what was stored last. So it does under asynchronous SEH, where any
// op between the marks `llvm.seh.*` may lead to a pad.
static bool hides_control_flow(mlirc_op *op) {
  mlirc_attr *name = NULL;
  if (mlirc_llvm_is_call(op)) {
    mlirc_attr *callee = mlirc_llvm_callee(op);
    mlirc_op *function = callee ? mlirc_symbol_lookup(op, callee)
                                : mlirc_llvm_addressed_symbol(mlirc_op_operand(op, 0));
    if (mc_llvm_passes_through(op, "returns_twice") ||
        (function && mc_llvm_passes_through(function, "returns_twice")))
      return true;
    name = callee ? mlirc_symbol_ref_name(callee, 0) : NULL;
  } else if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_CALL_INTRINSIC) {
    name = mlirc_op_property(op, MLIRC_LLVM_PROP(intrin));
  }
  return name && (starts_with(name, "llvm.seh.") || starts_with(name, "llvm.eh.sjlj.setjmp"));
}

const mlirc_access_methods mc_llvm_access_methods = {.kind = kind_of,
                                                     .locate = locate,
                                                     .rewrite = mc_llvm_rewrite_access,
                                                     .build_record = mc_llvm_build_value_record,
                                                     .hides_control_flow = hides_control_flow};
