// Runs an op's format, to write its custom form.
#include "op_printer.h"
#include "registry/format.h"

static mlirc_range range_of(const mlirc_op *op, int group) {
  if (group >= 0)
    return mc_group_range(op, group);
  return (mlirc_range){0, group == ALL_OPERANDS ? op->operand_count : op->result_count};
}

static bool is_present(const mlirc_op *op, const format_step *steps, const format_step *step) {
  switch (step->kind) {
  case STEP_OPERANDS:
    return range_of(op, step->index).count ||
           (step->index >= 0 && mc_group_segments(op, step->index).count &&
            op->class->groups[step->index].successor == NO_INDEX);
  case STEP_TYPES:
    return range_of(op, step->index).count;
  case STEP_PROPERTY:
  case STEP_UNIT_PROPERTY: {
    const mlirc_attr *value = op_property_at(op, step->index);
    return value && value != op->class->properties[step->index].default_value;
  }
  case STEP_SUCCESSOR:
    return op->successor_count > (uint32_t)step->index;
  case STEP_REGION:
    return op_regions(op)[step->index]->first_block;
  default:
    for (const format_step *covered = step + 1; covered != steps + step->skip_to; covered++)
      if (is_present(op, steps, covered))
        return true;
    return false;
  }
}

static void print_operands(mlirc_printer *printer, mlirc_op *op, int group) {
  mlirc_range range = range_of(op, group);
  if (group < 0 || op->class->groups[group].segments == NO_INDEX) {
    mlirc_print_operands(printer, op, range);
    return;
  }
  size_list lists = mc_group_segments(op, group);
  for (size_t i = 0; i < lists.count; range.first += lists.items[i++]) {
    mc_put(printer, i ? ", (" : "(");
    mlirc_print_operands(printer, op, (mlirc_range){range.first, lists.items[i]});
    mc_put_char(printer, ')');
  }
}

static void print_types(mlirc_printer *printer, mlirc_op *op, int group) {
  if (group == ALL_RESULTS || group >= op->class->operand_groups)
    mc_print_result_types(printer, op, range_of(op, group));
  else
    mc_print_operand_types(printer, op, range_of(op, group));
}

static void print_property(mlirc_printer *printer, const mlirc_op *op, const format_step *step) {
  const mlirc_property_def *def = op->class->properties[step->index].def;
  mlirc_attr *value = op_property_at(op, step->index);
  if (!value)
    value = mc_number_as_attr(printer->ctx, def->constraint, def->default_number);
  if (value)
    mc_print_constrained(printer, value, step->is_qualified ? NULL : def->constraint);
}

static void print_successors(mlirc_printer *printer, mlirc_op *op, size_t first) {
  size_t end =
      op->class->def->successors[first].arity == MLIRC_ONE ? first + 1 : op->successor_count;
  for (size_t i = first; i < end; i++) {
    if (i != first)
      mc_put(printer, ", ");
    mc_print_successor(printer, op, i);
  }
}

// Returns the step to run next.
static const format_step *run_step(mlirc_printer *printer, mlirc_op *op, const format_step *step) {
  const format_program *format = op->class->format;
  const format_step *steps = format->steps;
  switch (step->kind) {
  case STEP_LITERAL:
    mc_put_padded(printer, step->text, step->size);
    break;
  case STEP_SPACE:
    mc_put_char(printer, ' ');
    break;
  case STEP_NEWLINE:
    mlirc_print_newline(printer);
    break;
  case STEP_OPTIONAL:
    return is_present(op, steps, steps + step->anchor) != step->is_inverted ? step + 1
                                                                            : steps + step->skip_to;
  case STEP_JUMP:
    return steps + step->skip_to;
  case STEP_CUSTOM: {
    const mlirc_directive *directive = &op->class->def->directives[step->index];
    CALL_PRINT_HOOK(printer, op->class->dialect, directive->data, directive->print(printer, op));
    return steps + step->skip_to;
  }
  case STEP_FUNCTIONAL_TYPE:
    mc_print_functional_type(printer, op, range_of(op, step[1].index), range_of(op, step[2].index));
    return steps + step->skip_to;
  case STEP_OPERANDS:
    print_operands(printer, op, step->index);
    break;
  case STEP_TYPES:
    print_types(printer, op, step->index);
    break;
  case STEP_PROPERTY:
    print_property(printer, op, step);
    break;
  case STEP_SUCCESSOR:
    print_successors(printer, op, (size_t)step->index);
    break;
  case STEP_REGION:
    mc_print_region(printer, op_regions(op)[step->index], MLIRC_ENTRY_ARGUMENTS);
    break;
  case STEP_ATTR_DICT:
    if (op->attributes || op->properties != op->class->default_properties)
      mc_print_op_dictionary(printer, op,
                             (dictionary_style){format->omitted, true, step->is_qualified, true});
    break;
  default:
    break;
  }
  return step + 1;
}

void mc_print_by_format(mlirc_printer *printer, mlirc_op *op) {
  for (const format_step *step = op->class->format->steps; step->kind != STEP_END;) {
    if (step->space_before)
      mc_put_char(printer, ' ');
    step = run_step(printer, op, step);
  }
}
