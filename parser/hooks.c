// The edge between the parser and a dialect's hooks.
//
// The parser leaves by longjmp on an error. While a hook runs that may not be abandoned, the parser
// is guarded: each function here then catches the jump, and returns a failure to the hook. Once the
// hook has returned, the jump goes on from there.
#include "node_parser.h"
#include "op_parser.h"
#include "state.h"

mlirc_hook_frame mc_enter_parse_hook(mlirc_parser *parser, const mlirc_dialect_def *dialect,
                                     const void *data) {
  if (parser->team && !dialect->has_pure_syntax)
    mc_abandon_parse(parser);
  parser->impure_count += !dialect->has_pure_syntax;
  parser->is_guarded = !dialect->may_be_abandoned;
  return enter_hook(parser->ctx, data, dialect->may_be_abandoned);
}

void mc_leave_parse_hook(mlirc_parser *parser, mlirc_hook_frame outer) {
  parser->is_guarded = false;
  leave_hook(parser->ctx, outer);
  if (parser->has_failed)
    mc_abandon_parse(parser);
}

bool mlirc_parser_has_failed(const mlirc_parser *parser) {
  return parser->has_failed || has_failed(parser->ctx);
}

// --- Guards ---

typedef struct guard {
  jmp_buf point;
  jmp_buf *on_error;
  worker *thread;
  void *hook_data;
} guard;

static void begin_guard(mlirc_parser *parser, guard *self) {
  worker *thread = self->thread = current_worker(parser->ctx);
  self->on_error = parser->on_error;
  self->hook_data = thread->hook_data;
  parser->on_error = thread->recovery = &self->point;
  parser->is_guarded = false;
}

static void end_guard(mlirc_parser *parser, const guard *self) {
  worker *thread = self->thread;
  parser->on_error = self->on_error;
  thread->recovery = NULL;
  thread->hook_data = self->hook_data;
  parser->is_guarded = true;
}

static void give_up(mlirc_parser *parser) {
  parser->has_failed = true;
  parser->cursor = parser->previous_end = parser->end;
}

// The body of a function that returns `call`, or else a zero `type`.
#define RETURN_GUARDED(type, call)                                                                 \
  if (!parser->is_guarded)                                                                         \
    return call;                                                                                   \
  guard self;                                                                                      \
  if (!mlirc_parser_has_failed(parser)) {                                                          \
    begin_guard(parser, &self);                                                                    \
    if (!setjmp(self.point)) {                                                                     \
      type result = call;                                                                          \
      end_guard(parser, &self);                                                                    \
      return result;                                                                               \
    }                                                                                              \
    end_guard(parser, &self);                                                                      \
  }                                                                                                \
  give_up(parser);                                                                                 \
  return (type){0}

#define SUCCEED_GUARDED(call) RETURN_GUARDED(bool, (call, true))

// --- Errors ---

static bool fail(mlirc_parser *parser, mlirc_mark mark, const char *message) {
  SUCCEED_GUARDED(mc_parser_fail(parser, mark, "%s", message));
}

static bool expected(mlirc_parser *parser, const char *what) {
  SUCCEED_GUARDED(mc_parser_expected(parser, what));
}

void mlirc_parser_fail_text(mlirc_parser *parser, mlirc_mark mark, const char *message) {
  fail(parser, mark, message);
}

void mlirc_parser_fail(mlirc_parser *parser, mlirc_mark mark, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = mc_vformat(parser->ctx, format, arguments);
  va_end(arguments);
  fail(parser, mark, message);
}

void mlirc_parser_expected(mlirc_parser *parser, const char *what) { expected(parser, what); }

// A hook got this from a constructor, which has said why if it failed.
static mlirc_type *needed(mlirc_parser *parser, mlirc_type *type) {
  if (!type)
    mc_parser_fail(parser, parser->cursor, "the syntax hook has no type to give here");
  return type;
}

// --- Tokens ---

void **mlirc_parser_slot(mlirc_parser *parser, const void *key) {
  RETURN_GUARDED(void **, &mc_map_slot(parser->ctx, &parser->slots, key)->pointer);
}

bool mlirc_expect(mlirc_parser *parser, const char *literal) {
  SUCCEED_GUARDED(mc_expect(parser, literal));
}
mlirc_string mlirc_parse_keyword(mlirc_parser *parser) {
  RETURN_GUARDED(mlirc_string, mc_parse_keyword(parser));
}
uint64_t mlirc_parse_unsigned(mlirc_parser *parser, unsigned width) {
  RETURN_GUARDED(uint64_t, mc_parse_unsigned(parser, width));
}
int64_t mlirc_parse_signed(mlirc_parser *parser, unsigned width) {
  RETURN_GUARDED(int64_t, mc_parse_signed(parser, width));
}
uint64_t mlirc_parse_dimension(mlirc_parser *parser) {
  RETURN_GUARDED(uint64_t, mc_parse_dimension(parser));
}
mlirc_attr *mlirc_parse_quoted(mlirc_parser *parser) {
  RETURN_GUARDED(mlirc_attr *, mc_parse_quoted(parser));
}
mlirc_attr *mlirc_parse_symbol_name(mlirc_parser *parser) {
  RETURN_GUARDED(mlirc_attr *, mc_parse_symbol_name(parser));
}
bool mlirc_accept_enum(mlirc_parser *parser, const mlirc_enum_def *def, uint64_t *value) {
  RETURN_GUARDED(bool, mc_accept_enum(parser, def, value));
}
uint64_t mlirc_parse_enum(mlirc_parser *parser, const mlirc_enum_def *def) {
  RETURN_GUARDED(uint64_t, mc_parse_enum(parser, def));
}

