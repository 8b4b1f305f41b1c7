// An llvm.alloca as a slot: its type, its members and its pieces.
#include "slots/slots.h"

#include <mlirc/llvm_translation.h>

enum { MAX_SLOT_DEPTH = 64 };

bool mc_llvm_small_constant(mlirc_value *value, int64_t *number) {
  mlirc_attr *constant = mlirc_value_constant(value);
  if (!constant || mlirc_attr_kind_of(constant) != MLIRC_ATTR_INTEGER ||
      mlirc_type_width(mlirc_attr_type(constant)) > 64)
    return false;
  *number = mlirc_integer_attr_signed(constant);
  return *number >= -MAX_SLOT_SIZE && *number <= MAX_SLOT_SIZE;
}

// A `swifterror` slot names a register, and an `inalloca` one is a callee's arguments.
static bool describe(mlirc_slot *slot) {
  mlirc_op *op = slot->op;
  int64_t count;
  if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_ALLOCA ||
      mlirc_op_property(op, MLIRC_LLVM_PROP(inalloca)) ||
      mlirc_op_attribute(op, MLIRC_LLVM_SWIFT_ERROR) ||
      !mc_llvm_small_constant(mlirc_op_operand(op, 0), &count) || count < 1)
    return false;
  mlirc_type *element = mlirc_llvm_element_type(op);
  slot->type = count == 1 ? element : mlirc_llvm_array_type(element, (uint64_t)count);
  slot->has_members = slot->type && mc_llvm_type_is_aggregate(slot->type);
  return slot->type;
}

// Not poison, which would spread to the other bits when a bit-field is set.
mlirc_value *mc_llvm_build_undef(mlirc_builder *builder, mlirc_type *type) {
  return finish(build_typed(builder, "llvm.mlir.undef", type));
}

const mlirc_slot_methods mc_llvm_slot_methods = {.describe = describe,
                                                 .build_undefined = mc_llvm_build_undef};

// --- Sizes ---

static slot_layout *find_layout(mlirc_op *op) {
  mlirc_context *ctx = mlirc_op_context(op);
  slot_layout *state = mlirc_alloc(ctx, sizeof *state);
  if (!state)
    return NULL;
  while (mlirc_op_parent(op) && !mlirc_op_has_trait(op, MLIRC_SYMBOL_TABLE))
    op = mlirc_op_parent(op);
  state->layout = mlirc_llvm_layout_of_module(op);
  state->is_known = mlirc_llvm_layout_is_known(state->layout);
  if (state->layout && !state->is_known) {
    mlirc_llvm_layout_destroy(state->layout);
    state->layout = mlirc_llvm_layout_of_string(ctx, mlirc_string_of("e"));
  }
  return state;
}

static bool release(mlirc_context *ctx, void *state) {
  mlirc_llvm_layout *layout = ((slot_layout *)state)->layout;
  bool succeeded = layout;
  mlirc_llvm_layout_destroy(layout);
  mlirc_free(ctx, state, sizeof(slot_layout));
  return succeeded;
}

const mlirc_llvm_type_layout *mc_llvm_slot_type_layout(const mlirc_slot *slot, mlirc_type *type) {
  const mlirc_llvm_type_layout *found = mlirc_llvm_layout_of_type(layout_of(slot)->layout, type);
  return found && found->size <= MAX_SLOT_SIZE && found->depth <= MAX_SLOT_DEPTH ? found : NULL;
}

static bool measure(mlirc_slot *slot) {
  if (!*slot->state)
    *slot->state = find_layout(slot->op);
  const mlirc_llvm_type_layout *whole =
      *slot->state ? mc_llvm_slot_type_layout(slot, slot->type) : NULL;
  slot->size = whole ? whole->size : 0;
  return whole;
}

// --- Members ---

uint64_t mc_llvm_slot_member_offset(const mlirc_slot *slot, mlirc_type *type, size_t index) {
  if (mc_llvm_type_is(type, MLIRC_LLVM_TYPE_STRUCT))
    return mc_llvm_slot_type_layout(slot, type)->offsets[index];
  return index * mc_llvm_slot_type_layout(slot, mlirc_llvm_array_element(type))->size;
}

