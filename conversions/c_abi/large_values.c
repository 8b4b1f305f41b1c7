// LLVM moves an aggregate field by field, which takes 20 bytes of code for each byte of an array.
// So where the lowering has loaded or stored a large one, this follows the value to where it comes
// from or goes, and copies memory to memory.
#include "coerce.h"
#include "merges.h"

// How many ops a search passes. A store that is further from its load goes through a temporary.
enum { MAX_DISTANCE = 64 };

typedef struct copier {
  coercer *coercer;
  mlirc_op *module;
  pointer_map queued;    // the ops that have been among the large moves
  pointer_map snapshots; // from a load to a temporary that keeps what it read
  pointer_map constants; // from a constant op to the global that holds it
  value_vec merges;      // the selects and block arguments that a loaded value has reached
  op_vec unused;         // ops that may have lost their last use
  size_t global_count;
} copier;

static mlirc_llvm_kind kind_of(mlirc_value *value) {
  return mlirc_llvm_op_kind(mlirc_value_op(value));
}

static bool is_plain_access(mlirc_op *op, mlirc_llvm_kind kind) {
  return mlirc_llvm_op_kind(op) == kind && !mlirc_op_property(op, "volatile_") &&
         !mlirc_op_number(op, "ordering");
}

static place place_of(copier *copier, mlirc_op *access) {
  bool is_store = mlirc_llvm_op_kind(access) == MLIRC_LLVM_STORE;
  mlirc_type *type = is_store ? mlirc_op_operand_type(access, 0) : mlirc_op_result_type(access, 0);
  uint64_t alignment = mlirc_op_number(access, "alignment");
  return (place){mlirc_op_operand(access, is_store),
                 alignment ? alignment : mc_llvm_layout(copier->coercer->types, type)->alignment};
}

static void build_after(copier *copier, mlirc_op *op) {
  mlirc_builder_after(copier->coercer->builder, op);
  mlirc_builder_locate_at(copier->coercer->builder, op);
}

static size_t depth_of(mlirc_op *op) {
  return mlirc_dense_array_count(mlirc_op_property(op, "position"));
}

static uint64_t index_at(mlirc_op *op, size_t depth) {
  return (uint64_t)mlirc_dense_array_integer(mlirc_op_property(op, "position"), depth);
}

// The place of the member that an extractvalue or insertvalue names. The aggregate at `whole` has
// this type, and the op's indices lead into it from `depth` on.
static place member_place(copier *copier, mlirc_op *op, size_t depth, mlirc_type *type,
                          place whole) {
  for (; depth < depth_of(op); depth++) {
    uint64_t index = index_at(op, depth);
    if (mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_ARRAY) {
      type = mlirc_llvm_array_element(type);
      whole.offset += index * llvm_size(copier->coercer, type);
    } else {
      whole.offset += mc_llvm_layout(copier->coercer->types, type)->offsets[index];
      type = mlirc_llvm_struct_field(type, (size_t)index);
    }
  }
  return whole;
}

static void merge_addresses(copier *copier, mlirc_value *value) {
  if (mc_merge_addresses(copier->coercer, value))
    vec_push(copier->coercer->ctx, &copier->unused, mlirc_value_op(value));
}

// --- Where a value goes ---

// The value that an extractvalue reads once it has passed the insertions ahead of it. `*depth`
// counts the indices that this has used up.
static mlirc_value *pass_insertions(mlirc_op *extract, size_t *depth) {
  mlirc_value *value = mlirc_op_operand(extract, 0);
  for (int i = 0; i < MAX_DISTANCE && kind_of(value) == MLIRC_LLVM_INSERTVALUE; i++) {
    mlirc_op *insert = mlirc_value_op(value);
    size_t shared = 0;
    while (shared < depth_of(insert) && *depth + shared < depth_of(extract) &&
           index_at(insert, shared) == index_at(extract, *depth + shared))
      shared++;
    bool is_inserted = shared == depth_of(insert);
    if (!is_inserted && *depth + shared == depth_of(extract))
      break;
    value = mlirc_op_operand(insert, is_inserted);
    *depth += is_inserted ? shared : 0;
  }
  return value;
}

// Loads only the member, where the whole was loaded.
static void replace_extract(copier *copier, mlirc_op *extract) {
  size_t depth = 0;
  mlirc_value *value = pass_insertions(extract, &depth);
  mlirc_op *load = mlirc_value_op(value);
  mlirc_type *type = mlirc_value_type(value);
  if (is_plain_access(load, MLIRC_LLVM_LOAD) && mc_is_large(copier->coercer, type)) {
    build_after(copier, load);
    place at = member_place(copier, extract, depth, type, place_of(copier, load));
    value = mc_load(copier->coercer, mlirc_op_result_type(extract, 0), at);
  } else if (depth < depth_of(extract) || load == extract) {
    return;
  }
  mlirc_value_replace_uses(mlirc_op_result(extract, 0), value);
  vec_push(copier->coercer->ctx, &copier->unused, extract);
}

