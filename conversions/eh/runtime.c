// Declares and calls the C++ runtime, and makes the tables that it reads.
#include "lowering.h"

#include <mlirc/text.h>

bool mc_eh_require_runtime(eh_lowering *self, mlirc_op *op) {
  if (self->layout || self->has_failed)
    return !self->has_failed;
  mlirc_attr *triple = mlirc_op_attribute(self->target, "llvm.target_triple");
  if (self->model)
    self->layout = mlirc_llvm_layout_of_module(self->target);
  else if (!triple)
    mlirc_op_error(op, "may throw, and exceptions depend on the target; give the module an "
                       "'llvm.target_triple', or mark the calls that can't throw 'no_unwind'");
  else if (self->triple.exception_model == MLIRC_EXCEPTIONS_NONE)
    mlirc_op_error(op,
                   "can't be lowered for %s, which can't unwind; return an error value, and "
                   "leave with 'eh.exit'",
                   mlirc_attr_text(triple));
  else
    mlirc_op_error(op, "may throw, and the exceptions of %s are not supported",
                   mlirc_attr_text(triple));
  self->has_failed = !self->layout;
  return self->layout;
}

// --- Functions ---

mlirc_op *mc_eh_declare(eh_lowering *self, const char *name, mlirc_type *result,
                        mlirc_type *const *params, size_t count, bool is_variadic) {
  if (self->has_failed)
    return NULL;
  mlirc_builder_state place = mlirc_builder_save(self->builder);
  mlirc_builder_set_location(self->builder, NULL);
  mlirc_type *type = mlirc_llvm_function_type(result ? result : mlirc_llvm_void_type(self->ctx),
                                              params, count, is_variadic);
  mlirc_op *function = mlirc_llvm_declare_function(self->builder, self->module, name, type);
  mlirc_builder_restore(self->builder, place);
  mlirc_llvm_linkage linkage = mlirc_llvm_symbol_linkage(function);
  bool is_own =
      function && (linkage == MLIRC_LLVM_LINKAGE_INTERNAL || linkage == MLIRC_LLVM_LINKAGE_PRIVATE);
  if (is_own)
    mlirc_op_error(function, "hides the runtime's '%s', which 'eh' needs; rename it", name);
  self->has_failed = !function || is_own;
  return function;
}

mlirc_op *mc_eh_call_throwing(eh_lowering *self, const char *name, mlirc_type *result,
                              mlirc_llvm_values arguments) {
  type_vec params = {0};
  for (size_t i = 0; !self->has_failed && i < arguments.count; i++)
    vec_push(self->ctx, &params, mlirc_value_type(arguments.items[i]));
  mlirc_llvm_call call = {.function =
                              mc_eh_declare(self, name, result, params.items, params.count, false),
                          .arguments = arguments};
  vec_free(self->ctx, &params);
  return call.function ? mlirc_llvm_build_call(self->builder, &call) : NULL;
}

// After a failure it gives a stand-in, so that only the first fault is reported.
mlirc_value *mc_eh_call(eh_lowering *self, const char *name, mlirc_type *result,
                        mlirc_llvm_values arguments) {
  mlirc_op *call = mc_eh_call_throwing(self, name, result, arguments);
  if (!call)
    return result ? mlirc_llvm_build_poison(self->builder, result) : NULL;
  mlirc_op_set_number(call, MLIRC_LLVM_PROP(no_unwind), true);
  return mlirc_llvm_result(call);
}

void mc_eh_build_abort(eh_lowering *self) {
  mc_eh_call(self, "abort", NULL, MLIRC_LLVM_NO_ARGS);
  mlirc_llvm_build_unreachable(self->builder);
}

static const char *fresh_name(eh_lowering *self, const char *stem) {
  return mlirc_string_attr_value(mlirc_symbol_fresh_name(self->module, stem)).data;
}

mlirc_op *mc_eh_add_function(eh_lowering *self, const char *stem, mlirc_type *type) {
  return mlirc_llvm_add_function(self->builder, self->module, fresh_name(self, stem), type,
                                 MLIRC_LLVM_LINKAGE_INTERNAL);
}

// --- Constants ---

static mlirc_op *find_symbol(eh_lowering *self, const char *name) {
  return mlirc_symbol_lookup(self->module, mlirc_string_attr(self->ctx, mlirc_string_of(name)));
}

mlirc_value *mc_eh_address(eh_lowering *self, mlirc_op *symbol) {
  return symbol ? mlirc_llvm_build_addressof(self->builder, symbol)
                : mlirc_llvm_build_zero(self->builder, self->pointer);
}

