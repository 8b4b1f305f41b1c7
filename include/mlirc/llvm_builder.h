// Typed builders for the LLVM dialect: one call for each op that a front end commonly makes.
//
//   mlirc_op *twice = mlirc_llvm_add_function(builder, module, "twice", type, linkage);
//   mlirc_block *entry = mlirc_llvm_add_block(twice);
//   mlirc_value *x = mlirc_block_argument(entry, 0);
//   mlirc_builder_at_end(builder, entry);
//   mlirc_llvm_build_return(builder, mlirc_llvm_build_binary(builder, MLIRC_LLVM_ADD, x, x));
//
// A `build` function inserts an op at the builder's position, and gives its result or else the op.
// On a mistake it reports and returns NULL, and a NULL argument is a mistake unless the function
// gives it a meaning. So calls can nest, and only the outermost needs a check. What the types don't
// allow is left for mlirc_verify to report. C evaluates arguments in no fixed order: where the
// order of two ops matters, build them in separate statements.
//
// Set flags and other optional properties afterwards, by the names in docs/op-reference.md:
// `mlirc_op_set_number(store, "alignment", 8)`. mlirc_build makes any op that is not here.
#ifndef MLIRC_LLVM_BUILDER_H
#define MLIRC_LLVM_BUILDER_H

#include <mlirc/builder.h>
#include <mlirc/llvm_ops.h>
#include <mlirc/llvm_types.h>

MLIRC_BEGIN_DECLS

// A borrowed list of values. A zeroed one is empty.
typedef struct mlirc_llvm_values {
  mlirc_value *const *items;
  size_t count;
} mlirc_llvm_values;

// A successor, with the values for its arguments.
typedef struct mlirc_llvm_jump {
  mlirc_block *block;
  mlirc_llvm_values arguments;
} mlirc_llvm_jump;

// These write those two in place, in C. Each argument is evaluated once.
// clang-format off
#define MLIRC_LLVM_ARGS(...)                                                                       \
  ((mlirc_llvm_values){(mlirc_value *[]){__VA_ARGS__},                                             \
                       sizeof((mlirc_value *[]){__VA_ARGS__}) / sizeof(mlirc_value *)})
#define MLIRC_LLVM_NO_ARGS ((mlirc_llvm_values){NULL, 0})
#define MLIRC_LLVM_TO(target) ((mlirc_llvm_jump){.block = (target)})
#define MLIRC_LLVM_TO_WITH(target, ...) ((mlirc_llvm_jump){(target), MLIRC_LLVM_ARGS(__VA_ARGS__)})
#define MLIRC_LLVM_TO_CALLER MLIRC_LLVM_TO(NULL)
// clang-format on

// --- Symbols ---
//
// These go at the end of `module`, wherever the builder is, so one can be added in mid-function.

// A function of an LLVM function type. It is a declaration until it has a block.
MLIRC_API mlirc_op *mlirc_llvm_add_function(mlirc_builder *builder, mlirc_op *module,
                                            const char *name, mlirc_type *type,
                                            mlirc_llvm_linkage linkage);

// The module's function of this name, which is added as an external declaration if there is none.
// Fails if the name is that of anything but a function of this type.
MLIRC_API mlirc_op *mlirc_llvm_declare_function(mlirc_builder *builder, mlirc_op *module,
                                                const char *name, mlirc_type *type);

// A variable. Fails if `value` doesn't fit `type`. With a NULL `value` it is a declaration, until
// it has a block that computes one.
MLIRC_API mlirc_op *mlirc_llvm_add_global(mlirc_builder *builder, mlirc_op *module,
                                          const char *name, mlirc_type *type,
                                          mlirc_llvm_linkage linkage, mlirc_attr *value);

// A private constant that holds `text` and then a NUL.
MLIRC_API mlirc_op *mlirc_llvm_add_string(mlirc_builder *builder, mlirc_op *module,
                                          const char *name, mlirc_string text);

// Appends a block to a function or global. A function's first has its parameters as arguments.
// A NULL op gives NULL.
MLIRC_API mlirc_block *mlirc_llvm_add_block(mlirc_op *symbol);

// Sets the personality that a function needs for any kind of pad. False if either is NULL.
MLIRC_API bool mlirc_llvm_set_personality(mlirc_op *function, mlirc_op *personality);

// --- Constants ---
//
// A value must fit its type. An integer fits as a signed or as an unsigned number, so an i8 takes
// -128 to 255. A float is rounded to the nearest that its type has, and must not overflow it.

MLIRC_API mlirc_value *mlirc_llvm_build_integer(mlirc_builder *builder, mlirc_type *type,
                                                int64_t value);
