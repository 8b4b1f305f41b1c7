// The export check's rules for the ops in a function or an initializer.
#include "bits.h"
#include "checker.h"

#include <mlirc/llvm_check.h>

// --- Casts and values ---

static bool has_same_shape(mlirc_type *left, mlirc_type *right) {
  if (!mc_llvm_type_is_vector(left) || !mc_llvm_type_is_vector(right))
    return mc_llvm_type_is_vector(left) == mc_llvm_type_is_vector(right);
  return mlirc_llvm_member_count(left) == mlirc_llvm_member_count(right) &&
         mlirc_llvm_is_scalable_vector(left) == mlirc_llvm_is_scalable_vector(right);
}

static uint64_t scalar_width(mlirc_type *type) {
  return mc_llvm_primitive_width(mc_llvm_scalar_type(type));
}

static unsigned space_of(mlirc_type *pointers) {
  return mlirc_llvm_pointer_address_space(mc_llvm_scalar_type(pointers));
}

// Returns what is wrong with a bitcast, or NULL.
static const char *bitcast_fault(mlirc_type *from, mlirc_type *to) {
  if (mc_llvm_type_is(mc_llvm_scalar_type(from), MLIRC_LLVM_TYPE_POINTER))
    return has_same_shape(from, to) ? NULL : "their shapes differ";
  // A tile converts to and from a vector of its size.
  enum { TILE_BITS = 8192 };
  uint64_t from_bits =
      mc_llvm_type_is(from, MLIRC_LLVM_TYPE_X86_AMX) ? TILE_BITS : mc_llvm_primitive_width(from);
  uint64_t to_bits =
      mc_llvm_type_is(to, MLIRC_LLVM_TYPE_X86_AMX) ? TILE_BITS : mc_llvm_primitive_width(to);
  bool is_same_size = from_bits && from_bits == to_bits &&
                      mlirc_llvm_is_scalable_vector(from) == mlirc_llvm_is_scalable_vector(to);
  return is_same_size ? NULL : "their sizes differ";
}

static const char *cast_fault(mlirc_llvm_kind kind, mlirc_type *from, mlirc_type *to) {
  if (kind == MLIRC_LLVM_BITCAST)
    return bitcast_fault(from, to);
  if (!has_same_shape(from, to))
    return "their shapes differ";
  switch (kind) {
  case MLIRC_LLVM_TRUNC:
  case MLIRC_LLVM_FPTRUNC:
    return scalar_width(to) < scalar_width(from) ? NULL : "the result must be narrower";
  case MLIRC_LLVM_FPEXT:
    return scalar_width(to) > scalar_width(from) ? NULL : "the result must be wider";
  default:
    return NULL;
  }
}

// A cast to the same type is no instruction at all.
static bool check_cast(mlirc_op *op, mlirc_llvm_kind kind) {
  mlirc_type *from = mlirc_op_operand_type(op, 0);
  mlirc_type *to = mlirc_op_result_type(op, 0);
  const char *fault = from == to ? NULL : cast_fault(kind, from, to);
  return !fault || mlirc_op_error(op, "can't cast %s to %s: %s", mlirc_type_text(from),
                                  mlirc_type_text(to), fault);
}

static bool check_select(mlirc_op *op) {
  mlirc_type *condition = mlirc_op_operand_type(op, 0);
  return !mc_llvm_type_is_vector(condition) ||
         has_same_shape(condition, mlirc_op_result_type(op, 0)) ||
         mlirc_op_error(op, "needs one condition, or one for each lane of its result");
}

static bool check_shuffle(mlirc_op *op) {
  mlirc_type *input = mlirc_op_operand_type(op, 0);
  mlirc_type *result = mlirc_op_result_type(op, 0);
  mlirc_attr *mask = mlirc_op_property(op, MLIRC_LLVM_PROP(mask));
  size_t count = mlirc_dense_array_count(mask);
  for (size_t i = 0; i < count; i++) {
    int64_t lane = mlirc_dense_array_integer(mask, i);
    if (lane < -1 || lane >= 2 * (int64_t)mlirc_llvm_member_count(input))
      return mlirc_op_error(op, "picks lane %" PRId64 ", which its operands don't have", lane);
  }
  return (mlirc_llvm_member_count(result) == count &&
          mlirc_type_element(result) == mlirc_type_element(input) &&
          mlirc_llvm_is_scalable_vector(result) == mlirc_llvm_is_scalable_vector(input)) ||
         mlirc_op_error(op, "must give one of its operands' lanes for each entry of its mask");
}

