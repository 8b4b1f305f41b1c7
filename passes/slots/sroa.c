// Scalar replacement of aggregates.
//
// A slot is cut wherever an access to it starts or ends, so that each access covers whole pieces.
// No store then has to merge its value with an older one, which might be poison. What only copies
// reach is cut along the slot's own members, and what nothing reaches is left out.
#include "scope.h"

#include <mlirc/pass.h>

#include <stdlib.h>

// These keep the code that replaces one access small.
enum { MAX_PIECES_OF_ACCESS = 64, MAX_COPIED_PIECES = 16 };

// A range that is accessed as one scalar, or else, with no type, in bulk.
typedef struct slice {
  uint64_t offset;
  uint64_t size;
  mlirc_type *type;
  bool writes;
} slice;

// What lies between one cut and the next.
typedef struct segment {
  uint64_t offset;
  mlirc_type *type; // of the scalars that cover it, if that is one type and they fit it exactly
  bool has_scalar;
  bool is_read; // these two in bulk
  bool is_written;
} segment;

typedef struct splitter {
  slot_scope *scope;
  mlirc_context *ctx;
  mlirc_slot *slot;
  const mlirc_implementation *found;
  const mlirc_split_methods *methods;
  VEC(mlirc_access) accesses; // each op's mark is its place here
  VEC(slice) slices;
  VEC(segment) segments;
  VEC(mlirc_piece) pieces;
  size_t copied_pieces;
} splitter;

// --- Asking the slot's dialect ---

static void **state_of(slot_scope *scope, const mlirc_implementation *owner) {
  split_state *each = scope->states;
  while (each && each->owner->methods != owner->methods)
    each = each->next;
  if (!each) {
    each = mlirc_alloc(scope->ctx, sizeof *each);
    *each = (split_state){owner, .next = scope->states};
    scope->states = each;
  }
  return &each->state;
}

// The part of a `type` that starts at `offset`, up to `end` at most.
static slice part_at(splitter *self, mlirc_type *type, uint64_t offset, uint64_t end) {
  slice part = {offset, end - offset, type};
  if (type && self->methods->scalar_at)
    IN_HOOK(self->ctx, self->found,
            part.type = self->methods->scalar_at(self->slot, type, offset, &part.size));
  return part.size > end - offset ? (slice){offset, end - offset} : part;
}

static mlirc_type *common_type(splitter *self, mlirc_type *wanted, uint64_t size) {
  mlirc_type *type = NULL;
  if (self->methods->common_type)
    IN_HOOK(self->ctx, self->found, type = self->methods->common_type(self->slot, wanted, size));
  return type;
}

// --- Gathering the accesses ---

static bool is_scalar_access(mlirc_access_kind kind) {
  return kind == MLIRC_ACCESS_LOAD || kind == MLIRC_ACCESS_STORE;
}

static bool touches_memory(mlirc_access_kind kind) {
  return is_scalar_access(kind) || kind == MLIRC_ACCESS_READ || kind == MLIRC_ACCESS_WRITE;
}

static bool needs_rewriting(mlirc_access_kind kind) {
  return touches_memory(kind) || kind == MLIRC_ACCESS_DECLARE || kind == MLIRC_ACCESS_MENTION;
}

static bool locate(splitter *self, mlirc_access *access) {
  const mlirc_implementation *found = mlirc_op_implementation(access->op, &mlirc_access_interface);
  const mlirc_access_methods *methods = found->methods;
  uint64_t size = self->slot->size;
  if (needs_rewriting(access->kind) && !methods->rewrite)
    return false;
  if (access->kind == MLIRC_ACCESS_DECLARE)
    access->size = size - access->offset;
  if (!touches_memory(access->kind) && access->kind != MLIRC_ACCESS_DERIVE)
    return true;
  bool is_known = false;
  if (methods->locate)
    IN_HOOK(self->ctx, found, is_known = methods->locate(self->slot, access));
  return is_known && access->offset <= size && access->size <= size - access->offset;
}

