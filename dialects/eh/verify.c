// The rules of the `eh` dialect. None depends on the target.
#include "ops.h"
#include "vec.h"

#include <mlirc/interfaces.h>
#include <mlirc/text.h>

// --- Lists of types ---
//
// A list is held as the inputs of a function type, so two are equal if their pointers are.

static mlirc_type *finish_list(mlirc_context *ctx, type_vec *types) {
  mlirc_type *list = mlirc_function_type(ctx, types->items, types->count, NULL, 0);
  vec_free(ctx, types);
  return list;
}

#define LIST_OF(ctx, first, count, type_of_i)                                                      \
  type_vec types = {0};                                                                            \
  for (size_t i = (first); i < (count); i++)                                                       \
    vec_push(ctx, &types, type_of_i);                                                              \
  return finish_list(ctx, &types)

static mlirc_type *operands_of(mlirc_op *op, size_t first) {
  LIST_OF(mlirc_op_context(op), first, mlirc_op_operand_count(op), mlirc_op_operand_type(op, i));
}

static mlirc_type *results_of(mlirc_op *op) {
  LIST_OF(mlirc_op_context(op), 0, mlirc_op_result_count(op), mlirc_op_result_type(op, i));
}

static mlirc_type *arguments_of(mlirc_context *ctx, const mlirc_block *block) {
  LIST_OF(ctx, 0, mlirc_block_argument_count(block),
          mlirc_value_type(mlirc_block_argument(block, i)));
}

static mlirc_type *payload_of(mlirc_op *tag) {
  LIST_OF(mlirc_op_context(tag), 0, mlirc_eh_payload_count(tag), mlirc_eh_payload_type(tag, i));
}

static mlirc_type *inputs_of(mlirc_type *function) {
  LIST_OF(mlirc_type_context(function), 0, mlirc_function_type_input_count(function),
          mlirc_function_type_input(function, i));
}

// As in "(i32, f32)" or "nothing".
static const char *text_of(mlirc_type *list) {
  if (!mlirc_function_type_input_count(list))
    return "nothing";
  const char *text = mlirc_type_text(list);
  return mlirc_format(mlirc_type_context(list), "%.*s", (int)(strlen(text) - strlen(" -> ()")),
                      text);
}

// --- Tags ---

static mlirc_op *require_tag(mlirc_op *op, mlirc_attr *reference) {
  mlirc_op *tag = mlirc_symbol_lookup(op, reference);
  if (mlirc_eh_op_kind(tag) == MLIRC_EH_TAG)
    return tag;
  mlirc_op_error(op, "names %s, which is no tag; declare one with 'eh.tag'",
                 mlirc_attr_text(reference));
  return NULL;
}

bool mc_eh_verify_tag(mlirc_op *op) {
  mlirc_string name = mlirc_string_attr_value(mlirc_symbol_name(op));
  if (!name.size || strlen(name.data) != name.size)
    return mlirc_op_error(op, "needs a name that is not empty and holds no NUL");
  mlirc_attr *payload = mlirc_op_property_at(op, TAG_PAYLOAD);
  if (mlirc_op_property_at(op, TAG_PARENT) && (payload || mlirc_op_property_at(op, TAG_DROP)))
    return mlirc_op_error(op, "is a subtag, so it has its parent's payload and 'drop'; remove its "
                              "own, or put what differs behind a pointer");
  if (payload && !mlirc_array_count(payload))
    return mlirc_op_error(op, "has an empty 'payload'; leave that property out");
  for (size_t i = 0; i < mlirc_array_count(payload); i++)
    if (mlirc_type_kind_of(mlirc_type_attr_value(mlirc_array_element(payload, i))) ==
        MLIRC_TYPE_TOKEN)
      return mlirc_op_error(
          op, "can't have a token in its payload, since no memory can hold one; remove it");
  return true;
}

// The parameters of a function with a type of its own dialect are checked when it is lowered.
static bool verify_drop(mlirc_op *tag, mlirc_attr *reference) {
  mlirc_op *drop = mlirc_eh_tag_drop(tag);
  if (!drop || !mlirc_op_implementation(drop, &mlirc_callable_interface))
    return mlirc_op_error(tag, "is dropped by %s, which is no function; declare one that takes %s",
                          mlirc_attr_text(reference), text_of(payload_of(tag)));
  mlirc_attr *stated = mlirc_op_property(drop, "function_type");
  mlirc_type *type = stated ? mlirc_type_attr_value(stated) : NULL;
  if (!type || mlirc_type_kind_of(type) != MLIRC_TYPE_FUNCTION ||
      inputs_of(type) == payload_of(tag))
    return true;
  return mlirc_op_error(tag, "carries %s, but %s takes %s; make it take the payload",
                        text_of(payload_of(tag)), mlirc_attr_text(reference),
                        text_of(inputs_of(type)));
}

