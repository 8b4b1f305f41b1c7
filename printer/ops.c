// Ops in the generic form, what all ops have around their syntax, and blocks and regions.
#include "aliases.h"
#include "bounds.h"
#include "names.h"
#include "op_printer.h"
#include "state.h"
#include "team.h"
#include "templates.h"
#include "texts.h"

#include <stdlib.h>

static void indent(mlirc_printer *printer) {
  enum { SPACES_PER_LEVEL = 2, SPACES_AT_ONCE = 8 };
  for (size_t left = printer->ops->nesting * SPACES_PER_LEVEL, size; left; left -= size) {
    size = left < SPACES_AT_ONCE ? left : SPACES_AT_ONCE;
    memset(mc_reserve(printer, SPACES_AT_ONCE), ' ', SPACES_AT_ONCE);
    printer->cursor += size;
  }
}

void mlirc_print_newline(mlirc_printer *printer) {
  mc_put_char(printer, '\n');
  indent(printer);
}

// --- Blocks and regions ---

void mc_print_argument(mlirc_printer *printer, mlirc_value *argument, mlirc_attr *attributes) {
  mlirc_print_value(printer, argument);
  mc_put(printer, ": ");
  mc_print_type(printer, argument->type);
  if (mlirc_dictionary_count(attributes)) {
    mc_put_char(printer, ' ');
    mc_print_attr(printer, attributes, ELIDE_NEVER);
  }
  if (!(printer->flags & MLIRC_PRINT_LOCATIONS))
    return;
  // MLIR gives this location an alias, and then spells it out all the same.
  node *location = attr_node(mlirc_value_location(argument));
  mc_put_char(printer, ' ');
  if (printer->collecting)
    mc_visit_node(printer, location);
  else
    mc_print_unaliased(printer, location, ELIDE_NEVER);
}

static int compare_indices(const void *left, const void *right) {
  return (*(const uint32_t *)left > *(const uint32_t *)right) -
         (*(const uint32_t *)left < *(const uint32_t *)right);
}

// Nearly all lists are too short to repay a call of qsort.
static void sort_indices(uint32_t *indices, size_t count) {
  enum { MOST_SORTED_BY_INSERTION = 16 };
  if (count > MOST_SORTED_BY_INSERTION) {
    qsort(indices, count, sizeof *indices, compare_indices);
    return;
  }
  for (size_t i = 1; i < count; i++) {
    uint32_t index = indices[i];
    size_t at = i;
    for (; at && indices[at - 1] > index; at--)
      indices[at] = indices[at - 1];
    indices[at] = index;
  }
}

static void print_predecessors(mlirc_printer *printer, const mlirc_block *block) {
  op_printer *ops = printer->ops;
  ops->predecessors.count = 0;
  MLIRC_EACH_EDGE(edge, block)
    if (edge->op->block)
      vec_push(printer->ctx, &ops->predecessors, (uint32_t)mlirc_block_index(edge->op->block));
  size_t count = ops->predecessors.count;
  if (!count) {
    mc_put(printer, block->previous ? "  // no predecessors" : "");
    return;
  }
  mc_put(printer, "  // ");
  if (count > 1) {
    sort_indices(ops->predecessors.items, count);
    mlirc_print_unsigned(printer, count);
  }
  mc_put(printer, count > 1 ? " preds: " : "pred: ");
  for (size_t i = 0; i < count; i++) {
    mc_put(printer, i ? ", ^bb" : "^bb");
    mlirc_print_unsigned(printer, ops->predecessors.items[i]);
  }
}

static void print_label(mlirc_printer *printer, mlirc_block *block) {
  indent(printer);
  mc_print_block_name(printer, block);
  for (uint32_t i = 0; i < block->argument_count; i++) {
    mc_put(printer, i ? ", " : "(");
    mc_print_argument(printer, &block->arguments[i]->value, NULL);
  }
  mc_put(printer, block->argument_count ? "):" : ":");
  print_predecessors(printer, block);
  mc_put_char(printer, '\n');
}

static void print_with_numbered_regions(mlirc_printer *printer, mlirc_op *op) {
  size_t outer_count = printer->ops->names.groups.count;
  mc_number_regions_of(printer, op);
  mc_print_op(printer, op);
  mc_forget_result_names(&printer->ops->names, outer_count);
}

// The op to stop at.
static const mlirc_op *end_of(const mlirc_block *block, unsigned parts) {
  return (parts & MLIRC_NO_TERMINATORS) && mlirc_op_has_trait(block->last_op, MLIRC_TERMINATOR)
             ? block->last_op
             : NULL;
}

static void print_line(mlirc_printer *printer, mlirc_op *op) {
  if (op->region_count && !(printer->flags & MLIRC_PRINT_GENERIC))
    print_with_numbered_regions(printer, op);
  else
    mc_print_op(printer, op);
  mc_put_char(printer, '\n');
}