// An insertion into a constant spells out each aggregate on its way.
static bool check_position(mlirc_op *op) {
  mlirc_attr *position = mlirc_llvm_member_position(op);
  mlirc_type *type = mlirc_op_operand_type(op, 0);
  uint64_t limit =
      mlirc_llvm_op_kind(op) == MLIRC_LLVM_INSERTVALUE ? MAX_EXPANDED_ELEMENTS : UINT32_MAX;
  for (size_t i = 0; i < mlirc_dense_array_count(position); i++) {
    if (mlirc_llvm_member_count(type) > limit)
      return mlirc_op_error(op, "indexes an array of more than %" PRIu64 " elements", limit);
    type = mlirc_llvm_member_type(type, (size_t)mlirc_dense_array_integer(position, i));
  }
  return true;
}

// --- Memory ---

static bool check_alloca(checker *check, mlirc_op *op) {
  mlirc_type *type = mlirc_llvm_element_type(op);
  const type_facts *facts = mc_check_sized_type(check, op, type);
  if (!facts)
    return false;
  if (facts->is_not_local)
    return mlirc_op_error(op, "can't put %s on the stack", mlirc_type_text(type));
  bool is_swift_error = mlirc_op_attribute(op, MLIRC_LLVM_SWIFT_ERROR) != NULL;
  if (is_swift_error || mlirc_op_property(op, MLIRC_LLVM_PROP(inalloca)) ||
      space_of(mlirc_op_result_type(op, 0)) != check->stack_space)
    note_unusual(check, op);
  return !is_swift_error || mc_check_swift_error_alloca(check, op);
}

// The result is a vector if the base or an index is, and all those vectors have one shape.
static bool check_getelementptr(checker *check, mlirc_op *op) {
  mlirc_type *element = mlirc_llvm_element_type(op);
  const type_facts *facts = mc_check_sized_type(check, op, element);
  if (!facts)
    return false;
  if (facts->is_scalable && mc_llvm_type_is(element, MLIRC_LLVM_TYPE_STRUCT))
    return mlirc_op_error(op, "can't index a struct that holds a scalable vector");
  mlirc_type *result = mlirc_op_result_type(op, 0);
  if (space_of(result) != space_of(mlirc_op_operand_type(op, 0)))
    return mlirc_op_error(op, "can't change the address space; use llvm.addrspacecast");
  bool has_vector = false;
  bool agrees = true;
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++) {
    mlirc_type *operand = mlirc_op_operand_type(op, i);
    has_vector |= mc_llvm_type_is_vector(operand);
    agrees &= !mc_llvm_type_is_vector(operand) || has_same_shape(operand, result);
  }
  return (agrees && has_vector == mc_llvm_type_is_vector(result)) ||
         mlirc_op_error(op, "must give one pointer for each lane of its base and indices");
}

static bool check_atomic_size(mlirc_op *op, mlirc_type *type) {
  uint64_t bits = mc_llvm_primitive_width(type);
  return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_POINTER) || (bits >= 8 && is_power_of_two(bits)) ||
         mlirc_op_error(op, "can't access %s atomically: its size must be a power of two bytes",
                        mlirc_type_text(type));
}

// An atomic access that states no alignment gets its size, which for a pointer is the target's.
static bool check_alignment_is_known(const checker *check, mlirc_op *op) {
  if (!check->has_unknown_target)
    return true;
  mlirc_llvm_access access = mlirc_llvm_access_of(op);
  return access.alignment || access.ordering == MLIRC_LLVM_ORDERING_NOT_ATOMIC ||
         !mc_llvm_type_is(access.type, MLIRC_LLVM_TYPE_POINTER) ||
         mlirc_op_error(op, "needs an 'alignment', or its module an 'llvm.data_layout': the size "
                            "of this target's pointers is unknown");
}

static bool check_memory_op(checker *check, mlirc_op *op, mlirc_llvm_kind kind) {
  if (kind == MLIRC_LLVM_GETELEMENTPTR)
    return check_getelementptr(check, op);
  uint64_t alignment = mlirc_op_number(op, MLIRC_LLVM_PROP(alignment));
  if (alignment == MLIRC_LLVM_MAX_ALIGNMENT)
    note_unusual(check, op);
  if (!mc_check_alignment(op, alignment) || !check_alignment_is_known(check, op) ||
      !mc_check_tbaa(check, op))
    return false;
  switch (kind) {
  case MLIRC_LLVM_ALLOCA:
    return check_alloca(check, op);
  case MLIRC_LLVM_LOAD:
  case MLIRC_LLVM_VA_ARG:
    return mc_check_sized_type(check, op, mlirc_op_result_type(op, 0)) != NULL;
  case MLIRC_LLVM_STORE:
    return mc_check_sized_type(check, op, mlirc_op_operand_type(op, 0)) != NULL;
  case MLIRC_LLVM_ATOMICRMW:
  case MLIRC_LLVM_CMPXCHG:
    return check_atomic_size(op, mlirc_op_operand_type(op, 1));
  default:
    return true;
  }
}

