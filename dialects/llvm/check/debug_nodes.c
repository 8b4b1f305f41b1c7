// The export check's walk over debug info. Recursion follows the nesting of attributes, and stops
// at a reference: what that stands for is checked at its `llvm.debug_node`.
#include "checker.h"
#include "debug_kinds.h"

static mlirc_attr *field(const mlirc_attr *attr, const char *name) {
  return mlirc_attr_field(attr, name).attr;
}

bool mc_is_debug_stub(const mlirc_attr *node) {
  return (IS(node, COMPOSITE_TYPE) || IS(node, SUBPROGRAM)) &&
         mlirc_attr_field(node, "isRecSelf").number && field(node, "recId");
}

bool mc_check_debug_definitions(checker *check) {
  MLIRC_EACH_OP(op, mlirc_module_body(check->module)) {
    if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_DEBUG_NODE)
      continue;
    map_value *known =
        mc_map_slot(check->ctx, &check->debug_refs, mlirc_op_property(op, MLIRC_LLVM_PROP(ref)));
    if (known->pointer)
      return mlirc_op_error(op, "defines a reference that an earlier one has defined");
    known->pointer = mlirc_op_property(op, MLIRC_LLVM_PROP(node));
  }
  return true;
}

static bool refuse_node(mlirc_op *op, mlirc_attr *node, const char *fault) {
  const char *kind = mlirc_attr_def_of(node)->name;
  mlirc_attr *name = field(node, "name");
  if (!name || !mlirc_string_attr_value(name).size)
    return mlirc_op_error(op, "has debug info with an #%s that %s", kind, fault);
  return mlirc_op_error(op, "has debug info with an #%s named %s that %s", kind,
                        mlirc_attr_text(name), fault);
}

// Checks one value of a node's parameter. A reference must stand for what could be there itself.
static bool check_value(checker *check, mlirc_op *op, mlirc_attr *node, const mlirc_param_def *def,
                        mlirc_attr *value) {
  mlirc_attr *target = IS(value, REF) ? mc_map_get(&check->debug_refs, value) : NULL;
  if (target && !mlirc_attr_satisfies(target, def->attr))
    return refuse_node(op, node,
                       mlirc_format(check->ctx, "refers to an #%s as its `%s`, which must be %s",
                                    mlirc_attr_def_of(target)->name, def->name,
                                    def->attr->description));
  return mc_check_debug_nodes(check, op, value);
}

static bool check_node(checker *check, mlirc_op *op, mlirc_attr *node) {
  if (IS(node, REF))
    return mc_map_get(&check->debug_refs, node) ||
           mlirc_op_error(op, "has debug info with an #llvm.di_ref that no llvm.debug_node of the "
                              "module defines");
  if (mc_is_debug_stub(node) || IS(node, EXPRESSION_ELEMENT))
    return true;
  const mlirc_param_def *defs = mlirc_attr_def_of(node)->params;
  for (size_t i = 0; i < mlirc_attr_param_count(node); i++) {
    mlirc_attr *value = mlirc_attr_params(node)[i].attr;
    if (defs[i].kind == MLIRC_PARAM_ATTR && !check_value(check, op, node, &defs[i], value))
      return false;
    for (size_t j = 0; defs[i].kind == MLIRC_PARAM_LIST && j < mlirc_array_count(value); j++)
      if (!check_value(check, op, node, &defs[i], mlirc_array_element(value, j)))
        return false;
  }
  const char *fault = mc_debug_node_fault(check, node);
  return !fault || refuse_node(op, node, fault);
}

bool mc_check_debug_attachments(checker *check, mlirc_op *op) {
  return mc_check_debug_nodes(check, op, mlirc_op_attribute(op, MLIRC_LLVM_HEAP_ALLOC_SITE)) &&
         mc_check_debug_nodes(check, op, mlirc_op_attribute(op, MLIRC_LLVM_PRESERVED_ACCESS));
}

bool mc_check_debug_nodes(checker *check, mlirc_op *op, mlirc_attr *attr) {
  if (!attr)
    return true;
  mlirc_attr_kind kind = mlirc_attr_kind_of(attr);
  bool valid = true;
  if (kind == MLIRC_ATTR_ARRAY) {
    for (size_t i = 0; valid && i < mlirc_array_count(attr); i++)
      valid = mc_check_debug_nodes(check, op, mlirc_array_element(attr, i));
  } else if (kind == MLIRC_ATTR_DIALECT) {
    if (mlirc_llvm_attr_kind_of(attr) >= MLIRC_LLVM_ATTR_DI_EXPRESSION &&
        mc_map_add(check->ctx, &check->debug_nodes, attr))
      valid = check_node(check, op, attr);
  } else if (mlirc_attr_is_location(attr) && kind != MLIRC_LOC_FILE &&
             mc_map_add(check->ctx, &check->searched, attr)) {
    if (kind == MLIRC_LOC_FUSED && is_local_scope(mlirc_fused_location_metadata(attr))) {
      check->has_scope = true;
      valid = mc_check_debug_nodes(check, op, mlirc_fused_location_metadata(attr));
    }
    for (size_t i = 0; valid && i < mlirc_location_child_count(attr); i++)
      valid = mc_check_debug_nodes(check, op, mlirc_location_child(attr, i));
  }
  return valid;
}

// Before code generation, only a `swiftasync` parameter has an entry value.
static bool may_have_entry_value(checker *check, mlirc_value *value) {
  mlirc_llvm_kind source = llvm_value_kind(value);
  return source == MLIRC_LLVM_UNDEF || source == MLIRC_LLVM_POISON ||
         mc_is_parameter_with(check, value, MLIRC_LLVM_ATTRIBUTE_SWIFTASYNC);
}

static bool check_arguments(checker *check, mlirc_op *op, mlirc_attr *expression) {
  mlirc_attr *list = expression ? field(expression, "operations") : NULL;
  size_t count =
      mlirc_op_operand_count(op) - (mlirc_llvm_op_kind(op) == MLIRC_LLVM_INTR_DBG_ASSIGN);
  for (size_t i = 0; i < mlirc_array_count(list); i++) {
    const mlirc_param *words = mlirc_attr_params(mlirc_array_element(list, i));
    bool has_argument = mlirc_attr_param_count(mlirc_array_element(list, i)) > 1;
    if (words->number == MLIRC_DW_OP_LLVM_arg && has_argument && words[1].number >= count)
      return mlirc_op_error(op, "has a DW_OP_LLVM_arg(%" PRIu64 "), but no such value",
                            words[1].number);
    if (words->number == MLIRC_DW_OP_LLVM_entry_value &&
        !(count && may_have_entry_value(check, mlirc_op_operand(op, 0))))
      return mlirc_op_error(op,
                            "has a DW_OP_LLVM_entry_value, which is for a 'swiftasync' parameter");
  }
  return true;
}

bool mc_check_debug_variable(checker *check, mlirc_op *op, mlirc_attr *variable) {
  mlirc_attr *expression = mlirc_op_property(op, MLIRC_LLVM_PROP(locationExpr));
  if (!mc_check_debug_nodes(check, op, expression) || !check_arguments(check, op, expression) ||
      !mc_check_debug_nodes(check, op, mlirc_op_property(op, MLIRC_LLVM_PROP(addressExpr))))
    return false;
  return mc_check_debug_nodes(check, op, variable) &&
         (mc_debug_fragment_fits(check, variable, expression) ||
          mlirc_op_error(op, "has a fragment that is not a proper part of its variable"));
}
