// Reads the text of a pipeline:
//
//   pipeline ::= (op-name | `any`) `(` (step (`,` step)*)? `)`
//   step     ::= pipeline | pass-name (`{` options `}`)?
#include "pipeline.h"

#include "nearest.h"

#include <mlirc/canonicalize.h>
#include <mlirc/inlining.h>

typedef struct pipeline_reader {
  mlirc_context *ctx;
  const char *text;
  const char *next;
  const mlirc_pass_def *const *passes;
} pipeline_reader;

static void report(const pipeline_reader *reader, mlirc_severity severity, const char *position,
                   const char *message) {
  mlirc_report(reader->ctx, severity, NULL, "at character %zu of the pass pipeline: %s",
               (size_t)(position - reader->text) + 1, message);
}

static pipeline_step *fail(const pipeline_reader *reader, const char *position,
                           const char *message) {
  report(reader, MLIRC_ERROR, position, message);
  return NULL;
}

static bool accept(pipeline_reader *reader, char character) {
  reader->next += strspn(reader->next, SPACES);
  if (*reader->next != character)
    return false;
  reader->next += character != '\0';
  return true;
}

static mlirc_string read_name(pipeline_reader *reader) {
  reader->next += strspn(reader->next, SPACES);
  mlirc_string name = {reader->next, strcspn(reader->next, SPACES "(){},")};
  reader->next += name.size;
  return name;
}

static const mlirc_pass_def *find_pass(const mlirc_pass_def *const *passes, nearest_name *nearest) {
  for (; passes && *passes; passes++) {
    if (!mc_is_whole_pass(*passes))
      continue;
    if (mlirc_string_is(nearest->typed, (*passes)->name))
      return *passes;
    mc_nearest_offer(nearest, (*passes)->name);
  }
  return NULL;
}

static pipeline_step *read_pass(pipeline_reader *reader, mlirc_string name, const char *anchor) {
  static const mlirc_pass_def *const general_passes[] = {&mlirc_canonicalize_pass,
                                                         &mlirc_sccp_pass,
                                                         &mlirc_cse_pass,
                                                         &mlirc_dce_pass,
                                                         &mlirc_sroa_pass,
                                                         &mlirc_mem2reg_pass,
                                                         &mlirc_licm_pass,
                                                         &mlirc_inline_pass,
                                                         &mlirc_symbol_dce_pass,
                                                         &mlirc_strip_debuginfo_pass,
                                                         &mlirc_reconcile_casts_pass,
                                                         NULL};
  mlirc_context *ctx = reader->ctx;
  nearest_name nearest = {name};
  const mlirc_pass_def *pass = find_pass(reader->passes, &nearest);
  if (!pass)
    pass = find_pass(general_passes, &nearest);
  if (!pass)
    return fail(reader, name.data,
                mlirc_format(ctx, "unknown pass '%.*s'%s", (int)name.size, name.data,
                             mc_nearest_hint(ctx, &nearest)));
  if (anchor && pass->anchor && strcmp(anchor, pass->anchor) != 0)
    return fail(reader, name.data,
                mlirc_format(ctx, "'%s' runs on '%s' and not on '%s'; write %s(%s)", pass->name,
                             pass->anchor, anchor, pass->anchor, pass->name));
  bool has_options = accept(reader, '{');
  option_reader options = {ctx, has_options ? reader->next : "}", '}'};
  pipeline_step *step = mc_read_pass_step(&options, pass);
  if (!step)
    return fail(reader, has_options ? options.next : name.data, options.fault);
  if (has_options)
    reader->next = options.next + 1;
  return step;
}

// Reads what follows the `(` after `name`.
static pipeline_step *read_pipeline(pipeline_reader *reader, mlirc_string name, unsigned depth) {
  mlirc_context *ctx = reader->ctx;
  if (depth == MAX_PIPELINE_DEPTH)
    return fail(reader, name.data, mlirc_format(ctx, "nested more than %u deep", depth));
  pipeline_step *step = mlirc_alloc(ctx, sizeof *step);
  if (!mlirc_string_is(name, "any"))
    step->anchor = mlirc_format(ctx, "%.*s", (int)name.size, name.data);
  if (step->anchor && !mlirc_find_op_def(ctx, step->anchor))
    report(reader, MLIRC_WARNING, name.data,
           mlirc_format(ctx, "no dialect has an op '%s'", step->anchor));
  if (accept(reader, ')'))
    return step;
  pipeline_step **end = &step->inner;
  do {
    mlirc_string inner = read_name(reader);
    if (!inner.size)
      return fail(reader, inner.data, "expected the name of a pass or an op");
    *end = accept(reader, '(') ? read_pipeline(reader, inner, depth + 1)
                               : read_pass(reader, inner, step->anchor);
    if (!*end)
      return NULL;
    end = &(*end)->next;
  } while (accept(reader, ','));
  return accept(reader, ')') ? step : fail(reader, reader->next, "expected ',' or ')'");
}

pipeline_step *mc_parse_pipeline(mlirc_context *ctx, const char *text,
                                 const mlirc_pass_def *const *passes) {
  pipeline_reader reader = {ctx, text, text, passes};
  mlirc_string name = read_name(&reader);
  if (!name.size || !accept(&reader, '('))
    return fail(&reader, name.data,
                "expected the op that the passes run on, as in 'builtin.module(cse)'");
  pipeline_step *step = read_pipeline(&reader, name, 0);
  if (step && !accept(&reader, '\0'))
    return fail(&reader, reader.next, "expected nothing after the last ')'");
  return step;
}