// --- Control flow ---

static bool check_switch(checker *check, mlirc_op *op) {
  mlirc_attr *cases = mlirc_op_property(op, MLIRC_LLVM_PROP(case_values));
  mc_map_clear(check->ctx, &check->seen);
  for (size_t i = 0; i + 1 < mlirc_op_successor_count(op); i++) {
    mlirc_attr *value = mlirc_dense_elements_get(cases, i);
    if (!mc_map_add(check->ctx, &check->seen, value))
      return mlirc_op_error(op, "has two cases for %s", mlirc_attr_text(value));
  }
  return true;
}

// These edges can't be given a block of their own, and a phi has one value for each predecessor.
static bool check_repeated_edges(checker *check, mlirc_op *op) {
  mc_map_clear(check->ctx, &check->seen);
  for (size_t i = 0; i < mlirc_op_successor_count(op); i++) {
    map_value *earlier = mc_map_slot(check->ctx, &check->seen, mlirc_op_successor(op, i));
    if (!earlier->number)
      earlier->number = i + 1;
    mlirc_range first = mlirc_op_successor_operands(op, earlier->number - 1);
    mlirc_range operands = mlirc_op_successor_operands(op, i);
    for (size_t j = 0; j < operands.count; j++)
      if (mlirc_op_operand(op, first.first + j) != mlirc_op_operand(op, operands.first + j))
        return mlirc_op_error(op, "names one block twice, with different values");
  }
  return true;
}

// Whether the invoke's normal edge is the only way into its destination, apart from loops.
static bool is_only_way_in(mlirc_op *invoke) {
  mlirc_block *normal = mlirc_op_successor(invoke, 0);
  MLIRC_EACH_EDGE(edge, normal)
    if ((mlirc_edge_op(edge) != invoke || mlirc_edge_index(edge) != 0) &&
        !mlirc_block_dominates(normal, mlirc_op_block(mlirc_edge_op(edge))))
      return false;
  return true;
}

// The verifier takes the result as defined in the invoke's block, but only the normal edge has it.
static bool check_invoke_result(mlirc_op *invoke) {
  if (!mlirc_op_result_count(invoke) || !mlirc_block_is_reachable(mlirc_op_block(invoke)))
    return true;
  mlirc_range passed = mlirc_op_successor_operands(invoke, 0);
  bool is_way_known = false;
  MLIRC_EACH_USE(use, mlirc_op_result(invoke, 0)) {
    mlirc_op *user = mlirc_use_op(use);
    if ((user == invoke && mlirc_use_index(use) - passed.first < passed.count) ||
        mlirc_llvm_is_debug_record(user) || !mlirc_block_is_reachable(mlirc_op_block(user)))
      continue;
    is_way_known = is_way_known || is_only_way_in(invoke);
    if (is_way_known && mlirc_block_dominates(mlirc_op_successor(invoke, 0), mlirc_op_block(user)))
      continue;
    mlirc_op_error(user, "uses the result of an invoke on a path where that call has not returned; "
                         "use it only where the invoke's normal edge is the one way in");
    mlirc_op_report(invoke, MLIRC_NOTE, "the invoke is here");
    return false;
  }
  return true;
}

// The verifier checks catch clauses. A filter is an array, which may be built up in steps.
static bool check_landingpad(mlirc_op *op) {
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++) {
    mlirc_llvm_kind source = llvm_value_kind(mlirc_op_operand(op, i));
    if (source == MLIRC_LLVM_UNDEF || source == MLIRC_LLVM_POISON ||
        (mlirc_llvm_family_of(source) != MLIRC_LLVM_FAMILY_CONSTANT &&
         source != MLIRC_LLVM_INSERTVALUE && source != MLIRC_LLVM_BITCAST))
      return mlirc_op_error(op, "has clause #%zu, which is not a constant", i);
    mlirc_llvm_type_kind kind = mlirc_llvm_type_kind_of(mlirc_op_operand_type(op, i));
    if (kind != MLIRC_LLVM_TYPE_POINTER && kind != MLIRC_LLVM_TYPE_ARRAY)
      return mlirc_op_error(op, "has clause #%zu, which is neither a pointer nor an array", i);
  }
  return true;
}

