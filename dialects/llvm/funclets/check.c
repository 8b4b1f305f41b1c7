// The funclet check: where pads stand, how they are entered, and whether each op suits the funclet
// that it runs in. It goes on to unwinding.c, personality.c and allocas.c.
#include "check.h"

#include "calls.h"

#include "buffer.h"

// --- Reporting ---

void mc_eh_report(eh_check *check, eh_fault fault, mlirc_op *op, const char *format, ...) {
  bool is_error = check->policy == MLIRC_LLVM_EH_STRICT ||
                  (check->policy == MLIRC_LLVM_EH_ALLOW_UNSAFE && fault == EH_INVALID);
  text_buffer message = {check->tree.ctx};
  va_list arguments;
  va_start(arguments, format);
  mc_buffer_vprintf(&message, format, arguments);
  va_end(arguments);
  mlirc_op_report(op, is_error ? MLIRC_ERROR : MLIRC_WARNING, "'%s' %s", mlirc_op_name(op),
                  mc_buffer_string(&message).data);
  mc_buffer_free(&message);
  check->failed |= is_error;
}

void mc_eh_note(eh_check *check, const funclet *at, const char *relation) {
  if (at->pad)
    mlirc_op_report(at->pad, MLIRC_NOTE, "%s this %s", relation, eh_mnemonic(at->pad));
  else
    mlirc_op_report(check->function, MLIRC_NOTE, "%s this function's own body", relation);
}

// --- Where pads stand ---

static void check_has_personality(eh_check *check) {
  if (mlirc_op_property(check->function, MLIRC_LLVM_PROP(personality)))
    return;
  MLIRC_EACH_BLOCK(block, check->tree.body) {
    MLIRC_EACH_OP(op, block) {
      if (!llvm_is_pad(op) && mlirc_llvm_op_kind(op) != MLIRC_LLVM_RESUME)
        continue;
      mc_eh_report(check, EH_INVALID, op, "is in a function that has no personality");
      mlirc_op_report(
          check->function, MLIRC_NOTE, "give it one, as in 'attributes {personality = @%s}'",
          check->tree.funclets.count > 1 ? "__CxxFrameHandler3" : "__gxx_personality_v0");
      return;
    }
  }
}

// The pad that an unwind edge ends at must be of the right sort.
static void check_unwind_dest(eh_check *check, mlirc_op *op, mlirc_block *dest) {
  mlirc_op *first = llvm_first_instruction(dest);
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(first);
  if (kind == MLIRC_LLVM_CLEANUPPAD || kind == MLIRC_LLVM_CATCHSWITCH)
    return;
  if (kind == MLIRC_LLVM_LANDINGPAD) {
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_INVOKE && !mlirc_llvm_funclet_token(op))
      return;
    mc_eh_report(check, EH_INVALID, op,
                 "unwinds from a funclet to a landingpad; use a cleanuppad or a catchswitch");
  } else if (kind == MLIRC_LLVM_CATCHPAD) {
    mc_eh_report(check, EH_INVALID, op, "unwinds to a catchpad; unwind to a catchswitch instead");
  } else {
    mc_eh_report(check, EH_INVALID, op,
                 "unwinds to a block that doesn't begin with a pad; begin it with a cleanuppad or "
                 "a catchswitch");
  }
  mlirc_op_report(first ? first : op, MLIRC_NOTE, "the destination begins here");
}

// The verifier has seen to the edges from a catchswitch to its handlers.
static void check_edges(eh_check *check, mlirc_op *op) {
  size_t ordinary = mlirc_op_successor_count(op);
  if (mlirc_llvm_unwind_dest(op))
    check_unwind_dest(check, op, mlirc_op_successor(op, --ordinary));
  if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_CATCHSWITCH)
    return;
  for (size_t i = 0; i < ordinary; i++) {
    mlirc_op *pad = llvm_block_pad(mlirc_op_successor(op, i));
    if (!pad)
      continue;
    mc_eh_report(check, EH_INVALID, op,
                 "branches to a %s, which only %s may enter; branch to a block after the pad",
                 eh_mnemonic(pad),
                 mlirc_llvm_op_kind(pad) == MLIRC_LLVM_CATCHPAD ? "its catchswitch"
                                                                : "an unwind edge");
    mlirc_op_report(pad, MLIRC_NOTE, "the pad is here");
  }
}

