#include "team.h"

#include "op_parser.h"
#include "spellings.h"
#include "state.h"

enum { SHARES_FOR_A_THREAD = 32 };

typedef struct helper {
  mlirc_parser parser;
  op_parser ops;
} helper;

typedef struct helper_call {
  const mlirc_parser *leader;
  void (*job)(mlirc_parser *helper, size_t index);
} helper_call;

// --- Helpers ---

static mlirc_parser *helper_of_thread(const mlirc_parser *leader) {
  helper **own = &leader->team->helpers.items[mlirc_thread_index(leader->ctx)];
  if (!*own) {
    *own = mlirc_alloc(leader->ctx, sizeof **own);
    (*own)->parser = (mlirc_parser){.end = leader->end,
                                    .ctx = leader->ctx,
                                    .source = leader->source,
                                    .unescaped = {leader->ctx},
                                    .aliases = leader->aliases,
                                    .team = leader->team,
                                    .is_helper = true,
                                    .builtin = {.is_in_file = true},
                                    .ops = &(*own)->ops};
  }
  (*own)->parser.nesting = leader->nesting;
  (*own)->ops.default_dialect = leader->ops->default_dialect;
  return &(*own)->parser;
}

static bool run_helper(size_t index, void *user) {
  const helper_call *call = user;
  parser_team *team = call->leader->team;
  if (team->has_given_up)
    return false;
  mlirc_parser *parser = helper_of_thread(call->leader);
  size_t report_count = worker_of(parser->ctx)->report_count;
  jmp_buf on_error;
  parser->on_error = &on_error;
  if (!setjmp(on_error)) {
    call->job(parser, index);
    if (worker_of(parser->ctx)->report_count != report_count)
      mc_abandon_parse(parser);
    parser->on_error = NULL;
    return true;
  }
  parser->on_error = NULL;
  team->has_given_up = true;
  mc_leave_scopes(&parser->ops->names, (name_scope){0});
  mc_discard_open_ops(parser, NULL);
  return false;
}

// What two parsers have learned of one text must agree.
static bool merge(mlirc_context *ctx, pointer_map *all, pointer_map *part) {
  bool agrees = true;
  for (size_t i = 0; i < part->capacity; i++) {
    const map_entry *entry = &part->entries[i];
    map_value *known = entry->value.pointer ? mc_map_slot(ctx, all, entry->key) : NULL;
    if (known) {
      agrees &= !known->pointer || known->pointer == entry->value.pointer;
      *known = entry->value;
    }
  }
  mc_map_free(ctx, part);
  return agrees;
}

static void debrief(mlirc_parser *leader, mlirc_parser *helper) {
  // Its next job may lie above the aliases that those spellings use.
  mc_free_spellings(helper);
  helper->spellings = NULL;
  if (!merge(leader->ctx, &leader->slots, &helper->slots) ||
      !merge(leader->ctx, &leader->builtin.distinct_by_id, &helper->builtin.distinct_by_id))
    mc_abandon_parse(leader);
}

bool mc_run_helpers(mlirc_parser *leader, size_t count,
                    void (*job)(mlirc_parser *helper, size_t index)) {
  mlirc_context *ctx = leader->ctx;
  parser_team *team = leader->team;
  bool succeeded =
      mc_run_jobs(ctx, team->helpers.count, count, run_helper, &(helper_call){leader, job});
  VEC_EACH(helper *, each, &team->helpers)
    if (*each)
      debrief(leader, &(*each)->parser);
  return succeeded;
}

void mc_free_team(mlirc_context *ctx, parser_team *team) {
  VEC_EACH(op_share, share, &team->shares)
    if (share->ops)
      mc_erase_loose_region(share->ops);
  VEC_EACH(helper *, each, &team->helpers) {
    if (*each)
      mc_free_parser(&(*each)->parser);
    mlirc_free(ctx, *each, sizeof **each);
  }
  VEC_EACH(mark_vec, part, &team->found)
    vec_free(ctx, part);
  vec_free(ctx, &team->found);
  vec_free(ctx, &team->definitions);
  vec_free(ctx, &team->shares);
  vec_free(ctx, &team->helpers);
}

