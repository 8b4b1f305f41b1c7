// Reduces the discardable attributes that only our export reads. MLIR 22 parses most of them, but
// ignores them as it translates, and so would leave them out without a word.
#include "reduce/reduce.h"

#include "spelling.h"
#include "vec.h"

#include <mlirc/llvm_translation.h>
#include <mlirc/text.h>

static const struct {
  const char *name;
  const char *what; // NULL for one that says nothing about the program
  bool is_hint;
} marks[] = {
    {MLIRC_LLVM_VERBATIM, NULL, true},
    {MLIRC_LLVM_RELAY, NULL, true},
    {MLIRC_LLVM_PHI, NULL, true},
    {MLIRC_LLVM_MISMATCHED_CONVENTION, NULL, true},
    {MLIRC_LLVM_SOURCE_FILENAME, "the name of the source file", true},
    {MLIRC_LLVM_TAIL_CALL_KIND, "the 'tail' marks of intrinsics", true},
    {MLIRC_LLVM_ARGUMENT_ATTRS, "the attributes of intrinsics' arguments", true},
    {MLIRC_LLVM_RESULT_ATTRS, "the attributes of intrinsics' results", true},
    {MLIRC_LLVM_FAST_MATH, "some fast-math flags", true},
    {MLIRC_LLVM_SAME_SIGN, "the flag 'samesign'", true},
    {MLIRC_LLVM_IN_RANGE, "the flag 'inrange'", true},
    {MLIRC_LLVM_ADDRESS_ONLY, "the difference between 'ptrtoaddr' and 'ptrtoint'", true},
    {MLIRC_LLVM_EXPECTED_WEIGHTS, "the mark \"expected\" on branch weights", true},
    {MLIRC_LLVM_TLS_MODEL, "the models of thread-local storage", true},
    {MLIRC_LLVM_DLL_STORAGE, "DLL storage"},
    {MLIRC_LLVM_SWIFT_ERROR, "a 'swifterror' alloca"},
    {MLIRC_LLVM_METADATA_ARGUMENTS, "metadata that is passed to an intrinsic"},
    {MLIRC_LLVM_CONVENTION_NUMBER, "this calling convention"},
    {MLIRC_LLVM_CODE_MODEL, "a global's code model"},
    {MLIRC_LLVM_PARTITION, "a partition"},
    {MLIRC_LLVM_SANITIZER_MARKS, "a global's sanitizer marks"},
    {MLIRC_LLVM_FUNCTION_SPACE, "a function's address space"},
    {MLIRC_LLVM_PREFIX_DATA, "prefix data"},
    {MLIRC_LLVM_PROLOGUE_DATA, "prologue data"},
    {"llvm.personality_value", "a personality that is no function"},
};

static void lose(reducer *self, mlirc_op *op, const char *what, bool is_hint) {
  (is_hint ? mc_reduce_leave_out : mc_reduce_refuse)(self, op, what);
}

static bool is_array(const mlirc_attr *attr) {
  return attr && mlirc_attr_kind_of(attr) == MLIRC_ATTR_ARRAY;
}

// The string at a position in an array, or "" for anything else.
static const char *text_at(const mlirc_attr *array, size_t index) {
  mlirc_attr *text = is_array(array) && index < mlirc_array_count(array)
                         ? mlirc_array_element(array, index)
                         : NULL;
  return text && mlirc_attr_kind_of(text) == MLIRC_ATTR_STRING ? mlirc_string_attr_value(text).data
                                                               : "";
}

