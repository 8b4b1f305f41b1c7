// Putting a conversion together from its parts, and asking it about ops and types.
#include "conversion.h"

// In the table of rules, the addresses of these take the place of a part that decides.
static const char always_legal, always_illegal;

// --- Building ---

static const mlirc_dialect_def *dialect_of(const mlirc_context *ctx, const char *name) {
  mlirc_string prefix = {name, strcspn(name, ".")};
  const mlirc_dialect_def *dialect = NULL;
  for (size_t i = 0; (dialect = mlirc_context_dialect(ctx, i)); i++)
    if (mlirc_string_is(prefix, dialect->name))
      break;
  return dialect;
}

static bool add_rules(mlirc_conversion *conversion, const char *const *names, const void *rule) {
  mlirc_context *ctx = conversion->ctx;
  for (; names && *names; names++) {
    const void *key = dialect_of(ctx, *names);
    if (!key)
      continue;
    if (strchr(*names, '.'))
      key = mlirc_find_op_def(ctx, *names);
    if (!key) {
      mlirc_report(ctx, MLIRC_ERROR, NULL, "a conversion names '%s', which no dialect has", *names);
      return false;
    }
    mc_map_put(ctx, &conversion->rules, key, (void *)rule);
  }
  return true;
}

static bool add_patterns(mlirc_conversion *conversion, const mlirc_conversion_def *def) {
  for (const mlirc_pattern *listed = def->patterns; listed && listed->rewrite; listed++) {
    if (listed->op_name && !dialect_of(conversion->ctx, listed->op_name))
      continue;
    mlirc_pattern pattern = *listed;
    pattern.data = pattern.data ? pattern.data : def->data;
    pattern.may_be_abandoned |= def->may_be_abandoned;
    if (!mc_add_pattern(conversion->patterns, pattern))
      return false;
  }
  return true;
}

typedef struct addition {
  mlirc_conversion *conversion;
  const mlirc_conversion_def *def;
} addition;

static bool add_part(void *user) {
  mlirc_conversion *conversion = ((addition *)user)->conversion;
  const mlirc_conversion_def *def = ((addition *)user)->def;
  if (def->dynamic && !def->legality_of) {
    mlirc_report(conversion->ctx, MLIRC_ERROR, NULL,
                 "a conversion that lists 'dynamic' ops needs 'legality_of'");
    return false;
  }
  conversion_part *part = mlirc_alloc(conversion->ctx, sizeof *part);
  *part = (conversion_part){*def, conversion->last_part};
  conversion->last_part = part;
  conversion->has_type_rules |= def->convert_type != NULL;
  if (def->patterns || def->convert_type || def->legality_of)
    conversion->is_thread_safe &= def->is_thread_safe;
  return add_rules(conversion, def->legal, &always_legal) &&
         add_rules(conversion, def->illegal, &always_illegal) &&
         add_rules(conversion, def->dynamic, part) && add_patterns(conversion, def);
}

bool mlirc_conversion_add(mlirc_conversion *conversion, const mlirc_conversion_def *part) {
  return conversion && part &&
         mlirc_protect(conversion->ctx, add_part, &(addition){conversion, part});
}

mlirc_conversion *mlirc_conversion_create(mlirc_context *ctx, void *user) {
  mlirc_pattern_set *patterns = mlirc_pattern_set_create(ctx);
  mlirc_conversion *conversion = patterns ? mlirc_alloc(ctx, sizeof *conversion) : NULL;
  if (!conversion)
    return NULL;
  *conversion =
      (mlirc_conversion){ctx, user, .patterns = patterns,
                         .cast_def = mlirc_find_op_def(ctx, CAST_NAME), .is_thread_safe = true};
  const mlirc_conversion_def builtin = {.legal = MLIRC_NAMES("builtin.module", CAST_NAME)};
  return mlirc_conversion_add(conversion, &builtin) ? conversion : NULL;
}

void mlirc_conversion_destroy(mlirc_conversion *conversion) {
  if (!conversion)
    return;
  for (conversion_part *part = conversion->last_part, *earlier; part; part = earlier) {
    earlier = part->earlier;
    mlirc_free(conversion->ctx, part, sizeof *part);
  }
  mlirc_pattern_set_destroy(conversion->patterns);
  mc_map_free(conversion->ctx, &conversion->rules);
  mlirc_free(conversion->ctx, conversion, sizeof *conversion);
}

// --- Legality ---

static const void *rule_for(const mlirc_conversion *conversion, const mlirc_op *op) {
  const void *rule = mc_map_get(&conversion->rules, mlirc_op_def_of(op));
  return rule ? rule : mc_map_get(&conversion->rules, mlirc_op_dialect(op));
}

bool mc_is_always_legal(const mlirc_conversion *conversion, const mlirc_op *op) {
  return rule_for(conversion, op) == &always_legal;
}

mlirc_legality mc_legality_of(converter *self, mlirc_op *op) {
  const void *rule = rule_for(self->conversion, op);
  if (!rule)
    return MLIRC_UNDECIDED;
  if (rule == &always_legal || rule == &always_illegal)
    return rule == &always_legal ? MLIRC_LEGAL : MLIRC_ILLEGAL;
  const mlirc_conversion_def *def = &((const conversion_part *)rule)->def;
  mlirc_hook_frame outer = mlirc_enter_hook(self->rewriter.ctx, def->data, def->may_be_abandoned);
  mlirc_legality legality = def->legality_of(&self->rewriter, op);
  mlirc_leave_hook(self->rewriter.ctx, outer);
  return legality;
}

// --- Types ---

typedef struct type_query {
  converter *self;
  mlirc_type *type;
  mlirc_type *answer;
} type_query;

static bool ask_parts(void *user) {
  type_query *query = user;
  mlirc_rewriter *rewriter = &query->self->rewriter;
  query->answer = query->type;
  for (const conversion_part *part = query->self->conversion->last_part; part;
       part = part->earlier) {
    if (!part->def.convert_type)
      continue;
    mlirc_hook_frame outer =
        mlirc_enter_hook(rewriter->ctx, part->def.data, part->def.may_be_abandoned);
    mlirc_type *answer = part->def.convert_type(rewriter, query->type);
    mlirc_leave_hook(rewriter->ctx, outer);
    if (answer != query->type)
      query->answer = answer;
    if (answer && answer != query->type)
      break;
  }
  mc_map_put(rewriter->ctx, &query->self->types, query->type, query->answer);
  return true;
}

mlirc_type *mlirc_converted_type(mlirc_rewriter *rewriter, mlirc_type *type) {
  if (!rewriter || !type)
    return NULL;
  converter *self = rewriter->converter;
  if (!self || !self->conversion->has_type_rules)
    return type;
  const map_value *known = mc_map_find(&self->types, type);
  if (known)
    return known->pointer;
  type_query query = {self, type};
  return mlirc_protect(rewriter->ctx, ask_parts, &query) ? query.answer : NULL;
}

mlirc_type *mc_find_inconvertible(converter *self, const mlirc_op *op) {
  size_t operand_count = mlirc_op_operand_count(op);
  const mlirc_type *previous = NULL;
  for (size_t i = 0; i < operand_count + mlirc_op_result_count(op); i++) {
    mlirc_type *type = i < operand_count ? mlirc_op_operand_type(op, i)
                                         : mlirc_op_result_type(op, i - operand_count);
    if (type != previous && !mlirc_converted_type(&self->rewriter, type))
      return type;
    previous = type;
  }
  return NULL;
}