mlirc_value *mc_eh_external_address(eh_lowering *self, const char *name) {
  mlirc_op *global = find_symbol(self, name);
  if (!global)
    global = mlirc_llvm_add_global(self->builder, self->module, name, self->pointer,
                                   MLIRC_LLVM_LINKAGE_EXTERNAL, NULL);
  return mc_eh_address(self, global);
}

mlirc_value *mc_eh_text(eh_lowering *self, const char *text) {
  mlirc_string bytes = {text, strlen(text) + 1};
  return mlirc_llvm_build_constant(
      self->builder, mlirc_llvm_array_type(mlirc_integer_type(self->ctx, 8), bytes.size),
      mlirc_string_attr(self->ctx, bytes));
}

mlirc_value *mc_eh_pack(eh_lowering *self, mlirc_llvm_values fields) {
  type_vec types = {0};
  for (size_t i = 0; i < fields.count; i++)
    vec_push(self->ctx, &types, mlirc_value_type(fields.items[i]));
  mlirc_value *packed = mlirc_llvm_build_zero(
      self->builder, mlirc_llvm_struct_type(self->ctx, types.items, types.count, false));
  vec_free(self->ctx, &types);
  for (size_t i = 0; i < fields.count; i++)
    packed = mlirc_llvm_build_insertvalue(self->builder, packed, (int64_t)i, fields.items[i]);
  return packed;
}

// --- Tables ---

// The table's type is known only at the end, so its ops wait in a module that is in no block.
mlirc_builder_state mc_eh_begin_table(eh_lowering *self) {
  mlirc_builder_state outer = mlirc_builder_save(self->builder);
  mlirc_builder_set_location(self->builder, NULL);
  continue_in(self, mlirc_module_body(mlirc_module_create(self->ctx, NULL)));
  return outer;
}

static void add_to_comdat(eh_lowering *self, mlirc_op *global) {
  if (!self->comdat) {
    continue_in(self, mlirc_module_body(self->module));
    mlirc_draft *draft = mlirc_build(self->builder, "llvm.comdat");
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(sym_name),
                             mlirc_symbol_fresh_name(self->module, "eh.comdat"));
    self->comdat = mlirc_draft_finish(draft);
    mlirc_block_create(mlirc_op_region(self->comdat, 0), NULL);
  }
  continue_in(self, mlirc_llvm_body(self->comdat));
  mlirc_attr *path[] = {mlirc_symbol_name(self->comdat), mlirc_symbol_name(global)};
  mlirc_draft *draft = mlirc_build(self->builder, "llvm.comdat_selector");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(sym_name), path[1]);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(comdat), MLIRC_LLVM_COMDAT_ANY);
  mlirc_draft_finish(draft);
  mlirc_op_set_property(global, MLIRC_LLVM_PROP(comdat), mlirc_symbol_ref_attr(path, 2));
}

static mlirc_op *add_table(eh_lowering *self, const char *name, mlirc_value *contents,
                           bool is_shared) {
  mlirc_op *table = mlirc_llvm_add_global(
      self->builder, self->module, is_shared ? name : fresh_name(self, name),
      mlirc_value_type(contents),
      is_shared ? MLIRC_LLVM_LINKAGE_LINKONCE_ODR : MLIRC_LLVM_LINKAGE_INTERNAL, NULL);
  mlirc_op_set_number(table, MLIRC_LLVM_PROP(constant), true);
  mlirc_llvm_build_return(self->builder, contents);
  mlirc_block_splice(mlirc_builder_block(self->builder), mlirc_llvm_add_block(table), NULL);
  if (is_shared && self->triple.object_format != MLIRC_OBJECT_MACHO)
    add_to_comdat(self, table);
  return table;
}

// A module that was imported from C++ may have declared or defined a shared table already.
mlirc_op *mc_eh_end_table(eh_lowering *self, mlirc_builder_state outer, const char *name,
                          mlirc_value *contents, bool is_shared) {
  mlirc_op *holder = mlirc_region_op(mlirc_block_region(mlirc_builder_block(self->builder)));
  mlirc_op *table = is_shared ? find_symbol(self, name) : NULL;
  if (table && mlirc_llvm_op_kind(table) != MLIRC_LLVM_GLOBAL) {
    self->has_failed = !mlirc_op_error(table, "takes the name of a tag's type; rename it");
    table = NULL;
  } else if (!table || mlirc_llvm_is_declaration(table)) {
    if (table)
      mlirc_op_erase(table);
    table = add_table(self, name, contents, is_shared);
  }
  mlirc_builder_restore(self->builder, outer);
  mlirc_op_erase(holder);
  return table;
}