// A byte in a value, and how many bytes of the value or of the padding after it start there.
typedef struct place {
  mlirc_type *type;
  uint64_t offset;
  uint64_t rest;
} place;

// Goes to the member that holds the byte. False in a scalar or in padding.
static bool enter_member(const mlirc_slot *slot, place *at) {
  if (!mc_llvm_type_is_aggregate(at->type) ||
      at->offset >= mc_llvm_slot_type_layout(slot, at->type)->size)
    return false;
  size_t count = (size_t)mlirc_llvm_member_count(at->type);
  size_t index = 0;
  for (size_t end = count; end - index > 1;) {
    size_t middle = index + (end - index) / 2;
    *(mc_llvm_slot_member_offset(slot, at->type, middle) <= at->offset ? &index : &end) = middle;
  }
  if (index + 1 < count)
    at->rest = mc_llvm_slot_member_offset(slot, at->type, index + 1) - at->offset;
  at->offset -= mc_llvm_slot_member_offset(slot, at->type, index);
  at->type = mlirc_llvm_member_type(at->type, index);
  return true;
}

static mlirc_type *scalar_at(const mlirc_slot *slot, mlirc_type *type, uint64_t offset,
                             uint64_t *size) {
  place at = {type, offset, mc_llvm_slot_type_layout(slot, type)->size - offset};
  while (enter_member(slot, &at)) {
  }
  uint64_t stored = mc_llvm_slot_type_layout(slot, at.type)->store_size;
  *size = at.offset < stored ? stored - at.offset : at.rest;
  return stored && !at.offset ? at.type : NULL;
}

// An empty member may or may not have the address of the next.
bool mc_llvm_slot_has_member(const mlirc_slot *slot, mlirc_type *type, uint64_t offset) {
  place at = {slot->type, offset};
  unsigned width = mlirc_type_width(type);
  do {
    if (!at.offset &&
        (at.type == type || (width && width % 8 == 0 && width == mlirc_type_width(at.type))))
      return mc_llvm_slot_type_layout(slot, type)->size;
  } while (enter_member(slot, &at));
  return false;
}

// --- Pieces ---

// The bits of a vector of pointers, or of one of odd lanes, are left alone.
static bool has_plain_bits(const mlirc_slot *slot, mlirc_type *type) {
  const slot_layout *state = layout_of(slot);
  switch (mlirc_llvm_type_kind_of(type)) {
  case MLIRC_LLVM_TYPE_INTEGER:
  case MLIRC_LLVM_TYPE_FLOAT:
    return true;
  case MLIRC_LLVM_TYPE_POINTER:
    return mlirc_data_layout_pointer(mlirc_llvm_layout_data(state->layout),
                                     mlirc_llvm_pointer_address_space(type))
        .is_integral;
  case MLIRC_LLVM_TYPE_VECTOR: {
    unsigned width = mlirc_type_width(mlirc_type_element(type));
    return width && width % 8 == 0;
  }
  default:
    return false;
  }
}

static mlirc_type *common_type(const mlirc_slot *slot, mlirc_type *wanted, uint64_t size) {
  enum { MAX_INTEGER_SIZE = 256 };
  if (size > MAX_INTEGER_SIZE || (wanted && !has_plain_bits(slot, wanted)))
    return NULL;
  if (wanted && mc_llvm_slot_type_layout(slot, wanted)->bits == size * 8)
    return wanted;
  return mlirc_integer_type(mlirc_op_context(slot->op), (unsigned)size * 8);
}

static mlirc_value *build_piece(mlirc_builder *builder, const mlirc_slot *slot, mlirc_type *type) {
  mlirc_value *count = mlirc_op_operand(slot->op, 0);
  int64_t number = 0;
  if (!mc_llvm_small_constant(count, &number) || number != 1)
    count = NULL;
  mlirc_value *address = mlirc_llvm_build_alloca(builder, type, count);
  if (address)
    mlirc_value_set_type(address, mlirc_op_result_type(slot->op, 0));
  return address;
}

const mlirc_split_methods mc_llvm_split_methods = {.measure = measure,
                                                   .build_piece = build_piece,
                                                   .scalar_at = scalar_at,
                                                   .common_type = common_type,
                                                   .release = release};
