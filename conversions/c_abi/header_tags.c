// Declares each `eh.tag` as the C++ struct that its lowering throws.
#include "header_tags.h"

#include "vec.h"

#include <mlirc/eh.h>

typedef struct tag_writer {
  c_types *types;
  c_writer *writer;
  pointer_map written; // the set of tags
  text_buffer structs;
} tag_writer;

static mlirc_string name_of(const mlirc_op *tag) {
  return mlirc_string_attr_value(mlirc_symbol_name(tag));
}

static bool can_be_named(mlirc_op *tag) {
  while (tag && mc_is_c_identifier(name_of(tag)))
    tag = mlirc_eh_tag_parent(tag);
  return !tag;
}

static mlirc_type *object_type(mlirc_context *ctx, mlirc_op *tag) {
  type_vec fields = {0};
  vec_push(ctx, &fields, mlirc_llvm_pointer_type(ctx, 0));
  for (size_t i = 0; i < mlirc_eh_payload_count(tag); i++)
    vec_push(ctx, &fields, mlirc_eh_payload_type(tag, i));
  mlirc_type *type = mlirc_llvm_struct_type(ctx, fields.items, fields.count, false);
  vec_free(ctx, &fields);
  return type;
}

// C++ allows a field no name that its struct has.
static const char *field_name(mlirc_op *tag, const char *wanted) {
  return mlirc_string_is(name_of(tag), wanted) ? mlirc_format(mlirc_op_context(tag), "%s_", wanted)
                                               : wanted;
}

// It can't be copied, since the payload has one owner.
static bool write_root(tag_writer *self, mlirc_op *tag, text_buffer *out) {
  mlirc_context *ctx = self->types->ctx;
  mlirc_type *object = object_type(ctx, tag);
  const c_view *view = mc_c_view(self->types, object, true);
  if (!view || !mc_c_check_same_layout(self->types, object, view))
    return mc_c_types_report(self->types, tag, "its exception");
  // A C++ runtime promises an exception no more alignment than this.
  unsigned alignment = self->types->triple.pointer_bits / 8 * 2;
  if (view->type->alignment > alignment)
    return mlirc_op_error(
        tag,
        "has a payload that C++ takes to be aligned to %u bytes, but an exception "
        "may be aligned to only %u; put the payload behind a pointer",
        (unsigned)view->type->alignment, alignment);
  const char *name = name_of(tag).data;
  mc_buffer_printf(out, "struct %s {\n  const void *%s;\n", name, field_name(tag, "descriptor"));
  for (size_t i = 0; i < mlirc_eh_payload_count(tag); i++) {
    text_buffer field = {ctx};
    mc_write_declaration(self->writer, &field,
                         mc_c_view(self->types, mlirc_eh_payload_type(tag, i), true)->type,
                         field_name(tag, mlirc_format(ctx, "payload%zu", i)),
                         mlirc_format(ctx, "%s_payload%zu", name, i));
    mc_buffer_printf(out, "  %s%s;\n", self->writer->uses_extension ? "__extension__ " : "",
                     mc_buffer_string(&field).data);
    self->writer->uses_extension = false;
    mc_buffer_free(&field);
  }
  mc_buffer_printf(out, "  %s(const %s &) = delete;\n};\n", name, name);
  return true;
}

// Modules that throw to each other declare the same tags, so each struct has a guard.
static bool write_tag(tag_writer *self, mlirc_op *tag) {
  if (!mc_map_add(self->types->ctx, &self->written, tag))
    return true;
  mlirc_op *parent = mlirc_eh_tag_parent(tag);
  const char *space = mlirc_eh_tag_namespace(tag);
  const char *parent_space = parent ? mlirc_eh_tag_namespace(parent) : "";
  if (!space || !parent_space)
    return false;
  text_buffer definition = {self->types->ctx};
  mc_buffer_printf(&definition, "inline namespace %s {\n", space);
  bool succeeded = parent ? write_tag(self, parent) : write_root(self, tag, &definition);
  if (parent)
    mc_buffer_printf(&definition, "struct %s : %s::%s {};\n", name_of(tag).data, parent_space,
                     name_of(parent).data);
  mc_buffer_printf(&definition, "}\n");
  if (succeeded) {
    mlirc_string text = mc_buffer_string(&definition);
    const char *guard = mlirc_format(self->types->ctx, "MLIRC_TAG_%s_%08X", name_of(tag).data,
                                     (unsigned)mc_text_checksum(text));
    mc_buffer_printf(&self->structs, "#ifndef %s\n#define %s\n%s#endif\n", guard, guard, text.data);
  }
  mc_buffer_free(&definition);
  return succeeded;
}

bool mc_write_tags(c_types *types, c_writer *writer, mlirc_op *module, text_buffer *out) {
  tag_writer self = {types, writer, .structs = {types->ctx}};
  bool succeeded = true;
  MLIRC_EACH_OP(op, body_of(module))
    if (mlirc_eh_op_kind(op) == MLIRC_EH_TAG && can_be_named(op))
      succeeded &= write_tag(&self, op);
  if (self.structs.count)
    mc_buffer_printf(out,
                     "\n#ifdef __cplusplus\nextern \"C++\" {\nnamespace eh {\n%s}\n}\n#endif\n",
                     mc_buffer_string(&self.structs).data);
  mc_buffer_free(&self.structs);
  mc_map_free(types->ctx, &self.written);
  return succeeded;
}
