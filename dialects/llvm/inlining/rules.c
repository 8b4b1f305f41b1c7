// Which calls may be inlined, going by their attributes and those of the two functions.
#include "inlining.h"

#include "spelling.h"
#include "types/types.h"

#include <mlirc/llvm_abi.h>

#include <stdio.h>

// --- Attributes ---

static size_t entry_count(const mlirc_attr *list) {
  return list && mlirc_attr_kind_of(list) == MLIRC_ATTR_ARRAY ? mlirc_array_count(list) : 0;
}

// An entry of a `passthrough` is a name, or a name and a value.
static mlirc_string name_of_entry(const mlirc_attr *entry) {
  if (entry_count(entry))
    entry = mlirc_array_element(entry, 0);
  return mlirc_attr_kind_of(entry) == MLIRC_ATTR_STRING ? mlirc_string_attr_value(entry)
                                                        : mlirc_string_of("");
}

bool mc_llvm_lists_attribute(const mlirc_attr *list, const char *attribute) {
  for (size_t i = 0, count = entry_count(list); i < count; i++)
    if (mlirc_string_is(name_of_entry(mlirc_array_element(list, i)), attribute))
      return true;
  return false;
}

bool mc_llvm_passes_through(const mlirc_op *op, const char *attribute) {
  return mc_llvm_lists_attribute(mlirc_llvm_passthrough(op), attribute);
}

// A function of another dialect has as attributes what will be its properties once it is lowered.
static mlirc_attr *setting_of(const mlirc_op *function, const char *name) {
  if (mlirc_llvm_op_kind(function) == MLIRC_LLVM_FUNC)
    return mlirc_op_property(function, name);
  char prefixed[64];
  (void)snprintf(prefixed, sizeof prefixed, "llvm.%s", name);
  mlirc_attr *setting = mlirc_op_attribute(function, name);
  return setting ? setting : mlirc_op_attribute(function, prefixed);
}

// These decide what a function's instructions mean, or how they are compiled.
static const char *const shared_settings[] = {MLIRC_LLVM_PROP(target_cpu),
                                              MLIRC_LLVM_PROP(target_features),
                                              MLIRC_LLVM_PROP(garbageCollector),
                                              MLIRC_LLVM_PROP(denormal_fp_math),
                                              MLIRC_LLVM_PROP(denormal_fp_math_f32),
                                              MLIRC_LLVM_PROP(no_infs_fp_math),
                                              MLIRC_LLVM_PROP(no_nans_fp_math),
                                              MLIRC_LLVM_PROP(no_signed_zeros_fp_math),
                                              MLIRC_LLVM_PROP(fp_contract),
                                              MLIRC_LLVM_PROP(reciprocal_estimates),
                                              MLIRC_LLVM_PROP(vscale_range),
                                              MLIRC_LLVM_PROP(arm_streaming),
                                              MLIRC_LLVM_PROP(arm_in_za),
                                              MLIRC_LLVM_PROP(arm_out_za),
                                              MLIRC_LLVM_PROP(arm_inout_za),
                                              MLIRC_LLVM_PROP(arm_preserves_za),
                                              MLIRC_LLVM_PROP(arm_streaming_compatible)};

// These ask for something at a function's entry or exit.
static const char *const entry_settings[] = {
    MLIRC_LLVM_PROP(instrument_function_entry), MLIRC_LLVM_PROP(instrument_function_exit),
    MLIRC_LLVM_PROP(arm_locally_streaming), MLIRC_LLVM_PROP(arm_new_za)};
static const char *const entry_attributes[] = {"alignstack",
                                               "interrupt",
                                               "noduplicate",
                                               "patchable-function",
                                               "patchable-function-entry",
                                               "presplitcoroutine",
                                               "returns_twice",
                                               "thunk",
                                               NULL};

// What callers may assume of a function, and hints. Both functions must agree on any other entry.
static const char *const own_attributes[] = {
    "alloc-family", "allockind",    "allocsize", "alwaysinline", "cold",       "frame-pointer",
    "hot",          "inlinehint",   "minsize",   "mustprogress", "nobuiltin",  "nocallback",
    "nofree",       "noinline",     "norecurse", "noreturn",     "nosync",     "nounwind",
    "optsize",      "speculatable", "tune-cpu",  "uwtable",      "willreturn", NULL};