// `op` is a load, or an insertvalue on the way from one.
static void follow_uses(copier *copier, mlirc_op *op) {
  coercer *coercer = copier->coercer;
  vec_push(coercer->ctx, &copier->unused, op);
  MLIRC_EACH_USE(use, mlirc_op_result(op, 0)) {
    mlirc_op *user = mlirc_use_op(use);
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(user);
    if (kind == MLIRC_LLVM_EXTRACTVALUE)
      replace_extract(copier, user);
    else if (is_plain_access(user, MLIRC_LLVM_STORE) ||
             (kind == MLIRC_LLVM_INSERTVALUE &&
              mc_llvm_layout(coercer->types, mlirc_op_result_type(user, 0))))
      vec_push(coercer->ctx, &coercer->large_moves, user);
    else if (mc_merge_of(use))
      vec_push(coercer->ctx, &copier->merges, mc_merge_of(use));
  }
}

// --- Where a value comes from ---

static mlirc_value *private_start(copier *copier, mlirc_value *address) {
  return mc_map_get(&copier->coercer->private_memory, address);
}

// The address that an op changes, if it changes nothing else. Otherwise NULL.
static mlirc_value *only_destination(mlirc_op *op) {
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_STORE:
    return is_plain_access(op, MLIRC_LLVM_STORE) ? mlirc_op_operand(op, 1) : NULL;
  case MLIRC_LLVM_INTR_MEMCPY:
  case MLIRC_LLVM_INTR_MEMSET:
  case MLIRC_LLVM_INTR_LIFETIME_START:
  case MLIRC_LLVM_INTR_LIFETIME_END:
    return mlirc_op_operand(op, 0);
  default:
    return NULL;
  }
}

// Whether the store can read the load's memory. It keeps a call's result alive until then.
static bool keep_until(copier *copier, mlirc_op *load, mlirc_op *store) {
  mlirc_value *source = private_start(copier, mlirc_op_operand(load, 0));
  mlirc_op *end = NULL;
  mlirc_op *op = mlirc_op_next(load);
  for (int distance = 0; op != store; op = mlirc_op_next(op), distance++) {
    if (!op || distance == MAX_DISTANCE)
      return false;
    mlirc_effects effects = mlirc_op_effects(op);
    mlirc_value *destination = only_destination(op);
    if (destination ? private_start(copier, destination) != source
                    : effects != MLIRC_ANY_EFFECT && effects != MLIRC_WRITES)
      continue;
    if (!source || mlirc_llvm_op_kind(op) != MLIRC_LLVM_INTR_LIFETIME_END)
      return false;
    end = op;
  }
  if (end)
    mlirc_op_move(end, mlirc_op_block(store), mlirc_op_next(store));
  return true;
}

static place snapshot(copier *copier, mlirc_op *load) {
  coercer *coercer = copier->coercer;
  mlirc_type *type = mlirc_op_result_type(load, 0);
  place at = {mc_map_get(&copier->snapshots, load),
              mc_llvm_layout(coercer->types, type)->alignment};
  if (at.base)
    return at;
  build_after(copier, load);
  at = mc_new_temporary(coercer, type, at.alignment);
  mc_copy(coercer, at, place_of(copier, load), llvm_size(coercer, type));
  mc_map_put(coercer->ctx, &copier->snapshots, load, at.base);
  return at;
}

static mlirc_op *constant_global(copier *copier, mlirc_op *constant) {
  coercer *coercer = copier->coercer;
  mlirc_op *global = mc_map_get(&copier->constants, constant);
  if (global)
    return global;
  const char *name;
  do
    name = mlirc_format(coercer->ctx, "abi.constant.%zu", copier->global_count++);
  while (
      mlirc_symbol_lookup(copier->module, mlirc_string_attr(coercer->ctx, mlirc_string_of(name))));
  global = mlirc_llvm_add_global(coercer->entry_builder, copier->module, name,
                                 mlirc_op_result_type(constant, 0), MLIRC_LLVM_LINKAGE_PRIVATE,
                                 mlirc_op_property(constant, "value"));
  mlirc_op_set_number(global, "constant", true);
  mlirc_op_set_number(global, "unnamed_addr", MLIRC_LLVM_UNNAMED_ADDR_GLOBAL);
  mc_map_put(coercer->ctx, &copier->constants, constant, global);
  return global;
}

// Copies a loaded value, or a member of one, ahead of `store`. False if the value is neither.
static bool copy_loaded(copier *copier, mlirc_op *store, mlirc_value *value, place to) {
  coercer *coercer = copier->coercer;
  place member = {0};
  mlirc_op *load = mlirc_value_op(value);
  for (; mlirc_llvm_op_kind(load) == MLIRC_LLVM_EXTRACTVALUE;
       load = mlirc_value_op(mlirc_op_operand(load, 0))) {
    if (!mc_llvm_layout(coercer->types, mlirc_op_operand_type(load, 0)))
      return false;
    member = member_place(copier, load, 0, mlirc_op_operand_type(load, 0), member);
  }
  if (!is_plain_access(load, MLIRC_LLVM_LOAD))
    return false;
  // One side of a direct copy must be private, or the two might overlap.
  place from = place_of(copier, load);
  if (private_start(copier, from.base) == private_start(copier, to.base) ||
      !keep_until(copier, load, store))
    from = snapshot(copier, load);
  mc_build_before(coercer, store);
  mc_copy(coercer, to, place_after(from, member.offset),
          llvm_size(coercer, mlirc_value_type(value)));
  return true;
}

