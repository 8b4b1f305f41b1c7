// Keeps the debug info of an action true when the action is copied or outlined.
#include "lowering.h"

#include <mlirc/llvm_debug.h>

// --- The copy that runs for an exception ---
//
// GDB sets one breakpoint for a line in each lexical block, so it would miss one of two copies in
// the same block. The second copy therefore gets a new block within each that it uses. LLVM and GDB
// both drop a block with no variable, so that has one.

typedef struct copy {
  eh_lowering *self;
  mlirc_attr *place;  // of the `eh.scope`, or NULL
  pointer_map blocks; // from an old scope to the new block in it
  mlirc_attr *latest; // the block that a location was put in last
} copy;

static mlirc_attr *block_in(copy *job, mlirc_attr *scope) {
  mlirc_attr *block = mc_map_get(&job->blocks, scope);
  if (!block) {
    mlirc_di_lexical_block fields = {scope, mlirc_attr_field(scope, "file").attr};
    fields.line = job->place ? mlirc_file_location_line(job->place) : 0;
    fields.column = fields.line ? mlirc_file_location_column(job->place) : 0;
    block = mlirc_llvm_di_lexical_block(job->self->ctx, &fields);
    mc_map_put(job->self->ctx, &job->blocks, scope, block);
  }
  return job->latest = block;
}

// Inlined code moves with the place of its call.
static mlirc_attr *move_to_block(copy *job, mlirc_attr *location, mlirc_attr *scope) {
  mlirc_context *ctx = job->self->ctx;
  switch (mlirc_attr_kind_of(location)) {
  case MLIRC_LOC_FILE:
    return mlirc_fused_location(ctx, &location, 1, block_in(job, scope));
  case MLIRC_LOC_NAME:
    return mlirc_name_location(mlirc_name_location_name(location),
                               move_to_block(job, mlirc_location_child(location, 0), scope));
  case MLIRC_LOC_CALL_SITE:
    return mlirc_call_site_location(mlirc_location_child(location, 0),
                                    move_to_block(job, mlirc_location_child(location, 1), scope));
  case MLIRC_LOC_FUSED:
    break;
  default:
    return location;
  }
  mlirc_attr *metadata = mlirc_fused_location_metadata(location);
  if (metadata && metadata == mlirc_llvm_location_scope(location))
    scope = metadata;
  attr_vec parts = {0};
  for (size_t i = 0; i < mlirc_location_child_count(location); i++)
    vec_push(ctx, &parts, move_to_block(job, mlirc_location_child(location, i), scope));
  location = mlirc_fused_location(ctx, parts.items, parts.count, metadata);
  vec_free(ctx, &parts);
  return location;
}

static void describe_variable(eh_lowering *self, mlirc_op *before, mlirc_attr *block) {
  mlirc_context *ctx = self->ctx;
  mlirc_di_basic_type type = {.name = "bool", .size = 8, .encoding = MLIRC_DW_ATE_boolean};
  mlirc_di_local_variable variable = {.name = "__unwinding",
                                      .scope = block,
                                      .type = mlirc_llvm_di_basic_type(ctx, &type),
                                      .flags = MLIRC_DI_ARTIFICIAL};
  mlirc_builder_before(self->builder, before);
  mlirc_builder_set_location(self->builder, mlirc_llvm_di_location(block, 0, 0));
  mlirc_llvm_build_dbg_value(self->builder, mlirc_llvm_di_local_variable(ctx, &variable),
                             mlirc_llvm_build_integer(self->builder, mlirc_integer_type(ctx, 8), 1),
                             NULL);
}

void mc_eh_tell_copy_apart(eh_lowering *self, mlirc_op *scope, const op_vec *ops) {
  mlirc_builder_state place = mlirc_builder_save(self->builder);
  mlirc_attr *subprogram = mlirc_llvm_subprogram(self->function);
  copy job = {self, mlirc_location_find_file(mlirc_op_location(scope))};
  VEC_EACH(mlirc_op *, op, ops) {
    mlirc_attr *previous = mlirc_op_previous(*op) ? job.latest : NULL;
    job.latest = NULL;
    mlirc_op_set_location(*op, move_to_block(&job, mlirc_op_location(*op), subprogram));
    if (job.latest && job.latest != previous)
      describe_variable(self, *op, job.latest);
  }
  mc_map_free(self->ctx, &job.blocks);
  mlirc_builder_restore(self->builder, place);
}

// --- Outlined regions ---

static mlirc_attr *copy_subprogram(mlirc_context *ctx, mlirc_attr *outer, mlirc_attr *place) {
  static const char *const cleared[] = {"recId", "linkageName", "retainedNodes"};
  mlirc_attr *id = mlirc_distinct_attr(ctx, mlirc_unit_attr(ctx));
  mlirc_attr *subprogram = mlirc_llvm_di_with(outer, "id", (mlirc_param){.attr = id});
  for (size_t i = 0; i < COUNT_OF(cleared); i++)
    subprogram = mlirc_llvm_di_with(subprogram, cleared[i], (mlirc_param){.attr = NULL});
  if (!place)
    return subprogram;
  return mlirc_llvm_di_with(subprogram, "scopeLine",
                            (mlirc_param){.number = mlirc_file_location_line(place)});
}

// To a debugger, the region becomes a part of the old function that was inlined into the new one.
mlirc_attr *mc_eh_locate_outlined(eh_lowering *self, mlirc_op *owner, const op_vec *ops) {
  mlirc_context *ctx = self->ctx;
  mlirc_attr *place = mlirc_location_find_file(mlirc_op_location(owner));
  mlirc_attr *outer = mlirc_llvm_subprogram(self->function);
  if (!outer)
    return place;
  mlirc_attr *subprogram = copy_subprogram(ctx, outer, place);
  place = place ? place : mlirc_unknown_location(ctx);
  mlirc_attr *site = mlirc_fused_location(ctx, &place, 1, subprogram);
  VEC_EACH(mlirc_op *, op, ops) {
    mlirc_attr *location = mlirc_op_location(*op);
    if (!mlirc_llvm_location_scope(location))
      location = mlirc_fused_location(ctx, &location, 1, outer);
    mlirc_op_set_location(*op, mlirc_call_site_location(location, site));
    mlirc_block *block = mlirc_op_block(*op);
    for (size_t i = 0; !mlirc_op_previous(*op) && i < mlirc_block_argument_count(block); i++)
      mlirc_block_set_argument_location(block, i, site);
  }
  return site;
}
