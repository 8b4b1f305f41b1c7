// Reads and edits `llvm.metadata`, and knows which of LLVM's kinds a program can do without.
#include "spelling.h"
#include "vec.h"

#include <mlirc/llvm.h>
#include <mlirc/llvm_translation.h>

#include <string.h>

// clang-format off
// The program behaves the same without these.
static const char *const hints[] = {
    "DIAssignID", "alias.scope", "align", "annotation", "callback", "callees", "callsite",
    "captures", "dereferenceable", "dereferenceable_or_null", "fpmath", "heapallocsite",
    "invariant.group", "invariant.load", "irr_loop", "llvm.access.group", "llvm.loop",
    "llvm.mem.parallel_loop_access", "memprof", "mmra", "noalias", "noalias.addrspace", "nofpclass",
    "nofree", "nonnull", "nontemporal", "noundef", "prof", "range", "section_prefix", "srcloc",
    "tbaa", "tbaa.struct", "unpredictable", NULL};

// These say what an instruction is, wherever it stands.
static const char *const lasting_kinds[] = {
    "alloc_token", "annotation", "callee_type", "coro.outside.frame", "fpmath", "heapallocsite",
    "make.implicit", "mmra", "nosanitize", "pcsections", "srcloc", "unpredictable",
    "clang.arc.copy_on_escape", "clang.arc.no_objc_arc_exceptions", "clang.imprecise_release", NULL};
// clang-format on

static const char *const local_attributes[] = {MLIRC_LLVM_TAIL_CALL_KIND, MLIRC_LLVM_ARGUMENT_ATTRS,
                                               MLIRC_LLVM_RESULT_ATTRS};

bool mlirc_llvm_is_hint(const char *kind) { return kind && is_among(mlirc_string_of(kind), hints); }

static bool is_array(const mlirc_attr *attr) {
  return attr && mlirc_attr_kind_of(attr) == MLIRC_ATTR_ARRAY;
}

// The verifier leaves the attribute unchecked, so these two accept anything.
static mlirc_attr *pairs_of(const mlirc_op *op) {
  mlirc_attr *pairs = op ? mlirc_op_attribute(op, MLIRC_LLVM_METADATA) : NULL;
  return is_array(pairs) ? pairs : NULL;
}

static const char *kind_of(const mlirc_attr *pair) {
  mlirc_attr *kind =
      is_array(pair) && mlirc_array_count(pair) == 2 ? mlirc_array_element(pair, 0) : NULL;
  return kind && mlirc_attr_kind_of(kind) == MLIRC_ATTR_STRING ? mlirc_string_attr_value(kind).data
                                                               : "";
}

mlirc_attr *mlirc_llvm_metadata(const mlirc_op *op, const char *kind) {
  if (!kind || !*kind)
    return NULL;
  mlirc_attr *pairs = pairs_of(op);
  for (size_t i = 0; i < mlirc_array_count(pairs); i++)
    if (!strcmp(kind_of(mlirc_array_element(pairs, i)), kind))
      return mlirc_array_element(mlirc_array_element(pairs, i), 1);
  return NULL;
}

// Keeps all the pairs and appends `added`, or with no `added` keeps only the lasting ones.
static bool rewrite_pairs(mlirc_op *op, mlirc_attr *added) {
  mlirc_context *ctx = mlirc_op_context(op);
  mlirc_attr *pairs = pairs_of(op);
  size_t size = (mlirc_array_count(pairs) + 1) * sizeof(mlirc_attr *);
  mlirc_attr **kept = mlirc_alloc(ctx, size);
  if (!kept)
    return false;
  size_t count = 0;
  for (size_t i = 0; i < mlirc_array_count(pairs); i++)
    if (added || is_among(mlirc_string_of(kind_of(mlirc_array_element(pairs, i))), lasting_kinds))
      kept[count++] = mlirc_array_element(pairs, i);
  if (added)
    kept[count++] = added;
  mlirc_attr *array = count ? mlirc_array_attr(ctx, kept, count) : NULL;
  mlirc_free(ctx, (void *)kept, size);
  return (array || !count) && mlirc_op_set_attribute(op, MLIRC_LLVM_METADATA, array);
}

bool mlirc_llvm_add_metadata(mlirc_op *op, const char *kind, mlirc_attr *node) {
  if (!op || !kind || !node)
    return false;
  mlirc_context *ctx = mlirc_op_context(op);
  mlirc_attr *parts[] = {mlirc_string_attr(ctx, mlirc_string_of(kind)), node};
  mlirc_attr *pair = parts[0] ? mlirc_array_attr(ctx, parts, COUNT_OF(parts)) : NULL;
  return pair && rewrite_pairs(op, pair);
}

bool mlirc_llvm_has_local_facts(const mlirc_op *op) {
  // What a symbol has, such as `!associated`, goes wherever it does.
  if (!op || !mlirc_dictionary_count(mlirc_op_attributes(op)) ||
      mlirc_llvm_family_of(mlirc_llvm_op_kind(op)) == MLIRC_LLVM_FAMILY_MODULE)
    return false;
  for (size_t i = 0; i < COUNT_OF(local_attributes); i++)
    if (mlirc_op_attribute(op, local_attributes[i]))
      return true;
  mlirc_attr *pairs = pairs_of(op);
  for (size_t i = 0; i < mlirc_array_count(pairs); i++)
    if (!is_among(mlirc_string_of(kind_of(mlirc_array_element(pairs, i))), lasting_kinds))
      return true;
  return false;
}

bool mlirc_llvm_drop_local_facts(mlirc_op *op) {
  if (!mlirc_llvm_has_local_facts(op))
    return op;
  for (size_t i = 0; i < COUNT_OF(local_attributes); i++)
    if (!mlirc_op_set_attribute(op, local_attributes[i], NULL))
      return false;
  return rewrite_pairs(op, NULL);
}