// Emits what puts a value at `to`, ahead of `store`. False if only a store can do that.
static bool copy_value(copier *copier, mlirc_op *store, mlirc_value *value, place to) {
  coercer *coercer = copier->coercer;
  const llvm_layout *layout = mc_llvm_layout(coercer->types, mlirc_value_type(value));
  mc_build_before(coercer, store);
  switch (kind_of(value)) {
  case MLIRC_LLVM_UNDEF:
  case MLIRC_LLVM_POISON:
    return true;
  case MLIRC_LLVM_ZERO:
    mc_clear(coercer, to, layout->size);
    return true;
  case MLIRC_LLVM_CONSTANT: {
    mlirc_op *global = constant_global(copier, mlirc_value_op(value));
    place from = {mlirc_llvm_build_addressof(coercer->builder, global), layout->alignment};
    mc_copy(coercer, to, from, layout->size);
    return true;
  }
  default:
    return copy_loaded(copier, store, value, to);
  }
}

// Stores an aggregate, and then each member that was inserted into it.
static void store_insertions(copier *copier, mlirc_op *store, mlirc_value *value, place to) {
  coercer *coercer = copier->coercer;
  op_vec insertions = {0};
  for (; kind_of(value) == MLIRC_LLVM_INSERTVALUE;
       value = mlirc_op_operand(vec_last(&insertions), 0)) {
    mlirc_op *insertion = mlirc_value_op(value);
    vec_push(coercer->ctx, &insertions, insertion);
  }
  mc_build_before(coercer, store);
  mc_store(coercer, value, to);
  while (insertions.count) {
    mlirc_op *insertion = vec_pop(&insertions);
    mc_store(coercer, mlirc_op_operand(insertion, 1),
             member_place(copier, insertion, 0, mlirc_value_type(value), to));
  }
  vec_free(coercer->ctx, &insertions);
}

static void replace_store(copier *copier, mlirc_op *store) {
  // In a block that can't be reached, a value may be made of itself.
  if (!mlirc_block_is_reachable(mlirc_op_block(store)))
    return;
  mlirc_value *whole = mlirc_op_operand(store, 0);
  while (kind_of(whole) == MLIRC_LLVM_EXTRACTVALUE)
    whole = mlirc_op_operand(mlirc_value_op(whole), 0);
  merge_addresses(copier, whole);
  mlirc_value *value = mlirc_op_operand(store, 0);
  place to = place_of(copier, store);
  if (kind_of(value) == MLIRC_LLVM_INSERTVALUE)
    store_insertions(copier, store, value, to);
  else if (!copy_value(copier, store, value, to))
    return;
  mlirc_op_detach(store);
  vec_push(copier->coercer->ctx, &copier->unused, store);
}

// --- The whole ---

static bool is_removable(mlirc_op *op) {
  if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_STORE)
    return true;
  return mlirc_op_result_count(op) == 1 &&
         (llvm_is_aggregate(mlirc_op_result_type(op, 0)) ||
          mlirc_llvm_op_kind(op) == MLIRC_LLVM_EXTRACTVALUE) &&
         !mlirc_value_first_use(mlirc_op_result(op, 0)) &&
         (mlirc_op_effects(op) == MLIRC_NO_EFFECT || is_plain_access(op, MLIRC_LLVM_LOAD));
}

// This comes last, since the maps know ops by their addresses.
static void erase_unused(copier *copier) {
  mlirc_context *ctx = copier->coercer->ctx;
  pointer_map erased = {0};
  while (copier->unused.count) {
    mlirc_op *op = vec_pop(&copier->unused);
    if (!op || mc_map_find(&erased, op) || !is_removable(op))
      continue;
    for (size_t i = 0; i < mlirc_op_operand_count(op); i++)
      vec_push(ctx, &copier->unused, mlirc_value_op(mlirc_op_operand(op, i)));
    mc_map_add(ctx, &erased, op);
    mlirc_op_erase(op);
  }
  mc_map_free(ctx, &erased);
}

void mc_copy_large_values(coercer *coercer, mlirc_op *module) {
  copier copier = {coercer, module};
  for (size_t i = 0; i < coercer->large_moves.count; i++) {
    mlirc_op *op = coercer->large_moves.items[i];
    if (!mc_map_add(coercer->ctx, &copier.queued, op))
      continue;
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_STORE)
      replace_store(&copier, op);
    else
      follow_uses(&copier, op);
    while (copier.merges.count)
      merge_addresses(&copier, vec_pop(&copier.merges));
  }
  erase_unused(&copier);
  mc_map_free(coercer->ctx, &copier.queued);
  mc_map_free(coercer->ctx, &copier.snapshots);
  mc_map_free(coercer->ctx, &copier.constants);
  vec_free(coercer->ctx, &copier.merges);
  vec_free(coercer->ctx, &copier.unused);
}
