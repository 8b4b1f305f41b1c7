// What each personality's back end needs. LLVM knows a personality by its name, and its verifier
// checks none of this: llc crashes, or writes tables that mean something else.
#include "calls.h"
#include "check.h"

// --- Pad arguments ---

static mlirc_op *source_of_argument(const mlirc_op *pad, size_t index) {
  return mlirc_value_op(mlirc_op_operand(pad, 1 + index));
}

static size_t argument_count(const mlirc_op *pad) { return mlirc_op_operand_count(pad) - 1; }

static bool is_integer_constant(const mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  return (kind == MLIRC_LLVM_CONSTANT || kind == MLIRC_LLVM_ZERO) &&
         mlirc_type_is_integer(mlirc_op_result_type(op, 0), 0);
}

static bool is_pointer_cast(const mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind != MLIRC_LLVM_GETELEMENTPTR)
    return kind == MLIRC_LLVM_BITCAST || kind == MLIRC_LLVM_ADDRSPACECAST;
  for (gep_cursor index = gep_indices(op); gep_next(&index);)
    if (index.constant)
      return false;
  return true;
}

// The op that gives an argument, behind any casts, as the back end looks behind them too.
static mlirc_op *pointer_argument(const mlirc_op *pad, size_t index) {
  mlirc_op *source = source_of_argument(pad, index);
  while (is_pointer_cast(source))
    source = mlirc_value_op(mlirc_op_operand(source, 0));
  return source;
}

static bool is_null(const mlirc_op *op) { return mlirc_llvm_op_kind(op) == MLIRC_LLVM_ZERO; }

// The kind of symbol that the op gives the address of; foreign if it gives none.
static mlirc_llvm_kind addressed_kind(mlirc_op *op) {
  if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_ADDRESSOF)
    return MLIRC_LLVM_FOREIGN;
  return mlirc_llvm_op_kind(mlirc_symbol_lookup(op, mlirc_op_property(op, "global_name")));
}

static bool is_type_or_null(mlirc_op *op) {
  mlirc_llvm_kind kind = addressed_kind(op);
  return is_null(op) || kind == MLIRC_LLVM_GLOBAL || kind == MLIRC_LLVM_ALIAS;
}

// The runtime copies the exception to a fixed offset in the frame.
static bool is_slot_or_null(const mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind != MLIRC_LLVM_ALLOCA)
    return kind == MLIRC_LLVM_ZERO || kind == MLIRC_LLVM_UNDEF || kind == MLIRC_LLVM_POISON;
  return mlirc_block_index(mlirc_op_block(op)) == 0 &&
         is_integer_constant(mlirc_value_op(mlirc_op_operand(op, 0)));
}

// Each of these returns what a catchpad needs and lacks, or NULL.

static const char *cxx_arguments(const mlirc_op *pad) {
  if (argument_count(pad) != 3)
    return "three arguments: a type descriptor, flags and a slot for the object; [null, 64, null] "
           "catches everything";
  if (!is_type_or_null(pointer_argument(pad, 0)))
    return "the address of a global type descriptor, or null, as its first argument";
  if (!is_integer_constant(source_of_argument(pad, 1)))
    return "an integer constant as its second argument, the flags";
  if (!is_slot_or_null(pointer_argument(pad, 2)))
    return "an alloca of constant size in the entry block, or null, as its third argument";
  return NULL;
}

static bool has_filter(const mlirc_op *pad) {
  return argument_count(pad) == 1 && addressed_kind(pointer_argument(pad, 0)) == MLIRC_LLVM_FUNC;
}

static const char *table_seh_arguments(const mlirc_op *pad) {
  if (has_filter(pad) || (argument_count(pad) == 1 && is_null(pointer_argument(pad, 0))))
    return NULL;
  return "one argument: the address of a filter function, or null to catch everything";
}

// In the 32-bit table, a null filter marks a __finally.
static const char *x86_seh_arguments(const mlirc_op *pad) {
  return has_filter(pad) ? NULL : "one argument: the address of a filter function, never null";
}

static const char *clr_arguments(const mlirc_op *pad) {
  if (argument_count(pad) && is_integer_constant(source_of_argument(pad, 0)))
    return NULL;
  return "an integer constant as its first argument, the token of a type";
}

static const char *wasm_arguments(const mlirc_op *pad) {
  for (size_t i = 0; i < argument_count(pad); i++)
    if (!is_type_or_null(pointer_argument(pad, i)))
      return "the address of a global type_info, or null, as each argument";
  return NULL;
}

// --- Personalities ---

typedef enum eh_target {
  TARGET_OTHER = 1 << 0,
  TARGET_WINDOWS_X86 = 1 << 1,
  TARGET_WINDOWS_TABLES = 1 << 2, // every other architecture unwinds by tables
  TARGET_WASM = 1 << 3,
} eh_target;

