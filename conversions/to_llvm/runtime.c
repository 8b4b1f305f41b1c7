// What the patterns of many dialects need: calls of the C library, and their ops' attributes.
#include "vec.h"

#include <mlirc/llvm.h>
#include <mlirc/text.h>
#include <mlirc/to_llvm.h>

static bool is_external_function(const mlirc_op *symbol, const mlirc_type *type) {
  if (mlirc_llvm_op_kind(symbol) != MLIRC_LLVM_FUNC)
    return false;
  uint64_t linkage = mlirc_op_number(symbol, "linkage");
  return mlirc_type_attr_value(mlirc_op_property(symbol, "function_type")) == type &&
         linkage != MLIRC_LLVM_LINKAGE_INTERNAL && linkage != MLIRC_LLVM_LINKAGE_PRIVATE;
}

mlirc_op *mlirc_to_llvm_runtime_function(mlirc_rewriter *rewriter, mlirc_op *op, const char *name,
                                         mlirc_type *type) {
  if (!rewriter || !op || !name || !type)
    return NULL;
  mlirc_op *existing =
      mlirc_symbol_lookup(op, mlirc_string_attr(mlirc_op_context(op), mlirc_string_of(name)));
  if (is_external_function(existing, type))
    return existing;
  if (existing) {
    mlirc_op_error(op, "needs @%s to be an external llvm.func of type %s; rename the module's own",
                   name, mlirc_type_text(type));
    mlirc_op_report(existing, MLIRC_NOTE, "the module's own is here");
    return NULL;
  }
  // The place of whichever op came first would mean nothing, and may hold its debug scope.
  mlirc_builder *builder = mlirc_rewriter_builder(rewriter);
  mlirc_builder_state place = mlirc_builder_save(builder);
  mlirc_builder_set_location(builder, NULL);
  mlirc_op *declared =
      mlirc_llvm_declare_function(builder, mlirc_conversion_declarations(rewriter), name, type);
  mlirc_builder_restore(builder, place);
  return declared;
}

mlirc_op *mlirc_to_llvm_call_runtime(mlirc_rewriter *rewriter, mlirc_op *op, const char *name,
                                     mlirc_type *result, mlirc_value *const *arguments,
                                     size_t count) {
  mlirc_context *ctx = mlirc_op_context(op);
  type_vec params = {0};
  for (size_t i = 0; op && i < count && arguments[i]; i++)
    if (!vec_try_push(ctx, &params, mlirc_value_type(arguments[i])))
      break;
  mlirc_type *type = NULL;
  if (params.count == count)
    type = mlirc_llvm_function_type(result ? result : mlirc_llvm_void_type(ctx), params.items,
                                    count, false);
  vec_free(ctx, &params);
  mlirc_llvm_call call = {.function = mlirc_to_llvm_runtime_function(rewriter, op, name, type),
                          .arguments = {arguments, count}};
  if (!call.function)
    return NULL;
  mlirc_op *made = mlirc_llvm_build_call(mlirc_rewriter_builder(rewriter), &call);
  return mlirc_op_set_number(made, "no_unwind", 1) ? made : NULL;
}

static const mlirc_property_def *property_named(const mlirc_op *op, const char *name) {
  static const char prefix[] = "llvm.";
  if (!strncmp(name, prefix, sizeof prefix - 1))
    name += sizeof prefix - 1;
  const mlirc_op_def *def = mlirc_op_def_of(op);
  for (const mlirc_property_def *each = def ? def->properties : NULL; each && each->name; each++)
    if (!strcmp(each->name, name))
      return each;
  return NULL;
}

bool mlirc_to_llvm_copy_attributes(const mlirc_op *from, mlirc_op *to) {
  mlirc_attr *attributes = mlirc_op_attributes(from);
  bool succeeded = from && to;
  for (size_t i = 0; succeeded && i < mlirc_dictionary_count(attributes); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(attributes, i);
    const char *name = mlirc_string_attr_value(entry.name).data;
    const mlirc_property_def *property = property_named(to, name);
    if (!property)
      succeeded = mlirc_op_set_attribute(to, name, entry.value);
    else if (mlirc_attr_satisfies(entry.value, property->constraint))
      succeeded = mlirc_op_set_property(to, property->name, entry.value);
    else
      succeeded =
          mlirc_op_error(to, "needs %s as its '%s', not %s", property->constraint->description,
                         name, mlirc_attr_text(entry.value));
  }
  return succeeded;
}
