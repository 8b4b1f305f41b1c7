// An op's operands, types, successors and attribute dictionary.
#include "names.h"
#include "op_printer.h"
#include "templates.h"
#include "texts.h"

void mlirc_print_value(mlirc_printer *printer, mlirc_value *value) {
  char *start = mc_reserve(printer, LONGEST_NAME);
  printer->cursor = write_value_name(start, &printer->ops->names, value);
  if (printer->ops->is_learning)
    mc_note_hole(printer, start, value);
}

void mlirc_print_operands(mlirc_printer *printer, mlirc_op *op, mlirc_range range) {
  for (size_t i = 0; i < range.count; i++) {
    if (i)
      mc_put(printer, ", ");
    mlirc_print_value(printer, op_uses(op)[range.first + i].value);
  }
}

void mc_print_operand_types(mlirc_printer *printer, mlirc_op *op, mlirc_range range) {
  for (size_t i = 0; i < range.count; i++) {
    if (i)
      mc_put(printer, ", ");
    mc_print_type(printer, op_uses(op)[range.first + i].value->type);
  }
}

void mc_print_result_types(mlirc_printer *printer, const mlirc_op *op, mlirc_range range) {
  for (size_t i = 0; i < range.count; i++) {
    if (i)
      mc_put(printer, ", ");
    mc_print_type(printer, op->results[range.first + i].type);
  }
}

void mc_print_typed_operands(mlirc_printer *printer, mlirc_op *op, mlirc_range range) {
  if (!range.count)
    return;
  mlirc_print_operands(printer, op, range);
  mc_put(printer, " : ");
  mc_print_operand_types(printer, op, range);
}

void mc_print_functional_type(mlirc_printer *printer, mlirc_op *op, mlirc_range operands,
                              mlirc_range results) {
  bool is_bare =
      results.count == 1 && type_node(op->results[results.first].type)->kind != MLIRC_TYPE_FUNCTION;
  mc_put_char(printer, '(');
  mc_print_operand_types(printer, op, operands);
  mc_put(printer, ") -> ");
  if (!is_bare)
    mc_put_char(printer, '(');
  mc_print_result_types(printer, op, results);
  if (!is_bare)
    mc_put_char(printer, ')');
}

void mc_print_block_name(mlirc_printer *printer, mlirc_block *block) {
  char *start = mc_reserve(printer, LONGEST_NAME);
  printer->cursor = write_block_name(start, block);
  if (printer->ops->is_learning)
    mc_note_hole(printer, start, block);
}

void mc_print_successor(mlirc_printer *printer, mlirc_op *op, size_t index) {
  mlirc_range operands = mlirc_op_successor_operands(op, index);
  mc_print_block_name(printer, op_edges(op)[index].block);
  if (!operands.count)
    return;
  mc_put_char(printer, '(');
  mc_print_typed_operands(printer, op, operands);
  mc_put_char(printer, ')');
}

// --- The attribute dictionary ---

static bool is_omitted(const mlirc_op *op, const dictionary_style *style, mlirc_named_attr entry) {
  mlirc_string name = mlirc_string_attr_value(entry.name);
  for (const char *const *omitted = style->omitted; omitted && *omitted; omitted++)
    if (**omitted == name.data[0] && mlirc_string_is(name, *omitted))
      return true;
  int property = style->omit_defaults ? mc_find_property_named(op->class, entry.name) : NO_INDEX;
  if (property == NO_INDEX)
    return false;
  const property_info *info = &op->class->properties[property];
  return info->default_value == entry.value ||
         (info->def->hides_default &&
          entry.value ==
              mc_number_as_attr(op->class->ctx, info->def->constraint, info->def->default_number));
}

// Merges two sorted dictionaries, either of which may be NULL.
static void print_entries(mlirc_printer *printer, const mlirc_op *op, const dictionary_style *style,
                          const mlirc_attr *properties) {
  size_t property_count = mlirc_dictionary_count(properties);
  size_t attribute_count = mlirc_dictionary_count(op->attributes);
  bool is_open = false;
  for (size_t property = 0, attribute = 0;
       property < property_count || attribute < attribute_count;) {
    bool is_property =
        attribute == attribute_count ||
        (property < property_count &&
         mc_compare_names(mlirc_dictionary_entry(properties, property).name,
                          mlirc_dictionary_entry(op->attributes, attribute).name) < 0);
    mlirc_named_attr entry = is_property ? mlirc_dictionary_entry(properties, property++)
                                         : mlirc_dictionary_entry(op->attributes, attribute++);
    if (is_omitted(op, style, entry))
      continue;
    if (!is_open && style->with_keyword)
      mc_put(printer, " attributes");
    mc_put(printer, is_open ? ", " : " {");
    is_open = true;
    mc_print_named_attr(printer, entry);
  }
  if (is_open)
    mc_put_char(printer, '}');
}

void mc_print_op_dictionary(mlirc_printer *printer, const mlirc_op *op, dictionary_style style) {
  const mlirc_attr *properties = style.with_properties ? op->properties : NULL;
  if (!op->attributes && (!properties || !attr_node(properties)->count))
    return;
  if (printer->collecting && !contains_alias(properties) && !contains_alias(op->attributes))
    return;
  text_capture capture;
  // An op prints its dictionary in one style for each list of omitted names.
  if (mc_recall_text(printer, (text_key){{op->class, style.omitted, properties, op->attributes}},
                     &capture))
    return;
  print_entries(printer, op, &style, properties);
  mc_remember_text(printer, &capture);
}
