// Spelling the builtin attributes and locations, apart from elements and affine forms.
#include "builtin_spelling.h"
#include "team.h"
#include "texts.h"

// --- Locations ---

static void print_location(mlirc_printer *printer, mlirc_attr *location);

static void print_child(mlirc_printer *printer, mlirc_attr *location, size_t index) {
  mlirc_attr *child = mlirc_location_child(location, index);
  if (!mc_print_alias(printer, child))
    print_location(printer, child);
}

static void print_file_location(mlirc_printer *printer, mlirc_attr *location) {
  uint32_t numbers[FILE_NUMBER_COUNT];
  mc_file_location_numbers(location, numbers);
  mlirc_print_quoted(printer, attr_bytes(mlirc_file_location_file(location)));
  mc_put_char(printer, ':');
  mlirc_print_unsigned(printer, numbers[FILE_LINE]);
  mc_put_char(printer, ':');
  mlirc_print_unsigned(printer, numbers[FILE_COLUMN]);
  bool spans_lines = numbers[FILE_END_LINE] != numbers[FILE_LINE];
  if (!spans_lines && numbers[FILE_END_COLUMN] == numbers[FILE_COLUMN])
    return;
  mc_put(printer, " to ");
  if (spans_lines)
    mlirc_print_unsigned(printer, numbers[FILE_END_LINE]);
  mc_put_char(printer, ':');
  mlirc_print_unsigned(printer, numbers[FILE_END_COLUMN]);
}

static void print_fused_location(mlirc_printer *printer, mlirc_attr *location) {
  mc_put(printer, "fused");
  if (mlirc_fused_location_metadata(location)) {
    mc_put_char(printer, '<');
    mc_print_attr(printer, mlirc_fused_location_metadata(location), ELIDE_NEVER);
    mc_put_char(printer, '>');
  }
  mc_put_char(printer, '[');
  for (size_t i = 0; i < mlirc_location_child_count(location); i++) {
    put_separator(printer, i);
    print_child(printer, location, i);
  }
  mc_put_char(printer, ']');
}

static void print_location(mlirc_printer *printer, mlirc_attr *location) {
  if (printer->stopped)
    return;
  switch (kind_of_attr(location)) {
  case MLIRC_LOC_FILE:
    print_file_location(printer, location);
    break;
  case MLIRC_LOC_NAME:
    mlirc_print_quoted(printer, attr_bytes(mlirc_name_location_name(location)));
    if (kind_of_attr(mlirc_location_child(location, 0)) != MLIRC_LOC_UNKNOWN) {
      mc_put_char(printer, '(');
      print_child(printer, location, 0);
      mc_put_char(printer, ')');
    }
    break;
  case MLIRC_LOC_CALL_SITE:
    mc_put(printer, "callsite(");
    print_child(printer, location, 0);
    mc_put(printer, " at ");
    print_child(printer, location, 1);
    mc_put_char(printer, ')');
    break;
  case MLIRC_LOC_FUSED:
    print_fused_location(printer, location);
    break;
  default:
    mc_put(printer, "unknown");
  }
}

// --- Attributes that have no type ---

static void print_array(mlirc_printer *printer, mlirc_attr *array) {
  mc_put_char(printer, '[');
  for (size_t i = 0; i < attr_node(array)->count; i++) {
    put_separator(printer, i);
    mc_print_attr(printer, attr_param(array, i).attr, ELIDE_DEFAULT);
  }
  mc_put_char(printer, ']');
}

void mc_print_named_attr(mlirc_printer *printer, mlirc_named_attr entry) {
  text_capture capture;
  if (mc_recall_text(printer, (text_key){{entry.name, entry.value}}, &capture))
    return;
  mc_print_keyword_or_quoted(printer, attr_bytes(entry.name));
  if (kind_of_attr(entry.value) != MLIRC_ATTR_UNIT) {
    mc_put(printer, " = ");
    mc_print_attr(printer, entry.value, ELIDE_NEVER);
  }
  mc_remember_text(printer, &capture);
}

static void print_dictionary(mlirc_printer *printer, mlirc_attr *dictionary) {
  text_capture capture;
  if (mc_recall_text(printer, (text_key){{NULL, dictionary}}, &capture))
    return;
  mc_put_char(printer, '{');
  for (size_t i = 0; i < mlirc_dictionary_count(dictionary); i++) {
    put_separator(printer, i);
    mc_print_named_attr(printer, mlirc_dictionary_entry(dictionary, i));
  }
  mc_put_char(printer, '}');
  mc_remember_text(printer, &capture);
}

static void print_symbol_ref(mlirc_printer *printer, mlirc_attr *attr) {
  for (size_t i = 0; i < attr_node(attr)->count; i++) {
    if (i)
      mc_put(printer, "::");
    mlirc_print_symbol_name(printer, attr_bytes(attr_param(attr, i).attr));
  }
}

