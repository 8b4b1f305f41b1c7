// The builder, which starts drafts.
#include "ir/draft.h"
#include "state.h"

mlirc_builder *mlirc_builder_create(mlirc_context *ctx) {
  mlirc_builder *builder = mlirc_alloc(ctx, sizeof *builder);
  if (builder)
    builder->ctx = ctx;
  return builder;
}

void mlirc_builder_destroy(mlirc_builder *builder) {
  if (builder)
    mlirc_free(builder->ctx, builder, sizeof *builder);
}

mlirc_context *mlirc_builder_context(const mlirc_builder *builder) {
  return builder ? builder->ctx : NULL;
}

mlirc_block *mlirc_builder_block(const mlirc_builder *builder) {
  if (!builder)
    return NULL;
  return builder->at.before ? builder->at.before->block : builder->at.block;
}

static void move_to(mlirc_builder *builder, mlirc_block *block, mlirc_op *before) {
  if (!builder)
    return;
  builder->at.block = block;
  builder->at.before = before;
}

void mlirc_builder_at_end(mlirc_builder *builder, mlirc_block *block) {
  move_to(builder, block, NULL);
}

void mlirc_builder_at_start(mlirc_builder *builder, mlirc_block *block) {
  move_to(builder, block, mlirc_block_first_op(block));
}

void mlirc_builder_before(mlirc_builder *builder, mlirc_op *op) { move_to(builder, NULL, op); }

void mlirc_builder_after(mlirc_builder *builder, mlirc_op *op) {
  move_to(builder, mlirc_op_block(op), mlirc_op_next(op));
}

mlirc_builder_state mlirc_builder_save(const mlirc_builder *builder) {
  return builder ? builder->at : (mlirc_builder_state){0};
}

void mlirc_builder_restore(mlirc_builder *builder, mlirc_builder_state state) {
  if (builder)
    builder->at = state;
}

static void locate(mlirc_builder *builder, mlirc_attr *location, source_position position) {
  if (!builder)
    return;
  builder->at.location = location;
  builder->at.position = position;
}

void mlirc_builder_set_location(mlirc_builder *builder, mlirc_attr *location) {
  locate(builder, location && mlirc_attr_is_location(location) ? location : NULL, 0);
}

void mlirc_builder_locate_at(mlirc_builder *builder, const mlirc_op *op) {
  if (op)
    locate(builder, op->location, op->position);
}

static mlirc_draft *begin(mlirc_builder *builder, op_class *class) {
  mlirc_draft *draft = mc_prepare_op(class) ? mc_draft_begin(class) : NULL;
  if (draft) {
    draft->builder = builder;
    draft->location = builder->at.location;
    draft->position = builder->at.position;
  }
  return draft;
}

typedef struct class_search {
  const mlirc_builder *builder;
  mlirc_string name;
  op_class *found;
} class_search;

// A dialect's unknown ops are for reading other people's files: here they would hide a typo.
static bool find_unregistered(void *user) {
  class_search *search = user;
  mlirc_context *ctx = search->builder->ctx;
  if (!mc_is_in_known_dialect(ctx, search->name))
    search->found = mc_find_or_admit_op(ctx, search->name);
  if (!search->found)
    mc_report(ctx, MLIRC_ERROR, search->builder->at.location, search->builder->at.position, "%s",
              mc_explain_unknown_op(ctx, search->name));
  return search->found;
}

mlirc_draft *mlirc_build(mlirc_builder *builder, const char *name) {
  if (!builder)
    return NULL;
  class_search search = {builder, mlirc_string_of(name)};
  search.found = mc_find_op(builder->ctx, search.name);
  if (!search.found && !mlirc_protect(builder->ctx, find_unregistered, &search))
    return NULL;
  return begin(builder, search.found);
}

mlirc_draft *mlirc_build_by_def(mlirc_builder *builder, const mlirc_op_def *def) {
  if (!builder || !def)
    return NULL;
  op_class *class = mc_map_get(&builder->ctx->known.classes, def);
  if (!class)
    mc_report(builder->ctx, MLIRC_ERROR, builder->at.location, builder->at.position,
              "the dialect of '%s' is not registered", def->name);
  return class ? begin(builder, class) : NULL;
}

static void copy_operands(mlirc_draft *draft, const mlirc_op *op, int group, mlirc_range range) {
  for (size_t i = range.first; i < range.first + range.count; i++)
    mc_draft_add_operand(draft, (draft_operand){mlirc_op_operand(op, i), group});
}

static void copy_group(mlirc_draft *draft, const mlirc_op *op, int group) {
  copy_operands(draft, op, group, mc_group_range(op, group));
  int successor = op->class->groups[group].successor;
  if (successor != NO_INDEX) {
    // The edges know their lists even where the property that counts them is absent.
    for (size_t i = (size_t)successor; i < op->successor_count; i++)
      mc_draft_end_list(draft, group, op_edges(op)[i].operand_count);
    return;
  }
  size_list segments = mc_group_segments(op, group);
  for (size_t i = 0; i < segments.count; i++)
    mc_draft_end_list(draft, group, segments.items[i]);
}

mlirc_draft *mlirc_build_like(mlirc_builder *builder, const mlirc_op *op) {
  mlirc_draft *draft = builder && op ? begin(builder, op->class) : NULL;
  if (!draft)
    return NULL;
  draft->location = op->location;
  draft->position = op->position;
  if (op->class->def) {
    for (int group = 0; group < op->class->operand_groups; group++)
      copy_group(draft, op, group);
    mlirc_draft_add_attributes(draft, op->properties);
  } else {
    draft->is_flat = true;
    copy_operands(draft, op, NO_GROUP, (mlirc_range){0, op->operand_count});
    draft->opaque_properties = op->properties;
  }
  draft->attributes = op->attributes;
  for (size_t i = 0; i < op->result_count; i++)
    mlirc_draft_add_result(draft, op->results[i].type);
  for (size_t i = 0; i < op->successor_count; i++)
    mc_draft_add_block(draft, op_edges(op)[i].block);
  for (size_t i = 0; i < op->region_count; i++)
    mlirc_draft_add_region(draft);
  return draft;
}

mlirc_op *mlirc_module_create(mlirc_context *ctx, mlirc_attr *location) {
  mlirc_builder builder = {ctx, {.location = location}};
  mlirc_op *module = mlirc_draft_finish(mlirc_build(&builder, "builtin.module"));
  return module && mlirc_block_create(op_regions(module)[0], NULL) ? module : NULL;
}

mlirc_block *mlirc_module_body(const mlirc_op *module) {
  return mlirc_region_entry(mlirc_op_region(module, 0));
}