// An op that uses the slot twice, as a copy within it does, can't be rewritten one use at a time.
static bool add_uses(splitter *self, const mlirc_value *address, uint64_t offset) {
  MLIRC_EACH_USE(use, address) {
    mlirc_access access = {mlirc_use_op(use), mlirc_use_index(use),
                           mc_access_kind(self->scope, use), offset};
    size_t mark = mlirc_op_mark(access.op);
    if (access.kind == MLIRC_ACCESS_ESCAPE ||
        (mark < self->accesses.count && self->accesses.items[mark].op == access.op))
      return false;
    mlirc_op_set_mark(access.op, (uint32_t)self->accesses.count);
    vec_push(self->ctx, &self->accesses, access);
  }
  return true;
}

// Most slots that stay escape, which shows without the cost of measuring them.
static bool gather_accesses(splitter *self) {
  if (!add_uses(self, mlirc_op_result(self->slot->op, 0), 0))
    return false;
  bool is_measured = false;
  self->slot->state = state_of(self->scope, self->found);
  IN_HOOK(self->ctx, self->found, is_measured = self->methods->measure(self->slot));
  for (size_t i = 0; is_measured && i < self->accesses.count; i++) {
    mlirc_access *access = &self->accesses.items[i];
    if (!locate(self, access) || (access->kind == MLIRC_ACCESS_DERIVE &&
                                  !add_uses(self, mlirc_op_result(access->op, 0), access->offset)))
      return false;
  }
  return is_measured;
}

static bool add_slices(splitter *self, const mlirc_access *access) {
  if (!is_scalar_access(access->kind)) {
    vec_push(self->ctx, &self->slices,
             (slice){access->offset, access->size, .writes = access->kind == MLIRC_ACCESS_WRITE});
    return true;
  }
  mlirc_type *type = mc_moved_type(access->op, access->kind);
  uint64_t done = 0;
  for (size_t count = 0; done < access->size && count < MAX_PIECES_OF_ACCESS; count++) {
    slice part = part_at(self, type, done, access->size);
    if (part.type)
      vec_push(self->ctx, &self->slices, (slice){access->offset + done, part.size, part.type});
    done += part.size;
  }
  return done == access->size;
}

// --- Choosing the pieces ---

static int compare_segments(const void *left, const void *right) {
  uint64_t first = ((const segment *)left)->offset;
  uint64_t second = ((const segment *)right)->offset;
  return (first > second) - (first < second);
}

// The last segment only marks an end.
static void cut(splitter *self) {
  VEC_EACH(slice, each, &self->slices) {
    vec_push(self->ctx, &self->segments, (segment){each->offset});
    vec_push(self->ctx, &self->segments, (segment){each->offset + each->size});
  }
  if (!self->segments.count)
    return;
  segment *all = self->segments.items;
  qsort(all, self->segments.count, sizeof *all, compare_segments);
  size_t count = 1;
  for (size_t i = 1; i < self->segments.count; i++)
    if (all[i].offset != all[count - 1].offset)
      all[count++] = all[i];
  self->segments.count = count;
}

static segment *segment_at(const splitter *self, uint64_t offset) {
  return bsearch(&(segment){offset}, self->segments.items, self->segments.count, sizeof(segment),
                 compare_segments);
}

static bool cover(splitter *self, const slice *range) {
  segment *first = segment_at(self, range->offset);
  segment *end = segment_at(self, range->offset + range->size);
  if (end - first > MAX_PIECES_OF_ACCESS)
    return false;
  for (segment *each = first; each != end; each++) {
    if (!range->type) {
      *(range->writes ? &each->is_written : &each->is_read) = true;
      continue;
    }
    bool fits = end - first == 1 && (!each->has_scalar || each->type == range->type);
    each->type = fits ? range->type : NULL;
    each->has_scalar = true;
  }
  return true;
}

static bool add_piece(splitter *self, uint64_t offset, uint64_t size, mlirc_type *type) {
  vec_push(self->ctx, &self->pieces, (mlirc_piece){offset, size, type});
  return type;
}

static bool add_pieces(splitter *self, const segment *each, uint64_t end) {
  uint64_t size = end - each->offset;
  if (each->has_scalar) {
    bool is_uniform = each->type && !each->is_read && !each->is_written;
    return add_piece(self, each->offset, size,
                     is_uniform ? each->type : common_type(self, each->type, size));
  }
  for (uint64_t offset = each->offset; each->is_read && each->is_written && offset < end;) {
    slice part = part_at(self, self->slot->type, offset, end);
    if (++self->copied_pieces > MAX_COPIED_PIECES ||
        !add_piece(self, offset, part.size, common_type(self, part.type, part.size)))
      return false;
    offset += part.size;
  }
  return true;
}

