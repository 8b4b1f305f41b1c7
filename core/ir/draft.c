// Filling in a draft, and making an op of it.
#include "ir/draft.h"

#include "bounds.h"
#include "nearest.h"
#include "state.h"

mlirc_draft *mc_draft_begin(op_class *class) {
  mlirc_context *ctx = class->ctx;
  mlirc_draft *draft = worker_of(ctx)->spare_drafts;
  if (draft)
    worker_of(ctx)->spare_drafts = draft->next;
  else if (!(draft = mlirc_alloc(ctx, sizeof *draft)))
    return NULL;
  draft->ctx = ctx;
  draft->class = class;
  draft->builder = NULL;
  draft->location = draft->opaque_properties = draft->attributes = NULL;
  draft->has_failed = draft->is_flat = false;
  draft->operands.count = draft->segments.count = draft->results.count = 0;
  draft->successors.count = draft->regions.count = draft->properties.count = 0;
  return draft;
}

const mlirc_op_def *mlirc_draft_def(const mlirc_draft *draft) {
  return draft ? draft->class->def : NULL;
}

void mc_draft_refuse(mlirc_draft *draft, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = mc_vformat(draft->ctx, format, arguments);
  va_end(arguments);
  mc_report(draft->ctx, MLIRC_ERROR, draft->location, draft->position, "'%s' %s",
            mlirc_string_attr_value(draft->class->name).data, message);
  draft->has_failed = true;
}

// --- Operands, results, successors and regions ---

int mc_draft_find_group(mlirc_draft *draft, const char *name) {
  int group = mc_find_operand_group(draft->class, name);
  if (group == NO_INDEX) {
    nearest_name nearest = {mlirc_string_of(name)};
    for (int i = 0; i < draft->class->operand_groups; i++)
      mc_nearest_offer(&nearest, draft->class->groups[i].def->name);
    mc_draft_refuse(draft, "has no operand '%s'%s", name, mc_nearest_hint(draft->ctx, &nearest));
  }
  return group;
}

void mc_draft_add_operand(mlirc_draft *draft, draft_operand operand) {
  if (!vec_try_push(draft->ctx, &draft->operands, operand))
    return;
  draft_operand *slot = &vec_last(&draft->operands);
  for (; slot != draft->operands.items && slot[-1].group > operand.group; slot--)
    *slot = slot[-1];
  *slot = operand;
}

void mc_draft_end_list(mlirc_draft *draft, int group, size_t size) {
  if (group != NO_GROUP && draft->class->groups[group].segments != NO_INDEX)
    (void)vec_try_push(draft->ctx, &draft->segments, (draft_segment){group, (uint32_t)size});
}

static void add_list(mlirc_draft *draft, int group, mlirc_value *const *values, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (values[i])
      mc_draft_add_operand(draft, (draft_operand){values[i], group});
    else
      mc_draft_refuse(draft, "was given a NULL operand");
  mc_draft_end_list(draft, group, count);
}

void mlirc_draft_add_operands(mlirc_draft *draft, const char *group, mlirc_value *const *values,
                              size_t count) {
  if (!draft)
    return;
  int index = group ? mc_draft_find_group(draft, group) : NO_GROUP;
  draft->is_flat |= !group;
  if (!draft->has_failed)
    add_list(draft, index, values, count);
}

void mlirc_draft_add_operand(mlirc_draft *draft, const char *group, mlirc_value *value) {
  mlirc_draft_add_operands(draft, group, &value, 1);
}

void mlirc_draft_add_result(mlirc_draft *draft, mlirc_type *type) {
  if (draft && !type)
    mc_draft_refuse(draft, "was given a NULL result type");
  else if (draft)
    (void)vec_try_push(draft->ctx, &draft->results, type);
}

int mc_draft_set_block(mlirc_draft *draft, size_t index, mlirc_block *block) {
  while (draft->successors.count <= index)
    if (!vec_try_push(draft->ctx, &draft->successors, NULL))
      return NO_INDEX;
  draft->successors.items[index] = block;
  return mc_group_of_successor(draft->class, index);
}

