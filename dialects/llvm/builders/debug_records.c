// Ties debug info to the program: locations, expressions, records and the variables of globals.
#include "builders/builders.h"

#include "vec.h"

#include <mlirc/llvm_debug.h>

// An attribute of a kind whose first parameter is an id, and whose others may be zero.
static mlirc_attr *with_new_id(mlirc_context *ctx, mlirc_llvm_attr_kind kind) {
  mlirc_param params[4] = {{.attr = mlirc_distinct_attr(ctx, NULL)}};
  return params->attr ? mlirc_llvm_attr(ctx, kind, params) : NULL;
}

mlirc_attr *mlirc_llvm_di_define(mlirc_op *module, mlirc_attr *ref, mlirc_attr *node) {
  if (!module || !ref || !node)
    return NULL;
  mlirc_builder *builder = mlirc_builder_create(mlirc_op_context(module));
  mlirc_builder_at_end(builder, mlirc_module_body(module));
  mlirc_draft *draft = mlirc_build(builder, "llvm.debug_node");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(ref), ref);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(node), node);
  mlirc_op *op = mlirc_draft_finish(draft);
  mlirc_builder_destroy(builder);
  return op ? node : NULL;
}

// --- Expressions ---

static size_t argument_count(uint64_t opcode) {
  switch (opcode) {
  case MLIRC_DW_OP_LLVM_fragment:
  case MLIRC_DW_OP_LLVM_convert:
  case MLIRC_DW_OP_LLVM_extract_bits_sext:
  case MLIRC_DW_OP_LLVM_extract_bits_zext:
  case MLIRC_DW_OP_bregx:
    return 2;
  case MLIRC_DW_OP_constu:
  case MLIRC_DW_OP_consts:
  case MLIRC_DW_OP_plus_uconst:
  case MLIRC_DW_OP_deref_size:
  case MLIRC_DW_OP_regx:
  case MLIRC_DW_OP_LLVM_arg:
  case MLIRC_DW_OP_LLVM_tag_offset:
  case MLIRC_DW_OP_LLVM_entry_value:
    return 1;
  default:
    return opcode >= MLIRC_DW_OP_breg0 && opcode <= MLIRC_DW_OP_breg31;
  }
}

// An operation that the words end within gets those that there are. The export check refuses it.
mlirc_attr *mlirc_llvm_di_expression(mlirc_context *ctx, const uint64_t *words, size_t count) {
  if (!ctx)
    return NULL;
  const mlirc_attr_def *def = mlirc_llvm_attr_def(MLIRC_LLVM_ATTR_DI_EXPRESSION_ELEMENT);
  attr_vec operations = {0};
  bool is_whole = true;
  for (size_t at = 0; is_whole && at < count;) {
    mlirc_param params[3];
    size_t size = 0;
    for (size_t wanted = 1 + argument_count(words[at]); size < wanted && at < count;)
      params[size++].number = words[at++];
    mlirc_attr *operation = mlirc_attr_get(ctx, def, params, size);
    is_whole = operation && vec_try_push(ctx, &operations, operation);
  }
  mlirc_param list = {0};
  if (is_whole && count)
    list.attr = mlirc_array_attr(ctx, operations.items, operations.count);
  vec_free(ctx, &operations);
  return list.attr || !count ? mlirc_llvm_attr(ctx, MLIRC_LLVM_ATTR_DI_EXPRESSION, &list) : NULL;
}

// --- Locations ---

mlirc_attr *mlirc_llvm_di_location(mlirc_attr *scope, unsigned line, unsigned column) {
  if (!scope)
    return NULL;
  mlirc_context *ctx = mlirc_attr_context(scope);
  mlirc_attr *file = mlirc_attr_field(scope, "file").attr;
  mlirc_attr *name =
      file ? mlirc_attr_field(file, "name").attr : mlirc_string_attr(ctx, mlirc_string_of(""));
  mlirc_attr *place = mlirc_file_location(name, line, column);
  return mlirc_fused_location(ctx, &place, 1, scope);
}

mlirc_attr *mlirc_llvm_di_inlined_call(mlirc_attr *location) {
  if (!location)
    return NULL;
  if (mlirc_attr_kind_of(location) == MLIRC_LOC_CALL_SITE)
    return mlirc_call_site_location(mlirc_llvm_di_inlined_call(mlirc_location_child(location, 0)),
                                    mlirc_location_child(location, 1));
  mlirc_context *ctx = mlirc_attr_context(location);
  mlirc_attr *mark = with_new_id(ctx, MLIRC_LLVM_ATTR_DI_LOCATION);
  return mark ? mlirc_fused_location(ctx, &location, 1, mark) : NULL;
}

// --- Globals ---

