// Builds functions and globals.
#include "builders/builders.h"

static mlirc_draft *build_symbol(mlirc_builder *builder, const char *op_name, mlirc_op *module,
                                 const char *name, mlirc_llvm_linkage linkage) {
  if (!builder || !name || !module || !mlirc_op_has_trait(module, MLIRC_SYMBOL_TABLE))
    return refuse(builder, op_name, "a module and a name");
  mlirc_draft *draft = mlirc_build(builder, op_name);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(sym_name),
                           mlirc_string_attr(mlirc_op_context(module), mlirc_string_of(name)));
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(linkage), linkage);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(unnamed_addr), MLIRC_LLVM_UNNAMED_ADDR_NONE);
  return draft;
}

static mlirc_op *finish_symbol(mlirc_draft *draft, mlirc_op *module) {
  mlirc_op *symbol = mlirc_draft_finish(draft);
  if (symbol)
    mlirc_op_move(symbol, mlirc_module_body(module), NULL);
  return symbol;
}

mlirc_op *mlirc_llvm_add_function(mlirc_builder *builder, mlirc_op *module, const char *name,
                                  mlirc_type *type, mlirc_llvm_linkage linkage) {
  if (!has_kind(type, MLIRC_LLVM_TYPE_FUNCTION))
    return refuse(builder, "llvm.func", "an LLVM function type");
  mlirc_draft *draft = build_symbol(builder, "llvm.func", module, name, linkage);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(function_type), mlirc_type_attr(type));
  return finish_symbol(draft, module);
}

mlirc_op *mlirc_llvm_declare_function(mlirc_builder *builder, mlirc_op *module, const char *name,
                                      mlirc_type *type) {
  mlirc_attr *key =
      module && name ? mlirc_string_attr(mlirc_op_context(module), mlirc_string_of(name)) : NULL;
  mlirc_op *found = key && type ? mlirc_symbol_lookup(module, key) : NULL;
  if (!found)
    return mlirc_llvm_add_function(builder, module, name, type, MLIRC_LLVM_LINKAGE_EXTERNAL);
  if (mlirc_llvm_op_kind(found) == MLIRC_LLVM_FUNC && mlirc_llvm_symbol_type(found) == type)
    return found;
  mlirc_op_error(found, "takes the name '%s', which is needed for a function of type %s", name,
                 mlirc_type_text(type));
  return NULL;
}

mlirc_op *mlirc_llvm_add_global(mlirc_builder *builder, mlirc_op *module, const char *name,
                                mlirc_type *type, mlirc_llvm_linkage linkage, mlirc_attr *value) {
  if (!type)
    return refuse(builder, "llvm.mlir.global", "a type");
  mlirc_draft *draft = build_symbol(builder, "llvm.mlir.global", module, name, linkage);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(global_type), mlirc_type_attr(type));
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(value), value);
  mlirc_op *global = finish_symbol(draft, module);
  return value ? mc_llvm_keep_if_fitting(global) : global;
}

mlirc_op *mlirc_llvm_add_string(mlirc_builder *builder, mlirc_op *module, const char *name,
                                mlirc_string text) {
  mlirc_context *ctx = builder ? mlirc_builder_context(builder) : NULL;
  mlirc_attr *given = ctx ? mlirc_string_attr(ctx, text) : NULL;
  if (!given)
    return NULL;
  mlirc_string terminated = {mlirc_string_attr_value(given).data, text.size + 1};
  mlirc_op *global = mlirc_llvm_add_global(
      builder, module, name, mlirc_llvm_array_type(mlirc_integer_type(ctx, 8), terminated.size),
      MLIRC_LLVM_LINKAGE_PRIVATE, mlirc_string_attr(ctx, terminated));
  bool done =
      mlirc_op_set_number(global, MLIRC_LLVM_PROP(constant), true) &&
      mlirc_op_set_number(global, MLIRC_LLVM_PROP(unnamed_addr), MLIRC_LLVM_UNNAMED_ADDR_GLOBAL);
  return done ? global : NULL;
}

mlirc_block *mlirc_llvm_add_block(mlirc_op *symbol) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(symbol);
  if (kind != MLIRC_LLVM_FUNC && kind != MLIRC_LLVM_GLOBAL) {
    if (symbol)
      mlirc_op_error(symbol, "is no function or global, so can't be given a block");
    return NULL;
  }
  mlirc_block *block = mlirc_block_create(mlirc_op_region(symbol, 0), NULL);
  if (!block || kind != MLIRC_LLVM_FUNC || block != mlirc_llvm_body(symbol))
    return block;
  mlirc_type *type = mlirc_llvm_symbol_type(symbol);
  for (size_t i = 0; i < mlirc_llvm_function_param_count(type); i++)
    if (!mlirc_block_add_argument(block, mlirc_llvm_function_param(type, i),
                                  mlirc_op_location(symbol)))
      return NULL;
  return block;
}

bool mlirc_llvm_set_personality(mlirc_op *function, mlirc_op *personality) {
  mlirc_attr *name = reference_to(personality);
  return function && name && mlirc_op_set_property(function, MLIRC_LLVM_PROP(personality), name);
}