static void check_pad_arguments(eh_check *check, mlirc_op *pad) {
  for (size_t i = 1; i < mlirc_op_operand_count(pad); i++) {
    funclet *named = funclet_of(&check->tree, mlirc_value_op(mlirc_op_operand(pad, i)));
    if (!named->pad)
      continue;
    mc_eh_report(check, EH_INVALID, pad,
                 "has a pad's token as an argument; name a parent only after 'within'");
    mc_eh_note(check, named, "the token is that of");
  }
}

// LLVM takes an invoke that uses a pad's token in any way for one that is within that pad.
static void check_invoke_operands(eh_check *check, mlirc_op *invoke) {
  for (size_t i = 0; i < mlirc_op_operand_count(invoke); i++) {
    mlirc_value *operand = mlirc_op_operand(invoke, i);
    if (llvm_opens_funclet(mlirc_value_op(operand)) && operand != mlirc_llvm_funclet_token(invoke))
      mc_eh_report(check, EH_INVALID, invoke,
                   "takes the token of a pad that its \"funclet\" bundle doesn't name");
  }
}

static void check_placement(eh_check *check, mlirc_block *block) {
  mlirc_op *first = llvm_first_instruction(block);
  MLIRC_EACH_OP(op, block) {
    if (llvm_opens_funclet(op))
      check_pad_arguments(check, op);
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_INVOKE)
      check_invoke_operands(check, op);
    if (!llvm_is_pad(op))
      continue;
    if (block == mlirc_region_entry(check->tree.body)) {
      mc_eh_report(check, EH_INVALID, op,
                   "is in the entry block; move it to a block that an invoke unwinds to");
    } else if (op != first) {
      mc_eh_report(check, EH_INVALID, op,
                   "comes after an instruction; only constants may stand before a pad");
      mlirc_op_report(first, MLIRC_NOTE, "move this into another block, or after the pad");
    }
  }
}

// Follows parents from each pad that is cut off from the root, and reports each cycle once.
static void check_parent_cycles(eh_check *check) {
  funclet_tree *tree = &check->tree;
  VEC(const funclet *) reached_from = {0};
  vec_resize(tree->ctx, &reached_from, tree->funclets.count);
  VEC_EACH(funclet, start, &tree->funclets) {
    funclet *at = start;
    for (; !at->end && !reached_from.items[at->index]; at = at->parent)
      reached_from.items[at->index] = start;
    if (reached_from.items[at->index] != start)
      continue;
    mc_eh_report(check, EH_INVALID, at->pad,
                 "is nested within itself; its parents must lead to 'llvm.mlir.none'");
    mc_eh_note(check, at->parent, "it is within");
  }
  vec_free(tree->ctx, &reached_from);
}

// --- Whether ops suit their funclet ---

// A funclet that the block runs in and that isn't `expected`, or NULL.
static funclet *stranger(const block_home *home, const funclet *expected) {
  return home->funclet != expected ? home->funclet : home->other;
}

static void check_bundle(eh_check *check, mlirc_op *call, const block_home *home) {
  bundle_need need = mc_bundle_need(call);
  if (need == BUNDLE_UNNEEDED)
    return;
  funclet *named = funclet_of_bundle(&check->tree, call);
  funclet *actual = stranger(home, named);
  if (!actual)
    return;
  const char *fault = home->other   ? "is in a block that several funclets share"
                      : !named->pad ? "has no \"funclet\" bundle"
                      : actual->pad ? "has the \"funclet\" bundle of another funclet"
                                    : "has the \"funclet\" bundle of a funclet that has ended";
  const char *remedy = home->other   ? "give each funclet a copy of the block"
                       : actual->pad ? "give it [\"funclet\"(%pad : token)] for the pad it runs in"
                                     : "take the bundle away";
  mc_eh_report(check, need == BUNDLE_VERIFIED && !named->pad ? EH_INVALID : EH_UNSAFE, call,
               "%s, so LLVM would delete it; %s, or run --llvm-add-funclet-bundles", fault, remedy);
  mc_eh_note(check, actual, "it runs in");
  if (named->pad)
    mc_eh_note(check, named, "its bundle names");
}