MLIRC_API mlirc_value *mlirc_llvm_build_float(mlirc_builder *builder, mlirc_type *type,
                                              double value);
MLIRC_API mlirc_value *mlirc_llvm_build_constant(mlirc_builder *builder, mlirc_type *type,
                                                 mlirc_attr *value);
MLIRC_API mlirc_value *mlirc_llvm_build_zero(mlirc_builder *builder, mlirc_type *type);
MLIRC_API mlirc_value *mlirc_llvm_build_poison(mlirc_builder *builder, mlirc_type *type);

// The address of a function, global, alias or ifunc.
MLIRC_API mlirc_value *mlirc_llvm_build_addressof(mlirc_builder *builder, mlirc_op *symbol);

// --- Computing ---

// Each `kind` is one of that family, such as MLIRC_LLVM_FMUL and MLIRC_LLVM_ZEXT.
MLIRC_API mlirc_value *mlirc_llvm_build_binary(mlirc_builder *builder, mlirc_llvm_kind kind,
                                               mlirc_value *lhs, mlirc_value *rhs);
MLIRC_API mlirc_value *mlirc_llvm_build_cast(mlirc_builder *builder, mlirc_llvm_kind kind,
                                             mlirc_value *value, mlirc_type *type);

MLIRC_API mlirc_value *mlirc_llvm_build_fneg(mlirc_builder *builder, mlirc_value *value);
MLIRC_API mlirc_value *mlirc_llvm_build_icmp(mlirc_builder *builder,
                                             mlirc_llvm_icmp_predicate predicate, mlirc_value *lhs,
                                             mlirc_value *rhs);
MLIRC_API mlirc_value *mlirc_llvm_build_fcmp(mlirc_builder *builder,
                                             mlirc_llvm_fcmp_predicate predicate, mlirc_value *lhs,
                                             mlirc_value *rhs);
MLIRC_API mlirc_value *mlirc_llvm_build_select(mlirc_builder *builder, mlirc_value *condition,
                                               mlirc_value *if_true, mlirc_value *if_false);

// Member `index` of a struct or array, and the aggregate with that member replaced.
MLIRC_API mlirc_value *mlirc_llvm_build_extractvalue(mlirc_builder *builder, mlirc_value *aggregate,
                                                     int64_t index);
MLIRC_API mlirc_value *mlirc_llvm_build_insertvalue(mlirc_builder *builder, mlirc_value *aggregate,
                                                    int64_t index, mlirc_value *member);

// --- Memory ---

// Room on the stack for `count` values of `type`, or for one if that is NULL.
MLIRC_API mlirc_value *mlirc_llvm_build_alloca(mlirc_builder *builder, mlirc_type *type,
                                               mlirc_value *count);

// Room for one value, at the start of the function that the builder is in. This is the alloca for
// a local variable: it runs once even if the builder is in a loop, and mem2reg can promote it. The
// builder stays where it is. Takes constant time.
MLIRC_API mlirc_value *mlirc_llvm_build_entry_alloca(mlirc_builder *builder, mlirc_type *type);

MLIRC_API mlirc_value *mlirc_llvm_build_load(mlirc_builder *builder, mlirc_type *type,
                                             mlirc_value *address);
MLIRC_API mlirc_op *mlirc_llvm_build_store(mlirc_builder *builder, mlirc_value *value,
                                           mlirc_value *address);

// A getelementptr from a pointer to `type`. An index that picks a struct's field must be a
// constant.
MLIRC_API mlirc_value *mlirc_llvm_build_gep(mlirc_builder *builder, mlirc_type *type,
                                            mlirc_value *base, mlirc_llvm_values indices);

// The address of member `index` of the struct or array, of `type`, that `base` points to.
MLIRC_API mlirc_value *mlirc_llvm_build_member_address(mlirc_builder *builder, mlirc_type *type,
                                                       mlirc_value *base, int32_t index);

// --- Control flow ---

// The value must fit the type that is switched on, as for mlirc_llvm_build_integer.
typedef struct mlirc_llvm_case {
  int64_t value;
  mlirc_llvm_jump jump;
} mlirc_llvm_case;

MLIRC_API mlirc_op *mlirc_llvm_build_br(mlirc_builder *builder, mlirc_llvm_jump jump);
MLIRC_API mlirc_op *mlirc_llvm_build_cond_br(mlirc_builder *builder, mlirc_value *condition,
                                             mlirc_llvm_jump if_true, mlirc_llvm_jump if_false);
MLIRC_API mlirc_op *mlirc_llvm_build_switch(mlirc_builder *builder, mlirc_value *value,
                                            mlirc_llvm_jump otherwise, const mlirc_llvm_case *cases,
                                            size_t count);