static void print_strided_layout(mlirc_printer *printer, mlirc_attr *layout) {
  mc_put(printer, "strided<[");
  for (size_t i = 1; i < attr_node(layout)->count; i++) {
    put_separator(printer, i - 1);
    put_size(printer, (int64_t)attr_param(layout, i).number);
  }
  mc_put_char(printer, ']');
  if (attr_param(layout, 0).number) {
    mc_put(printer, ", offset: ");
    put_size(printer, (int64_t)attr_param(layout, 0).number);
  }
  mc_put_char(printer, '>');
}

// Distinct attributes are numbered in the order in which they are printed.
static void print_distinct(mlirc_printer *printer, mlirc_attr *attr) {
  mc_put(printer, "distinct[");
  if (!printer->collecting)
    mc_print_distinct_number(printer, attr);
  mc_put(printer, "]<");
  mlirc_attr *referenced = mlirc_distinct_attr_referenced(attr);
  if (kind_of_attr(referenced) != MLIRC_ATTR_UNIT)
    mc_print_attr(printer, referenced, ELIDE_NEVER);
  mc_put_char(printer, '>');
}

// --- Dispatch ---

static void print_number_attr(mlirc_printer *printer, mlirc_attr *attr, type_elision elision) {
  mlirc_type *type = attr_param(attr, 0).type;
  const uint64_t *words = mlirc_number_attr_words(attr);
  if (mlirc_type_is_integer(type, 1)) {
    mc_put(printer, *words ? "true" : "false");
    return;
  }
  bool is_bits = mc_print_number(printer, type, words);
  if (elision == ELIDE_ALWAYS)
    return;
  if (elision == ELIDE_DEFAULT && mlirc_type_width(type) == 64 &&
      (mlirc_type_is_integer(type, 0) || (kind_of_type(type) == MLIRC_TYPE_FLOAT && !is_bits)))
    return;
  mc_put(printer, " : ");
  mc_print_type(printer, type);
}

static void print_without_type(mlirc_printer *printer, mlirc_attr *attr) {
  switch (kind_of_attr(attr)) {
  case MLIRC_ATTR_UNIT:
    mc_put(printer, "unit");
    break;
  case MLIRC_ATTR_STRING:
    mlirc_print_quoted(printer, attr_bytes(attr));
    break;
  case MLIRC_ATTR_TYPE:
    mc_print_type(printer, mlirc_type_attr_value(attr));
    break;
  case MLIRC_ATTR_ARRAY:
    print_array(printer, attr);
    break;
  case MLIRC_ATTR_DICTIONARY:
    print_dictionary(printer, attr);
    break;
  case MLIRC_ATTR_SYMBOL_REF:
    print_symbol_ref(printer, attr);
    break;
  case MLIRC_ATTR_DENSE_ARRAY:
    mc_print_dense_array(printer, attr);
    break;
  case MLIRC_ATTR_DENSE_ELEMENTS:
  case MLIRC_ATTR_DENSE_STRINGS:
    mc_print_dense_elements(printer, attr);
    break;
  case MLIRC_ATTR_DENSE_RESOURCE:
    mc_print_dense_resource(printer, attr);
    break;
  case MLIRC_ATTR_SPARSE_ELEMENTS:
    mc_print_sparse_elements(printer, attr);
    break;
  case MLIRC_ATTR_AFFINE_EXPR:
  case MLIRC_ATTR_AFFINE_MAP:
  case MLIRC_ATTR_INTEGER_SET:
    mc_print_affine(printer, attr);
    break;
  case MLIRC_ATTR_STRIDED_LAYOUT:
    print_strided_layout(printer, attr);
    break;
  case MLIRC_ATTR_DISTINCT:
    print_distinct(printer, attr);
    break;
  case MLIRC_ATTR_OPAQUE:
    mc_put_char(printer, '#');
    mc_print_opaque(printer, attr_param(attr, 1).attr, attr_bytes(attr));
    break;
  default:
    mc_put(printer, "loc(");
    print_location(printer, attr);
    mc_put_char(printer, ')');
  }
}

void mc_print_builtin_attr(mlirc_printer *printer, mlirc_attr *attr, type_elision elision) {
  if (kind_of_attr(attr) == MLIRC_ATTR_INTEGER || kind_of_attr(attr) == MLIRC_ATTR_FLOAT) {
    if (!printer->collecting)
      print_number_attr(printer, attr, elision);
    return;
  }
  print_without_type(printer, attr);
  mlirc_type *type = elision == ELIDE_ALWAYS ? NULL : mlirc_attr_type(attr);
  if (type) {
    mc_put(printer, " : ");
    mc_print_type(printer, type);
  }
}

void mc_free_builtin_print_state(mlirc_printer *printer) {
  mc_map_free(printer->ctx, &printer->builtin.distinct_ids);
  mc_map_free(printer->ctx, &printer->builtin.used_resources);
  vec_free(printer->ctx, &printer->builtin.resource_names);
}