typedef enum eh_limit {
  ONE_HANDLER = 1 << 0,           // the back end ignores all handlers but the first
  NO_CATCH_IN_CLEANUP = 1 << 1,   // it drops the unwind edges of invokes in a cleanup
  NO_CLEANUP_IN_CLEANUP = 1 << 2, // with the above: it stops at any pad in a cleanup
} eh_limit;

typedef struct personality {
  const char *name;
  unsigned targets; // eh_target bits
  const char *(*lacking_arguments)(const mlirc_op *catchpad);
  unsigned limits; // eh_limit bits
} personality;

enum { SEH_LIMITS = ONE_HANDLER | NO_CATCH_IN_CLEANUP | NO_CLEANUP_IN_CLEANUP };

// Inlining a destructor puts cleanups in MSVC C++ cleanups. Losing them is right, as an exception
// there ends the program.
static const personality personalities[] = {
    {"__CxxFrameHandler3", TARGET_WINDOWS_X86 | TARGET_WINDOWS_TABLES, cxx_arguments,
     NO_CATCH_IN_CLEANUP},
    {"__C_specific_handler", TARGET_WINDOWS_TABLES, table_seh_arguments, SEH_LIMITS},
    {"_except_handler3", TARGET_WINDOWS_X86, x86_seh_arguments, SEH_LIMITS},
    {"_except_handler4", TARGET_WINDOWS_X86, x86_seh_arguments, SEH_LIMITS},
    {"ProcessCLRException", TARGET_WINDOWS_TABLES, clr_arguments},
    {"__gxx_wasm_personality_v0", TARGET_WASM, wasm_arguments, ONE_HANDLER},
};

static const personality *find_personality(const mlirc_op *function) {
  mlirc_attr *reference = mlirc_op_property(function, "personality");
  if (!reference)
    return NULL;
  const char *name = mlirc_string_attr_value(mlirc_symbol_ref_name(reference, 0)).data;
  name += *name == '#'; // as Arm64EC mangles it
  for (size_t i = 0; i < COUNT_OF(personalities); i++)
    if (strcmp(name, personalities[i].name) == 0)
      return &personalities[i];
  return NULL;
}

bool mc_has_funclet_personality(const mlirc_op *function) {
  return find_personality(function) != NULL;
}

// The triple of the nearest module that has one, or "".
static const char *triple_of(const mlirc_op *op) {
  for (; op; op = mlirc_op_parent(op)) {
    mlirc_attr *triple = mlirc_op_attribute(op, "llvm.target_triple");
    if (triple && mlirc_attr_kind_of(triple) == MLIRC_ATTR_STRING)
      return mlirc_string_attr_value(triple).data;
  }
  return "";
}

static eh_target target_of(const char *triple) {
  static const char *const windows[] = {"-windows", "-win32", "-mingw", "-cygwin", "-uefi"};
  if (strncmp(triple, "wasm", strlen("wasm")) == 0)
    return TARGET_WASM;
  for (size_t i = 0; i < COUNT_OF(windows); i++)
    if (strstr(triple, windows[i]))
      return triple[0] == 'i' ? TARGET_WINDOWS_X86 : TARGET_WINDOWS_TABLES;
  return TARGET_OTHER;
}

// --- WebAssembly ---

typedef struct wasm_queries {
  mlirc_op *exception, *selector, *repeated;
} wasm_queries;

static wasm_queries find_wasm_queries(const eh_check *check, const mlirc_op *pad) {
  wasm_queries found = {0};
  MLIRC_EACH_USE(use, mlirc_op_result(pad, 0)) {
    mlirc_op *user = mlirc_use_op(use);
    mlirc_string name = mc_called_name(user);
    mlirc_op **query = mlirc_string_is(name, "llvm.wasm.get.exception")    ? &found.exception
                       : mlirc_string_is(name, "llvm.wasm.get.ehselector") ? &found.selector
                                                                           : NULL;
    if (!query || mlirc_use_index(use) || mlirc_op_parent(user) != check->function ||
        !funclet_home(&check->tree, mlirc_op_block(user))->reachable)
      continue;
    if (*query)
      found.repeated = user;
    *query = user;
  }
  return found;
}

// The back end builds the call of the personality from these two intrinsics.
static void check_wasm_queries(eh_check *check, const funclet *at) {
  wasm_queries found = find_wasm_queries(check, at->pad);
  bool selects = mlirc_llvm_op_kind(at->pad) == MLIRC_LLVM_CATCHPAD &&
                 !(argument_count(at->pad) == 1 && is_null(source_of_argument(at->pad, 0)));
  if (found.repeated)
    mc_eh_report(check, EH_UNSAFE, found.repeated,
                 "asks a pad again, which the back end can't compile; reuse the first result");
  else if (found.selector && !found.exception)
    mc_eh_report(check, EH_UNSAFE, found.selector,
                 "needs a call of llvm.wasm.get.exception for the same pad");
  else if (found.exception && !found.selector && selects)
    mc_eh_report(check, EH_UNSAFE, found.exception,
                 "needs a call of llvm.wasm.get.ehselector for the same pad, unless that catches "
                 "everything with [null]");
  else if (found.selector && !selects && mlirc_op_result_count(found.selector) &&
           mlirc_value_first_use(mlirc_op_result(found.selector, 0)))
    mc_eh_report(check, EH_UNSAFE, found.selector,
                 "has no selector to give, as the pad names no type; don't use its result");
  else
    return;
  mc_eh_note(check, at, "it asks");
}

