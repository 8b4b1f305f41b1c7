// Types and attributes: by their alias, their builtin syntax, their hook or their format.
#include "aliases.h"
#include "bounds.h"
#include "registry/format.h"
#include "texts.h"

static_assert(STEP_TEXT_PADDING - SHORT_COPY >= 0, "a step's text is copied as padded");

// --- Formats ---

static bool is_param_present(const node *self, const format_step *step) {
  size_t index = (size_t)step->index;
  const mlirc_param_def *def = &self->class->params[index];
  return def->arity == MLIRC_VARIADIC ? index < self->count
                                      : mc_param_is_present(def, self->params[index]);
}

static bool is_anchor_present(const node *self, const format_step *steps,
                              const format_step *anchor) {
  if (anchor->kind != STEP_STRUCT)
    return is_param_present(self, anchor);
  for (const format_step *field = anchor + 1; field != steps + anchor->skip_to; field++)
    if (is_param_present(self, field))
      return true;
  return false;
}

static void print_value(mlirc_printer *printer, const node *self, const mlirc_param_def *def,
                        mlirc_param value, bool is_qualified) {
  if (def->print) {
    CALL_PRINT_HOOK(printer, self->class->dialect, def->data, def->print(printer, value));
    return;
  }
  switch (def->kind) {
  case MLIRC_PARAM_TYPE:
    mc_print_type(printer, value.type);
    break;
  case MLIRC_PARAM_UNSIGNED:
    mlirc_print_unsigned(printer, value.number);
    break;
  case MLIRC_PARAM_SIGNED:
    mlirc_print_signed(printer, (int64_t)value.number);
    break;
  case MLIRC_PARAM_BOOL:
    mc_put(printer, value.number ? "true" : "false");
    break;
  case MLIRC_PARAM_ENUM:
    mlirc_print_enum(printer, def->enumeration, value.number);
    break;
  default:
    mc_print_constrained(printer, value.attr, is_qualified ? NULL : def->attr);
  }
}

static void print_param(mlirc_printer *printer, const node *self, const format_step *step) {
  const mlirc_param_def *def = &self->class->params[step->index];
  const mlirc_param *values = self->params + step->index;
  size_t count = def->arity == MLIRC_VARIADIC ? self->count - (size_t)step->index : 1;
  if (def->kind == MLIRC_PARAM_LIST) {
    count = mlirc_array_count(values->attr);
    values = count ? attr_node(values->attr)->params : NULL;
  }
  for (size_t i = 0; i < count; i++) {
    if (i)
      mc_put(printer, ", ");
    print_value(printer, self, def, values[i], step->is_qualified);
  }
}

static bool is_printed(const node *self, const format_step *step) {
  return self->class->params[step->index].arity == MLIRC_ONE || is_param_present(self, step);
}

static void print_struct(mlirc_printer *printer, const node *self, const format_step *field,
                         const format_step *end) {
  for (bool is_first = true; field != end; field++) {
    if (!is_printed(self, field))
      continue;
    if (!is_first)
      mc_put(printer, ", ");
    is_first = false;
    mc_put_padded(printer, field->text, field->size);
    print_param(printer, self, field);
  }
}

static void run_format(mlirc_printer *printer, const node *self) {
  const format_step *steps = self->class->format->steps;
  for (const format_step *step = steps, *next; step->kind != STEP_END; step = next) {
    next = step + 1;
    if (step->kind == STEP_PARAM && !is_printed(self, step))
      continue;
    if (step->space_before || step->kind == STEP_SPACE)
      mc_put_char(printer, ' ');
    if (step->kind == STEP_LITERAL) {
      mc_put_padded(printer, step->text, step->size);
    } else if (step->kind == STEP_PARAM) {
      print_param(printer, self, step);
    } else if (step->kind == STEP_STRUCT) {
      next = steps + step->skip_to;
      print_struct(printer, self, step + 1, next);
    } else if (step->kind == STEP_JUMP ||
               (step->kind == STEP_OPTIONAL &&
                is_anchor_present(self, steps, steps + step->anchor) == step->is_inverted)) {
      next = steps + step->skip_to;
    }
  }
}

// While collecting, only the types and attributes matter, in the order of the format.
static void visit_by_format(mlirc_printer *printer, const node *self) {
  for (const format_step *step = self->class->format->steps; step->kind != STEP_END; step++) {
    if (step->kind != STEP_PARAM || !holds_node(&self->class->params[step->index]))
      continue;
    const mlirc_param_def *def = &self->class->params[step->index];
    bool is_plain = def->arity != MLIRC_VARIADIC && def->kind != MLIRC_PARAM_LIST && !def->print &&
                    !(def->attr && def->attr->enumeration);
    if (is_plain)
      mc_visit_child(printer, attr_node(self->params[step->index].attr));
    else if (is_param_present(self, step))
      print_param(printer, self, step);
  }
}

// --- Dialects' types and attributes ---

static void print_body(mlirc_printer *printer, node *self) {
  node_class *class = self->class;
  if (!mc_prepare_node_class(class))
    printer->stopped = true;
  if (printer->stopped)
    return;
  if (class->type_def && class->type_def->print)
    CALL_PRINT_HOOK(printer, class->dialect, class->data,
                    class->type_def->print(printer, (mlirc_type *)self));
  else if (class->attr_def && class->attr_def->print)
    CALL_PRINT_HOOK(printer, class->dialect, class->data,
                    class->attr_def->print(printer, (mlirc_attr *)self));
  else if (printer->collecting)
    visit_by_format(printer, self);
  else
    run_format(printer, self);
}

