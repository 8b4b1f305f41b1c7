// Inlines one call: copies the callee's blocks in beside it, adapts them, and joins them up.
#include "editing.h"
#include "inliner.h"

const mlirc_interface mlirc_inlining_interface = {"inlining"};

typedef struct splice {
  mlirc_context *ctx;
  inline_site *site;
  mlirc_op *call;
  mlirc_builder *builder;
  mlirc_op *wrapper; // holds the copy, where the call's region allows only one block
  op_vec returns;
  value_vec values;
} splice;

// --- What methods may ask of a site ---

typedef struct slot_request {
  inline_site *site;
  const void *key;
  void **slot;
} slot_request;

static bool find_slot(void *user) {
  slot_request *request = user;
  inline_site *site = request->site;
  mlirc_context *ctx = mlirc_op_context(site->shown.caller);
  request->slot = &mc_map_slot(ctx, &site->slots, request->key)->pointer;
  return true;
}

void **mlirc_inline_site_slot(const mlirc_inline_site *site, const void *key) {
  slot_request request = {(inline_site *)site, key};
  if (site && key)
    mlirc_protect(mlirc_op_context(site->caller), find_slot, &request);
  return request.slot;
}

static mlirc_attr *scope_in(const mlirc_attr *location) {
  if (!mlirc_attr_has_debug_info(location))
    return NULL;
  mlirc_attr_kind kind = mlirc_attr_kind_of(location);
  mlirc_attr *scope = kind == MLIRC_LOC_FUSED ? mlirc_fused_location_metadata(location) : NULL;
  for (size_t i = 0; !mlirc_attr_has_debug_info(scope); i++) {
    if (i == mlirc_location_child_count(location))
      return NULL;
    scope = scope_in(mlirc_location_child(location, i));
  }
  return scope;
}

mlirc_attr *mc_debug_scope_of(mlirc_op *callable) {
  return mlirc_op_has_location(callable) ? scope_in(mlirc_op_location(callable)) : NULL;
}

// A location that names no scope is in that of its function, which must now be spelled out.
mlirc_attr *mlirc_inline_site_location(const mlirc_inline_site *site, mlirc_attr *location) {
  if (!site || !location)
    return NULL;
  const inline_site *self = (const inline_site *)site;
  if (self->scope)
    location = mlirc_fused_location(mlirc_attr_context(location), &location, 1, self->scope);
  return mlirc_call_site_location(location, self->location);
}

// --- Copying ---

static bool pass_arguments(splice *self, mlirc_mapping *mapping) {
  const mlirc_inline_site *site = &self->site->shown;
  mlirc_range arguments = mlirc_call_arguments(self->call);
  for (size_t i = 0; i < arguments.count; i++) {
    mlirc_value *value = mlirc_op_operand(self->call, arguments.first + i);
    mc_builder_in_place_of(self->builder, self->call);
    ASK(value, self->call, pass_argument, site, i, value);
    if (!mlirc_map_value(mapping, mlirc_block_argument(entry_of(site->callee), i), value))
      return false;
  }
  return true;
}

static bool copy_body(splice *self, mlirc_mapping *mapping) {
  mlirc_inline_site *site = &self->site->shown;
  mlirc_op *parent = mlirc_op_parent(self->call);
  mlirc_region *region = mlirc_block_region(mlirc_op_block(self->call));
  site->end = mlirc_block_next(mlirc_op_block(self->call));
  if (!mc_is_straight_line(self->site) && mlirc_op_has_trait(parent, MLIRC_SINGLE_BLOCK)) {
    ASK(self->wrapper, parent, build_wrapper, mc_builder_in_place_of(self->builder, self->call),
        self->call);
    if (!self->wrapper)
      return false;
    region = mlirc_op_region(self->wrapper, 0);
  }
  mlirc_region *body = mlirc_op_region(site->callee, 0);
  mlirc_region_clone(body, region, site->end, mapping);
  site->first = mlirc_mapped_block(mapping, mlirc_region_entry(body));
  MLIRC_EACH_BLOCK(block, body)
    if (mlirc_callable_is_return(site->callee, mlirc_block_last_op(block)))
      vec_push(self->ctx, &self->returns, mlirc_block_last_op(mlirc_mapped_block(mapping, block)));
  return true;
}