// --- Types and attributes ---

mlirc_type *mlirc_accept_type(mlirc_parser *parser) {
  RETURN_GUARDED(mlirc_type *, mc_accept_type(parser));
}
mlirc_type *mlirc_parse_type(mlirc_parser *parser) {
  RETURN_GUARDED(mlirc_type *, mc_parse_type(parser));
}
mlirc_type *mlirc_parse_type_body(mlirc_parser *parser, const mlirc_type_def *def) {
  RETURN_GUARDED(mlirc_type *, mc_parse_type_body(parser, def));
}
bool mlirc_parser_set_spelling(mlirc_parser *parser, mlirc_type *type, const char *spelling) {
  SUCCEED_GUARDED(mc_set_spelling(parser->source, needed(parser, type), spelling));
}
mlirc_attr *mlirc_parse_attr(mlirc_parser *parser) {
  RETURN_GUARDED(mlirc_attr *, mc_parse_attr(parser));
}
mlirc_attr *mlirc_parse_attr_of_type(mlirc_parser *parser, mlirc_type *type) {
  RETURN_GUARDED(mlirc_attr *, mc_parse_attr_of_type(parser, type));
}
mlirc_attr *mlirc_parse_constrained(mlirc_parser *parser, const mlirc_attr_constraint *constraint) {
  RETURN_GUARDED(mlirc_attr *, mc_parse_constrained(parser, constraint));
}
mlirc_attr *mlirc_accept_dictionary(mlirc_parser *parser) {
  RETURN_GUARDED(mlirc_attr *, mc_accept_dictionary(parser));
}
bool mlirc_parser_enter(mlirc_parser *parser, mlirc_type *type) {
  RETURN_GUARDED(bool, mc_parser_enter(parser, needed(parser, type)));
}

// --- Ops ---

bool mlirc_parse_operand(mlirc_parser *parser, const char *group) {
  SUCCEED_GUARDED(mc_parse_operand(parser, mc_group_named(parser, group)));
}
size_t mlirc_parse_operands(mlirc_parser *parser, const char *group) {
  RETURN_GUARDED(size_t, mc_parse_operands(parser, mc_group_named(parser, group)));
}
size_t mlirc_parse_typed_operands(mlirc_parser *parser, const char *group) {
  RETURN_GUARDED(size_t, mc_parse_typed_operands(parser, mc_group_named(parser, group)));
}
bool mlirc_parser_add_operand_type(mlirc_parser *parser, const char *group, mlirc_type *type) {
  SUCCEED_GUARDED(mc_add_operand_type(parser, mc_group_named(parser, group), needed(parser, type)));
}
bool mlirc_parse_successor(mlirc_parser *parser) { SUCCEED_GUARDED(mc_parse_successor(parser)); }
bool mlirc_parse_attr_dict(mlirc_parser *parser, bool with_keyword) {
  SUCCEED_GUARDED(mc_parse_attr_dict(parser, with_keyword));
}
mlirc_type *mlirc_parse_argument(mlirc_parser *parser, mlirc_attr **attributes) {
  RETURN_GUARDED(mlirc_type *, mc_parse_argument(parser, attributes));
}
bool mlirc_parse_argument_name(mlirc_parser *parser) {
  SUCCEED_GUARDED(mc_parse_argument_name(parser));
}
bool mlirc_parser_set_argument_type(mlirc_parser *parser, size_t index, mlirc_type *type) {
  SUCCEED_GUARDED(mc_set_argument_type(parser, index, needed(parser, type)));
}
bool mlirc_skip_location(mlirc_parser *parser) { SUCCEED_GUARDED(mc_skip_location(parser)); }
mlirc_region *mlirc_parse_region(mlirc_parser *parser) {
  RETURN_GUARDED(mlirc_region *, mc_parse_region(parser));
}
mlirc_region *mlirc_parse_region_at(mlirc_parser *parser, size_t index) {
  parser->ops->current.next_region = index;
  return mlirc_parse_region(parser);
}

mlirc_builder *mlirc_parser_builder(mlirc_parser *parser) {
  op_parser *ops = parser->ops;
  ops->builder = (mlirc_builder){parser->ctx, {.position = ops->current.draft->position}};
  return &ops->builder;
}
