// The LLVM dialect's descriptor, and what its tables of ops have in common.
#include "funclets/pads.h"
#include "ops/intrinsic.h"
#include "ops/ops.h"
#include "types/data_layout.h"

#include <mlirc/dlti.h>
#include <mlirc/interfaces.h>
#include <mlirc/llvm.h>
#include <mlirc/llvm_abi.h>

const mlirc_attr_constraint mc_llvm_is_strings = {"an array of strings",
                                                  .element = &mlirc_is_string_attr};
const mlirc_attr_constraint mc_llvm_is_dictionaries = {"an array of dictionaries",
                                                       .element = &mlirc_is_dictionary_attr};

const mlirc_value_def mc_llvm_any_result[] = {{"res", &mc_llvm_is_type}, {0}};
const mlirc_property_def mc_llvm_fastmath_only[] = {FASTMATH, {0}};

mlirc_llvm_kind mlirc_llvm_op_kind(const mlirc_op *op) {
  if (!op || mlirc_op_dialect(op) != &mlirc_llvm_dialect)
    return MLIRC_LLVM_FOREIGN;
  return (mlirc_llvm_kind)mlirc_op_def_of(op)->kind;
}

static bool is_string(mlirc_attr *attr, const char *text) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_STRING &&
         mlirc_string_is(mlirc_string_attr_value(attr), text);
}

static bool verify_dll_storage(mlirc_op *op, mlirc_attr *value) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  bool is_function = mlirc_op_implementation(op, &mlirc_callable_interface);
  if (!is_function && kind != MLIRC_LLVM_GLOBAL && kind != MLIRC_LLVM_ALIAS)
    return mlirc_op_error(op, "can't have '" MLIRC_LLVM_DLL_STORAGE
                              "', which is for functions, globals "
                              "and aliases");
  return is_string(value, "import") || is_string(value, "export") ||
         mlirc_op_error(op, "needs \"import\" or \"export\" as its '" MLIRC_LLVM_DLL_STORAGE "'");
}

static bool verify_attribute(mlirc_op *op, const char *name, mlirc_attr *value) {
  if (!strcmp(name, "llvm.data_layout"))
    return mc_llvm_verify_data_layout(op, value);
  return strcmp(name, MLIRC_LLVM_DLL_STORAGE) != 0 || verify_dll_storage(op, value);
}

const mlirc_dialect_def mlirc_llvm_dialect = {
    .name = "llvm",
    .summary = "LLVM IR as ops, with the funclets of Windows and WebAssembly exceptions",
    .ops =
        MLIRC_POINTERS(mlirc_op_def, mc_llvm_function_ops, mc_llvm_global_ops, mc_llvm_module_ops,
                       mc_llvm_constant_ops, mc_llvm_binary_ops, mc_llvm_cast_ops,
                       mc_llvm_value_ops, mc_llvm_memory_ops, mc_llvm_control_ops, mc_llvm_call_ops,
                       mc_llvm_funclet_ops, mc_llvm_intrinsic_ops),
    .types = MLIRC_POINTERS(mlirc_type_def, mc_llvm_types),
    .attrs = MLIRC_POINTERS(mlirc_attr_def, mc_llvm_basic_attrs, mc_llvm_metadata_attrs,
                            mc_llvm_debug_attrs),
    .dependencies = MLIRC_POINTERS(mlirc_dialect_def, &mlirc_dlti_dialect, &mlirc_abi_dialect),
    .allows_unknown_ops = true,
    .verify_attribute = verify_attribute,
    .interfaces = mc_llvm_dialect_interfaces,
    .may_be_abandoned = true,
    .has_pure_syntax = true,
    .mirrors_mlir = true,
    .attr_encodings = mc_llvm_attr_encodings,
};
