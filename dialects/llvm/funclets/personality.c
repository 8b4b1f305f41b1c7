// What each personality's back end needs. LLVM knows a personality by its name, and its verifier
// checks none of this: llc crashes, or writes tables that mean something else.
#include "calls.h"
#include "check.h"

#include "../ops/ops.h"

// --- Pad arguments ---

static mlirc_op *source_of_argument(const mlirc_op *pad, size_t index) {
  return mlirc_value_op(mlirc_op_operand(pad, 1 + index));
}

static size_t argument_count(const mlirc_op *pad) { return mlirc_op_operand_count(pad) - 1; }

static bool is_pointer_cast(const mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind != MLIRC_LLVM_GETELEMENTPTR)
    return kind == MLIRC_LLVM_BITCAST || kind == MLIRC_LLVM_ADDRSPACECAST;
  for (mlirc_llvm_index index = {0}; mlirc_llvm_next_index(op, &index);)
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

static bool is_null(const mlirc_op *op) {
  return mlirc_llvm_op_kind(op) == MLIRC_LLVM_ZERO && is_pointer(mlirc_op_result_type(op, 0));
}

// The kind of symbol that the op gives the address of; foreign if it gives none.
static mlirc_llvm_kind addressed_kind(mlirc_op *op) {
  if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_ADDRESSOF)
    return MLIRC_LLVM_FOREIGN;
  return mlirc_llvm_op_kind(
      mlirc_symbol_lookup(op, mlirc_op_property(op, MLIRC_LLVM_PROP(global_name))));
}

static bool is_type_or_null(mlirc_op *op) {
  mlirc_llvm_kind kind = addressed_kind(op);
  return is_null(op) || kind == MLIRC_LLVM_GLOBAL || kind == MLIRC_LLVM_ALIAS;
}

// The runtime copies the exception to a fixed offset in the frame.
static bool is_slot_or_null(const mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind != MLIRC_LLVM_ALLOCA)
    return is_null(op) || kind == MLIRC_LLVM_UNDEF || kind == MLIRC_LLVM_POISON;
  return eh_is_static(op);
}

// Each of these returns what a catchpad needs and lacks, or NULL.

