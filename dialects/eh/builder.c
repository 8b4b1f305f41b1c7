// The typed builders of the `eh` dialect.
#include "ops.h"
#include "vec.h"

static mlirc_draft *begin(mlirc_builder *builder, mlirc_eh_kind kind, mlirc_type *const *results,
                          size_t count) {
  mlirc_draft *draft = mlirc_build_by_def(builder, &mc_eh_ops[kind - 1]);
  for (size_t i = 0; i < count; i++)
    mlirc_draft_add_result(draft, results[i]);
  return draft;
}

// Makes the op, with a block in each region.
static mlirc_op *finish(mlirc_draft *draft) {
  mlirc_op *op = mlirc_draft_finish(draft);
  for (size_t i = 0; op && i < mlirc_op_region_count(op); i++)
    if (!mlirc_block_create(mlirc_op_region(op, i), NULL))
      return NULL;
  return op;
}

static mlirc_op *finish_with(mlirc_draft *draft, const char *group, mlirc_value *const *values,
                             size_t count) {
  mlirc_draft_add_operands(draft, group, values, count);
  return mlirc_draft_finish(draft);
}

static mlirc_attr *reference_to(const mlirc_op *symbol) {
  mlirc_attr *name = symbol ? mlirc_symbol_name(symbol) : NULL;
  return name ? mlirc_symbol_ref_attr(&name, 1) : NULL;
}

// A NULL op comes from a builder that has reported already.
static bool is_tag(mlirc_op *op) {
  return mlirc_eh_op_kind(op) == MLIRC_EH_TAG || (op && mlirc_op_error(op, "is no 'eh.tag'"));
}

// --- Tags ---

static mlirc_op *finish_tag(mlirc_draft *draft, mlirc_op *module, const char *name) {
  mlirc_draft_set_property(draft, "sym_name",
                           mlirc_string_attr(mlirc_op_context(module), mlirc_string_of(name)));
  mlirc_op *tag = mlirc_draft_finish(draft);
  if (tag)
    mlirc_op_move(tag, mlirc_module_body(module), NULL);
  return tag;
}

// Frees the list. NULL unless it got all of its `count` elements.
static mlirc_attr *array_of(mlirc_context *ctx, attr_vec *elements, size_t count) {
  mlirc_attr *array =
      elements->count == count ? mlirc_array_attr(ctx, elements->items, count) : NULL;
  vec_free(ctx, elements);
  return array;
}

static bool add_element(mlirc_context *ctx, attr_vec *elements, mlirc_attr *element) {
  return element && vec_try_push(ctx, elements, element);
}

mlirc_op *mlirc_eh_add_tag(mlirc_builder *builder, mlirc_op *module, const char *name,
                           mlirc_type *const *payload, size_t count, mlirc_op *drop) {
  if (!builder || !module || !name)
    return NULL;
  if (drop && !mlirc_symbol_name(drop)) {
    mlirc_op_error(drop, "is no function, so it can't drop a payload");
    return NULL;
  }
  mlirc_context *ctx = mlirc_op_context(module);
  attr_vec types = {0};
  while (types.count < count && add_element(ctx, &types, mlirc_type_attr(payload[types.count])))
    continue;
  mlirc_attr *array = array_of(ctx, &types, count);
  if (!array)
    return NULL;
  mlirc_draft *draft = begin(builder, MLIRC_EH_TAG, NULL, 0);
  mlirc_draft_set_property(draft, "payload", count ? array : NULL);
  mlirc_draft_set_property(draft, "drop", reference_to(drop));
  return finish_tag(draft, module, name);
}

mlirc_op *mlirc_eh_add_subtag(mlirc_builder *builder, mlirc_op *parent, const char *name) {
  if (!is_tag(parent) || !mlirc_op_parent(parent) || !name)
    return NULL;
  mlirc_draft *draft = begin(builder, MLIRC_EH_TAG, NULL, 0);
  mlirc_draft_set_property(draft, "parent", reference_to(parent));
  return finish_tag(draft, mlirc_op_parent(parent), name);
}

// --- Leaving ---

mlirc_op *mlirc_eh_build_throw(mlirc_builder *builder, mlirc_op *tag, mlirc_value *const *payload,
                               size_t count) {
  if (!is_tag(tag))
    return NULL;
  mlirc_draft *draft = begin(builder, MLIRC_EH_THROW, NULL, 0);
  mlirc_draft_set_property(draft, "tag", reference_to(tag));
  return finish_with(draft, "payload", payload, count);
}

mlirc_op *mlirc_eh_build_rethrow(mlirc_builder *builder, mlirc_value *const *payload,
                                 size_t count) {
  return finish_with(begin(builder, MLIRC_EH_RETHROW, NULL, 0), "payload", payload, count);
}

mlirc_op *mlirc_eh_build_exit(mlirc_builder *builder, mlirc_value *label,
                              mlirc_value *const *values, size_t count) {
  mlirc_draft *draft = begin(builder, MLIRC_EH_EXIT, NULL, 0);
  mlirc_draft_add_operand(draft, "label", label);
  return finish_with(draft, "values", values, count);
}

mlirc_op *mlirc_eh_build_yield(mlirc_builder *builder, mlirc_value *const *values, size_t count) {
  return finish_with(begin(builder, MLIRC_EH_YIELD, NULL, 0), "values", values, count);
}

// --- Regions ---

mlirc_op *mlirc_eh_build_try(mlirc_builder *builder, mlirc_op *const *tags, size_t tag_count,
                             bool has_catch_all, mlirc_type *const *results, size_t result_count) {
  if (!builder)
    return NULL;
  mlirc_context *ctx = mlirc_builder_context(builder);
  attr_vec names = {0};
  while (names.count < tag_count && is_tag(tags[names.count]) &&
         add_element(ctx, &names, reference_to(tags[names.count])))
    continue;
  mlirc_attr *array = array_of(ctx, &names, tag_count);
  if (!array)
    return NULL;
  mlirc_draft *draft = begin(builder, MLIRC_EH_TRY, results, result_count);
  mlirc_draft_set_property(draft, "tags", array);
  for (size_t i = 0; i < MLIRC_EH_FIRST_HANDLER + tag_count + has_catch_all; i++)
    mlirc_draft_add_region(draft);
  mlirc_op *op = finish(draft);
  for (size_t i = 0; op && i < tag_count; i++)
    for (size_t j = 0; j < mlirc_eh_payload_count(tags[i]); j++)
      if (!mlirc_block_add_argument(mlirc_eh_handler(op, i), mlirc_eh_payload_type(tags[i], j),
                                    mlirc_op_location(op)))
        return NULL;
  return op;
}

mlirc_op *mlirc_eh_build_scope(mlirc_builder *builder, mlirc_eh_action_kind kind,
                               mlirc_type *const *results, size_t result_count) {
  mlirc_draft *draft = begin(builder, MLIRC_EH_SCOPE, results, result_count);
  mlirc_draft_set_number(draft, "kind", kind);
  return finish(draft);
}

mlirc_op *mlirc_eh_build_block(mlirc_builder *builder, mlirc_type *const *results,
                               size_t result_count) {
  mlirc_op *op = finish(begin(builder, MLIRC_EH_BLOCK, results, result_count));
  bool has_label =
      op && mlirc_block_add_argument(mlirc_eh_body(op), mlirc_token_type(mlirc_op_context(op)),
                                     mlirc_op_location(op));
  return has_label ? op : NULL;
}