static bool choose_pieces(splitter *self) {
  VEC_EACH(mlirc_access, access, &self->accesses)
    if (touches_memory(access->kind) && !add_slices(self, access))
      return false;
  cut(self);
  VEC_EACH(slice, each, &self->slices)
    if (!cover(self, each))
      return false;
  VEC_EACH(slice, each, &self->slices)
    if (each->type && segment_at(self, each->offset)->type != each->type &&
        !common_type(self, each->type, each->size))
      return false;
  for (size_t i = 1; i < self->segments.count; i++)
    if (!add_pieces(self, &self->segments.items[i - 1], self->segments.items[i].offset))
      return false;
  return true;
}

// --- Rewriting ---

static size_t pieces_before(const splitter *self, uint64_t offset) {
  size_t low = 0;
  for (size_t high = self->pieces.count; low < high;) {
    size_t middle = low + (high - low) / 2;
    if (self->pieces.items[middle].offset < offset)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void rewrite(splitter *self, const mlirc_access *access) {
  const mlirc_implementation *found = mlirc_op_implementation(access->op, &mlirc_access_interface);
  const mlirc_access_methods *methods = found->methods;
  size_t first = pieces_before(self, access->offset);
  size_t count = pieces_before(self, access->offset + access->size) - first;
  IN_HOOK(self->ctx, found,
          methods->rewrite(mc_builder_in_place_of(self->scope->builder, access->op), self->slot,
                           access, count ? &self->pieces.items[first] : NULL, count));
}

static void replace_slot(splitter *self) {
  mlirc_builder *builder = mc_builder_in_place_of(self->scope->builder, self->slot->op);
  VEC_EACH(mlirc_piece, piece, &self->pieces) {
    IN_HOOK(self->ctx, self->found,
            piece->address = self->methods->build_piece(builder, self->slot, piece->type));
    vec_push(self->ctx, &self->scope->slots, mlirc_value_op(piece->address));
  }
  // Backwards, an address goes after its uses.
  for (size_t i = self->accesses.count; i--;) {
    const mlirc_access *access = &self->accesses.items[i];
    if (needs_rewriting(access->kind))
      rewrite(self, access);
    mlirc_op_erase(access->op);
  }
  mlirc_op_erase(self->slot->op);
}

bool mc_split_slot(slot_scope *scope, mlirc_slot *slot) {
  const mlirc_implementation *found = mlirc_op_implementation(slot->op, &mlirc_split_interface);
  if (!found)
    return false;
  splitter self = {scope, scope->ctx, slot, found, found->methods};
  bool can_split = gather_accesses(&self) && choose_pieces(&self);
  if (can_split)
    replace_slot(&self);
  vec_free(self.ctx, &self.accesses);
  vec_free(self.ctx, &self.slices);
  vec_free(self.ctx, &self.segments);
  vec_free(self.ctx, &self.pieces);
  return can_split;
}

// --- The pass ---

static bool is_worth_splitting(slot_scope *scope, const mlirc_slot *slot) {
  MLIRC_EACH_USE(use, mlirc_op_result(slot->op, 0)) {
    mlirc_access_kind kind = mc_access_kind(scope, use);
    if (!mc_is_whole_access(slot, mlirc_use_op(use), kind))
      return kind != MLIRC_ACCESS_ESCAPE;
  }
  return false;
}

static void split_slots(slot_scope *scope) {
  for (size_t i = 0, count = scope->slots.count; i < count; i++) {
    mlirc_slot slot;
    if (mc_describe_slot(scope, scope->slots.items[i], &slot) && slot.has_members &&
        is_worth_splitting(scope, &slot))
      mc_split_slot(scope, &slot);
  }
}

static bool run_sroa(mlirc_op *root) { return mc_visit_slot_scopes(root, split_slots); }

const mlirc_pass_def mlirc_sroa_pass = {
    .name = "sroa",
    .summary = "split local structs and arrays into scalars",
    .run = run_sroa,
    .may_be_abandoned = true,
    .is_thread_safe = true,
    .works_by_function = true,
};
