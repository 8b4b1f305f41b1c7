// `llvm.emit_c_interface`: a second function, `_mlir_ciface_NAME`, that C can call or define. It
// takes each memref as a pointer to its descriptor. A result that is a struct is stored through a
// pointer, which comes first.
//
// For a definition, that function calls it. A declaration gets a body that calls that function.
#include "convention.h"

#include <mlirc/text.h>

typedef struct wrapping {
  const convention *convention;
  const mlirc_type *type; // of the `func.func`
  mlirc_op *function;
  mlirc_op *interface;
  mlirc_type *stored_result; // NULL unless it is stored through a pointer
  value_vec arguments;
} wrapping;

static mlirc_type *llvm_type_of(const mlirc_op *function) {
  return mlirc_type_attr_value(mlirc_op_property(function, "function_type"));
}

// --- The signature ---

static void set_signature(const wrapping *self) {
  mlirc_context *ctx = self->convention->ctx;
  mlirc_type *pointer = mlirc_llvm_pointer_type(ctx, 0);
  mlirc_attr *none = mlirc_dictionary_attr(ctx, NULL, 0);
  mlirc_type *own = llvm_type_of(self->function);
  type_vec params = {0};
  attr_vec attrs = {0};
  if (self->stored_result) {
    vec_push(ctx, &params, pointer);
    vec_push(ctx, &attrs, none);
    mlirc_op_set_property(self->interface, "res_attrs", NULL);
  }
  for (size_t i = 0, first = 0; i < mlirc_function_type_input_count(self->type); i++) {
    mlirc_type *input = mlirc_function_type_input(self->type, i);
    mlirc_attr *own_attrs = mlirc_llvm_argument_attrs(self->function, first);
    vec_push(ctx, &params,
             mlirc_type_is_memref(input) ? pointer : mlirc_llvm_function_param(own, first));
    vec_push(ctx, &attrs, own_attrs ? own_attrs : none);
    first += mc_parameter_count(self->convention, input);
  }
  mlirc_type *result =
      self->stored_result ? mlirc_llvm_void_type(ctx) : mlirc_llvm_function_result(own);
  mlirc_op_set_property(
      self->interface, "function_type",
      mlirc_type_attr(mlirc_llvm_function_type(result, params.items, params.count, false)));
  if (mlirc_op_property(self->function, "arg_attrs"))
    mlirc_op_set_property(self->interface, "arg_attrs",
                          mlirc_array_attr(ctx, attrs.items, attrs.count));
  vec_free(ctx, &params);
  vec_free(ctx, &attrs);
}

// It is like the function, except in what C or its own body would contradict.
static void declare_interface(wrapping *self, mlirc_attr *name) {
  static const char *const dropped[] = {"comdat", "memory_effects", "personality",
                                        "sym_visibility"};
  mlirc_draft *draft = mlirc_build_like(self->convention->builder, self->function);
  mlirc_draft_set_property(draft, "sym_name", name);
  mlirc_draft_set_number(draft, "CConv", 0);
  for (size_t i = 0; i < COUNT_OF(dropped); i++)
    mlirc_draft_set_property(draft, dropped[i], NULL);
  uint64_t linkage = mlirc_op_number(self->function, "linkage");
  if (linkage == MLIRC_LLVM_LINKAGE_INTERNAL || linkage == MLIRC_LLVM_LINKAGE_PRIVATE)
    mlirc_draft_set_number(draft, "linkage", MLIRC_LLVM_LINKAGE_EXTERNAL);
  self->interface = mlirc_draft_finish(draft);
  set_signature(self);
}

// --- The bodies ---

static mlirc_value *build_call(const wrapping *self, mlirc_op *callee) {
  mlirc_llvm_call call = {.function = callee,
                          .arguments = {self->arguments.items, self->arguments.count}};
  return mlirc_llvm_result(mlirc_llvm_build_call(self->convention->builder, &call));
}

static mlirc_op *build_return(mlirc_builder *builder, mlirc_value *value) {
  return value ? mlirc_llvm_build_return(builder, value) : mlirc_llvm_build_return_void(builder);
}

