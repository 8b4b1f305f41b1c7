// What a module tells the linker and the loader: comdats, constructors, options and flags.
#include "ops/interfaces.h"
#include "ops/ops.h"

bool mc_llvm_verify_in_module(mlirc_op *op) {
  mlirc_op *parent = mlirc_op_parent(op);
  return !parent ||
         (mlirc_op_has_trait(parent, MLIRC_SYMBOL_TABLE) &&
          mlirc_op_has_trait(parent, MLIRC_ISOLATED_FROM_ABOVE)) ||
         mlirc_op_error(op, "must stand directly in a module");
}

bool mc_llvm_verify_comdat(mlirc_op *op) {
  mlirc_attr *name = mlirc_op_property(op, MLIRC_LLVM_PROP(comdat));
  return !name || mlirc_llvm_op_kind(mlirc_symbol_lookup(op, name)) == MLIRC_LLVM_COMDAT_SELECTOR ||
         mlirc_op_error(op, "names the comdat %s, which is no llvm.comdat_selector",
                        mlirc_attr_text(name));
}

static bool verify_selectors(mlirc_op *comdat) {
  MLIRC_EACH_OP(op, mlirc_llvm_body(comdat))
    if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_COMDAT_SELECTOR)
      return mlirc_op_error(op, "can't be in a comdat, which holds only selectors");
  return true;
}

static mlirc_attr *listed_functions(mlirc_op *op) {
  return mlirc_op_property(op, mlirc_llvm_op_kind(op) == MLIRC_LLVM_GLOBAL_CTORS
                                   ? MLIRC_LLVM_PROP(ctors)
                                   : MLIRC_LLVM_PROP(dtors));
}

static bool verify_function_list(mlirc_op *op) {
  size_t count = mlirc_array_count(listed_functions(op));
  return (mlirc_array_count(mlirc_op_property(op, MLIRC_LLVM_PROP(priorities))) == count &&
          mlirc_array_count(mlirc_op_property(op, MLIRC_LLVM_PROP(data))) == count) ||
         mlirc_op_error(op, "needs one priority and one data entry for each function");
}

static bool verify_listed_functions(mlirc_op *op) {
  mlirc_attr *names = listed_functions(op);
  for (size_t i = 0; i < mlirc_array_count(names); i++) {
    mlirc_attr *name = mlirc_array_element(names, i);
    mlirc_op *function = mlirc_symbol_lookup(op, name);
    if (mlirc_llvm_op_kind(function) != MLIRC_LLVM_FUNC || !mlirc_llvm_body(function))
      return mlirc_op_error(op, "lists %s, which is no function with a body",
                            mlirc_attr_text(name));
  }
  return true;
}

static bool is_symbol_or_zero(mlirc_attr *attr) {
  return mlirc_attr_satisfies(attr, &mlirc_is_flat_symbol_ref_attr) ||
         mlirc_llvm_attr_kind_of(attr) == MLIRC_LLVM_ATTR_ZERO;
}

static const mlirc_attr_constraint is_symbols = {"an array of symbols",
                                                 .element = &mlirc_is_flat_symbol_ref_attr};
static const mlirc_attr_constraint is_priorities = {"an array of i32",
                                                    .element = &mlirc_is_i32_attr};
static const mlirc_attr_constraint is_datum = {"a symbol or #llvm.zero",
                                               .accepts = is_symbol_or_zero};
static const mlirc_attr_constraint is_data = {"an array of symbols and #llvm.zero",
                                              .element = &is_datum};

// clang-format off
#define FUNCTION_LIST(list)                                                                        \
  .properties = MLIRC_PROPERTIES({list, &is_symbols}, {"priorities", &is_priorities},              \
                                 {"data", &is_data}),                                              \
  .format = "`" list "` `=` $" list " `,` `priorities` `=` $priorities `,` `data` `=` $data "      \
            "attr-dict",                                                                           \
  .verify = verify_function_list, .verify_symbols = verify_listed_functions
// clang-format on

const mlirc_op_def mc_llvm_module_ops[] = {
    {
        .name = "llvm.comdat",
        .summary = "A table of comdat selectors",
        .kind = MLIRC_LLVM_COMDAT,
        .traits =
            MLIRC_SYMBOL | MLIRC_SYMBOL_TABLE | MLIRC_NO_TERMINATOR | MLIRC_NO_REGION_ARGUMENTS,
        .properties = MLIRC_PROPERTIES({"sym_name", &mlirc_is_symbol_name_attr}),
        .regions = MLIRC_NAMES("body"),
        .format = "$sym_name $body attr-dict",
        .verify_regions = verify_selectors,
    },
    {
        .name = "llvm.comdat_selector",
        .summary = "Says which copy the linker keeps of the symbols that name it",
        .kind = MLIRC_LLVM_COMDAT_SELECTOR,
        .traits = MLIRC_SYMBOL,
        .properties = MLIRC_PROPERTIES({"sym_name", &mlirc_is_symbol_name_attr},
                                       {"comdat", &mc_llvm_is_comdat_kind}),
        .format = "$sym_name $comdat attr-dict",
    },
    {
        .name = "llvm.mlir.global_ctors",
        .summary = "Functions to run at start-up, by rising priority",
        .kind = MLIRC_LLVM_GLOBAL_CTORS,
        FUNCTION_LIST("ctors"),
    },
    {
        .name = "llvm.mlir.global_dtors",
        .summary = "Functions to run at exit, by falling priority",
        .kind = MLIRC_LLVM_GLOBAL_DTORS,
        FUNCTION_LIST("dtors"),
    },
    {
        .name = "llvm.linker_options",
        .summary = "Options that the object file passes to the linker",
        .kind = MLIRC_LLVM_LINKER_OPTIONS,
        .properties = MLIRC_PROPERTIES({"options", &mc_llvm_is_strings}),
        .format = "$options attr-dict",
        .verify = mc_llvm_verify_in_module,
    },
    {
        .name = "llvm.module_flags",
        .summary = "Settings of the whole module, and how they merge when modules are linked",
        .kind = MLIRC_LLVM_MODULE_FLAGS,
        .properties = MLIRC_PROPERTIES({"flags", &mc_llvm_is_module_flags}),
        .format = "$flags attr-dict",
        .verify = mc_llvm_verify_in_module,
        .interfaces = mc_llvm_flags_interfaces,
    },
    {
        .name = "llvm.debug_node",
        .summary = "Says which node of debug info an #llvm.di_ref stands for",
        .kind = MLIRC_LLVM_DEBUG_NODE,
        .is_extension = true,
        .properties =
            MLIRC_PROPERTIES({"ref", &mc_llvm_is_di_ref}, {"node", &mc_llvm_is_di_definable}),
        .format = "qualified($ref) `=` $node attr-dict",
        .verify = mc_llvm_verify_in_module,
    },
    {0},
};
