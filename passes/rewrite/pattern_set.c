// Patterns, indexed by op. A pattern for every op is copied into each list, to keep the order.
#include "rewriter.h"

struct mlirc_pattern_set {
  mlirc_context *ctx;
  pointer_map by_op; // descriptor -> pattern_vec
  VEC(pattern_vec *) lists;
  pattern_vec for_any;
};

mlirc_pattern_set *mlirc_pattern_set_create(mlirc_context *ctx) {
  mlirc_pattern_set *set = ctx ? mlirc_alloc(ctx, sizeof *set) : NULL;
  if (set)
    set->ctx = ctx;
  return set;
}

void mlirc_pattern_set_destroy(mlirc_pattern_set *set) {
  if (!set)
    return;
  VEC_EACH(pattern_vec *, list, &set->lists) {
    vec_free(set->ctx, *list);
    mlirc_free(set->ctx, *list, sizeof **list);
  }
  vec_free(set->ctx, &set->lists);
  vec_free(set->ctx, &set->for_any);
  mc_map_free(set->ctx, &set->by_op);
  mlirc_free(set->ctx, set, sizeof *set);
}

const pattern_vec *mc_patterns_for(const mlirc_pattern_set *set, const mlirc_op *op) {
  const pattern_vec *list = mc_map_get(&set->by_op, mlirc_op_def_of(op));
  return list ? list : &set->for_any;
}

static pattern_vec *list_for(mlirc_pattern_set *set, const mlirc_op_def *def) {
  pattern_vec *list = mc_map_get(&set->by_op, def);
  if (list)
    return list;
  list = mlirc_alloc(set->ctx, sizeof *list);
  VEC_EACH(const mlirc_pattern, pattern, &set->for_any)
    vec_push(set->ctx, list, *pattern);
  vec_push(set->ctx, &set->lists, list);
  mc_map_put(set->ctx, &set->by_op, def, list);
  return list;
}

bool mc_add_pattern(mlirc_pattern_set *set, mlirc_pattern pattern) {
  if (!pattern.op_name) {
    vec_push(set->ctx, &set->for_any, pattern);
    VEC_EACH(pattern_vec *, list, &set->lists)
      vec_push(set->ctx, *list, pattern);
    return true;
  }
  const mlirc_op_def *def = mlirc_find_op_def(set->ctx, pattern.op_name);
  if (!def) {
    mlirc_report(set->ctx, MLIRC_ERROR, NULL, "a pattern is for '%s', which no dialect has",
                 pattern.op_name);
    return false;
  }
  pattern_vec *list = list_for(set, def);
  vec_push(set->ctx, list, pattern);
  return true;
}

typedef struct addition {
  mlirc_pattern_set *set;
  const mlirc_pattern *patterns;
} addition;

static bool add_patterns(void *user) {
  const addition *call = user;
  for (const mlirc_pattern *pattern = call->patterns; pattern && pattern->rewrite; pattern++)
    if (!mc_add_pattern(call->set, *pattern))
      return false;
  return true;
}

bool mlirc_pattern_set_add(mlirc_pattern_set *set, const mlirc_pattern *patterns) {
  return set && mlirc_protect(set->ctx, add_patterns, &(addition){set, patterns});
}