bool mlirc_llvm_di_describe_global(mlirc_op *global, mlirc_attr *variable, mlirc_attr *expression) {
  if (!global || !variable)
    return false;
  mlirc_context *ctx = mlirc_op_context(global);
  mlirc_attr *earlier = mlirc_op_property(global, MLIRC_LLVM_PROP(dbg_exprs));
  size_t count = mlirc_array_count(earlier);
  size_t size = (count + 1) * sizeof(mlirc_attr *);
  mlirc_attr **all = mlirc_alloc(ctx, size);
  if (!all)
    return false;
  for (size_t i = 0; i < count; i++)
    all[i] = mlirc_array_element(earlier, i);
  mlirc_param params[3] = {{.attr = variable}, {.attr = expression}};
  all[count] = mlirc_llvm_attr(ctx, MLIRC_LLVM_ATTR_DI_GLOBAL_VARIABLE_EXPRESSION, params);
  mlirc_attr *array = mlirc_array_attr(ctx, all, count + 1);
  mlirc_free(ctx, (void *)all, size);
  return array && mlirc_op_set_property(global, MLIRC_LLVM_PROP(dbg_exprs), array);
}

// --- Records ---

bool mlirc_llvm_is_debug_record(const mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  return kind >= MLIRC_LLVM_INTR_DBG_ASSIGN && kind <= MLIRC_LLVM_INTR_DBG_VALUE_LIST;
}

static mlirc_draft *build_record(mlirc_builder *builder, const char *name, mlirc_attr *variable,
                                 mlirc_attr *expression) {
  if (!variable)
    return refuse(builder, name, "a variable");
  mlirc_draft *draft = mlirc_build(builder, name);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(varInfo), variable);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(locationExpr), expression);
  return draft;
}

mlirc_op *mlirc_llvm_build_dbg_declare(mlirc_builder *builder, mlirc_attr *variable,
                                       mlirc_value *address, mlirc_attr *expression) {
  mlirc_draft *draft = build_record(builder, "llvm.intr.dbg.declare", variable, expression);
  mlirc_draft_add_operand(draft, "addr", address);
  return mlirc_draft_finish(draft);
}

mlirc_op *mlirc_llvm_build_dbg_declare_value(mlirc_builder *builder, mlirc_attr *variable,
                                             mlirc_value *value, mlirc_attr *expression) {
  mlirc_draft *draft = build_record(builder, "llvm.intr.dbg.declare_value", variable, expression);
  mlirc_draft_add_operand(draft, NULL, value);
  return mlirc_draft_finish(draft);
}

mlirc_op *mlirc_llvm_build_dbg_value(mlirc_builder *builder, mlirc_attr *variable,
                                     mlirc_value *value, mlirc_attr *expression) {
  mlirc_draft *draft = build_record(builder, "llvm.intr.dbg.value", variable, expression);
  mlirc_draft_add_operand(draft, "value", value);
  return mlirc_draft_finish(draft);
}

mlirc_op *mlirc_llvm_build_dbg_value_list(mlirc_builder *builder, mlirc_attr *variable,
                                          mlirc_value *const *values, size_t count,
                                          mlirc_attr *expression) {
  mlirc_draft *draft = build_record(builder, "llvm.intr.dbg.value_list", variable, expression);
  mlirc_draft_add_operands(draft, "values", values, count);
  return mlirc_draft_finish(draft);
}

mlirc_op *mlirc_llvm_build_dbg_assign(mlirc_builder *builder, mlirc_attr *variable,
                                      mlirc_value *value, mlirc_attr *expression, mlirc_op *store,
                                      mlirc_value *address) {
  if (!store)
    return refuse(builder, "llvm.intr.dbg.assign", "a store");
  mlirc_attr *id = mlirc_op_attribute(store, MLIRC_LLVM_ASSIGN_ID);
  id = id ? id : with_new_id(mlirc_op_context(store), MLIRC_LLVM_ATTR_DI_ASSIGN_ID);
  mlirc_draft *draft =
      id ? build_record(builder, "llvm.intr.dbg.assign", variable, expression) : NULL;
  mlirc_draft_add_operand(draft, "values", value);
  mlirc_draft_add_operand(draft, "addr", address);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(assignId), id);
  mlirc_op *op = mlirc_draft_finish(draft);
  return op && mlirc_op_set_attribute(store, MLIRC_LLVM_ASSIGN_ID, id) ? op : NULL;
}

mlirc_op *mlirc_llvm_build_dbg_label(mlirc_builder *builder, mlirc_attr *label) {
  if (!label)
    return refuse(builder, "llvm.intr.dbg.label", "a label");
  mlirc_draft *draft = mlirc_build(builder, "llvm.intr.dbg.label");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(label), label);
  return mlirc_draft_finish(draft);
}
