// The parser's entry points, and the top level of a file.
#include "bytecode_text.h"
#include "node_parser.h"
#include "op_parser.h"
#include "spellings.h"
#include "state.h"
#include "team.h"
#include "verifier.h"

#include <mlirc/bytecode.h>

enum { BYTES_WORTH_A_THREAD = 256 << 10 };

typedef struct parse_job {
  mlirc_parser parser;
  op_parser ops;
  alias_table aliases;
  parser_team team;
  unsigned flags;
  void *(*parse)(struct parse_job *job);
  mlirc_op *module; // around the ops of a file
  mlirc_op *unread; // whose body is to be read
  void *result;
} parse_job;

// The file's one op where that will do, and else the module around all of them.
static mlirc_op *choose_top_op(parse_job *job, mlirc_op *module) {
  const mlirc_block *body = mlirc_module_body(module);
  mlirc_op *only = body->first_op == body->last_op ? body->first_op : NULL;
  bool must_be_alone = job->flags & MLIRC_PARSE_NO_IMPLICIT_MODULE;
  if (!only && must_be_alone) {
    const mlirc_op *second = body->first_op ? body->first_op->next : NULL;
    mc_report(job->parser.ctx, MLIRC_ERROR, NULL,
              second ? second->position : job->parser.source->start,
              "with no implicit module, the input must be exactly one op");
    mc_abandon_parse(&job->parser);
  }
  if (!only || (only->class != module->class && !must_be_alone))
    return module;
  mlirc_op_detach(only);
  mlirc_op_erase(module);
  job->module = only;
  return only;
}

static mlirc_op *begin_module(parse_job *job) {
  const mlirc_parser *parser = &job->parser;
  mlirc_op *module = job->module =
      mlirc_module_create(parser->ctx, mlirc_file_location(parser->source->name, 0, 0));
  count_position(parser->ctx, module->position = position_of_whole(parser->source), 1);
  return module;
}

// file ::= (op | alias-definition | metadata)*
static void *parse_file(parse_job *job) {
  mlirc_parser *parser = &job->parser;
  mlirc_op *module = begin_module(job);
  parser->builtin.is_in_file = true;
  mlirc_block *body = mlirc_module_body(module);
  job->ops.default_dialect = module->class->def->default_dialect;
  name_scope outer = mc_open_scope(&job->ops.names, body->region);
  if (parser->team)
    mc_parse_aliases_ahead(parser);
  while (parser->cursor != parser->end) {
    if (*parser->cursor == '#' || *parser->cursor == '!')
      mc_parse_alias_definition(parser);
    else if (mc_is_at_file_metadata(parser))
      mc_parse_file_metadata(parser);
    else
      mc_parse_in_table(parser, body);
  }
  mc_check_values_defined(parser, &job->ops.names, outer);
  mc_resolve_locations(parser);
  mc_keep_external_resources(parser);
  mc_close_scope(parser, &job->ops.names, outer);
  if (job->aliases.passed_runs != job->aliases.runs.count)
    mc_abandon_parse(parser);
  if (job->ops.has_skipped_ops && !(job->flags & MLIRC_PARSE_SKIP_BROKEN)) {
    mc_verify_but_for_symbols(module);
    mc_abandon_parse(parser);
  }
  return choose_top_op(job, module);
}

static void *read_bytecode(parse_job *job) {
  mlirc_parser *parser = &job->parser;
  mlirc_op *module = begin_module(job);
  if (!mc_read_bytecode(parser->source, mlirc_module_body(module), job->flags & MLIRC_PARSE_LAZILY,
                        mc_lend_parser(parser)))
    mc_abandon_parse(parser);
  return choose_top_op(job, module);
}

static void *read_body(parse_job *job) {
  mlirc_op *op = job->unread;
  if (mc_read_unread_op(job->parser.source, op, mc_lend_parser(&job->parser))) {
    op_regions(op)[0]->unread = 0;
    return op;
  }
  for (uint32_t i = 0; i < op->region_count; i++)
    while (op_regions(op)[i]->last_block)
      mlirc_block_erase(op_regions(op)[i]->last_block);
  mc_abandon_parse(&job->parser);
}

static void *parse_type(parse_job *job) { return mc_parse_type(&job->parser); }
static void *parse_attr(parse_job *job) { return mc_parse_attr(&job->parser); }

static void discard_ops(parse_job *job) {
  mc_leave_scopes(&job->ops.names, (name_scope){0});
  mc_discard_open_ops(&job->parser, NULL);
  mlirc_op_erase(job->module);
}

void mc_free_parser(mlirc_parser *parser) {
  mlirc_context *ctx = parser->ctx;
  op_parser *ops = parser->ops;
  mc_free_names(parser, &ops->names);
  vec_free(ctx, &ops->types);
  vec_free(ctx, &ops->results);
  vec_free(ctx, &ops->arguments);
  vec_free(ctx, &ops->deferred);
  mc_free_spellings(parser);
  mc_buffer_free(&parser->unescaped);
  vec_free(ctx, &parser->stack);
  vec_free(ctx, &parser->entered);
  mc_free_templates(parser);
  mc_free_builtin_parse_state(parser);
  mc_map_free(ctx, &parser->slots);
}