static mlirc_op *call_from_c(wrapping *self) {
  const convention *convention = self->convention;
  mlirc_block *entry = mlirc_llvm_add_block(self->interface);
  mlirc_builder_at_end(convention->builder, entry);
  for (size_t i = 0; i < mlirc_function_type_input_count(self->type); i++) {
    mlirc_type *input = mlirc_function_type_input(self->type, i);
    mlirc_value *value = mlirc_block_argument(entry, i + (self->stored_result != NULL));
    if (mlirc_type_is_memref(input))
      value = mlirc_llvm_build_load(convention->builder,
                                    mlirc_converted_type(convention->rewriter, input), value);
    mc_spread(convention, input, value, &self->arguments);
  }
  mlirc_value *result = build_call(self, self->function);
  if (self->stored_result)
    mlirc_llvm_build_store(convention->builder, result, mlirc_block_argument(entry, 0));
  return build_return(convention->builder, self->stored_result ? NULL : result);
}

static mlirc_op *call_into_c(wrapping *self) {
  const convention *convention = self->convention;
  mlirc_builder *builder = convention->builder;
  mlirc_op_set_number(self->function, "linkage", MLIRC_LLVM_LINKAGE_PRIVATE);
  mlirc_op_set_number(self->function, "visibility_", 0);
  mlirc_op_set_attribute(self->function, "llvm.dll_storage", NULL);
  mlirc_block *entry = mlirc_llvm_add_block(self->function);
  mlirc_builder_at_end(builder, entry);
  value_vec parts = {0};
  for (size_t i = 0; i < mlirc_block_argument_count(entry); i++)
    vec_push(convention->ctx, &parts, mlirc_block_argument(entry, i));
  if (self->stored_result)
    vec_push(convention->ctx, &self->arguments,
             mlirc_llvm_build_alloca(builder, self->stored_result, NULL));
  for (size_t i = 0, first = 0; first < parts.count; i++) {
    mlirc_type *input = mlirc_function_type_input(self->type, i);
    mlirc_value *value = mc_gather(convention, input, parts.items + first);
    if (mlirc_type_is_memref(input)) {
      mlirc_value *slot = mlirc_llvm_build_alloca(builder, mlirc_value_type(value), NULL);
      mlirc_llvm_build_store(builder, value, slot);
      value = slot;
    }
    vec_push(convention->ctx, &self->arguments, value);
    first += mc_parameter_count(convention, input);
  }
  vec_free(convention->ctx, &parts);
  mlirc_value *result = build_call(self, self->interface);
  if (self->stored_result)
    result = mlirc_llvm_build_load(builder, self->stored_result, self->arguments.items[0]);
  return build_return(builder, result);
}

bool mc_add_c_interface(const convention *convention, mlirc_op *function) {
  mlirc_context *ctx = convention->ctx;
  mlirc_type *type = llvm_type_of(function);
  if (mlirc_llvm_function_is_variadic(type))
    return mlirc_op_error(convention->op,
                          "is variadic, so it can't have '" MLIRC_FUNC_C_INTERFACE "'");
  const char *own_name = mlirc_string_attr_value(mlirc_symbol_name(function)).data;
  mlirc_attr *name =
      mlirc_string_attr(ctx, mlirc_string_of(mlirc_format(ctx, "_mlir_ciface_%s", own_name)));
  if (mlirc_symbol_lookup(function, name))
    return mlirc_op_error(convention->op,
                          "needs the name %s for its C interface, but that is taken",
                          mlirc_attr_text(name));
  wrapping self = {convention, mlirc_func_type(convention->op), function};
  if (mlirc_llvm_type_kind_of(mlirc_llvm_function_result(type)) == MLIRC_LLVM_TYPE_STRUCT)
    self.stored_result = mlirc_llvm_function_result(type);
  mlirc_builder_before(convention->builder, convention->op);
  declare_interface(&self, name);

  // The function's debug info doesn't describe the code that is made here.
  mlirc_attr *place = mlirc_location_find_file(mlirc_op_location(function));
  place = place ? place : mlirc_unknown_location(ctx);
  bool is_defined = mlirc_region_entry(mlirc_op_region(function, 0));
  mlirc_op_set_location(self.interface, place);
  if (!is_defined)
    mlirc_op_set_location(function, place);
  mlirc_builder_set_location(convention->builder, place);
  bool succeeded = is_defined ? call_from_c(&self) : call_into_c(&self);
  vec_free(ctx, &self.arguments);
  return succeeded;
}
