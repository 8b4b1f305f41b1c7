// Fits copied ops to their new function. What was true only within one call of the callee is made
// anew or dropped.
#include "inlining.h"

#include <mlirc/interfaces.h>
#include <mlirc/llvm_metadata.h>

typedef struct adaptation {
  mlirc_context *ctx;
  mlirc_op *op;
  const mlirc_inline_site *site;
} adaptation;

// `attr` with one parameter changed. Assumes a protected call.
static mlirc_attr *with_field(const mlirc_attr *attr, const char *name, mlirc_attr *value) {
  mlirc_context *ctx = mlirc_attr_context(attr);
  const mlirc_attr_def *def = mlirc_attr_def_of(attr);
  VEC(mlirc_param) params = {0};
  for (size_t i = 0; i < mlirc_attr_param_count(attr); i++)
    vec_push(ctx, &params,
             strcmp(def->params[i].name, name) ? mlirc_attr_params(attr)[i]
                                               : (mlirc_param){.attr = value});
  mlirc_attr *changed = mlirc_attr_get(ctx, def, params.items, params.count);
  vec_free(ctx, &params);
  return changed;
}

// --- Alias scopes ---

// This copy's own version of a scope or a domain.
static mlirc_attr *renew(const adaptation *self, mlirc_attr *original) {
  mlirc_attr *copy = *mlirc_inline_site_slot(self->site, original);
  if (copy)
    return copy;
  copy = with_field(original, "id", mlirc_distinct_attr(self->ctx, NULL));
  mlirc_attr *domain = mlirc_attr_field(original, "domain").attr;
  if (domain)
    copy = with_field(copy, "domain", renew(self, domain));
  *mlirc_inline_site_slot(self->site, original) = copy;
  return copy;
}

static void renew_declaration(const adaptation *self) {
  mlirc_attr *scope = renew(self, mlirc_op_property(self->op, MLIRC_LLVM_PROP(scope)));
  *mlirc_inline_site_slot(self->site, scope) = self->op;
  mlirc_op_set_property(self->op, MLIRC_LLVM_PROP(scope), scope);
}

// A scope with no declaration spans its whole function, which is too much for a copy in a loop.
static void renew_scopes(const adaptation *self, const char *property, bool is_promise) {
  mlirc_attr *scopes = mlirc_op_property(self->op, property);
  if (!scopes)
    return;
  const mlirc_inline_site *site = self->site;
  bool runs_once = mlirc_op_block(site->call) == mlirc_llvm_body(site->caller);
  attr_vec renewed = {0};
  for (size_t i = 0; i < mlirc_array_count(scopes); i++) {
    mlirc_attr *scope = renew(self, mlirc_array_element(scopes, i));
    if (!is_promise || runs_once || *mlirc_inline_site_slot(site, scope))
      vec_push(self->ctx, &renewed, scope);
  }
  mlirc_op_set_property(self->op, property,
                        renewed.count ? mlirc_array_attr(self->ctx, renewed.items, renewed.count)
                                      : NULL);
  vec_free(self->ctx, &renewed);
}

// --- Debug info ---

static void relocate_loop(const adaptation *self, const char *end) {
  mlirc_attr *loop = mlirc_op_property(self->op, MLIRC_LLVM_PROP(loop_annotation));
  mlirc_attr *location = loop ? mlirc_attr_field(loop, end).attr : NULL;
  if (!location)
    return;
  mlirc_attr *subprogram = mlirc_llvm_subprogram(self->site->caller);
  location = mlirc_inline_site_location(self->site, location);
  location = subprogram ? mlirc_fused_location(self->ctx, &location, 1, subprogram) : NULL;
  mlirc_op_set_property(self->op, MLIRC_LLVM_PROP(loop_annotation),
                        with_field(loop, end, location));
}

// A record that had no place of its own would now seem to be the caller's.
static bool had_a_place(mlirc_op *record) {
  mlirc_attr *own = mlirc_location_child(mlirc_op_location(record), 0);
  return mlirc_attr_has_debug_info(own) && mlirc_location_find_file(own);
}