// --- Any op ---

const mlirc_interface mlirc_export_interface = {"LLVM export"};

static bool check_foreign_op(mlirc_op *op) {
  if (!mlirc_op_implementation(op, &mlirc_export_interface))
    return mlirc_op_error(op, "has no LLVM IR form; lower it to the LLVM dialect first");
  return !mlirc_op_successor_count(op) ||
         mlirc_op_error(op, "has successors, which an export hook can't handle");
}

static bool check_single_op(checker *check, mlirc_op *op, mlirc_llvm_kind kind) {
  switch (kind) {
  case MLIRC_LLVM_SELECT:
    return check_select(op);
  case MLIRC_LLVM_SHUFFLEVECTOR:
    return check_shuffle(op);
  case MLIRC_LLVM_PTRAUTH:
    return (integer_constant(mlirc_op_operand(op, 1)) &&
            integer_constant(mlirc_op_operand(op, 2))) ||
           mlirc_op_error(op, "needs an llvm.mlir.constant as its key, and as its discriminator");
  case MLIRC_LLVM_EXTRACTVALUE:
  case MLIRC_LLVM_INSERTVALUE:
    return check_position(op);
  case MLIRC_LLVM_SWITCH:
    return check_switch(check, op);
  case MLIRC_LLVM_INDIRECTBR:
  case MLIRC_LLVM_CATCHSWITCH:
    return check_repeated_edges(check, op);
  case MLIRC_LLVM_LANDINGPAD:
    return check_landingpad(op);
  case MLIRC_LLVM_RESUME:
    return mlirc_op_property(check->function, MLIRC_LLVM_PROP(personality)) ||
           mlirc_op_error(op, "needs its function to have a 'personality'");
  default:
    return true;
  }
}

bool mc_check_op(checker *check, mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind == MLIRC_LLVM_FOREIGN ? !check_foreign_op(op) : !mc_check_attribute_names(check, op))
    return false;
  for (size_t i = 0; kind != MLIRC_LLVM_METADATA_AS_VALUE && i < mlirc_op_result_count(op); i++)
    if (!mc_check_value_type(check, op, mlirc_op_result_type(op, i)))
      return false;
  switch (mlirc_llvm_family_of(kind)) {
  case MLIRC_LLVM_FAMILY_CAST:
    return check_cast(op, kind);
  case MLIRC_LLVM_FAMILY_MEMORY:
    return check_memory_op(check, op, kind);
  case MLIRC_LLVM_FAMILY_CONSTANT:
    return mc_check_constant_op(check, op);
  case MLIRC_LLVM_FAMILY_CALL:
  case MLIRC_LLVM_FAMILY_INTRINSIC:
    if (!check->function)
      return mlirc_op_error(op, MLIRC_LLVM_NOT_CONSTANT_MESSAGE);
    return mc_check_call(check, op) && mc_check_tbaa(check, op) &&
           (kind != MLIRC_LLVM_CALLBR || check_repeated_edges(check, op)) &&
           (kind != MLIRC_LLVM_INVOKE || check_invoke_result(op));
  case MLIRC_LLVM_FAMILY_MODULE:
    return mlirc_op_error(op, "must stand directly in the module to be exported");
  default:
    return check_single_op(check, op, kind);
  }
}

static bool check_block(checker *check, mlirc_block *block) {
  mlirc_op *first = mlirc_block_first_op(block);
  for (size_t i = 0; i < mlirc_block_argument_count(block); i++) {
    mlirc_value *argument = mlirc_block_argument(block, i);
    if (!mc_check_value_type(check, check->function, mlirc_value_type(argument)))
      return false;
    if (mc_llvm_type_is(mlirc_value_type(argument), MLIRC_LLVM_TYPE_TOKEN))
      return mlirc_op_error(first, "is in a block that takes a token, which no phi can carry");
  }
  MLIRC_EACH_OP(op, block)
    if (!mc_check_op(check, op) || !mc_check_locations(check, op))
      return false;
  return true;
}

bool mc_check_body(checker *check, mlirc_op *function) {
  MLIRC_EACH_BLOCK(block, mlirc_op_region(function, 0))
    if (!check_block(check, block))
      return false;
  if (!check->has_scope)
    return true;
  MLIRC_EACH_BLOCK(block, mlirc_op_region(function, 0))
    if (!mc_check_argument_locations(check, block))
      return false;
  return true;
}
