// Spelling resources: `dense_resource<name>`, and the `{-# ... #-}` section that holds their data.
#include "builtin_spelling.h"

void mc_print_dense_resource(mlirc_printer *printer, mlirc_attr *attr) {
  builtin_print_state *state = &printer->builtin;
  mlirc_attr *name = attr_param(attr, 1).attr;
  mc_put(printer, "dense_resource<");
  mc_print_keyword_or_quoted(printer, attr_bytes(name));
  mc_put_char(printer, '>');
  if (!printer->collecting && mlirc_dense_resource_data(attr).data &&
      mc_map_add(printer->ctx, &state->used_resources, name))
    vec_push(printer->ctx, &state->resource_names, name);
}

static void print_blob(mlirc_printer *printer, const resource_blob *blob) {
  char alignment[sizeof blob->alignment];
  mc_store_element(&(uint64_t){blob->alignment}, 32, alignment);
  mc_put(printer, "\"0x");
  mc_print_hex_bytes(printer, (mlirc_string){alignment, sizeof alignment});
  mc_print_hex_bytes(printer, blob->bytes);
  mc_put_char(printer, '"');
}

static void print_resource_name(mlirc_printer *printer, mlirc_attr *name, size_t index) {
  mc_put(printer, index ? ",\n      " : "\n      ");
  mc_print_keyword_or_quoted(printer, attr_bytes(name));
  mc_put(printer, ": ");
}

static void print_dialect_resources(mlirc_printer *printer, const attr_vec *names) {
  mc_put(printer, "  dialect_resources: {\n    builtin: {");
  for (size_t i = 0; i < names->count; i++) {
    print_resource_name(printer, names->items[i], i);
    print_blob(printer, find_blob(names->items[i]));
  }
  mc_put(printer, "\n    }\n  }");
}

static void print_external_group(mlirc_printer *printer, const external_group *group) {
  mlirc_print_bytes(printer, attr_bytes(group->name));
  mc_put(printer, ": {");
  for (size_t i = 0; i < group->resources.count; i++) {
    const external_resource *resource = &group->resources.items[i];
    print_resource_name(printer, resource->name, i);
    if (resource->value)
      mc_print_builtin_attr(printer, resource->value, ELIDE_ALWAYS);
    else
      print_blob(printer, &resource->blob);
  }
  mc_put(printer, "\n    }");
}

void mc_print_file_metadata(mlirc_printer *printer) {
  bool has_dialect = printer->builtin.resource_names.count > 0;
  bool has_external = false;
  if (has_dialect) {
    mc_put(printer, "\n{-#\n");
    print_dialect_resources(printer, &printer->builtin.resource_names);
  }
  VEC_EACH(external_group, group, &mc_builtin_state(printer->ctx)->external_groups) {
    if (!group->resources.count)
      continue;
    if (!has_external)
      mc_put(printer, has_dialect ? ",\n" : "\n{-#\n");
    mc_put(printer, has_external ? ",\n    " : "  external_resources: {\n    ");
    print_external_group(printer, group);
    has_external = true;
  }
  if (has_external)
    mc_put(printer, "\n  }");
  if (has_dialect || has_external)
    mc_put(printer, "\n#-}\n");
}
