// The edge between the printer and a dialect's hooks.
//
// The printer leaves by longjmp when memory runs out. While a hook runs that may not be abandoned,
// the printer is guarded: each function here then catches the jump, and returns to the hook. Once
// the hook has returned, the jump goes on from there.
#include "op_printer.h"
#include "team.h"

mlirc_hook_frame mc_enter_print_hook(mlirc_printer *printer, const mlirc_dialect_def *dialect,
                                     const void *data) {
  printer->impure_count += !dialect->has_pure_syntax;
  printer->is_guarded = !dialect->may_be_abandoned;
  return enter_hook(printer->ctx, data, dialect->may_be_abandoned);
}

void mc_leave_print_hook(mlirc_printer *printer, mlirc_hook_frame outer) {
  printer->is_guarded = false;
  leave_hook(printer->ctx, outer);
}

static void begin_guard(mlirc_printer *printer, jmp_buf *point) {
  current_worker(printer->ctx)->recovery = point;
  printer->is_guarded = false;
}

static void end_guard(mlirc_printer *printer, void *hook_data) {
  current_worker(printer->ctx)->recovery = NULL;
  current_worker(printer->ctx)->hook_data = hook_data;
  printer->is_guarded = true;
}

// The body of a function that prints `subject`, unless that is NULL.
#define PRINT_GUARDED(subject, call)                                                               \
  if ((subject) && !printer->is_guarded) {                                                         \
    call;                                                                                          \
  } else if ((subject) && !has_failed(printer->ctx)) {                                             \
    jmp_buf point;                                                                                 \
    void *hook_data = mlirc_hook_data(printer->ctx);                                               \
    begin_guard(printer, &point);                                                                  \
    if (!setjmp(point))                                                                            \
      call;                                                                                        \
    end_guard(printer, hook_data);                                                                 \
  }                                                                                                \
  (void)0

static void print_attr_dict(mlirc_printer *printer, mlirc_op *op, const char *const *omitted,
                            bool with_keyword) {
  mc_print_op_dictionary(printer, op, (dictionary_style){omitted, true, with_keyword});
}

static void print_functional_type(mlirc_printer *printer, mlirc_op *op, mlirc_range operands) {
  mc_print_functional_type(printer, op, operands, (mlirc_range){0, op->result_count});
}

void **mlirc_printer_slot(mlirc_printer *printer, const void *key) {
  mc_prints_alone(printer);
  PRINT_GUARDED(key, mc_map_slot(printer->ctx, &printer->slots, key));
  map_value *slot = key ? mc_map_find(&printer->slots, key) : NULL;
  return slot ? &slot->pointer : NULL;
}

void mlirc_print_type(mlirc_printer *printer, mlirc_type *type) {
  PRINT_GUARDED(type, mc_print_type(printer, type));
}
void mlirc_print_type_body(mlirc_printer *printer, mlirc_type *type) {
  PRINT_GUARDED(type, mc_print_type_body(printer, type));
}
void mlirc_print_attr(mlirc_printer *printer, mlirc_attr *attr) {
  PRINT_GUARDED(attr, mc_print_attr(printer, attr, ELIDE_NEVER));
}
void mlirc_print_attr_without_type(mlirc_printer *printer, mlirc_attr *attr) {
  PRINT_GUARDED(attr, mc_print_attr(printer, attr, ELIDE_ALWAYS));
}
void mlirc_print_constrained(mlirc_printer *printer, mlirc_attr *attr,
                             const mlirc_attr_constraint *constraint) {
  PRINT_GUARDED(attr, mc_print_constrained(printer, attr, constraint));
}
void mlirc_print_operand_types(mlirc_printer *printer, mlirc_op *op, mlirc_range range) {
  PRINT_GUARDED(op, mc_print_operand_types(printer, op, range));
}
void mlirc_print_typed_operands(mlirc_printer *printer, mlirc_op *op, mlirc_range range) {
  PRINT_GUARDED(op, mc_print_typed_operands(printer, op, range));
}
void mlirc_print_successor(mlirc_printer *printer, mlirc_op *op, size_t index) {
  PRINT_GUARDED(op, mc_print_successor(printer, op, index));
}
void mlirc_print_functional_type(mlirc_printer *printer, mlirc_op *op, mlirc_range range) {
  PRINT_GUARDED(op, print_functional_type(printer, op, range));
}
void mlirc_print_attr_dict(mlirc_printer *printer, mlirc_op *op, const char *const *omitted,
                           bool with_keyword) {
  PRINT_GUARDED(op, print_attr_dict(printer, op, omitted, with_keyword));
}
void mlirc_print_argument(mlirc_printer *printer, mlirc_value *argument, mlirc_attr *attributes) {
  PRINT_GUARDED(argument, mc_print_argument(printer, argument, attributes));
}
void mlirc_print_region(mlirc_printer *printer, mlirc_region *region, unsigned parts) {
  PRINT_GUARDED(region, mc_print_region(printer, region, parts));
}
void mlirc_printer_name_result(mlirc_printer *printer, size_t index, const char *name) {
  PRINT_GUARDED(name, mc_name_result(printer, index, name));
}
