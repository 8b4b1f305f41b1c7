// Going on after a syntax error, so that one run reports each broken function.
//
// A function shares no names with what is around it. So all that its text has made can be undone,
// and the parse resumes where its braces balance.
#include "op_parser.h"
#include "state.h"
#include "team.h"

typedef struct checkpoint {
  jmp_buf point;
  jmp_buf *outer_point;
  void *hook_data;
  mlirc_mark start;
  mlirc_op *last_op;
  open_op current;
  name_scope scope;
  const char *default_dialect;
  unsigned nesting;
  size_t stack_count;
  size_t entered_count;
  size_t type_count;
  size_t result_count;
  size_t deferred_count;
} checkpoint;

static void save(const mlirc_parser *parser, mlirc_block *block, checkpoint *saved) {
  const op_parser *ops = parser->ops;
  saved->outer_point = parser->on_error;
  saved->hook_data = mlirc_hook_data(parser->ctx);
  saved->start = parser->cursor;
  saved->last_op = block->last_op;
  saved->current = ops->current;
  saved->scope = mc_current_scope(&ops->names);
  saved->default_dialect = ops->default_dialect;
  saved->nesting = parser->nesting;
  saved->stack_count = parser->stack.count;
  saved->entered_count = parser->entered.count;
  saved->type_count = ops->types.count;
  saved->result_count = ops->results.count;
  saved->deferred_count = ops->deferred.count;
}

void mc_discard_open_ops(mlirc_parser *parser, const mlirc_draft *outer) {
  for (mlirc_draft *draft = parser->ops->current.draft, *next; draft != outer; draft = next) {
    next = draft->next;
    mc_draft_discard(draft);
  }
}

static void restore(mlirc_parser *parser, mlirc_block *block, const checkpoint *saved) {
  op_parser *ops = parser->ops;
  mc_leave_scopes(&ops->names, saved->scope);
  mc_discard_open_ops(parser, saved->current.draft);
  if (block->last_op != saved->last_op)
    mlirc_op_erase(block->last_op);
  mc_drop_placeholders(parser, &ops->names, saved->scope);
  mc_forget_recent_ops(parser);
  worker_of(parser->ctx)->base.hook_data = saved->hook_data;
  ops->current = saved->current;
  ops->default_dialect = saved->default_dialect;
  parser->nesting = saved->nesting;
  parser->stack.count = saved->stack_count;
  parser->entered.count = saved->entered_count;
  ops->types.count = saved->type_count;
  ops->results.count = saved->result_count;
  ops->deferred.count = saved->deferred_count;
  ops->arguments.count = 0;
  parser->has_failed = false;
}

// --- Finding the next op ---

// Takes no line that could also go on with a function's signature.
static bool begins_item(const mlirc_parser *parser, const char *at) {
  if (at == parser->end || *at == '"' || *at == '}' || !strncmp(at, "{-#", 3))
    return true;
  if (*at == '#' || *at == '!')
    return *skip_chars(scan_name(at).end, CHAR_SPACE) == '=';
  const char *end = skip_chars(at, CHAR_KEYWORD_START);
  return end != at &&
         (*end == '.' || mlirc_string_is((mlirc_string){at, (size_t)(end - at)}, "module"));
}

// False if the op's braces don't balance.
static bool skip_op(mlirc_parser *parser, mlirc_mark start) {
  size_t depth = 0;
  for (const char *at = start; (at = mc_find_brace_or_newline(parser, at)) != parser->end; at++) {
    if (*at == '}' && !depth)
      return false;
    depth += (size_t)(*at == '{') - (*at == '}');
    if (*at != '\n' || depth)
      continue;
    mc_advance(parser, at);
    if (begins_item(parser, parser->cursor))
      return true;
    at = parser->cursor - 1;
  }
  mc_advance(parser, parser->end);
  return !depth;
}

// --- Parsing ---

static bool is_closed(const op_class *class, size_t operand_count) {
  return (class->traits & MLIRC_ISOLATED_FROM_ABOVE) && !operand_count;
}

// A value that was used earlier, ahead of its definition, might have found that in what is undone.
static bool may_go_on(const mlirc_parser *parser, const mlirc_block *block,
                      const checkpoint *saved) {
  if (saved->scope.forward_count)
    return false;
  if (block->last_op != saved->last_op)
    return is_closed(block->last_op->class, block->last_op->operand_count);
  for (const mlirc_draft *draft = parser->ops->current.draft; draft != saved->current.draft;
       draft = draft->next)
    if (draft->next == saved->current.draft)
      return is_closed(draft->class, draft->operands.count);
  return false;
}

void mc_parse_closing_names(mlirc_parser *parser, mlirc_block *block, name_scope scope) {
  mc_parse_op(parser, block);
  if (!is_closed(block->last_op->class, block->last_op->operand_count))
    return;
  mc_check_values_defined(parser, &parser->ops->names, scope);
  mc_drop_placeholders(parser, &parser->ops->names, scope);
}

static void parse_or_skip_op(mlirc_parser *parser, mlirc_block *block) {
  checkpoint saved;
  save(parser, block, &saved);
  parser->on_error = &saved.point;
  if (!setjmp(saved.point)) {
    mc_parse_closing_names(parser, block, saved.scope);
    parser->on_error = saved.outer_point;
    return;
  }
  parser->on_error = saved.outer_point;
  if (!may_go_on(parser, block, &saved))
    mc_abandon_parse(parser);
  restore(parser, block, &saved);
  parser->ops->has_skipped_ops = true;
  if (!skip_op(parser, saved.start))
    mc_abandon_parse(parser);
}

void mc_parse_in_table(mlirc_parser *parser, mlirc_block *block) {
  if (!parser->team)
    parse_or_skip_op(parser, block);
  else if (!mc_parse_ops_in_team(parser, block))
    mc_parse_closing_names(parser, block, mc_current_scope(&parser->ops->names));
}