MLIRC_API mlirc_op *mlirc_llvm_build_return(mlirc_builder *builder, mlirc_value *value);
MLIRC_API mlirc_op *mlirc_llvm_build_return_void(mlirc_builder *builder);
MLIRC_API mlirc_op *mlirc_llvm_build_unreachable(mlirc_builder *builder);

// --- Calls ---

typedef struct mlirc_llvm_bundle {
  const char *tag;
  mlirc_llvm_values operands;
} mlirc_llvm_bundle;

// What to call, and with what. Write it with designated initializers: zero is always the default.
// The call takes the convention of `function`, or of the function whose llvm.mlir.addressof is
// `address`. For any other address, set its "CConv" afterwards if that is not C's.
typedef struct mlirc_llvm_call {
  mlirc_op *function;   // a function or ifunc, or else
  mlirc_value *address; // what to call indirectly,
  mlirc_type *type;     // and its LLVM function type
  mlirc_llvm_values arguments;
  mlirc_value *funclet; // the pad that the call is in, for a "funclet" bundle; NULL outside any
  const mlirc_llvm_bundle *bundles; // any others
  size_t bundle_count;
  void *reserved[4];
} mlirc_llvm_call;

MLIRC_API mlirc_op *mlirc_llvm_build_call(mlirc_builder *builder, const mlirc_llvm_call *call);
MLIRC_API mlirc_op *mlirc_llvm_build_invoke(mlirc_builder *builder, const mlirc_llvm_call *call,
                                            mlirc_llvm_jump normal, mlirc_llvm_jump unwind);

// An `llvm.intr.*` op. `type` is its result's, and is NULL if it has none or its operands imply it.
// Any properties that it needs, such as a memcpy's `isVolatile`, are to be set afterwards.
MLIRC_API mlirc_op *mlirc_llvm_build_intrinsic(mlirc_builder *builder, mlirc_llvm_kind kind,
                                               mlirc_type *type, mlirc_llvm_values operands);

// The result of one of those three. NULL if it has none, and for a NULL op.
MLIRC_API mlirc_value *mlirc_llvm_result(const mlirc_op *op);

// Each sets an attribute, such as `llvm.signext`, on an argument or the result of a function, call
// or invoke, and keeps the others. A NULL value removes it.
MLIRC_API bool mlirc_llvm_set_argument_attribute(mlirc_op *op, size_t index, const char *name,
                                                 mlirc_attr *value);
MLIRC_API bool mlirc_llvm_set_result_attribute(mlirc_op *op, const char *name, mlirc_attr *value);

// Replaces an `llvm.call` that is in a block with an invoke, and returns the new block in which the
// ops after it go on. The invoke keeps all of the call's operands, properties and attributes, and
// its location, but is no tail call. Fails, and changes nothing, for what LLVM allows no invoke:
// `musttail`, fast-math flags and `tbaa`.
MLIRC_API mlirc_block *mlirc_llvm_call_to_invoke(mlirc_op *call, mlirc_llvm_jump unwind);

// --- Exceptions with landingpads ---

// `type` is usually `{ptr, i32}`. A clause of an array type is a filter, and any other a catch.
MLIRC_API mlirc_value *mlirc_llvm_build_landingpad(mlirc_builder *builder, mlirc_type *type,
                                                   bool cleanup, mlirc_llvm_values clauses);
MLIRC_API mlirc_op *mlirc_llvm_build_resume(mlirc_builder *builder, mlirc_value *exception);

// --- Exceptions with funclets ---
//
// The first three give their token. A NULL `parent` means outside any funclet, and an `unwind`
// with no block means to the caller.

MLIRC_API mlirc_value *mlirc_llvm_build_cleanuppad(mlirc_builder *builder, mlirc_value *parent,
                                                   mlirc_llvm_values arguments);
MLIRC_API mlirc_value *mlirc_llvm_build_catchswitch(mlirc_builder *builder, mlirc_value *parent,
                                                    const mlirc_llvm_jump *handlers, size_t count,
                                                    mlirc_llvm_jump unwind);
MLIRC_API mlirc_value *mlirc_llvm_build_catchpad(mlirc_builder *builder, mlirc_value *catchswitch,
                                                 mlirc_llvm_values arguments);
MLIRC_API mlirc_op *mlirc_llvm_build_catchret(mlirc_builder *builder, mlirc_value *pad,
                                              mlirc_llvm_jump jump);
MLIRC_API mlirc_op *mlirc_llvm_build_cleanupret(mlirc_builder *builder, mlirc_value *pad,
                                                mlirc_llvm_jump unwind);

MLIRC_END_DECLS

#endif
