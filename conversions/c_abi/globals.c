#include "globals.h"

#include <mlirc/llvm_translation.h>

bool mc_is_exported(mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind != MLIRC_LLVM_FUNC && kind != MLIRC_LLVM_GLOBAL && kind != MLIRC_LLVM_ALIAS)
    return false;
  bool has_name = mlirc_string_attr_value(mlirc_symbol_name(op)).size;
  switch (mlirc_op_number(op, "linkage")) {
  case MLIRC_LLVM_LINKAGE_PRIVATE:
  case MLIRC_LLVM_LINKAGE_INTERNAL:
  case MLIRC_LLVM_LINKAGE_AVAILABLE_EXTERNALLY:
  case MLIRC_LLVM_LINKAGE_APPENDING:
  case MLIRC_LLVM_LINKAGE_EXTERN_WEAK:
    return false;
  case MLIRC_LLVM_LINKAGE_EXTERNAL:
    return has_name && (body_of(op) || mlirc_op_property(op, "value"));
  default:
    return has_name;
  }
}

static mlirc_type *object_type(mlirc_op *symbol) {
  return type_property(symbol, mlirc_llvm_op_kind(symbol) == MLIRC_LLVM_GLOBAL ? "global_type"
                                                                               : "alias_type");
}

const c_view *mc_object_view(c_types *types, mlirc_op *symbol) {
  mlirc_attr *stated = mlirc_op_attribute(symbol, MLIRC_ABI_MARK_TYPE);
  mc_c_types_set_vector_bits(types, 0);
  return stated ? mc_c_stated_view(types, object_type(symbol), stated, false)
                : mc_c_view(types, object_type(symbol), false);
}

mlirc_op *mc_resolve_global(mlirc_op *symbol) {
  symbol = mlirc_llvm_resolve_alias(symbol);
  return mlirc_llvm_op_kind(symbol) == MLIRC_LLVM_GLOBAL ? symbol : NULL;
}

static bool has_stated_type(mlirc_op *op) {
  return mlirc_llvm_op_kind(op) == MLIRC_LLVM_GLOBAL && mlirc_op_attribute(op, MLIRC_ABI_MARK_TYPE);
}

// The compiler whose output was imported has aligned its globals as it meant to.
static bool is_imported(mlirc_op *op) {
  return mlirc_op_attribute(mlirc_op_parent(op), MLIRC_LLVM_VERBATIM);
}

bool mc_may_need_alignment(mlirc_op *op) {
  mlirc_op *global = mc_resolve_global(op);
  return global && !mlirc_op_number(global, "alignment") &&
         ((mc_is_exported(op) && !is_imported(op)) || has_stated_type(op));
}

bool mc_check_globals(c_types *types, mlirc_op *module) {
  bool succeeded = true;
  MLIRC_EACH_OP(op, body_of(module))
    if (has_stated_type(op) && !mc_object_view(types, op))
      succeeded = mc_c_types_report(types, op, "its value");
  return succeeded;
}

// A global may have several names, of different types, so the alignments are set at the end.
void mc_align_globals(c_types *types, mlirc_op *module) {
  pointer_map alignments = {0};
  MLIRC_EACH_OP(op, body_of(module)) {
    const c_view *view = mc_may_need_alignment(op) ? mc_object_view(types, op) : NULL;
    if (!view)
      continue;
    map_value *most = mc_map_slot(types->ctx, &alignments, mc_resolve_global(op));
    uint32_t alignment = mlirc_abi_global_alignment(types->abi, view->type);
    most->number = alignment > most->number ? alignment : most->number;
  }
  MLIRC_EACH_OP(op, body_of(module)) {
    map_value *assumed = mc_map_find(&alignments, op);
    const llvm_layout *layout = assumed ? mc_llvm_layout(types, object_type(op)) : NULL;
    if (layout && assumed->number > layout->alignment)
      mlirc_op_set_number(op, "alignment", assumed->number);
    if (has_stated_type(op))
      mlirc_op_set_attribute(op, MLIRC_ABI_MARK_TYPE, NULL);
  }
  mc_map_free(types->ctx, &alignments);
}
