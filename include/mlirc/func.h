// The `func` dialect: functions over any types, with any number of results.
//
//   mlirc_op *identity = mlirc_func_add_function(builder, module, "identity", type, false);
//   mlirc_block *entry = mlirc_func_add_block(identity);
//   mlirc_value *x = mlirc_block_argument(entry, 0);
//   mlirc_builder_at_end(builder, entry);
//   mlirc_func_build_return(builder, &x, 1);
//
// On a mistake, such as a NULL argument, a builder returns NULL. What the types don't allow is left
// for mlirc_verify to report.
#ifndef MLIRC_FUNC_H
#define MLIRC_FUNC_H

#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

MLIRC_API extern const mlirc_dialect_def mlirc_func_dialect;

// Attributes of a function that steer its lowering. See docs/lowering.md.
#define MLIRC_FUNC_LINKAGE "llvm.linkage"
#define MLIRC_FUNC_C_INTERFACE "llvm.emit_c_interface"
#define MLIRC_FUNC_BARE_POINTERS "llvm.bareptr"
#define MLIRC_FUNC_VARIADIC "func.varargs"

typedef enum mlirc_func_kind {
  MLIRC_FUNC_FOREIGN, // of another dialect
  MLIRC_FUNC_FUNC,
  MLIRC_FUNC_RETURN,
  MLIRC_FUNC_CALL,
  MLIRC_FUNC_CALL_INDIRECT,
  MLIRC_FUNC_CONSTANT,
} mlirc_func_kind;

// --- Reading ---
//
// <mlirc/interfaces.h> has a call's arguments and its target.

// The kind of any op. NULL counts as foreign.
MLIRC_API mlirc_func_kind mlirc_func_op_kind(const mlirc_op *op);

// The builtin function type of a `func.func`. NULL for any other op.
MLIRC_API mlirc_type *mlirc_func_type(const mlirc_op *function);

// The symbol reference of a `func.call` or `func.constant`. NULL for any other op.
MLIRC_API mlirc_attr *mlirc_func_reference(const mlirc_op *op);

// The dictionary of one argument or result of a function or call. NULL if it is empty.
MLIRC_API mlirc_attr *mlirc_func_argument_attrs(const mlirc_op *op, size_t index);
MLIRC_API mlirc_attr *mlirc_func_result_attrs(const mlirc_op *op, size_t index);

// --- Building ---

// Adds a function at the end of `module`, wherever the builder is. It is a declaration until it has
// a block, and a declaration must be private.
MLIRC_API mlirc_op *mlirc_func_add_function(mlirc_builder *builder, mlirc_op *module,
                                            const char *name, mlirc_type *type, bool is_private);

// Appends a block to a function. The first has its parameters as arguments.
MLIRC_API mlirc_block *mlirc_func_add_block(mlirc_op *function);

MLIRC_API mlirc_op *mlirc_func_build_return(mlirc_builder *builder, mlirc_value *const *values,
                                            size_t count);
MLIRC_API mlirc_op *mlirc_func_build_call(mlirc_builder *builder, mlirc_op *function,
                                          mlirc_value *const *arguments, size_t count);
MLIRC_API mlirc_op *mlirc_func_build_call_indirect(mlirc_builder *builder, mlirc_value *callee,
                                                   mlirc_value *const *arguments, size_t count);

// A function as a value, for an indirect call.
MLIRC_API mlirc_value *mlirc_func_build_constant(mlirc_builder *builder, mlirc_op *function);

MLIRC_END_DECLS

#endif