void mlirc_draft_add_successor(mlirc_draft *draft, mlirc_block *block,
                               mlirc_value *const *arguments, size_t count) {
  if (!draft)
    return;
  int group = mc_draft_add_block(draft, block);
  if (!block)
    mc_draft_refuse(draft, "was given a NULL successor");
  else if (group != NO_INDEX)
    add_list(draft, group, arguments, count);
  else if (count)
    mc_draft_refuse(draft, "passes no operands to this successor");
}

void mlirc_draft_add_region(mlirc_draft *draft) {
  if (draft)
    (void)vec_try_push(draft->ctx, &draft->regions, mc_create_region(draft->ctx));
}

static void clear_group(mlirc_draft *draft, int group) {
  size_t kept = 0;
  VEC_EACH(draft_operand, operand, &draft->operands)
    if (operand->group != group)
      draft->operands.items[kept++] = *operand;
  draft->operands.count = kept;
  kept = 0;
  VEC_EACH(draft_segment, segment, &draft->segments)
    if (segment->group != group)
      draft->segments.items[kept++] = *segment;
  draft->segments.count = kept;
}

void mlirc_draft_clear_operands(mlirc_draft *draft, const char *group) {
  if (draft && group)
    clear_group(draft, mc_draft_find_group(draft, group));
  else if (draft)
    draft->operands.count = draft->segments.count = 0;
}

void mlirc_draft_clear_results(mlirc_draft *draft) {
  if (draft)
    draft->results.count = 0;
}

void mlirc_draft_clear_successors(mlirc_draft *draft) {
  if (!draft)
    return;
  draft->successors.count = 0;
  for (int i = 0; i < draft->class->operand_groups; i++)
    if (draft->class->groups[i].successor != NO_INDEX)
      clear_group(draft, i);
}

// --- Properties and attributes ---

// An unset property keeps its entry, with a NULL value.
void mc_draft_set_property_at(mlirc_draft *draft, int index, mlirc_attr *value) {
  size_t at = draft->properties.count;
  while (at && draft->properties.items[at - 1].index > index)
    at--;
  if (at && draft->properties.items[at - 1].index == index) {
    draft->properties.items[at - 1].value = value;
    return;
  }
  if (!value || !vec_try_push(draft->ctx, &draft->properties, (draft_property){0}))
    return;
  for (size_t i = draft->properties.count - 1; i > at; i--)
    draft->properties.items[i] = draft->properties.items[i - 1];
  draft->properties.items[at] = (draft_property){index, value};
}

static int find_property(mlirc_draft *draft, const char *name) {
  int index = draft ? mc_find_property(draft->class, name) : NO_INDEX;
  if (draft && index == NO_INDEX)
    mc_draft_refuse(draft, "%s", mc_explain_unknown_property(draft->class, name));
  return index;
}

void mlirc_draft_set_property(mlirc_draft *draft, const char *name, mlirc_attr *value) {
  int index = find_property(draft, name);
  if (index != NO_INDEX)
    mc_draft_set_property_at(draft, index, value);
}

void mlirc_draft_set_number(mlirc_draft *draft, const char *name, uint64_t number) {
  int index = find_property(draft, name);
  if (index == NO_INDEX)
    return;
  mlirc_attr *value;
  if (!mc_number_as_property(draft->class, index, number, &value))
    mc_draft_refuse(draft, "has no number as its property '%s'", name);
  mc_draft_set_property_at(draft, index, value);
}

mlirc_attr *mlirc_draft_property(const mlirc_draft *draft, const char *name) {
  if (!draft)
    return NULL;
  int index = mc_find_property(draft->class, name);
  VEC_EACH(draft_property, property, &draft->properties)
    if (property->index == index)
      return property->value;
  return NULL;
}

void mlirc_draft_set_attribute(mlirc_draft *draft, const char *name, mlirc_attr *value) {
  if (!draft)
    return;
  int index = mc_find_property(draft->class, name);
  if (index != NO_INDEX)
    mc_draft_set_property_at(draft, index, value);
  else
    draft->attributes = mlirc_dictionary_with(draft->ctx, draft->attributes, name, value);
}