static const char *cxx_arguments(const mlirc_op *pad) {
  if (argument_count(pad) != 3)
    return "three arguments: a type descriptor, flags and a slot for the object; [null, 64, null] "
           "catches everything";
  if (!is_type_or_null(pointer_argument(pad, 0)))
    return "the address of a global type descriptor, or null, as its first argument";
  if (!eh_is_integer_constant(source_of_argument(pad, 1)))
    return "an integer constant as its second argument, the flags";
  if (!is_slot_or_null(pointer_argument(pad, 2)))
    return "an alloca of constant size in the entry block, or null, as its third argument";
  // The slot lies in the part of the frame that is not realigned.
  if (mlirc_op_number(pointer_argument(pad, 2), MLIRC_LLVM_PROP(alignment)) >
      MLIRC_LLVM_MAX_SLOT_ALIGNMENT)
    return "a slot that is aligned to at most 16 bytes; catch the object by reference";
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
  if (argument_count(pad) && eh_is_integer_constant(source_of_argument(pad, 0)))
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

// How LLVM's back end unwinds.
typedef enum eh_target {
  TARGET_UNKNOWN = 1 << 0,
  TARGET_NONE = 1 << 1,           // it drops every pad
  TARGET_LANDINGPADS = 1 << 2,    // it has no funclets
  TARGET_WINDOWS_X86 = 1 << 3,    // it has no landingpads
  TARGET_WINDOWS_TABLES = 1 << 4, // it has both
  TARGET_WASM = 1 << 5,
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

// "" if it has none.
static const char *personality_name(const mlirc_op *function) {
  mlirc_attr *reference = mlirc_op_property(function, MLIRC_LLVM_PROP(personality));
  if (!reference)
    return "";
  const char *name = mlirc_string_attr_value(mlirc_symbol_ref_name(reference, 0)).data;
  return name + (*name == '#'); // as Arm64EC mangles it
}

static const personality *find_personality(const mlirc_op *function) {
  const char *name = personality_name(function);
  for (size_t i = 0; i < COUNT_OF(personalities); i++)
    if (strcmp(name, personalities[i].name) == 0)
      return &personalities[i];
  return NULL;
}

bool mc_has_funclet_personality(const mlirc_op *function) {
  return find_personality(function) != NULL;
}

bool mc_may_nest_in_cleanup(const mlirc_op *function, bool has_catch) {
  const personality *rules = find_personality(function);
  return rules && !(rules->limits & (has_catch ? NO_CATCH_IN_CLEANUP : NO_CLEANUP_IN_CLEANUP));
}

bool mc_catches_faults(const mlirc_op *function) {
  const personality *rules = find_personality(function);
  return rules && (rules->limits == SEH_LIMITS || rules->lacking_arguments == clr_arguments);
}

static bool has_windows_tables(const mlirc_triple *triple) {
  return triple->object_format == MLIRC_OBJECT_COFF && triple->arch != MLIRC_ARCH_X86;
}

static eh_target target_of(const eh_check *check) {
  const mlirc_triple *triple = &check->target;
  if (!*check->triple)
    return TARGET_UNKNOWN;
  if (triple->exception_model == MLIRC_EXCEPTIONS_NONE)
    return TARGET_NONE;
  if (triple->arch == MLIRC_ARCH_WASM32 || triple->arch == MLIRC_ARCH_WASM64)
    return TARGET_WASM;
  // LLVM can't compile a funclet for 32-bit ARM.
  if (has_windows_tables(triple))
    return triple->arch == MLIRC_ARCH_ARM ? TARGET_LANDINGPADS : TARGET_WINDOWS_TABLES;
  bool is_msvc = triple->object_format == MLIRC_OBJECT_COFF &&
                 triple->exception_model == MLIRC_EXCEPTIONS_MSVC;
  return is_msvc ? TARGET_WINDOWS_X86 : TARGET_LANDINGPADS;
}

static const char *advice_for(eh_target target) {
  switch (target) {
  case TARGET_NONE:
    return "plain calls, as nothing unwinds there";
  case TARGET_LANDINGPADS:
    return "landingpads";
  case TARGET_WINDOWS_X86:
    return "funclets under __CxxFrameHandler3 or _except_handler3";
  case TARGET_WASM:
    return "funclets under __gxx_wasm_personality_v0";
  default:
    return "__CxxFrameHandler3 or __C_specific_handler";
  }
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
  if (is_switch && (rules->limits & ONE_HANDLER) && mlirc_llvm_handler_count(at->pad) > 1) {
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

static void check_suits_target(eh_check *check, const personality *rules, mlirc_op *pad) {
  eh_target target = target_of(check);
  if (!rules)
    mc_eh_report(check, EH_UNSAFE, pad,
                 "is under a personality for which LLVM makes no funclets; use %s",
                 advice_for(target));
  else if (target != TARGET_UNKNOWN && !(rules->targets & target))
    mc_eh_report(check, EH_UNSAFE, pad, "is under %s, which doesn't work on %s; use %s",
                 rules->name, check->triple, advice_for(target));
  else
    return;
  mlirc_op_report(check->function, MLIRC_NOTE, "the personality is set here");
}

// --- Landingpads ---

// The first landingpad or resume that can be reached, or NULL.
static mlirc_op *find_landingpad(const eh_check *check) {
  MLIRC_EACH_BLOCK(block, check->tree.body) {
    mlirc_op *op = llvm_first_instruction(block);
    if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_LANDINGPAD)
      op = mlirc_block_last_op(block);
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
    if ((kind == MLIRC_LLVM_LANDINGPAD || kind == MLIRC_LLVM_RESUME) &&
        funclet_home(&check->tree, block)->reachable)
      return op;
  }
  return NULL;
}

// Emscripten has its own way to compile landingpads, which calls through JavaScript.
static bool drops_landingpads(const eh_check *check) {
  return (target_of(check) & (TARGET_NONE | TARGET_WINDOWS_X86 | TARGET_WASM)) &&
         check->target.os != MLIRC_OS_EMSCRIPTEN;
}

// GCC's personalities have a version for each unwinder. Returns the name of the one that the
// target's unwinder can call, if the function names another; or else NULL.
static const char *better_version(const eh_check *check) {
  static const char *const versions[][3] = {
      {"__gxx_personality_v0", "__gxx_personality_seh0", "__gxx_personality_sj0"},
      {"__gcc_personality_v0", "__gcc_personality_seh0", "__gcc_personality_sj0"},
  };
  mlirc_exception_model model = check->target.exception_model;
  if (model == MLIRC_EXCEPTIONS_UNKNOWN)
    return NULL;
  size_t right = has_windows_tables(&check->target) ? 1 : model == MLIRC_EXCEPTIONS_SJLJ ? 2 : 0;
  for (size_t i = 0; i < COUNT_OF(versions); i++)
    for (size_t j = 0; j < COUNT_OF(versions[i]); j++)
      if (j != right && strcmp(personality_name(check->function), versions[i][j]) == 0)
        return versions[i][right];
  return NULL;
}

// Reports once, since the others have the same cause.
static void check_landingpads(eh_check *check, const personality *rules) {
  mlirc_op *op = find_landingpad(check);
  if (!op)
    return;
  if (rules)
    mc_eh_report(check, EH_UNSAFE, op, "doesn't work under %s, which needs funclets; use %s",
                 rules->name,
                 mlirc_llvm_op_kind(op) == MLIRC_LLVM_RESUME ? "a cleanupret"
                                                             : "a cleanuppad or a catchswitch");
  else if (drops_landingpads(check))
    mc_eh_report(check, EH_UNSAFE, op, "doesn't work on %s; use %s", check->triple,
                 advice_for(target_of(check)));
  else if (better_version(check))
    mc_eh_report(check, EH_UNSAFE, op, "is under %s, which the unwinder of %s can't call; use %s",
                 personality_name(check->function), check->triple, better_version(check));
  else
    return;
  mlirc_op_report(check->function, MLIRC_NOTE, "the personality is set here");
}

// The unwinder fills two registers. A token stands for a value that is never read.
static void check_landingpad_type(eh_check *check, mlirc_op *pad) {
  mlirc_type *type = mlirc_op_result_type(pad, 0);
  bool is_pair = mlirc_llvm_type_kind_of(type) == MLIRC_LLVM_TYPE_STRUCT &&
                 mlirc_llvm_struct_field_count(type) == 2;
  if (!is_pair && mlirc_llvm_type_kind_of(type) != MLIRC_LLVM_TYPE_TOKEN)
    mc_eh_report(check, EH_UNSAFE, pad,
                 "must give an exception and a selector; use !llvm.struct<(ptr, i32)>");
}

// --- The whole function ---

// LLVM deletes unreachable pads before its back end sees them.
void mc_check_personality(eh_check *check) {
  if (!mlirc_op_property(check->function, MLIRC_LLVM_PROP(personality)))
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
  check_landingpads(check, rules);
  MLIRC_EACH_BLOCK(block, check->tree.body) {
    mlirc_op *pad = llvm_block_pad(block);
    if (mlirc_llvm_op_kind(pad) == MLIRC_LLVM_LANDINGPAD &&
        funclet_home(&check->tree, block)->reachable)
      check_landingpad_type(check, pad);
  }
  if (rules && rules->targets != TARGET_WASM && !is_first)
    mc_check_allocas(check);
}