// MLIR can find the end of `#dialect.name<...>` alone. Anything else goes in `#dialect<name ...>`.
static void print_with_name(mlirc_printer *printer, node *self) {
  node_class *class = self->class;
  mc_put_char(printer, class->type_def ? '!' : '#');
  if (!mc_prepare_node_class(class) || class->format->is_bracketed) {
    mc_put(printer, class->name);
    print_body(printer, self);
    return;
  }
  mc_put(printer, class->dialect->name);
  mc_put_char(printer, '<');
  mc_put(printer, class->name + strlen(class->dialect->name) + 1);
  print_body(printer, self);
  mc_put_char(printer, '>');
}

static mlirc_attr *find_spelling(const mlirc_printer *printer, const node *self) {
  for (size_t i = 0; self->class->type_def && i < mlirc_array_count(printer->spellings); i += 2)
    if (type_node(mlirc_type_attr_value(mlirc_array_element(printer->spellings, i))) == self)
      return mlirc_array_element(printer->spellings, i + 1);
  return NULL;
}

void mc_print_unaliased(mlirc_printer *printer, node *self, type_elision elision) {
  mlirc_attr *spelling = find_spelling(printer, self);
  if (spelling)
    mlirc_print_bytes(printer, mlirc_string_attr_value(spelling));
  else if (!self->kind)
    print_with_name(printer, self);
  else if (self->class->type_def)
    mc_print_builtin_type(printer, (mlirc_type *)self);
  else
    mc_print_builtin_attr(printer, (mlirc_attr *)self, elision);
}

// Stops at what would overflow the stack or expand without end.
static bool is_printable(mlirc_printer *printer, const node *self) {
  const char *fault = NULL;
  if (self->depth > MAX_NODE_DEPTH || self->weight > MAX_NODE_WEIGHT)
    fault = mlirc_attr_fault((mlirc_attr *)self);
  else if (self->full_weight > MAX_NODE_WEIGHT && !printer->aliases && !printer->substitute &&
           !printer->is_for_message)
    fault = "without aliases, a type or attribute expands beyond the limit";
  if (fault && !printer->stopped && !printer->is_for_message)
    mlirc_op_report(printer->current_op, MLIRC_ERROR, "this op can't be printed: %s", fault);
  printer->stopped |= fault != NULL;
  return !printer->stopped;
}

// Deals with a node that needs no spelling out, and returns whether it was one.
static bool is_dealt_with(mlirc_printer *printer, node *self) {
  if (!printer->collecting)
    return mc_print_alias_of(printer, self) || !is_printable(printer, self);
  mc_visit_child(printer, self);
  return true;
}

void mc_visit_child(mlirc_printer *printer, node *self) {
  if (self && (self->flags & NODE_CONTAINS_ALIAS) && is_printable(printer, self))
    mc_visit_node(printer, self);
}

// --- Entry points ---

void mc_print_type(mlirc_printer *printer, mlirc_type *type) {
  node *self = type_node(type);
  text_capture capture;
  if (printer->collecting) {
    is_dealt_with(printer, self);
  } else if (!mc_recall_text(printer, (text_key){{type}}, &capture) &&
             !is_dealt_with(printer, self)) {
    mc_print_unaliased(printer, self, ELIDE_NEVER);
    mc_remember_text(printer, &capture);
  }
}

void mc_print_type_body(mlirc_printer *printer, mlirc_type *type) {
  print_body(printer, type_node(type));
}

void mc_print_attr(mlirc_printer *printer, mlirc_attr *attr, type_elision elision) {
  if (!is_dealt_with(printer, attr_node(attr)))
    mc_print_unaliased(printer, attr_node(attr), elision);
}

void mc_print_constrained(mlirc_printer *printer, mlirc_attr *attr,
                          const mlirc_attr_constraint *constraint) {
  // A message may have to show an attribute that breaks its constraint.
  if (!constraint || (printer->is_for_message && !mlirc_attr_satisfies(attr, constraint))) {
    mc_print_attr(printer, attr, ELIDE_NEVER);
    return;
  }
  switch (mc_short_spelling(constraint)) {
  case SPELLED_AS_KEYWORD:
    mc_print_enum(printer, constraint->enumeration, mc_attr_as_number(attr), "");
    break;
  case SPELLED_AS_SYMBOL:
    mlirc_print_symbol_name(printer, mlirc_string_attr_value(attr));
    break;
  case SPELLED_AS_NUMBER:
  case SPELLED_AS_STRING:
    mc_print_attr(printer, attr, ELIDE_ALWAYS);
    break;
  case SPELLED_AS_LIST:
    mc_print_bare_dense_array(printer, attr);
    break;
  case SPELLED_AS_BODY:
    if (!is_dealt_with(printer, attr_node(attr)))
      print_body(printer, attr_node(attr));
    break;
  default:
    mc_print_attr(printer, attr, ELIDE_NEVER);
  }
}

bool mlirc_printer_enter(mlirc_printer *printer, mlirc_type *type) {
  VEC_EACH(mlirc_type *, entered, &printer->entered)
    if (*entered == type)
      return false;
  return vec_try_push(printer->ctx, &printer->entered, type);
}

void mlirc_printer_leave(mlirc_printer *printer) { printer->entered.count--; }