// Whether the option `keep-attributes` lets a value stay, since MLIR 22 can parse it.
static bool may_stay(reducer *self, mlirc_attr *value) {
  if (!self->keeps_attributes || mlirc_attr_has_debug_info(value))
    return false;
  if (mc_map_find(&self->readable, value))
    return true;
  mlirc_llvm_attr_kind kind = mlirc_llvm_attr_kind_of(value);
  if (kind == MLIRC_LLVM_ATTR_MD_NODE || kind == MLIRC_LLVM_ATTR_PPC_FP128)
    return false;
  for (size_t i = 0; is_array(value) && i < mlirc_array_count(value); i++)
    if (!may_stay(self, mlirc_array_element(value, i)))
      return false;
  bool is_dictionary = mlirc_attr_kind_of(value) == MLIRC_ATTR_DICTIONARY;
  for (size_t i = 0; is_dictionary && i < mlirc_dictionary_count(value); i++)
    if (!may_stay(self, mlirc_dictionary_entry(value, i).value))
      return false;
  mc_map_add(self->ctx, &self->readable, value);
  return true;
}

// --- LLVM's attributes ---

// Any other keyword on a call or parameter only promises something, or asks for an optimization.
static bool is_hint(mlirc_llvm_attribute_id id) {
  switch (id) {
  case MLIRC_LLVM_ATTRIBUTE_ALIGN:
  case MLIRC_LLVM_ATTRIBUTE_ALIGNSTACK:
  case MLIRC_LLVM_ATTRIBUTE_BYREF:
  case MLIRC_LLVM_ATTRIBUTE_BYVAL:
  case MLIRC_LLVM_ATTRIBUTE_CONVERGENT:
  case MLIRC_LLVM_ATTRIBUTE_ELEMENTTYPE:
  case MLIRC_LLVM_ATTRIBUTE_INALLOCA:
  case MLIRC_LLVM_ATTRIBUTE_INREG:
  case MLIRC_LLVM_ATTRIBUTE_NEST:
  case MLIRC_LLVM_ATTRIBUTE_NOBUILTIN:
  case MLIRC_LLVM_ATTRIBUTE_NOCF_CHECK:
  case MLIRC_LLVM_ATTRIBUTE_NODUPLICATE:
  case MLIRC_LLVM_ATTRIBUTE_NOEXT:
  case MLIRC_LLVM_ATTRIBUTE_PREALLOCATED:
  case MLIRC_LLVM_ATTRIBUTE_RETURNS_TWICE:
  case MLIRC_LLVM_ATTRIBUTE_SIGNEXT:
  case MLIRC_LLVM_ATTRIBUTE_SRET:
  case MLIRC_LLVM_ATTRIBUTE_STRICTFP:
  case MLIRC_LLVM_ATTRIBUTE_SWIFTASYNC:
  case MLIRC_LLVM_ATTRIBUTE_SWIFTERROR:
  case MLIRC_LLVM_ATTRIBUTE_SWIFTSELF:
  case MLIRC_LLVM_ATTRIBUTE_TEXT:
  case MLIRC_LLVM_ATTRIBUTE_ZEROEXT:
    return false;
  default:
    return true;
  }
}

// The optimizer may copy these from a function to a call, where they mean nothing or only steer it.
static bool is_idle_on_call(const char *key) {
  static const char *const keys[] = {"alloc-family",
                                     "alloc-variant-zeroed",
                                     "frame-pointer",
                                     "function-inline-cost-multiplier",
                                     "min-legal-vector-width",
                                     "no-infs-fp-math",
                                     "no-nans-fp-math",
                                     "no-signed-zeros-fp-math",
                                     "no-trapping-math",
                                     "probe-stack",
                                     "stack-protector-buffer-size",
                                     "target-cpu",
                                     "target-features",
                                     "tune-cpu",
                                     NULL};
  return is_among(mlirc_string_of(key), keys);
}

// LLVM looks to the function that a call names for what the call doesn't say.
static bool callee_has(mlirc_op *call, mlirc_attr *entry) {
  mlirc_op *callee =
      mlirc_llvm_callee(call) ? mlirc_symbol_lookup(call, mlirc_llvm_callee(call)) : NULL;
  mlirc_attr *list = callee ? mlirc_llvm_passthrough(callee) : NULL;
  for (size_t i = 0; is_array(list) && i < mlirc_array_count(list); i++)
    if (mlirc_array_element(list, i) == entry)
      return true;
  return false;
}