// --- Sharing out ops ---

// The next line from `at` on that has this indentation and then a name, or NULL.
static mlirc_mark find_like_line(const char *at, const char *end, mlirc_string indentation) {
  while ((at = memchr(at, '\n', (size_t)(end - at)))) {
    at++;
    if (!strncmp(at, indentation.data, indentation.size) &&
        (char_is(at[indentation.size], CHAR_KEYWORD_START) || at[indentation.size] == '"'))
      return at + indentation.size;
  }
  return NULL;
}

// The other ops of the table are likely to be indented as the one at the cursor is.
static void divide_text(mlirc_parser *leader) {
  parser_team *team = leader->team;
  const char *line = leader->cursor;
  while (line != leader->previous_end && line[-1] != '\n')
    line--;
  mlirc_string indentation = {line, (size_t)(leader->cursor - line)};
  const alias_table *aliases = leader->aliases;
  const char *end = aliases->passed_runs < aliases->runs.count
                        ? aliases->runs.items[aliases->passed_runs].start
                        : leader->end;
  size_t size = (size_t)(end - line) / (team->helpers.count * SHARES_FOR_A_THREAD);
  for (mlirc_mark start = leader->cursor; start;) {
    vec_push(leader->ctx, &team->shares, (op_share){start});
    start = end - start > (ptrdiff_t)size ? find_like_line(start + size, end, indentation) : NULL;
  }
}

static bool is_at_op(const mlirc_parser *parser) {
  return char_is(*parser->cursor, CHAR_KEYWORD_START) || *parser->cursor == '"';
}

static void parse_share(mlirc_parser *helper, size_t index) {
  const parser_team *team = helper->team;
  op_share *share = &team->shares.items[index];
  mlirc_mark end = index + 1 < team->shares.count ? share[1].start : helper->end;
  size_t report_count = worker_of(helper->ctx)->report_count;
  share->ops = mc_create_region(helper->ctx);
  mlirc_block *block = mlirc_block_create(share->ops, NULL);
  name_scope outer = mc_open_scope(&helper->ops->names, share->ops);
  helper->cursor = helper->previous_end = share->start;
  while (helper->cursor < end && is_at_op(helper))
    mc_parse_closing_names(helper, block, outer);
  mc_check_values_defined(helper, &helper->ops->names, outer);
  mc_close_scope(helper, &helper->ops->names, outer);
  if (helper->ops->deferred.count || worker_of(helper->ctx)->report_count != report_count)
    mc_abandon_parse(helper);
  share->end = mc_save_point(helper);
}

// A helper knows no names of the table's region, so that must have none. Ops are shared out once,
// and a table of small ones, such as a list of comdats, must not use that up.
static bool may_share_ops(const mlirc_parser *leader, const mlirc_block *block) {
  const names *table = &leader->ops->names;
  return !leader->is_helper && !leader->team->has_shared_ops && block->last_op &&
         block->last_op->region_count && is_at_op(leader) && !table->defined.count &&
         !table->forward.count;
}

bool mc_parse_ops_in_team(mlirc_parser *leader, mlirc_block *block) {
  if (!may_share_ops(leader, block))
    return false;
  parser_team *team = leader->team;
  mlirc_mark start = leader->cursor;
  team->has_shared_ops = true;
  divide_text(leader);
  mc_run_helpers(leader, team->shares.count, parse_share);
  // A share began at an op of this table if the one before it ended just there.
  VEC_EACH(op_share, share, &team->shares) {
    if (share->start != leader->cursor || !share->end.cursor)
      break;
    mlirc_block_splice(share->ops->first_block, block, NULL);
    mc_restore_point(leader, share->end);
  }
  return leader->cursor != start;
}