static bool is_covered(const mlirc_attr *list, const mlirc_attr *other) {
  enum { MAX_COMPARED = 64 }; // the search is quadratic
  size_t count = entry_count(list);
  for (size_t i = 0; i < count && count <= MAX_COMPARED; i++) {
    mlirc_attr *entry = mlirc_array_element(list, i);
    bool is_found = false;
    for (size_t j = 0; !is_found && j < entry_count(other); j++)
      is_found = mlirc_array_element(other, j) == entry;
    if (!is_found && !is_among(name_of_entry(entry), own_attributes))
      return false;
  }
  return count <= MAX_COMPARED;
}

static bool is_kept(const mlirc_inline_site *site, const char *name) {
  mlirc_attr *setting = setting_of(site->callee, name);
  return !setting || setting == setting_of(site->caller, name);
}

static bool functions_agree(const mlirc_inline_site *site) {
  for (size_t i = 0; i < COUNT_OF(shared_settings); i++)
    if (setting_of(site->caller, shared_settings[i]) !=
        setting_of(site->callee, shared_settings[i]))
      return false;
  for (size_t i = 0; i < COUNT_OF(entry_settings); i++)
    if (setting_of(site->callee, entry_settings[i]))
      return false;
  mlirc_attr *outer = setting_of(site->caller, MLIRC_LLVM_PROP(passthrough));
  mlirc_attr *inner = setting_of(site->callee, MLIRC_LLVM_PROP(passthrough));
  for (size_t i = 0; i < entry_count(inner); i++)
    if (is_among(name_of_entry(mlirc_array_element(inner, i)), entry_attributes))
      return false;
  return is_kept(site, MLIRC_LLVM_PROP(convergent)) && is_kept(site, MLIRC_LLVM_PROP(section)) &&
         (inner == outer || (is_covered(inner, outer) && is_covered(outer, inner)));
}

// --- Calls ---

// Whether a parameter is more than a value, or an address to copy from.
static bool is_special(const mlirc_attr *attrs) {
  static const char *const special[] = {"llvm.inalloca",           "llvm.preallocated",
                                        MLIRC_ABI_MARK_BYVAL,      MLIRC_ABI_MARK_SRET,
                                        MLIRC_ABI_MARK_NONTRIVIAL, NULL};
  for (size_t i = 0; i < mlirc_dictionary_count(attrs); i++)
    if (is_among(mlirc_string_attr_value(mlirc_dictionary_entry(attrs, i).name), special))
      return true;
  return false;
}

// Export gives an alloca in a funclet's loop one slot for all turns, if `nocapture` allows that.
static bool may_rely_on_nocapture(const mlirc_inline_site *site, size_t index) {
  return (site->caller_facts & HAS_FUNCLETS) && (site->caller_facts & MLIRC_INLINE_MOVES_STACK) &&
         (mlirc_dictionary_find(mlirc_llvm_argument_attrs(site->call, index), "llvm.nocapture") ||
          mlirc_dictionary_find(mlirc_llvm_argument_attrs(site->callee, index), "llvm.nocapture"));
}

static bool can_pass_argument(const mlirc_inline_site *site, size_t index) {
  if (is_special(mlirc_llvm_argument_attrs(site->call, index)) ||
      is_special(mlirc_llvm_argument_attrs(site->callee, index)) ||
      may_rely_on_nocapture(site, index))
    return false;
  mlirc_attr *copied = llvm_byval_of(site->callee, index);
  if (llvm_byval_of(site->call, index) && llvm_byval_of(site->call, index) != copied)
    return false;
  return !copied || (mlirc_llvm_op_kind(site->caller) == MLIRC_LLVM_FUNC &&
                     mlirc_op_operand_type(site->call, index) ==
                         mlirc_llvm_pointer_type(mlirc_op_context(site->call), 0));
}

static bool is_plain_call(const mlirc_inline_site *site) {
  mlirc_op *call = site->call;
  for (size_t i = 0; i < mlirc_llvm_call_arguments(call).count; i++)
    if (!can_pass_argument(site, i))
      return false;
  return mlirc_op_number(call, MLIRC_LLVM_PROP(TailCallKind)) != MLIRC_LLVM_TAIL_CALL_MUST_TAIL &&
         mlirc_op_number(call, MLIRC_LLVM_PROP(CConv)) ==
             mlirc_op_number(site->callee, MLIRC_LLVM_PROP(CConv)) &&
         mlirc_llvm_bundle_count(call) == (mlirc_llvm_funclet_token(call) != NULL) &&
         !is_special(mlirc_llvm_result_attrs(site->callee));
}

