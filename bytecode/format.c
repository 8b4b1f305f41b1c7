// Matching a dialect's encodings with its descriptors.
#include "format.h"

#include <mlirc/bytecode.h>

const mlirc_float_format mc_coded_floats[] = {MLIRC_BF16, MLIRC_F16, MLIRC_F32,
                                              MLIRC_F64,  MLIRC_F80, MLIRC_F128};

bool mlirc_is_bytecode(mlirc_string bytes) { return has_bytecode_magic(bytes); }

// Fails for a parameter that no field can hold.
static bool find_form(const mlirc_param_def *def, char suffix, field_form *form) {
  bool is_variadic = def->arity == MLIRC_VARIADIC;
  switch (def->kind) {
  case MLIRC_PARAM_ATTR:
    *form = suffix == '$' ? FIELD_STRING : suffix == '?' ? FIELD_OPTIONAL_ATTR : FIELD_ATTR;
    return !is_variadic;
  case MLIRC_PARAM_LIST:
    *form = FIELD_ATTR_LIST;
    return !is_variadic;
  case MLIRC_PARAM_BOOL:
    *form = FIELD_BOOL;
    return !is_variadic;
  case MLIRC_PARAM_UNSIGNED:
  case MLIRC_PARAM_ENUM:
    *form = is_variadic ? FIELD_NUMBER_LIST : suffix == '?' ? FIELD_OPTIONAL_NUMBER : FIELD_NUMBER;
    return suffix != '?' || (def->width && def->width < 64); // the flag takes a bit
  default:
    return false;
  }
}

static bool add_field(attr_layout *layout, mlirc_string name, bool is_encoded) {
  const mlirc_param_def *params = layout->class->params;
  uint8_t index = 0;
  while (params[index].name && !mlirc_string_is(name, params[index].name))
    index++;
  if (!params[index].name || (layout->mlir_params >> index & 1))
    return false;
  layout->mlir_params |= UINT64_C(1) << index;
  if (!is_encoded) {
    layout->string_params |= (uint64_t)(name.data[name.size] == '$') << index;
    return true;
  }
  field_form form;
  if (!find_form(&params[index], name.data[name.size], &form))
    return false;
  layout->encoded_params |= UINT64_C(1) << index;
  layout->fields[layout->field_count++] = (attr_field){index, (uint8_t)form};
  return true;
}

static bool add_fields(attr_layout *layout, const char *fields, bool is_encoded) {
  for (const char *at = fields; at && *at; at += strspn(at, "?$ ")) {
    mlirc_string name = {at, strcspn(at, "?$ ")};
    if (!layout->class->params || !add_field(layout, name, is_encoded))
      return false;
    at += name.size;
  }
  return true;
}

bool mc_add_attr_layouts(mlirc_context *ctx, const mlirc_dialect_def *dialect,
                         layout_vec *layouts) {
  const mlirc_attr_encoding *encodings = dialect->attr_encodings;
  for (size_t code = 0; encodings && encodings[code].name; code++) {
    const mlirc_attr_encoding *encoding = &encodings[code];
    mlirc_attr *name = mlirc_string_attr(ctx, mlirc_string_of(encoding->name));
    attr_layout layout = {mc_map_get(&ctx->known.attrs, name), code};
    if (!layout.class || !add_fields(&layout, encoding->fields, true) ||
        !add_fields(&layout, encoding->text_fields, false)) {
      mlirc_report(ctx, MLIRC_ERROR, NULL, "the encoding of '%s' doesn't match its descriptor",
                   encoding->name);
      return false;
    }
    vec_push(ctx, layouts, layout);
  }
  return true;
}