static bool adapt_blocks(splice *self, mlirc_block *first, const mlirc_block *end);

static bool adapt_op(splice *self, mlirc_op *op) {
  mlirc_inline_site *site = &self->site->shown;
  mlirc_op_set_location(op, mlirc_inline_site_location(site, mlirc_op_location(op)));
  // An op that says nothing of itself may catch what is thrown in its regions.
  bool never_unwinds = site->never_unwinds;
  site->never_unwinds &= mlirc_op_implementation(op, &mlirc_inlining_interface) != NULL;
  bool succeeded = true;
  for (size_t i = 0; succeeded && i < mlirc_op_region_count(op); i++)
    succeeded = adapt_blocks(self, mlirc_region_entry(mlirc_op_region(op, i)), NULL);
  site->never_unwinds = never_unwinds;
  mlirc_builder_before(self->builder, self->call);
  if (succeeded)
    ASK(succeeded, op, adapt, op, site);
  return succeeded;
}

static bool adapt_blocks(splice *self, mlirc_block *first, const mlirc_block *end) {
  const mlirc_inline_site *site = &self->site->shown;
  bool succeeded = true;
  for (mlirc_block *block = first; block != end; block = mlirc_block_next(block)) {
    for (size_t i = 0; i < mlirc_block_argument_count(block); i++) {
      mlirc_attr *location = mlirc_value_location(mlirc_block_argument(block, i));
      mlirc_block_set_argument_location(block, i, mlirc_inline_site_location(site, location));
    }
    for (mlirc_op *op = mlirc_block_first_op(block), *next; op && succeeded; op = next) {
      next = mlirc_op_next(op);
      succeeded = adapt_op(self, op);
    }
  }
  return succeeded;
}

// --- The stack ---

// Moves the fixed slots from `op` to the end of its block up to the start of the caller.
static void hoist_slots(const splice *self, mlirc_op *op) {
  mlirc_block *entry = entry_of(self->site->shown.caller);
  mlirc_op *start = mlirc_block_first_op(entry);
  for (mlirc_op *next; op; op = next) {
    next = mlirc_op_next(op);
    if (!mc_is_fixed_slot(op))
      continue;
    for (size_t i = 0; i < mlirc_op_operand_count(op); i++) {
      mlirc_op *constant = mlirc_op_clone(mlirc_value_op(mlirc_op_operand(op, i)));
      mlirc_op_move(constant, entry, start);
      mlirc_op_set_operand(op, i, mlirc_op_result(constant, 0));
    }
    mlirc_op_move(op, entry, start);
  }
}

static bool bracket_stack(splice *self) {
  mlirc_value *saved = NULL;
  mlirc_builder_locate_at(self->builder, self->call);
  mlirc_builder_at_start(self->builder, self->site->shown.first);
  ASK(saved, self->call, build_stack_save, self->builder);
  VEC_EACH(mlirc_op *, exit, &self->returns) {
    mlirc_op *restore = NULL;
    ASK(restore, self->call, build_stack_restore, mc_builder_in_place_of(self->builder, *exit),
        saved);
    if (!restore)
      return false;
  }
  return saved != NULL;
}

// --- Joining ---

static bool build_jump(splice *self, mlirc_block *block) {
  mlirc_op *jump = NULL;
  ASK(jump, self->call, build_jump, self->builder, block, self->values.items, self->values.count);
  if (inlining_methods_of(self->call)->build_jump)
    return jump != NULL;
  mlirc_op *model = mlirc_block_last_op(entry_of(self->site->shown.callee));
  return mlirc_branch_build_jump(model, self->builder, block, self->values.items,
                                 self->values.count);
}

