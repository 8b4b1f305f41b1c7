// Reading the parts of verified LLVM ops, for the dialect itself, its passes and translate/.
#ifndef MLIRC_LLVM_OPS_ACCESS_H
#define MLIRC_LLVM_OPS_ACCESS_H

#include <mlirc/builtin.h>
#include <mlirc/dialect.h>
#include <mlirc/llvm_ops.h>

// The kind of the op that gives a value: foreign for a block's argument.
static inline mlirc_llvm_kind llvm_value_kind(const mlirc_value *value) {
  return mlirc_llvm_op_kind(mlirc_value_op(value));
}

// The type in a property that the op must have, such as `elem_type` or `global_type`.
static inline mlirc_type *llvm_type_property(const mlirc_op *op, const char *name) {
  return mlirc_type_attr_value(mlirc_op_property(op, name));
}

// The descriptor's property with this name, or NULL.
static inline const mlirc_property_def *llvm_find_property(const mlirc_op_def *def,
                                                           const char *name) {
  for (const mlirc_property_def *property = def->properties; property && property->name; property++)
    if (!strcmp(property->name, name))
      return property;
  return NULL;
}

// --- Calls ---

// The symbol reference of a direct call or invoke. An indirect one has NULL, and calls operand 0.
static inline mlirc_attr *llvm_callee(const mlirc_op *call) {
  return mlirc_op_property(call, "callee");
}

// The operands that a call, invoke or call_intrinsic passes: no callee, and none of a bundle.
static inline mlirc_range llvm_call_arguments(const mlirc_op *call) {
  if (mlirc_llvm_op_kind(call) == MLIRC_LLVM_CALL_INTRINSIC)
    return mlirc_op_operand_group(call, "args");
  mlirc_range range = mlirc_op_operand_group(call, "callee_operands");
  return llvm_callee(call) ? range : (mlirc_range){range.first + 1, range.count - 1};
}

// The function type of a call, invoke or call_intrinsic: its `var_callee_type`, or else the type
// that its arguments and result make. Needs a protected call.
MLIRC_API mlirc_type *mlirc_private_llvm_call_type(const mlirc_op *call);

// Any op may be asked for its count. Those three and `llvm.intr.assume` can have bundles.
static inline size_t llvm_bundle_count(const mlirc_op *op) {
  return mlirc_array_count(mlirc_op_property(op, "op_bundle_tags"));
}

static inline mlirc_string llvm_bundle_tag(const mlirc_op *op, size_t index) {
  return mlirc_string_attr_value(
      mlirc_array_element(mlirc_op_property(op, "op_bundle_tags"), index));
}

static inline mlirc_range llvm_bundle_operands(const mlirc_op *op, size_t index) {
  return mlirc_op_segment(op, "op_bundle_operands", index);
}

// The token in the op's "funclet" bundle, or NULL.
static inline mlirc_value *llvm_funclet_token(const mlirc_op *op) {
  for (size_t i = 0, count = llvm_bundle_count(op); i < count; i++)
    if (mlirc_string_is(llvm_bundle_tag(op, i), "funclet"))
      return mlirc_op_operand(op, llvm_bundle_operands(op, i).first);
  return NULL;
}

// The dictionary of one argument of a function or call, and of its result. Either may be NULL.
static inline mlirc_attr *llvm_argument_attrs(const mlirc_op *op, size_t index) {
  mlirc_attr *all = mlirc_op_property(op, "arg_attrs");
  return index < mlirc_array_count(all) ? mlirc_array_element(all, index) : NULL;
}

static inline mlirc_attr *llvm_result_attrs(const mlirc_op *op) {
  mlirc_attr *all = mlirc_op_property(op, "res_attrs");
  return mlirc_array_count(all) ? mlirc_array_element(all, 0) : NULL;
}

// --- Blocks ---

// The block's first op that isn't constant-like, which is where a pad stands. NULL if it has none.
static inline mlirc_op *llvm_first_instruction(const mlirc_block *block) {
  mlirc_op *op = mlirc_block_first_op(block);
  while (op && mlirc_op_has_trait(op, MLIRC_CONSTANT_LIKE))
    op = mlirc_op_next(op);
  return op;
}

// --- Functions and globals ---

// A string attribute on a function, global or alias: "import" or "export".
#define LLVM_DLL_STORAGE "llvm.dll_storage"

static inline mlirc_type *llvm_function_type_of(const mlirc_op *function) {
  return llvm_type_property(function, "function_type");
}

// The entry block of a function, or the initializer of a global or alias. NULL if it has none.
static inline mlirc_block *llvm_body(const mlirc_op *op) {
  return mlirc_region_entry(mlirc_op_region(op, 0));
}

// Whether a function or global is defined elsewhere.
static inline bool llvm_is_declaration(const mlirc_op *op) {
  return !llvm_body(op) && !mlirc_op_property(op, "value");
}

// --- The indices of a getelementptr ---

// Stands in `rawConstantIndices` for the next of the `dynamicIndices`.
#define LLVM_DYNAMIC_INDEX INT32_MIN

// Read them with `for (gep_cursor index = gep_indices(op); gep_next(&index);)`.
typedef struct gep_cursor {
  mlirc_value *value; // the present index, or NULL if it is `constant`
  int32_t constant;
  size_t seen; // how many have been read, the present one included
  const mlirc_op *op;
  mlirc_attr *raw;
  size_t operand;
} gep_cursor;

static inline gep_cursor gep_indices(const mlirc_op *op) {
  return (gep_cursor){.op = op, .raw = mlirc_op_property(op, "rawConstantIndices")};
}

static inline bool gep_next(gep_cursor *index) {
  if (index->seen == mlirc_dense_array_count(index->raw))
    return false;
  index->constant = (int32_t)mlirc_dense_array_integer(index->raw, index->seen++);
  bool dynamic = index->constant == LLVM_DYNAMIC_INDEX;
  index->value = dynamic ? mlirc_op_operand(index->op, ++index->operand) : NULL;
  return true;
}

#endif
