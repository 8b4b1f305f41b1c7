// The typed readers of the `eh` dialect. The verifier uses them too, so they trust no op's shape.
#include "ops.h"

mlirc_eh_kind mlirc_eh_op_kind(const mlirc_op *op) {
  if (!op || mlirc_op_dialect(op) != &mlirc_eh_dialect)
    return MLIRC_EH_FOREIGN;
  return (mlirc_eh_kind)mlirc_op_def_of(op)->kind;
}

bool mlirc_eh_never_returns(const mlirc_op *op) {
  mlirc_eh_kind kind = mlirc_eh_op_kind(op);
  return kind == MLIRC_EH_THROW || kind == MLIRC_EH_RETHROW || kind == MLIRC_EH_EXIT;
}

static mlirc_attr *property_of(const mlirc_op *op, mlirc_eh_kind kind, size_t position) {
  return mlirc_eh_op_kind(op) == kind ? mlirc_op_property_at(op, position) : NULL;
}

// --- Regions ---

static mlirc_block *entry_of(const mlirc_op *op, mlirc_eh_kind kind, size_t region) {
  if (!kind || mlirc_eh_op_kind(op) != kind || region >= mlirc_op_region_count(op))
    return NULL;
  return mlirc_region_entry(mlirc_op_region(op, region));
}

mlirc_block *mlirc_eh_body(const mlirc_op *op) {
  return entry_of(op, mlirc_eh_op_kind(op), MLIRC_EH_BODY);
}

size_t mlirc_eh_handler_count(const mlirc_op *attempt) {
  return mlirc_array_count(property_of(attempt, MLIRC_EH_TRY, HANDLER_TAGS));
}

mlirc_block *mlirc_eh_handler(const mlirc_op *attempt, size_t index) {
  if (index >= mlirc_eh_handler_count(attempt))
    return NULL;
  return entry_of(attempt, MLIRC_EH_TRY, MLIRC_EH_FIRST_HANDLER + index);
}

mlirc_block *mlirc_eh_catch_all(const mlirc_op *attempt) {
  return entry_of(attempt, MLIRC_EH_TRY, MLIRC_EH_FIRST_HANDLER + mlirc_eh_handler_count(attempt));
}

mlirc_block *mlirc_eh_action(const mlirc_op *scope) {
  return entry_of(scope, MLIRC_EH_SCOPE, MLIRC_EH_ACTION);
}

mlirc_eh_action_kind mlirc_eh_scope_kind(const mlirc_op *scope) {
  if (mlirc_eh_op_kind(scope) != MLIRC_EH_SCOPE)
    return MLIRC_EH_CLEANUP;
  return (mlirc_eh_action_kind)mlirc_op_number_at(scope, SCOPE_KIND);
}

mlirc_value *mlirc_eh_label(const mlirc_op *block) {
  mlirc_block *body = entry_of(block, MLIRC_EH_BLOCK, MLIRC_EH_BODY);
  return body && mlirc_block_argument_count(body) ? mlirc_block_argument(body, 0) : NULL;
}

mlirc_region *mlirc_eh_rethrown_handler(const mlirc_op *rethrow) {
  if (mlirc_eh_op_kind(rethrow) != MLIRC_EH_RETHROW)
    return NULL;
  for (const mlirc_op *op = rethrow;
       mlirc_op_parent(op) && !mlirc_op_has_trait(op, MLIRC_ISOLATED_FROM_ABOVE);
       op = mlirc_op_parent(op)) {
    mlirc_region *region = mlirc_block_region(mlirc_op_block(op));
    if (mlirc_eh_op_kind(mlirc_op_parent(op)) == MLIRC_EH_TRY &&
        mlirc_region_index(region) != MLIRC_EH_BODY)
      return region;
  }
  return NULL;
}

// --- Tags ---

static mlirc_op *find_tag(mlirc_op *from, mlirc_attr *reference) {
  mlirc_op *tag = reference ? mlirc_symbol_lookup(from, reference) : NULL;
  return mlirc_eh_op_kind(tag) == MLIRC_EH_TAG ? tag : NULL;
}

mlirc_op *mlirc_eh_thrown_tag(mlirc_op *op) {
  return find_tag(op, property_of(op, MLIRC_EH_THROW, THROWN_TAG));
}

mlirc_op *mlirc_eh_handler_tag(mlirc_op *attempt, size_t index) {
  if (index >= mlirc_eh_handler_count(attempt))
    return NULL;
  return find_tag(attempt, mlirc_array_element(mlirc_op_property_at(attempt, HANDLER_TAGS), index));
}

mlirc_op *mlirc_eh_tag_parent(mlirc_op *tag) {
  return find_tag(tag, property_of(tag, MLIRC_EH_TAG, TAG_PARENT));
}

mlirc_op *mlirc_eh_tag_root(mlirc_op *tag) {
  for (size_t i = 0; mlirc_eh_op_kind(tag) == MLIRC_EH_TAG && i <= ANCESTOR_LIMIT; i++) {
    if (!mlirc_op_property_at(tag, TAG_PARENT))
      return tag;
    tag = mlirc_eh_tag_parent(tag);
  }
  return NULL;
}

static mlirc_attr *payload_of(mlirc_op *tag) {
  return property_of(mlirc_eh_tag_root(tag), MLIRC_EH_TAG, TAG_PAYLOAD);
}

size_t mlirc_eh_payload_count(mlirc_op *tag) { return mlirc_array_count(payload_of(tag)); }

mlirc_type *mlirc_eh_payload_type(mlirc_op *tag, size_t index) {
  mlirc_attr *payload = payload_of(tag);
  if (index >= mlirc_array_count(payload))
    return NULL;
  return mlirc_type_attr_value(mlirc_array_element(payload, index));
}

mlirc_op *mlirc_eh_tag_drop(mlirc_op *tag) {
  mlirc_attr *drop = property_of(mlirc_eh_tag_root(tag), MLIRC_EH_TAG, TAG_DROP);
  return drop ? mlirc_symbol_lookup(tag, drop) : NULL;
}