static void parse_all(parse_job *job) {
  mlirc_parser *parser = &job->parser;
  size_t report_count = worker_of(parser->ctx)->report_count;
  mc_advance(parser, parser->source->text.data);
  void *result = job->parse(job);
  if (parser->cursor != parser->end)
    mc_parser_expected(parser, "nothing more");
  if (parser->team && worker_of(parser->ctx)->report_count != report_count)
    mc_abandon_parse(parser);
  job->result = result;
}

static void catch_errors(parse_job *job) {
  jmp_buf on_error;
  job->parser.on_error = &on_error;
  if (!setjmp(on_error))
    parse_all(job);
  else
    discard_ops(job);
  job->parser.on_error = NULL;
}

typedef struct parse_call {
  mlirc_source *source;
  unsigned flags;
  void *(*parse)(parse_job *job);
  mlirc_op *unread;
  void *result;
} parse_call;

static void *attempt(const parse_call *call, size_t thread_count) {
  mlirc_source *source = call->source;
  mlirc_context *ctx = source->ctx;
  parse_job job = {.flags = call->flags, .parse = call->parse, .unread = call->unread};
  job.parser.ctx = job.parser.unescaped.ctx = ctx;
  job.parser.source = source;
  job.parser.end = source->text.data + source->text.size;
  job.parser.ops = &job.ops;
  job.parser.aliases = &job.aliases;
  if (thread_count > 1) {
    job.parser.team = &job.team;
    vec_resize(ctx, &job.team.helpers, thread_count);
  }
  core_worker *own = worker_of(ctx);
  bool was_muted = own->is_muted;
  own->is_muted |= thread_count > 1;
  catch_errors(&job);
  own->is_muted = was_muted;
  mc_free_team(ctx, &job.team);
  mc_free_parser(&job.parser);
  mc_free_alias_table(&job.parser);
  return job.result;
}

static bool parse_source(void *user) {
  parse_call *call = user;
  mlirc_context *ctx = call->source->ctx;
  mc_begin_parsing(call->source);
  // The listeners hear nothing of ops that may yet be erased unfinished.
  mlirc_listener *listener = worker_of(ctx)->listener;
  mlirc_hook_frame outer = enter_hook(ctx, NULL, true);
  worker_of(ctx)->listener = NULL;
  size_t thread_count = mc_threads_for(ctx, call->source->text.size, BYTES_WORTH_A_THREAD);
  if (call->parse != parse_file || thread_count == 1 ||
      !(call->result = attempt(call, thread_count)))
    call->result = attempt(call, 1);
  worker_of(ctx)->listener = listener;
  leave_hook(ctx, outer);
  mc_end_parsing(call->source);
  return call->result;
}

static void *run(mlirc_source *source, unsigned flags, void *(*parse)(parse_job *job)) {
  if (source && !source->start)
    mlirc_report(source->ctx, MLIRC_ERROR, NULL,
                 "the text of '%s' went with the ops that were parsed from it; call "
                 "mlirc_source_keep to parse it again",
                 mlirc_source_name(source));
  parse_call call = {source, flags, parse};
  return source && source->start && mlirc_protect(source->ctx, parse_source, &call) ? call.result
                                                                                    : NULL;
}

mlirc_op *mlirc_parse(mlirc_source *source, unsigned flags) {
  bool is_bytecode = mlirc_is_bytecode(mlirc_source_text(source));
  if (is_bytecode && flags & MLIRC_PARSE_LAZILY)
    flags |= MLIRC_PARSE_NO_VERIFY;
  mlirc_op *op = run(source, flags, is_bytecode ? read_bytecode : parse_file);
  if (!op || (flags & MLIRC_PARSE_NO_VERIFY) || mlirc_verify(op))
    return op;
  if (!has_failed(op->class->ctx))
    mlirc_op_erase(op);
  return NULL;
}

bool mlirc_op_read_body(mlirc_op *op) {
  if (mlirc_op_is_unread(op)) {
    mlirc_context *ctx = op->class->ctx;
    parse_call call = {mc_source_at(ctx, op_regions(op)[0]->unread), 0, read_body, op};
    if (!mlirc_protect(ctx, parse_source, &call))
      return false;
  }
  return mlirc_verify_alone(op);
}

static mlirc_source *unseen(mlirc_source *source) {
  if (source)
    source->is_handed_out = false;
  return source;
}

static mlirc_source *source_of(mlirc_context *ctx, const char *text) {
  return unseen(mlirc_source_create(ctx, "<string>", mlirc_string_of(text), 1));
}

mlirc_op *mlirc_parse_file(mlirc_context *ctx, const char *path) {
  return mlirc_parse(unseen(mlirc_source_read(ctx, path)), 0);
}
mlirc_op *mlirc_parse_string(mlirc_context *ctx, const char *text) {
  return mlirc_parse(source_of(ctx, text), 0);
}
mlirc_type *mlirc_type_from_text(mlirc_context *ctx, const char *text) {
  return run(source_of(ctx, text), 0, parse_type);
}
mlirc_attr *mlirc_attr_from_text(mlirc_context *ctx, const char *text) {
  return run(source_of(ctx, text), 0, parse_attr);
}