static bool allows(mlirc_op *op, const mlirc_inline_site *site) {
  bool is_our_call = mlirc_llvm_is_call(site->call);
  if (op == site->call)
    return mlirc_llvm_op_kind(site->callee) == MLIRC_LLVM_FUNC && is_plain_call(site) &&
           functions_agree(site) && mc_llvm_can_join_exceptions(site);
  if (op == site->callee)
    return is_our_call;
  // Another dialect's call has no bundle to hand on.
  return !(site->caller_facts & HAS_FIXED_BLOCKS) &&
         (is_our_call || (!(site->caller_facts & HAS_FUNCLETS) && functions_agree(site)));
}

static mlirc_inline_wish wish(mlirc_op *op) {
  if (mlirc_op_property(op, MLIRC_LLVM_PROP(no_inline)) || mc_llvm_passes_through(op, "noinline"))
    return MLIRC_INLINE_NEVER;
  if (mlirc_op_property(op, MLIRC_LLVM_PROP(always_inline)) ||
      mc_llvm_passes_through(op, "alwaysinline"))
    return MLIRC_INLINE_ALWAYS;
  return mlirc_op_property(op, MLIRC_LLVM_PROP(inline_hint)) ? MLIRC_INLINE_HINTED
                                                             : MLIRC_INLINE_IF_SMALL;
}

// --- Joining ---

// A loop that never ends is undefined only in a function that is `mustprogress`.
static void allow_endless_loops(mlirc_op *function) {
  mlirc_context *ctx = mlirc_op_context(function);
  mlirc_attr *list = mlirc_llvm_passthrough(function);
  attr_vec kept = {0};
  for (size_t i = 0; i < entry_count(list); i++)
    if (!mlirc_string_is(name_of_entry(mlirc_array_element(list, i)), "mustprogress"))
      vec_push(ctx, &kept, mlirc_array_element(list, i));
  mlirc_op_set_property(function, MLIRC_LLVM_PROP(passthrough),
                        kept.count ? mlirc_array_attr(ctx, kept.items, kept.count) : NULL);
  vec_free(ctx, &kept);
}

static bool connect_protected(void *user) {
  const mlirc_inline_site *site = user;
  if (mlirc_llvm_op_kind(site->caller) == MLIRC_LLVM_FUNC &&
      mlirc_block_next(site->first) != site->end &&
      mc_llvm_passes_through(site->caller, "mustprogress") &&
      !mc_llvm_passes_through(site->callee, "mustprogress"))
    allow_endless_loops(site->caller);
  return mc_llvm_join_exceptions(site);
}

static bool connect(const mlirc_inline_site *site) {
  return mlirc_protect(mlirc_op_context(site->call), connect_protected, (void *)site);
}

static mlirc_value *build_stack_save(mlirc_builder *builder) {
  mlirc_type *pointer = mlirc_llvm_pointer_type(mlirc_builder_context(builder), 0);
  return mlirc_llvm_result(
      mlirc_llvm_build_intrinsic(builder, MLIRC_LLVM_INTR_STACKSAVE, pointer, MLIRC_LLVM_NO_ARGS));
}

static mlirc_op *build_stack_restore(mlirc_builder *builder, mlirc_value *saved) {
  return mlirc_llvm_build_intrinsic(builder, MLIRC_LLVM_INTR_STACKRESTORE, NULL,
                                    MLIRC_LLVM_ARGS(saved));
}

const mlirc_inlining_methods mc_llvm_inlining = {
    .facts = mc_llvm_inline_facts,
    .cost = mc_llvm_inline_cost,
    .stack_size = mc_llvm_stack_size,
    .adapt = mc_llvm_adapt,
    .wish = wish,
    .allows = allows,
    .pass_argument = mc_llvm_pass_argument,
    .connect = connect,
    .build_jump = mc_llvm_build_jump,
    .build_stack_save = build_stack_save,
    .build_stack_restore = build_stack_restore,
    .distinguish = mlirc_llvm_di_inlined_call,
};
