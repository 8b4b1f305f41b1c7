#include "names.h"

#include "ir/structure.h"
#include "verifier.h"

typedef struct forward_value {
  mlirc_value placeholder;
  mlirc_value *definition;
  mlirc_mark first_use;
  size_t number;
  struct forward_value *next; // of the same name
  value_slot *slot;
} forward_value;

typedef struct block_slot {
  mlirc_block *block; // in force if it belongs to the innermost open region
  mlirc_mark mark;    // its label, or else its first use
  bool is_defined;
} block_slot;

typedef struct block_binding {
  block_slot *slot;
  block_slot shadowed;
} block_binding;

void mc_free_names(mlirc_parser *parser, names *table) {
  mlirc_context *ctx = parser->ctx;
  mc_drop_placeholders(parser, table, (name_scope){0});
  mc_free_name_table(ctx, &table->values, sizeof(value_slot));
  mc_free_name_table(ctx, &table->blocks, sizeof(block_slot));
  vec_free(ctx, &table->defined);
  vec_free(ctx, &table->bound);
  vec_free(ctx, &table->forward);
}

// The `%name` or `^name` at a mark.
static const char *name_at(const mlirc_parser *parser, mlirc_mark mark) {
  return mlirc_format(parser->ctx, "%.*s", (int)(scan_name(mark).end - mark), mark);
}

static MLIRC_NORETURN void fail_redefinition(mlirc_parser *parser, mlirc_mark mark,
                                             mlirc_mark earlier) {
  mc_fail_with_note(parser, mark,
                    mlirc_format(parser->ctx, "'%s' is defined twice", name_at(parser, mark)),
                    earlier, "it is first defined here");
}

// --- Scopes ---

name_scope mc_current_scope(const names *table) {
  return (name_scope){table->region, table->defined.count, table->bound.count,
                      table->forward.count};
}

name_scope mc_open_scope(names *table, mlirc_region *region) {
  name_scope outer = mc_current_scope(table);
  table->region = region;
  return outer;
}

void mc_leave_scopes(names *table, name_scope outer) {
  while (table->bound.count > outer.bound_count) {
    const block_binding *binding = &vec_pop(&table->bound);
    if (!binding->slot->is_defined)
      mc_list_block(binding->slot->block, binding->slot->block->region, NULL);
    *binding->slot = binding->shadowed;
  }
  while (table->defined.count > outer.defined_count)
    vec_pop(&table->defined)->first = NULL;
  table->region = outer.region;
}

void mc_close_scope(mlirc_parser *parser, names *table, name_scope outer) {
  for (size_t i = outer.bound_count; i < table->bound.count; i++) {
    const block_slot *slot = table->bound.items[i].slot;
    if (!slot->is_defined)
      mc_parser_fail(parser, slot->mark, "the block '%s' is not defined in this region",
                     name_at(parser, slot->mark));
  }
  mc_leave_scopes(table, outer);
}

// --- Values ---

void mc_check_values_defined(mlirc_parser *parser, const names *table, name_scope outer) {
  for (size_t i = outer.forward_count; i < table->forward.count; i++) {
    const forward_value *forward = table->forward.items[i];
    if (!forward->definition)
      mc_parser_fail(parser, forward->first_use, "the value '%s' is not defined",
                     name_at(parser, forward->first_use));
  }
}

void mc_drop_placeholders(mlirc_parser *parser, names *table, name_scope outer) {
  while (table->forward.count > outer.forward_count) {
    forward_value *forward = vec_pop(&table->forward);
    if (forward->slot->waiting == forward)
      forward->slot->waiting = forward->next;
    mlirc_free(parser->ctx, forward, sizeof *forward);
  }
}

static MLIRC_NORETURN void fail_result_number(mlirc_parser *parser, mlirc_mark mark, size_t count) {
  mc_parser_fail(parser, mark, "'%s' names only %zu value%s", name_at(parser, mark), count,
                 count == 1 ? "" : "s");
}

mlirc_value *mc_parse_value_use(mlirc_parser *parser, names *table) {
  if (*parser->cursor != '%')
    mc_parser_expected(parser, "a value, as in %name");
  written_name name = mc_parse_name(parser);
  size_t number = 0;
  if (parser->cursor[0] == '#' && char_is(parser->cursor[1], CHAR_DIGIT)) {
    parser->cursor++;
    number = (size_t)mc_parse_unsigned(parser, 32);
  }
  return mc_value_named(parser, table, &name, number);
}