static void lose_passthrough(reducer *self, mlirc_op *op, mlirc_attr *passthrough,
                             bool is_on_call) {
  mlirc_llvm_attribute_list list = {0};
  const char *fault = mlirc_llvm_listed_attributes(passthrough, &list);
  if (fault || !is_array(passthrough))
    mc_reduce_refuse(self, op, fault ? fault : "this '" MLIRC_LLVM_PASSTHROUGH "'");
  for (size_t i = 0; !fault && is_array(passthrough) && i < list.count; i++) {
    mlirc_llvm_attribute_id id = list.items[i].id;
    if (is_on_call && callee_has(op, mlirc_array_element(passthrough, i)))
      continue;
    const char *name = id == MLIRC_LLVM_ATTRIBUTE_TEXT ? list.items[i].key.data
                                                       : mlirc_llvm_attribute_defs()[id].name;
    lose(self, op,
         mlirc_format(self->ctx, "the attribute '%s' of a %s", name,
                      is_on_call ? "call" : "parameter or result"),
         is_hint(id) || (is_on_call && is_idle_on_call(name)));
  }
  vec_free(self->ctx, &list);
}

static void refuse_abi_marks(reducer *self, mlirc_op *op, mlirc_attr *dictionary) {
  for (size_t i = 0; i < mlirc_dictionary_count(dictionary); i++)
    if (!strncmp(mlirc_string_attr_value(mlirc_dictionary_entry(dictionary, i).name).data, "abi.",
                 strlen("abi.")))
      mc_reduce_refuse(self, op, "a mark of the C ABI, which --lower-c-abi would lower");
}

static void reduce_parameters(reducer *self, mlirc_op *op, const char *property) {
  mlirc_attr *all = mlirc_op_property(op, property);
  attr_vec reduced = {0};
  for (size_t i = 0; i < mlirc_array_count(all); i++) {
    mlirc_attr *each = mlirc_array_element(all, i);
    if (mlirc_attr_kind_of(each) == MLIRC_ATTR_DICTIONARY) {
      refuse_abi_marks(self, op, each);
      mlirc_attr *passthrough = mlirc_dictionary_find(each, MLIRC_LLVM_PASSTHROUGH);
      if (passthrough && !may_stay(self, passthrough)) {
        lose_passthrough(self, op, passthrough, false);
        each = mlirc_dictionary_with(self->ctx, each, MLIRC_LLVM_PASSTHROUGH, NULL);
      }
    }
    vec_push(self->ctx, &reduced, each);
  }
  if (reduced.count)
    mlirc_op_set_property(op, property, mlirc_array_attr(self->ctx, reduced.items, reduced.count));
  vec_free(self->ctx, &reduced);
}

// --- Metadata ---

// Whether the function around an op asks to be instrumented.
static bool is_sanitized(mlirc_op *op) {
  while (op && mlirc_llvm_op_kind(op) != MLIRC_LLVM_FUNC)
    op = mlirc_op_parent(op);
  mlirc_attr *list = op ? mlirc_llvm_passthrough(op) : NULL;
  for (size_t i = 0; is_array(list) && i < mlirc_array_count(list); i++)
    if (!strncmp(text_at(list, i), "sanitize_", strlen("sanitize_")))
      return true;
  return false;
}

static void lose_attachment(reducer *self, mlirc_op *op, mlirc_attr *pair) {
  const char *kind = text_at(pair, 0);
  bool is_loop = !strcmp(kind, "llvm.loop");
  lose(self, op,
       is_loop ? "some hints of loops" : mlirc_format(self->ctx, "the metadata !%s", kind),
       mlirc_llvm_is_hint(kind) || (!strcmp(kind, "nosanitize") && !is_sanitized(op)));
}