bool mc_draft_set_entry(mlirc_draft *draft, mlirc_named_attr entry) {
  int index = mc_find_property_named(draft->class, entry.name);
  if (index == NO_INDEX)
    return false;
  const mlirc_attr_constraint *constraint = draft->class->properties[index].def->constraint;
  if (constraint && constraint->convert)
    CALL_HOOK(draft->ctx, constraint->data, entry.value = constraint->convert(entry.value));
  mc_draft_set_property_at(draft, index, entry.value);
  return true;
}

void mlirc_draft_add_attributes(mlirc_draft *draft, mlirc_attr *dictionary) {
  if (!draft)
    return;
  draft->entries.count = 0;
  for (size_t i = 0; i < mlirc_dictionary_count(draft->attributes); i++)
    (void)vec_try_push(draft->ctx, &draft->entries, mlirc_dictionary_entry(draft->attributes, i));
  size_t earlier_count = draft->entries.count;
  for (size_t i = 0; i < mlirc_dictionary_count(dictionary); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(dictionary, i);
    if (!mc_draft_set_entry(draft, entry))
      (void)vec_try_push(draft->ctx, &draft->entries, entry);
  }
  if (draft->entries.count > earlier_count)
    draft->attributes =
        mlirc_dictionary_attr(draft->ctx, draft->entries.items, draft->entries.count);
}

// --- Finishing ---

static mlirc_attr *sizes_attr(const mlirc_draft *draft, const uint32_t *sizes, size_t count) {
  return mlirc_dense_array_attr(mlirc_integer_type(draft->ctx, 32), sizes, count);
}

static void count_segments(mlirc_draft *draft, int group, bool is_empty) {
  int property = draft->class->groups[group].segments;
  if (is_empty && draft->class->properties[property].def->arity == MLIRC_OPTIONAL) {
    mc_draft_set_property_at(draft, property, NULL);
    return;
  }
  draft->sizes.count = 0;
  VEC_EACH(draft_segment, segment, &draft->segments)
    if (segment->group == group)
      (void)vec_try_push(draft->ctx, &draft->sizes, segment->size);
  mc_draft_set_property_at(draft, property,
                           sizes_attr(draft, draft->sizes.items, draft->sizes.count));
}

// Checks the size of each group, and sets the properties that record sizes.
static void count_operands(mlirc_draft *draft) {
  const op_class *class = draft->class;
  if (draft->is_flat) {
    if (draft->operands.count && vec_last(&draft->operands).group != NO_GROUP)
      mc_draft_refuse(draft, "was given operands both by name and by position");
    return;
  }
  uint32_t sizes[MAX_GROUPS];
  size_t next = 0;
  for (int group = 0; group < class->operand_groups; group++) {
    size_t first = next;
    while (next < draft->operands.count && draft->operands.items[next].group == group)
      next++;
    sizes[group] = (uint32_t)(next - first);
    const mlirc_value_def *def = class->groups[group].def;
    if (!fits_arity(sizes[group], def->arity))
      mc_draft_refuse(draft, "takes one operand as '%s', but was given %zu", def->name,
                      next - first);
    if (def->segments)
      count_segments(draft, group, next == first);
  }
  if (class->segment_sizes != NO_INDEX)
    mc_draft_set_property_at(draft, class->segment_sizes,
                             sizes_attr(draft, sizes, (size_t)class->operand_groups));
}

void mc_draft_infer_results(mlirc_draft *draft, mlirc_type *const *known) {
  const op_class *class = draft->class;
  for (int group = class->operand_groups; group < class->group_count; group++) {
    const mlirc_value_def *def = class->groups[group].def;
    if (def->arity != MLIRC_ONE)
      continue;
    mlirc_type *type = mc_infer_type(class, group, known);
    if (type)
      mlirc_draft_add_result(draft, type);
    else
      mc_draft_refuse(draft, "has no type for its result '%s', and none follows from its operands",
                      def->name);
  }
}