mlirc_value *mc_undefined_value(mlirc_parser *parser, names *table, value_name name,
                                size_t number) {
  mlirc_mark mark = name.mark;
  value_slot *slot = name.slot;
  if (slot->first)
    fail_result_number(parser, mark, slot->count);
  // Sharing only the latest placeholder keeps this constant in time, and catches nearly all.
  if (slot->waiting && slot->waiting->number == number)
    return &slot->waiting->placeholder;
  forward_value *forward = mlirc_alloc(parser->ctx, sizeof *forward);
  *forward = (forward_value){{.kind = VALUE_PLACEHOLDER}, NULL, mark, number, slot->waiting, slot};
  vec_push(parser->ctx, &table->forward, forward);
  slot->waiting = forward;
  return &forward->placeholder;
}

mlirc_value *mc_use_as_type(mlirc_parser *parser, mlirc_mark mark, mlirc_value *value,
                            mlirc_type *type) {
  if (value->kind == VALUE_PLACEHOLDER && ((forward_value *)value)->definition)
    value = ((forward_value *)value)->definition;
  if (!value->type)
    value->type = type;
  if (value->type == type)
    return value;
  mc_parser_report(parser, MLIRC_ERROR, mark,
                   mlirc_format(parser->ctx, "'%s' is used here as %s, but its type is %s",
                                name_at(parser, mark), mlirc_type_text(type),
                                mlirc_type_text(value->type)));
  if (value->kind == VALUE_PLACEHOLDER)
    mc_parser_report(parser, MLIRC_NOTE, ((forward_value *)value)->first_use,
                     "it is first used here");
  else
    mc_note_definition(value);
  mc_abandon_parse(parser);
}

value_name mc_parse_value_name(mlirc_parser *parser, names *table) {
  written_name name = mc_parse_name(parser);
  return mc_value_name(parser, table, &name);
}

void mc_settle_earlier_uses(mlirc_parser *parser, value_name name, mlirc_value *first,
                            size_t count) {
  mlirc_mark mark = name.mark;
  const value_slot *slot = name.slot;
  if (slot->first)
    fail_redefinition(parser, mark, slot->definition);
  for (forward_value *forward = slot->waiting; forward; forward = forward->next) {
    if (forward->number >= count)
      fail_result_number(parser, forward->first_use, count);
    forward->definition = first + forward->number;
    mlirc_type *used_as = forward->placeholder.type;
    if (used_as && used_as != forward->definition->type)
      mc_fail_with_note(parser, mark,
                        mlirc_format(parser->ctx, "'%s' has the type %s, but is used above as %s",
                                     name_at(parser, mark),
                                     mlirc_type_text(forward->definition->type),
                                     mlirc_type_text(used_as)),
                        forward->first_use, "it is used here");
    mlirc_value_replace_uses(&forward->placeholder, forward->definition);
  }
}

// --- Blocks ---

static block_slot *bind_block(mlirc_parser *parser, names *table, const written_name *name) {
  block_slot *slot = slot_of_name(parser, &table->blocks, name, sizeof *slot);
  if (!slot->block || slot->block->region != table->region) {
    vec_push(parser->ctx, &table->bound, (block_binding){slot, *slot});
    *slot = (block_slot){mc_create_unlisted_block(table->region), name->start - 1};
  }
  return slot;
}

mlirc_block *mc_block_named(mlirc_parser *parser, names *table, const written_name *name) {
  return bind_block(parser, table, name)->block;
}

static block_slot *parse_block_name(mlirc_parser *parser, names *table) {
  if (*parser->cursor != '^')
    mc_parser_expected(parser, "a block, as in ^name");
  written_name name = mc_parse_name(parser);
  return bind_block(parser, table, &name);
}

mlirc_block *mc_parse_block_use(mlirc_parser *parser, names *table) {
  return parse_block_name(parser, table)->block;
}

mlirc_block *mc_parse_block_label(mlirc_parser *parser, names *table) {
  mlirc_mark mark = parser->cursor;
  block_slot *slot = parse_block_name(parser, table);
  if (slot->is_defined)
    fail_redefinition(parser, mark, slot->mark);
  *slot = (block_slot){slot->block, mark, true};
  mc_list_block(slot->block, table->region, NULL);
  return slot->block;
}