static void lose_flag(reducer *self, mlirc_op *op, mlirc_attr *flag) {
  const char *key = text_at(flag, 1);
  lose(self, op, mlirc_format(self->ctx, "the value of the module flag \"%s\"", key),
       !strcmp(key, "SDK Version") || !strcmp(key, "debug-info-assignment-tracking"));
}

static void reduce_list(reducer *self, mlirc_op *op, const char *name,
                        void (*lose_entry)(reducer *self, mlirc_op *op, mlirc_attr *entry)) {
  mlirc_attr *list = mlirc_op_attribute(op, name);
  if (!is_array(list))
    return;
  attr_vec kept = {0};
  for (size_t i = 0; i < mlirc_array_count(list); i++) {
    if (may_stay(self, mlirc_array_element(list, i)))
      vec_push(self->ctx, &kept, mlirc_array_element(list, i));
    else
      lose_entry(self, op, mlirc_array_element(list, i));
  }
  mlirc_op_set_attribute(op, name,
                         kept.count ? mlirc_array_attr(self->ctx, kept.items, kept.count) : NULL);
  vec_free(self->ctx, &kept);
}

static void reduce_named_metadata(reducer *self, mlirc_op *op) {
  mlirc_attr *all = mlirc_op_attribute(op, MLIRC_LLVM_NAMED_METADATA);
  if (!all || mlirc_attr_kind_of(all) != MLIRC_ATTR_DICTIONARY)
    return;
  mlirc_attr *kept = all;
  for (size_t i = 0; i < mlirc_dictionary_count(all); i++) {
    mlirc_named_attr entry = mlirc_dictionary_entry(all, i);
    const char *name = mlirc_string_attr_value(entry.name).data;
    if (may_stay(self, entry.value))
      continue;
    kept = mlirc_dictionary_with(self->ctx, kept, name, NULL);
    if (!is_array(entry.value) || mlirc_array_count(entry.value))
      lose(self, op, mlirc_format(self->ctx, "the named metadata !%s", name),
           !strcmp(name, "llvm.errno.tbaa") || !strcmp(name, "llvm.ident") ||
               !strcmp(name, "llvm.commandline"));
  }
  mlirc_op_set_attribute(op, MLIRC_LLVM_NAMED_METADATA, mlirc_dictionary_count(kept) ? kept : NULL);
}

void mc_reduce_attributes(reducer *self, mlirc_op *op) {
  if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_FOREIGN) {
    reduce_parameters(self, op, MLIRC_LLVM_PROP(arg_attrs));
    reduce_parameters(self, op, MLIRC_LLVM_PROP(res_attrs));
    reduce_parameters(self, op, MLIRC_LLVM_PROP(operand_attrs));
  }
  if (!mlirc_dictionary_count(mlirc_op_attributes(op)))
    return;
  refuse_abi_marks(self, op, mlirc_op_attributes(op));
  for (size_t i = 0; i < COUNT_OF(marks); i++) {
    mlirc_attr *value = mlirc_op_attribute(op, marks[i].name);
    if (!value || may_stay(self, value))
      continue;
    if (marks[i].what)
      lose(self, op, marks[i].what, marks[i].is_hint);
    mlirc_op_set_attribute(op, marks[i].name, NULL);
  }
  mlirc_attr *passthrough = mlirc_op_attribute(op, MLIRC_LLVM_PASSTHROUGH);
  if (passthrough && !may_stay(self, passthrough)) {
    lose_passthrough(self, op, passthrough, true);
    mlirc_op_set_attribute(op, MLIRC_LLVM_PASSTHROUGH, NULL);
  }
  reduce_list(self, op, MLIRC_LLVM_METADATA, lose_attachment);
  reduce_list(self, op, MLIRC_LLVM_OTHER_FLAGS, lose_flag);
  reduce_named_metadata(self, op);
}