// --- Ops ---

// `tail` promised that a call touches no alloca of its function, which now has the caller's too.
static void drop_tail(mlirc_op *op, const char *property) {
  if (mlirc_op_number(op, property) == MLIRC_LLVM_TAIL_CALL_TAIL)
    mlirc_op_set_number(op, property, MLIRC_LLVM_TAIL_CALL_NONE);
}

static bool adapt(void *user) {
  const adaptation *self = user;
  mlirc_op *op = self->op;
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_CALL:
    drop_tail(op, MLIRC_LLVM_PROP(TailCallKind));
    if (self->site->never_unwinds && mc_llvm_throws_to_caller(op) &&
        !(self->site->callee_facts & HAS_FUNCLETS))
      mlirc_op_set_number(op, MLIRC_LLVM_PROP(no_unwind), 1);
    break;
  case MLIRC_LLVM_INLINE_ASM:
    drop_tail(op, MLIRC_LLVM_PROP(tail_call_kind));
    break;
  case MLIRC_LLVM_BR:
  case MLIRC_LLVM_COND_BR:
    relocate_loop(self, "startLoc");
    relocate_loop(self, "endLoc");
    break;
  case MLIRC_LLVM_INTR_EXPERIMENTAL_NOALIAS_SCOPE_DECL:
    renew_declaration(self);
    break;
  default:
    break;
  }
  renew_scopes(self, MLIRC_LLVM_PROP(alias_scopes), false);
  renew_scopes(self, MLIRC_LLVM_PROP(noalias_scopes), true);
  return mlirc_llvm_drop_local_facts(op);
}

bool mc_llvm_adapt(mlirc_op *op, const mlirc_inline_site *site) {
  if (mlirc_llvm_is_debug_record(op) && !had_a_place(op)) {
    mlirc_op_erase(op);
    return true;
  }
  adaptation self = {mlirc_op_context(op), op, site};
  return mlirc_protect(self.ctx, adapt, &self);
}

// --- Arguments ---

// The offset of the second element of an array, which needs no data layout.
static mlirc_value *build_size_of(mlirc_builder *builder, mlirc_type *type, mlirc_type *pointer) {
  mlirc_type *i64 = mlirc_integer_type(mlirc_type_context(type), 64);
  mlirc_value *null = mlirc_llvm_build_zero(builder, pointer);
  mlirc_value *one = mlirc_llvm_build_integer(builder, i64, 1);
  mlirc_value *second = mlirc_llvm_build_gep(builder, type, null, MLIRC_LLVM_ARGS(one));
  return mlirc_llvm_build_cast(builder, MLIRC_LLVM_PTRTOINT, second, i64);
}

mlirc_value *mc_llvm_pass_argument(const mlirc_inline_site *site, size_t index,
                                   mlirc_value *value) {
  mlirc_attr *byval = llvm_byval_of(site->callee, index);
  if (!byval)
    return value;
  mlirc_builder *builder = site->builder;
  mlirc_type *type = mlirc_type_attr_value(byval);
  mlirc_value *slot = mlirc_llvm_build_entry_alloca(builder, type);
  mlirc_attr *alignment =
      mlirc_dictionary_find(mlirc_llvm_argument_attrs(site->callee, index), "llvm.align");
  if (alignment)
    mlirc_op_set_number(mlirc_value_op(slot), MLIRC_LLVM_PROP(alignment),
                        mlirc_integer_attr_unsigned(alignment));
  mlirc_value *size = build_size_of(builder, type, mlirc_value_type(value));
  mlirc_op *copy = mlirc_llvm_build_intrinsic(builder, MLIRC_LLVM_INTR_MEMCPY, NULL,
                                              MLIRC_LLVM_ARGS(slot, value, size));
  return mlirc_op_set_number(copy, MLIRC_LLVM_PROP(isVolatile), 0) ? slot : NULL;
}