// --- The rules ---

static void check_catchpad(eh_check *check, const personality *rules, const funclet *at) {
  const char *lacking = rules->lacking_arguments(at->pad);
  if (!lacking)
    return;
  mc_eh_report(check, EH_UNSAFE, at->pad, "under %s needs %s", rules->name, lacking);
  mc_eh_note(check, at->parent, "it is a handler of");
}

static void check_pad(eh_check *check, const personality *rules, const funclet *at) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(at->pad);
  bool is_switch = kind == MLIRC_LLVM_CATCHSWITCH;
  if (kind == MLIRC_LLVM_CATCHPAD)
    check_catchpad(check, rules, at);
  if (rules->targets == TARGET_WASM && !is_switch)
    check_wasm_queries(check, at);
  if (is_switch && (rules->limits & ONE_HANDLER) && llvm_handler_count(at->pad) > 1) {
    mc_eh_report(check, EH_UNSAFE, at->pad, "under %s may have only one handler; %s", rules->name,
                 rules->targets == TARGET_WASM
                     ? "list every type in one catchpad, and branch on the selector"
                     : "give each its own catchswitch, which unwinds to the next");
    mlirc_op_report(llvm_block_pad(mlirc_op_successor(at->pad, 1)), MLIRC_NOTE,
                    "LLVM would drop this one");
  }
  if (mlirc_llvm_op_kind(at->parent->pad) == MLIRC_LLVM_CLEANUPPAD &&
      (rules->limits & (is_switch ? NO_CATCH_IN_CLEANUP : NO_CLEANUP_IN_CLEANUP))) {
    mc_eh_report(check, EH_UNSAFE, at->pad,
                 "under %s can't be within a cleanup; move the cleanup's code into a function of "
                 "its own",
                 rules->name);
    mc_eh_note(check, at->parent, "it is within");
  }
}

// Reports once, since the others have the same cause.
static void check_no_landingpads(eh_check *check, const personality *rules) {
  MLIRC_EACH_BLOCK(block, check->tree.body) {
    mlirc_op *op = llvm_first_instruction(block);
    if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_LANDINGPAD)
      op = mlirc_block_last_op(block);
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
    if ((kind != MLIRC_LLVM_LANDINGPAD && kind != MLIRC_LLVM_RESUME) ||
        !funclet_home(&check->tree, block)->reachable)
      continue;
    mc_eh_report(check, EH_UNSAFE, op, "doesn't work under %s, which needs funclets; use %s",
                 rules->name,
                 kind == MLIRC_LLVM_RESUME ? "a cleanupret" : "a cleanuppad or a catchswitch");
    mlirc_op_report(check->function, MLIRC_NOTE, "the personality is set here");
    return;
  }
}

static void check_suits_target(eh_check *check, const personality *rules, mlirc_op *pad) {
  const char *triple = triple_of(check->function);
  eh_target target = target_of(triple);
  const char *advice = target == TARGET_WASM          ? "__gxx_wasm_personality_v0"
                       : target == TARGET_WINDOWS_X86 ? "__CxxFrameHandler3 or _except_handler3"
                       : target == TARGET_OTHER && *triple
                           ? "landingpads, or a Windows or WebAssembly triple"
                           : "__CxxFrameHandler3 or __C_specific_handler";
  if (!rules)
    mc_eh_report(check, EH_UNSAFE, pad,
                 "is under a personality for which LLVM makes no funclets; use %s", advice);
  else if (*triple && !(rules->targets & target))
    mc_eh_report(check, EH_UNSAFE, pad, "is under %s, which doesn't work on %s; use %s",
                 rules->name, triple, advice);
  else
    return;
  mlirc_op_report(check->function, MLIRC_NOTE, "the personality is set here");
}

// LLVM deletes unreachable pads before its back end sees them.
void mc_check_personality(eh_check *check) {
  if (!mlirc_op_property(check->function, "personality"))
    return;
  const personality *rules = find_personality(check->function);
  bool is_first = true;
  VEC_EACH(funclet, at, &check->tree.funclets) {
    if (!at->pad || !funclet_home(&check->tree, mlirc_op_block(at->pad))->reachable)
      continue;
    if (is_first)
      check_suits_target(check, rules, at->pad);
    is_first = false;
    if (rules)
      check_pad(check, rules, at);
  }
  if (rules)
    check_no_landingpads(check, rules);
}