static void infer_results_from_operands(mlirc_draft *draft) {
  const op_class *class = draft->class;
  mlirc_type *known[MAX_GROUPS] = {0};
  for (size_t i = draft->operands.count; i-- > 0;) {
    const draft_operand *operand = &draft->operands.items[i];
    if (operand->group != NO_GROUP)
      known[operand->group] = operand->value->type;
    else if (i < (size_t)class->operand_groups && class->flexible_group == NO_INDEX)
      known[i] = operand->value->type;
  }
  mc_draft_infer_results(draft, known);
}

mlirc_attr *mc_draft_properties(mlirc_draft *draft) {
  const op_class *class = draft->class;
  if (!draft->properties.count)
    return class->def ? class->default_properties : draft->opaque_properties;
  vec_reserve(draft->ctx, &draft->entries, (size_t)class->property_count);
  if (has_failed(draft->ctx))
    return NULL;
  size_t count = 0;
  size_t next = 0;
  for (int i = 0; i < class->property_count; i++) {
    mlirc_attr *value = NULL;
    if (next < draft->properties.count && draft->properties.items[next].index == i)
      value = draft->properties.items[next++].value;
    if (value || (value = class->properties[i].default_value))
      draft->entries.items[count++] = (mlirc_named_attr){class->properties[i].name, value};
  }
  return mc_sorted_dictionary(draft->ctx, draft->entries.items, count);
}

static mlirc_op *make_op(mlirc_draft *draft) {
  mlirc_context *ctx = draft->ctx;
  mlirc_op header = {
      .class = draft->class,
      .properties = mc_draft_properties(draft),
      .attributes = draft->attributes == ctx->empty_dictionary ? NULL : draft->attributes,
      .location = draft->location,
      .position = draft->position,
      .operand_count = (uint32_t)draft->operands.count,
      .successor_count = (uint32_t)draft->successors.count,
      .result_count = (uint16_t)draft->results.count,
      .region_count = (uint16_t)draft->regions.count,
  };
  mlirc_op *op = has_failed(ctx) ? NULL : mc_allocate_op(&header);
  if (!op)
    return NULL;
  for (uint32_t i = 0; i < header.result_count; i++)
    op->results[i].type = draft->results.items[i];
  for (uint32_t i = 0; i < header.operand_count; i++)
    link_use(&op_uses(op)[i], draft->operands.items[i].value);
  for (uint32_t i = 0; i < header.successor_count; i++)
    link_edge(&op_edges(op)[i], draft->successors.items[i]);
  for (uint32_t i = 0; i < header.region_count; i++)
    adopt_region(op, i, draft->regions.items[i]);
  if (header.successor_count)
    mc_index_successor_operands(op);
  return op;
}

static void recycle(mlirc_draft *draft) {
  draft->next = worker_of(draft->ctx)->spare_drafts;
  worker_of(draft->ctx)->spare_drafts = draft;
}

void mc_draft_discard(mlirc_draft *draft) {
  VEC_EACH(mlirc_region *, region, &draft->regions)
    if (*region)
      mc_erase_loose_region(*region);
  recycle(draft);
}

mlirc_op *mc_draft_make(mlirc_draft *draft) {
  count_operands(draft);
  if (draft->results.count > MAX_RESULTS || draft->regions.count > MAX_RESULTS)
    mc_draft_refuse(draft, "may have at most %d results, and as many regions", MAX_RESULTS);
  mlirc_op *op = draft->has_failed ? NULL : make_op(draft);
  if (op)
    recycle(draft);
  return op;
}

void mc_draft_add_declared_regions(mlirc_draft *draft) {
  for (size_t i = draft->regions.count; i < (size_t)draft->class->region_count; i++)
    mlirc_draft_add_region(draft);
}

mlirc_op *mlirc_draft_finish(mlirc_draft *draft) {
  if (!draft)
    return NULL;
  const op_class *class = draft->class;
  if (!draft->has_failed && !draft->results.count && class->group_count > class->operand_groups)
    infer_results_from_operands(draft);
  mc_draft_add_declared_regions(draft);
  const mlirc_builder *builder = draft->builder;
  mlirc_op *op = mc_draft_make(draft);
  mlirc_block *block = mlirc_builder_block(builder);
  if (!op)
    mc_draft_discard(draft);
  else if (block)
    mlirc_op_move(op, block, builder->at.before);
  return op;
}
