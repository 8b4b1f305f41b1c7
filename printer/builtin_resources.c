// Spelling resources: `dense_resource<name>`, and the `{-# ... #-}` section that holds their data.
#include "builtin_spelling.h"
#include "team.h"

// Ops from several files may have different blobs of one name, and the later get a suffix.
static mlirc_attr *claim_name(mlirc_printer *printer, mlirc_attr *written, mlirc_attr *blob) {
  mlirc_context *ctx = printer->ctx;
  builtin_print_state *state = &printer->builtin;
  void *owner = blob ? blob : written;
  mlirc_attr *name = written;
  for (size_t suffix = 1;; suffix++) {
    map_value *slot = mc_map_slot(ctx, &state->used_resources, name);
    if (!slot->pointer && blob)
      vec_push(ctx, &state->resource_names, name);
    if (!slot->pointer || slot->pointer == owner) {
      slot->pointer = owner;
      return name;
    }
    name = mlirc_string_attr(
        ctx, mlirc_string_of(mlirc_format(ctx, "%s_%zu", attr_bytes(written).data, suffix)));
  }
}

void mc_print_dense_resource(mlirc_printer *printer, mlirc_attr *attr) {
  if (printer->collecting || !mc_prints_alone(printer))
    return;
  mlirc_attr *name = claim_name(printer, attr_param(attr, RESOURCE_NAME).attr,
                                attr_param(attr, RESOURCE_BLOB).attr);
  mc_put(printer, "dense_resource<");
  mc_print_keyword_or_quoted(printer, attr_bytes(name));
  mc_put_char(printer, '>');
}

static void print_blob(mlirc_printer *printer, const mlirc_attr *blob) {
  char alignment[sizeof(uint32_t)];
  mc_store_element(mlirc_number_attr_words(attr_param(blob, BLOB_ALIGNMENT).attr), 32, alignment);
  mc_put(printer, "\"0x");
  mc_print_hex_bytes(printer, (mlirc_string){alignment, sizeof alignment});
  mc_print_hex_bytes(printer, attr_bytes(attr_param(blob, BLOB_BYTES).attr));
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
    print_blob(printer, mc_map_get(&printer->builtin.used_resources, names->items[i]));
  }
  mc_put(printer, "\n    }\n  }");
}

static void print_external_group(mlirc_printer *printer, mlirc_attr *name, mlirc_attr *entries) {
  mlirc_print_bytes(printer, attr_bytes(name));
  mc_put(printer, ": {");
  for (size_t i = 0; i < mlirc_array_count(entries); i += 2) {
    mlirc_attr *value = mlirc_array_element(entries, i + 1);
    print_resource_name(printer, mlirc_array_element(entries, i), i);
    if (kind_of_attr(value) == MLIRC_ATTR_ARRAY)
      print_blob(printer, value);
    else
      mc_print_builtin_attr(printer, value, ELIDE_ALWAYS);
  }
  mc_put(printer, "\n    }");
}

void mc_print_file_metadata(mlirc_printer *printer, mlirc_attr *external) {
  bool has_dialect = printer->builtin.resource_names.count > 0;
  if (!has_dialect && !external)
    return;
  mc_put(printer, "\n{-#\n");
  if (has_dialect)
    print_dialect_resources(printer, &printer->builtin.resource_names);
  if (has_dialect && external)
    mc_put(printer, ",\n");
  for (size_t i = 0; i < mlirc_array_count(external); i += 2) {
    mc_put(printer, i ? ",\n    " : "  external_resources: {\n    ");
    print_external_group(printer, mlirc_array_element(external, i),
                         mlirc_array_element(external, i + 1));
  }
  mc_put(printer, external ? "\n  }\n#-}\n" : "\n#-}\n");
}