// Has each return jump to `block` or, if that is NULL, yield from the wrapper.
static bool replace_returns(splice *self, mlirc_block *block) {
  VEC_EACH(mlirc_op *, exit, &self->returns) {
    mc_list_operands(&self->values, *exit, (mlirc_range){0, mlirc_op_operand_count(*exit)});
    mc_builder_in_place_of(self->builder, *exit);
    mlirc_op *yield = NULL;
    if (!block)
      ASK(yield, mlirc_op_parent(self->call), build_yield, self->builder, self->values.items,
          self->values.count);
    if (block ? !build_jump(self, block) : !yield)
      return false;
    mlirc_op_erase(*exit);
  }
  return true;
}

static bool join_wrapper(splice *self) {
  for (size_t i = 0; i < mlirc_op_result_count(self->call); i++)
    mlirc_value_replace_uses(mlirc_op_result(self->call, i), mlirc_op_result(self->wrapper, i));
  return replace_returns(self, NULL);
}

static void join_straight_line(splice *self) {
  mlirc_op *exit = mlirc_block_last_op(self->site->shown.first);
  for (size_t i = 0; i < mlirc_op_result_count(self->call); i++)
    mlirc_value_replace_uses(mlirc_op_result(self->call, i), mlirc_op_operand(exit, i));
  mlirc_op_erase(exit);
}

// The returns meet in a new block, which goes on as the call did.
static bool join_blocks(splice *self) {
  const mlirc_inline_site *site = &self->site->shown;
  mlirc_op *call = self->call;
  if (mlirc_op_block(call) == entry_of(site->caller))
    hoist_slots(self, call);
  mlirc_block *rest = mlirc_block_create(mlirc_block_region(site->first), site->end);
  while (mlirc_op_next(call))
    mlirc_op_move(mlirc_op_next(call), rest, NULL);
  for (size_t i = 0; i < mlirc_op_result_count(call); i++)
    mlirc_value_replace_uses(
        mlirc_op_result(call, i),
        mlirc_block_add_argument(rest, mlirc_op_result_type(call, i), mlirc_op_location(call)));
  if (mlirc_op_successor_count(call)) {
    mc_list_operands(&self->values, call, mlirc_op_successor_operands(call, 0));
    mlirc_builder_locate_at(self->builder, call);
    mlirc_builder_at_end(self->builder, rest);
    if (!build_jump(self, mlirc_op_successor(call, 0)))
      return false;
  }
  return replace_returns(self, rest);
}

static bool join(splice *self) {
  if (self->wrapper)
    return join_wrapper(self);
  mlirc_block *first = self->site->shown.first;
  if (mc_is_straight_line(self->site))
    join_straight_line(self);
  else if (!join_blocks(self))
    return false;
  mlirc_block_splice(first, mlirc_op_block(self->call), self->call);
  mlirc_block_erase(first);
  return true;
}

static bool fit_copy(splice *self) {
  const mlirc_inline_site *site = &self->site->shown;
  if (!adapt_blocks(self, site->first, site->end))
    return false;
  if ((site->callee_facts & MLIRC_INLINE_MOVES_STACK) && !bracket_stack(self))
    return false;
  if (site->callee_facts & MLIRC_INLINE_SLOT)
    hoist_slots(self, mlirc_block_first_op(site->first));
  bool is_connected = true;
  mc_builder_in_place_of(self->builder, self->call);
  ASK(is_connected, self->call, connect, site);
  return is_connected;
}

bool mc_inline_call(inline_site *site) {
  mlirc_op *call = site->shown.call;
  splice self = {mlirc_op_context(call), site, call, site->shown.builder};
  site->scope = mc_debug_scope_of(site->shown.callee);
  mlirc_mapping *mapping = mlirc_mapping_create(self.ctx);
  bool succeeded =
      pass_arguments(&self, mapping) && copy_body(&self, mapping) && fit_copy(&self) && join(&self);
  if (succeeded)
    mlirc_op_erase(call);
  mlirc_mapping_destroy(mapping);
  mc_map_free(self.ctx, &site->slots);
  vec_free(self.ctx, &self.returns);
  vec_free(self.ctx, &self.values);
  return succeeded;
}