static size_t size_of_listed_op(const print_list *list, size_t index) {
  enum { USUAL_LINE = 128, USUAL_BLOCK = 1024 };
  const mlirc_op *op = ((mlirc_op *const *)list->items)[index];
  return USUAL_LINE + (op->region_count ? op_regions(op)[0]->block_count * (size_t)USUAL_BLOCK : 0);
}

static void print_listed_op(mlirc_printer *printer, const print_list *list, size_t index) {
  print_line(printer, ((mlirc_op *const *)list->items)[index]);
}

static void print_table(mlirc_printer *printer, const mlirc_block *block, const mlirc_op *end) {
  op_vec ops = {0};
  for (mlirc_op *op = block->first_op; op != end; op = op->next)
    vec_push(printer->ctx, &ops, op);
  mc_print_list(printer,
                &(print_list){ops.count, (void *)ops.items, size_of_listed_op, print_listed_op});
  vec_free(printer->ctx, &ops);
}

static void print_block(mlirc_printer *printer, mlirc_block *block, bool with_label,
                        const mlirc_op *end) {
  if (with_label)
    print_label(printer, block);
  printer->ops->nesting++;
  if ((block->region->op->class->traits & MLIRC_SYMBOL_TABLE) && block->region->block_count == 1)
    print_table(printer, block, end);
  else
    for (mlirc_op *op = block->first_op; op != end && !printer->stopped; op = op->next) {
      if (op->next)
        fetch_ahead(op->next->location);
      print_line(printer, op);
    }
  printer->ops->nesting--;
}

static void visit_op(mlirc_printer *printer, mlirc_op *op);

static void visit_block(mlirc_printer *printer, mlirc_block *block, bool with_label,
                        const mlirc_op *end) {
  for (uint32_t i = 0; with_label && i < block->argument_count; i++)
    mc_print_argument(printer, &block->arguments[i]->value, NULL);
  printer->ops->nesting++;
  for (mlirc_op *op = block->first_op; op != end && !printer->stopped; op = op->next) {
    fetch_ops_after(op);
    if (op->next)
      fetch_ahead(op->next->location);
    visit_op(printer, op);
  }
  printer->ops->nesting--;
}

static void print_region(mlirc_printer *printer, mlirc_region *region, bool with_entry_label,
                         unsigned parts) {
  op_printer *ops = printer->ops;
  if (ops->nesting > MAX_NESTING && !printer->stopped) {
    mlirc_op_error(region->op, "is nested too deeply to be printed");
    printer->stopped = true;
  }
  const char *outer_dialect = ops->default_dialect;
  ops->default_dialect = region->op->class->def ? region->op->class->def->default_dialect : NULL;
  mc_put(printer, "{\n");
  MLIRC_EACH_BLOCK(block, region)
    (printer->collecting ? visit_block : print_block)(
        printer, block, block->previous || with_entry_label, end_of(block, parts));
  indent(printer);
  mc_put_char(printer, '}');
  ops->default_dialect = outer_dialect;
  printer->current_op = region->op;
}

void mc_print_region(mlirc_printer *printer, mlirc_region *region, unsigned parts) {
  print_region(printer, region,
               (parts & MLIRC_ENTRY_ARGUMENTS) && mlirc_block_argument_count(region->first_block),
               parts);
}

// --- Ops ---

static void print_generic_regions(mlirc_printer *printer, const mlirc_op *op) {
  for (uint32_t i = 0; i < op->region_count; i++) {
    const mlirc_block *entry = op_regions(op)[i]->first_block;
    mc_put(printer, i ? ", " : " (");
    print_region(printer, op_regions(op)[i], entry && (entry->argument_count || !entry->first_op),
                 0);
  }
  if (op->region_count)
    mc_put_char(printer, ')');
}

static void print_properties(mlirc_printer *printer, const mlirc_op *op) {
  text_capture capture;
  if (!op->properties || (op->class->def && !attr_node(op->properties)->count) ||
      mc_recall_text(printer, (text_key){{op->properties}}, &capture))
    return;
  mc_put(printer, " <");
  mc_print_attr(printer, op->properties, ELIDE_NEVER);
  mc_put_char(printer, '>');
  mc_remember_text(printer, &capture);
}

static void print_generic_type(mlirc_printer *printer, mlirc_op *op) {
  mc_print_functional_type(printer, op, (mlirc_range){0, op->operand_count},
                           (mlirc_range){0, op->result_count});
}

// MLIR meets the parts of a generic op in this order when it numbers aliases.
static void visit_generic(mlirc_printer *printer, mlirc_op *op) {
  print_generic_regions(printer, op);
  print_generic_type(printer, op);
  mc_print_op_dictionary(printer, op,
                         (dictionary_style){.with_properties = op->class->def != NULL});
}