bool mc_eh_verify_tag_symbols(mlirc_op *op) {
  mlirc_attr *drop = mlirc_op_property_at(op, TAG_DROP);
  if (drop)
    return verify_drop(op, drop);
  mlirc_op *tag = op;
  for (size_t i = 0; tag && i <= ANCESTOR_LIMIT; i++) {
    mlirc_attr *parent = mlirc_op_property_at(tag, TAG_PARENT);
    if (!parent)
      return true;
    if ((tag = require_tag(tag, parent)) == op)
      return mlirc_op_error(op, "is its own ancestor; one of these tags must have no parent");
  }
  return tag && mlirc_op_error(op, "has more than %d ancestors; give it a parent nearer the root",
                               ANCESTOR_LIMIT);
}

// A tag with no root is reported where it is declared.
static bool verify_payload(mlirc_op *op, mlirc_attr *reference, const char *verb,
                           mlirc_type *given) {
  mlirc_op *tag = require_tag(op, reference);
  if (!tag || !mlirc_eh_tag_root(tag) || given == payload_of(tag))
    return tag;
  mlirc_op_error(op, "%s %s, but %s carries %s; list those types, in that order", verb,
                 text_of(given), mlirc_attr_text(reference), text_of(payload_of(tag)));
  mlirc_op_report(mlirc_eh_tag_root(tag), MLIRC_NOTE, "the payload is declared here");
  return false;
}

// --- Throwing ---

bool mc_eh_verify_throw_symbols(mlirc_op *op) {
  return verify_payload(op, mlirc_op_property_at(op, THROWN_TAG), "throws", operands_of(op, 0));
}

static mlirc_region *region_of(const mlirc_op *op) {
  return mlirc_block_region(mlirc_op_block(op));
}

// The nearest scope whose action holds `op` and lies in `outer`, or NULL.
static mlirc_op *action_between(mlirc_op *op, const mlirc_region *outer, bool counts_finally) {
  for (; mlirc_op_parent(op) && region_of(op) != outer; op = mlirc_op_parent(op)) {
    mlirc_op *scope = mlirc_op_parent(op);
    if (mlirc_eh_op_kind(scope) == MLIRC_EH_SCOPE &&
        mlirc_region_index(region_of(op)) == MLIRC_EH_ACTION &&
        (counts_finally || mlirc_eh_scope_kind(scope) != MLIRC_EH_FINALLY))
      return scope;
  }
  return NULL;
}

static const char *keyword_of(const mlirc_op *scope) {
  return mlirc_enum_keyword(&mc_eh_action_kinds, mlirc_eh_scope_kind(scope));
}

// An action may run for a newer exception, and no platform can rethrow any but the newest.
bool mc_eh_verify_rethrow(mlirc_op *op) {
  mlirc_region *handler = mlirc_eh_rethrown_handler(op);
  if (!handler)
    return mlirc_op_error(op,
                          "is in no 'catch' or 'catch_all'; use 'eh.throw' for a new exception");
  mlirc_type *taken = arguments_of(mlirc_op_context(op), mlirc_region_entry(handler));
  if (operands_of(op, 0) != taken)
    return mlirc_op_error(op, "hands back %s, but its handler took %s; give it the same types",
                          text_of(operands_of(op, 0)), text_of(taken));
  bool is_untyped = mlirc_region_entry(handler) == mlirc_eh_catch_all(mlirc_region_op(handler));
  mlirc_op *scope = is_untyped ? action_between(op, handler, true) : NULL;
  return !scope || mlirc_op_error(op,
                                  "can't reach its 'catch_all' from within '%s', where another "
                                  "exception may be in flight; rethrow after that scope",
                                  keyword_of(scope));
}

// --- Regions ---

static bool verify_has_blocks(mlirc_op *op) {
  for (size_t i = 0; i < mlirc_op_region_count(op); i++)
    if (!mlirc_region_entry(mlirc_op_region(op, i)))
      return mlirc_op_error(op, "needs a block in region %zu", i);
  return true;
}

bool mc_eh_verify_try(mlirc_op *op) {
  size_t handlers = mlirc_op_region_count(op) - MLIRC_EH_FIRST_HANDLER;
  size_t tags = mlirc_eh_handler_count(op);
  if (!handlers)
    return mlirc_op_error(op, "has no handler; add a 'catch @Tag' or a 'catch_all'");
  if (handlers != tags && handlers != tags + 1)
    return mlirc_op_error(op, "has %zu tags and %zu handlers; only the last may have no tag", tags,
                          handlers);
  if (!verify_has_blocks(op))
    return false;
  mlirc_block *catch_all = mlirc_eh_catch_all(op);
  if (mlirc_block_argument_count(mlirc_eh_body(op)) ||
      (catch_all && mlirc_block_argument_count(catch_all)))
    return mlirc_op_error(op, "may have arguments only in a 'catch @Tag'; remove the others");
  return true;
}