static void check_return(eh_check *check, mlirc_op *op, const block_home *home) {
  funclet *actual = stranger(home, check->tree.funclets.items);
  if (!actual)
    return;
  mc_eh_report(check, EH_UNSAFE, op, "is inside a funclet, so LLVM would delete it; %s",
               mlirc_llvm_op_kind(actual->pad) == MLIRC_LLVM_CATCHPAD
                   ? "leave the handler with 'llvm.catchret' first"
                   : "a cleanup must end in 'llvm.cleanupret'");
  mc_eh_note(check, actual, "it runs in");
}

static void check_funclet_return(eh_check *check, mlirc_op *op, const block_home *home) {
  funclet *named = funclet_of(&check->tree, llvm_token_source(op));
  funclet *actual = stranger(home, named);
  if (!actual)
    return;
  mc_eh_report(check, EH_UNSAFE, op,
               "ends a funclet that it doesn't run in, so LLVM would delete it; end each funclet "
               "once, from the innermost outwards");
  mc_eh_note(check, actual, "it runs in");
  mc_eh_note(check, named, "it ends");
}

static void check_membership(eh_check *check, mlirc_block *block) {
  const block_home *home = funclet_home(&check->tree, block);
  if (!home->reachable)
    return;
  MLIRC_EACH_OP(op, block) {
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
    if (kind == MLIRC_LLVM_RETURN)
      check_return(check, op, home);
    else if (kind == MLIRC_LLVM_CATCHRET || kind == MLIRC_LLVM_CLEANUPRET)
      check_funclet_return(check, op, home);
    else
      check_bundle(check, op, home);
  }
}

// --- The whole check ---

static void check_funclets(eh_check *check) {
  if (!check->tree.well_formed) {
    check_parent_cycles(check);
    return;
  }
  MLIRC_EACH_BLOCK(block, check->tree.body)
    check_membership(check, block);
  mc_check_unwinding(check);
}

// Looks at terminators alone, so that warnings cost other functions next to nothing. All that this
// can miss is a cleanuppad that nothing unwinds to and that never ends.
static bool shows_funclets(mlirc_op *function) {
  MLIRC_EACH_BLOCK(block, mlirc_op_region(function, 0)) {
    mlirc_op *last = mlirc_block_last_op(block);
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(last);
    if (mlirc_llvm_family_of(kind) == MLIRC_LLVM_FAMILY_FUNCLET ||
        (kind == MLIRC_LLVM_INVOKE &&
         llvm_opens_funclet(llvm_block_pad(mlirc_llvm_unwind_dest(last)))))
      return true;
  }
  return false;
}

static const char *triple_of(const mlirc_op *op) {
  for (; op; op = mlirc_op_parent(op)) {
    mlirc_attr *triple = mlirc_op_attribute(op, "llvm.target_triple");
    if (triple && mlirc_attr_kind_of(triple) == MLIRC_ATTR_STRING)
      return mlirc_string_attr_value(triple).data;
  }
  return "";
}

static void check_function(eh_check *check, mlirc_op *function) {
  if (check->policy == MLIRC_LLVM_EH_WARN && !mc_has_funclet_personality(function) &&
      !shows_funclets(function))
    return;
  eh_style style = mc_eh_style(function);
  if (style == EH_NONE)
    return;
  check->function = function;
  const char *triple = triple_of(function);
  if (triple != check->triple)
    check->target = mlirc_triple_parse(mlirc_string_of(triple));
  check->triple = triple;
  mc_funclet_tree_build(&check->tree, function);
  check_has_personality(check);
  MLIRC_EACH_BLOCK(block, check->tree.body) {
    check_placement(check, block);
    check_edges(check, mlirc_block_last_op(block));
  }
  if (style == EH_FUNCLETS)
    check_funclets(check);
  if (check->tree.well_formed)
    mc_check_personality(check);
  mc_funclet_tree_free(&check->tree);
}

typedef struct request {
  mlirc_op *root;
  mlirc_llvm_eh_policy policy;
} request;

static bool check_all(void *user) {
  request *asked = user;
  eh_check check = {asked->policy};
  EACH_DEFINITION(function, asked->root)
  check_function(&check, function);
  return !check.failed;
}

bool mlirc_llvm_check_funclets(mlirc_op *root, mlirc_llvm_eh_policy policy) {
  return mlirc_protect(mlirc_op_context(root), check_all, &(request){root, policy});
}