static void print_generic(mlirc_printer *printer, mlirc_op *op) {
  mlirc_range operands = {0, op->operand_count};
  mlirc_print_quoted(printer, mlirc_string_attr_value(op->class->name));
  mc_put_char(printer, '(');
  mlirc_print_operands(printer, op, operands);
  mc_put_char(printer, ')');
  for (uint32_t i = 0; i < op->successor_count; i++) {
    mc_put(printer, i ? ", " : "[");
    mc_print_block_name(printer, op_edges(op)[i].block);
  }
  if (op->successor_count)
    mc_put_char(printer, ']');
  print_properties(printer, op);
  print_generic_regions(printer, op);
  mc_print_op_dictionary(printer, op, (dictionary_style){0});
  mc_put(printer, " : ");
  print_generic_type(printer, op);
}

static void print_custom(mlirc_printer *printer, mlirc_op *op) {
  if (op->class->format)
    mc_print_by_format(printer, op);
  else
    CALL_PRINT_HOOK(printer, op->class->dialect, op->class->def->data,
                    op->class->def->print(printer, op));
}

// The op's name, without its dialect's where that may be left off.
static void print_name(mlirc_printer *printer, const mlirc_op *op) {
  mlirc_string name = mlirc_string_attr_value(op->class->name);
  const char *dialect = printer->ops->default_dialect;
  size_t prefix = dialect && !strcmp(dialect, op->class->dialect->name) ? strlen(dialect) + 1 : 0;
  if (prefix && prefix < name.size && !memchr(name.data + prefix, '.', name.size - prefix))
    mc_put_bytes(printer, name.data + prefix, name.size - prefix);
  else
    mlirc_print_bytes(printer, name);
}

static bool has_custom_form(const mlirc_printer *printer, const mlirc_op *op) {
  return !(printer->flags & MLIRC_PRINT_GENERIC) && op->class->def &&
         (op->class->format || op->class->def->print);
}

static void visit_op(mlirc_printer *printer, mlirc_op *op) {
  printer->current_op = op;
  if (printer->flags & MLIRC_PRINT_LOCATIONS)
    mc_visit_op_location(printer, mlirc_op_location(op));
  if (has_likeness(printer->ops->visited, op->likeness))
    return;
  size_t impure_count = printer->impure_count;
  // The op's syntax decides the order of its aliases, unless all are within one region.
  bool has_own = printer->ctx->nodes.has_aliases_in_types || contains_alias(op->properties) ||
                 contains_alias(op->attributes) ||
                 (op->region_count && (printer->flags & MLIRC_PRINT_LOCATIONS));
  if (!has_own && op->region_count <= 1)
    print_generic_regions(printer, op);
  else if (has_custom_form(printer, op))
    print_custom(printer, op);
  else
    visit_generic(printer, op);
  if (!op->region_count && printer->impure_count == impure_count)
    add_likeness(printer->ops->visited, op->likeness);
}

void mc_visit_op(mlirc_printer *printer, mlirc_op *op) {
  printer->ops->visited = mlirc_alloc(printer->ctx, sizeof(likeness_set));
  visit_op(printer, op);
  mlirc_free(printer->ctx, printer->ops->visited, sizeof(likeness_set));
}

static void print_results(mlirc_printer *printer, const mlirc_op *op) {
  const result_names *names = &printer->ops->names;
  for (size_t first = 0, count; first < op->result_count; first += count) {
    const result_group *group = group_of(names, &op->results[first]);
    count = group ? group->result_count : op->result_count;
    mc_put(printer, first ? ", " : "");
    char *start = mc_reserve(printer, LONGEST_NAME);
    printer->cursor = write_group_name(start, names, &op->results[first]);
    if (printer->ops->is_learning)
      mc_note_hole(printer, start, op);
    if (count > 1) {
      mc_put_char(printer, ':');
      mlirc_print_unsigned(printer, count);
    }
  }
  mc_put(printer, " = ");
}

static void print_up_to_location(mlirc_printer *printer, mlirc_op *op) {
  indent(printer);
  if (op->result_count)
    print_results(printer, op);
  if (has_custom_form(printer, op)) {
    print_name(printer, op);
    print_custom(printer, op);
  } else {
    print_generic(printer, op);
  }
}

static void print_location(mlirc_printer *printer, mlirc_attr *location) {
  if (!printer->aliases) {
    mc_put_char(printer, ' ');
    mc_print_attr(printer, location, ELIDE_NEVER);
    return;
  }
  mc_put(printer, " loc(");
  mc_print_alias_of(printer, attr_node(location));
  mc_put_char(printer, ')');
}

void mc_print_op(mlirc_printer *printer, mlirc_op *op) {
  printer->current_op = op;
  if (!mc_print_by_template(printer, op))
    mc_print_and_learn(printer, op, print_up_to_location);
  if (printer->flags & MLIRC_PRINT_LOCATIONS)
    print_location(printer, mlirc_op_location(op));
}