bool mc_eh_verify_try_symbols(mlirc_op *op) {
  mlirc_attr *tags = mlirc_op_property_at(op, HANDLER_TAGS);
  for (size_t i = 0; i < mlirc_array_count(tags); i++)
    if (!verify_payload(op, mlirc_array_element(tags, i), "has a handler that takes",
                        arguments_of(mlirc_op_context(op), mlirc_eh_handler(op, i))))
      return false;
  return true;
}

bool mc_eh_verify_scope(mlirc_op *op) { return verify_has_blocks(op); }

bool mc_eh_verify_block(mlirc_op *op) {
  mlirc_value *label = mlirc_eh_label(op);
  if (!label || mlirc_block_argument_count(mlirc_eh_body(op)) != 1 ||
      mlirc_type_kind_of(mlirc_value_type(label)) != MLIRC_TYPE_TOKEN)
    return mlirc_op_error(op, "needs a body whose one argument is its label, a token");
  MLIRC_EACH_USE(use, label)
    if (mlirc_eh_op_kind(mlirc_use_op(use)) != MLIRC_EH_EXIT)
      return mlirc_op_error(mlirc_use_op(use),
                            "uses a label, which only 'eh.exit' may; to choose among labels, pass "
                            "a number and branch to an exit for each");
  return true;
}

bool mc_eh_verify_exit(mlirc_op *op) {
  mlirc_value *label = mlirc_op_operand(op, 0);
  mlirc_region *body = mlirc_block_region(mlirc_value_block(label));
  mlirc_op *block = body ? mlirc_region_op(body) : NULL;
  if (mlirc_eh_label(block) != label)
    return mlirc_op_error(op, "needs the label of an 'eh.block' around it");
  if (operands_of(op, 1) != results_of(block)) {
    mlirc_op_error(op, "passes %s, but its block gives %s; pass a value for each result",
                   text_of(operands_of(op, 1)), text_of(results_of(block)));
    mlirc_op_report(block, MLIRC_NOTE, "the block is here");
    return false;
  }
  mlirc_op *scope = action_between(op, body, false);
  return !scope || mlirc_op_error(op, "can't leave '%s'; use 'finally' for an action that exits",
                                  keyword_of(scope));
}

static bool follows_jump(const mlirc_op *yield) {
  mlirc_block *block = mlirc_op_block(yield);
  if (!mlirc_block_is_reachable(block))
    return true;
  for (; block; block = mlirc_block_immediate_dominator(block))
    MLIRC_EACH_OP(op, block)
      if (mlirc_eh_never_returns(op))
        return true;
  return false;
}

bool mc_eh_verify_yield(mlirc_op *op) {
  return mlirc_eh_body(mlirc_op_parent(op)) ||
         mlirc_op_error(op, "must stand directly in an 'eh.try', 'eh.scope' or 'eh.block'; to "
                            "leave from deeper within, use 'eh.exit'");
}

// A yield that can't run needs no values.
static bool verify_yielded(mlirc_op *op, mlirc_op *yield, size_t region) {
  if (mlirc_eh_op_kind(op) == MLIRC_EH_SCOPE && region == MLIRC_EH_ACTION)
    return !mlirc_op_operand_count(yield) ||
           mlirc_op_error(yield, "can't give values from '%s'; yield them from the scope's body",
                          keyword_of(op));
  if (operands_of(yield, 0) == results_of(op) ||
      (!mlirc_op_operand_count(yield) && follows_jump(yield)))
    return true;
  return mlirc_op_error(yield, "gives %s, but its '%s' gives %s; yield a value for each result",
                        text_of(operands_of(yield, 0)), mlirc_op_name(op), text_of(results_of(op)));
}

static bool is_return(mlirc_op *terminator) {
  mlirc_op *function = mlirc_op_parent(terminator);
  while (function && !mlirc_op_has_trait(function, MLIRC_ISOLATED_FROM_ABOVE))
    function = mlirc_op_parent(function);
  return function && mlirc_callable_is_return(function, terminator);
}

bool mc_eh_verify_terminators(mlirc_op *op) {
  for (size_t i = 0; i < mlirc_op_region_count(op); i++) {
    MLIRC_EACH_BLOCK(block, mlirc_op_region(op, i)) {
      mlirc_op *last = mlirc_block_last_op(block);
      if (mlirc_eh_op_kind(last) == MLIRC_EH_YIELD) {
        if (!verify_yielded(op, last, i))
          return false;
      } else if (!mlirc_op_successor_count(last) && is_return(last)) {
        return mlirc_op_error(last,
                              "can't stand in '%s'; put the function's body in an 'eh.block', and "
                              "leave that with 'eh.exit'",
                              mlirc_op_name(op));
      }
    }
  }
  return true;
}
