// The interfaces through which general passes understand the ops of any dialect.
//
// Each has a key, a struct of methods, and functions that ask an op. Those functions take any op,
// and give the careful answer for one that lacks the interface or the method. An op implements one
// in its descriptor, or has it attached (see <mlirc/dialect.h>):
//
//   static const mlirc_call_methods call_methods = {.callee = callee_of, .arguments =
//   arguments_of};
//   ...
//   .interfaces = MLIRC_IMPLEMENTS({&mlirc_call_interface, &call_methods}),
//
// Write methods with designated initializers: later releases give meaning to the reserved fields.
// Where a method takes `constants`, that is NULL or has the constant that each operand is, or NULL.
#ifndef MLIRC_INTERFACES_H
#define MLIRC_INTERFACES_H

#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

// --- Calls ---

typedef struct mlirc_call_methods {
  mlirc_attr *(*callee)(mlirc_op *op);    // a symbol reference, or NULL for an indirect call
  mlirc_range (*arguments)(mlirc_op *op); // the operands that the callee receives
  // Whether its results must be used as they are, even if they are known, as after `musttail`.
  bool (*needs_results)(mlirc_op *op);
  // For an indirect call: whether it is given the address of a function that it doesn't suit, as
  // with another convention. Such a call may never run, so if a pass has revealed that address,
  // `hide_callee` must keep later checks from refusing the call. The builder is just ahead of it.
  bool (*misfits_callee)(mlirc_op *op);
  void (*hide_callee)(mlirc_op *op, mlirc_builder *builder);
  void *reserved[3];
} mlirc_call_methods;

MLIRC_API extern const mlirc_interface mlirc_call_interface;

MLIRC_API bool mlirc_op_is_call(const mlirc_op *op);
MLIRC_API mlirc_range mlirc_call_arguments(mlirc_op *call);
MLIRC_API bool mlirc_call_needs_results(mlirc_op *call);

// The op that a direct call names, or NULL.
MLIRC_API mlirc_op *mlirc_call_target(mlirc_op *call);

// --- Callables ---

typedef struct mlirc_callable_methods {
  // The region that a call runs, or NULL if it is unknown or the linker may pick another. Its entry
  // block takes the arguments.
  mlirc_region *(*body)(mlirc_op *op);
  // Whether a terminator of the body returns to the caller, with its operands as the results.
  bool (*is_return)(mlirc_op *op, mlirc_op *terminator);
  // Whether other modules may have a body that means the same, as with `linkonce_odr`. Their calls
  // may then run this one, and this module's calls may run theirs.
  bool (*has_copies)(mlirc_op *op);
  void *reserved[3];
} mlirc_callable_methods;

MLIRC_API extern const mlirc_interface mlirc_callable_interface;

MLIRC_API mlirc_region *mlirc_callable_body(mlirc_op *op);
MLIRC_API bool mlirc_callable_is_return(mlirc_op *op, mlirc_op *terminator);
MLIRC_API bool mlirc_callable_has_copies(mlirc_op *op);

// --- Symbols ---

typedef struct mlirc_symbol_methods {
  // Whether only the IR's own references need it. `is_hidden` is what `sym_visibility` says to
  // that.
  bool (*is_discardable)(mlirc_op *op, bool is_hidden);
  // Symbols of one table that give the same attribute are kept or removed together.
  mlirc_attr *(*group)(mlirc_op *op);
  // Of an op in a table that is itself no symbol: whether it lets the loader replace the table's
  // functions with those of another library. The answer must follow from the op alone.
  bool (*allows_interposition)(mlirc_op *op);
  void *reserved[3];
} mlirc_symbol_methods;

MLIRC_API extern const mlirc_interface mlirc_symbol_interface;

MLIRC_API bool mlirc_symbol_is_discardable(mlirc_op *op, bool is_hidden);
MLIRC_API mlirc_attr *mlirc_symbol_group(mlirc_op *op);

// Whether an op in the symbol's table allows interposition. The table remembers the answer.
MLIRC_API bool mlirc_symbol_may_be_interposed(mlirc_op *op);

// --- Branches ---
//
// A branch does nothing but pick a successor. Passes may retarget its edges and change what they
// pass, as far as mlirc_op_set_successor_operands allows.

typedef struct mlirc_branch_methods {
  // The successor that it is sure to take, or MLIRC_NO_INDEX.
  size_t (*taken_successor)(mlirc_op *op, mlirc_attr *const *constants);
  // Makes its dialect's unconditional branch.
  mlirc_op *(*build_jump)(mlirc_builder *builder, mlirc_block *block, mlirc_value *const *arguments,
                          size_t count);
  // Whether it has properties that speak of the loop that it closes.
  bool (*describes_loop)(mlirc_op *op);
  void *reserved[4];
} mlirc_branch_methods;

MLIRC_API extern const mlirc_interface mlirc_branch_interface;

MLIRC_API bool mlirc_op_is_branch(const mlirc_op *op);
MLIRC_API size_t mlirc_branch_taken_successor(mlirc_op *branch, mlirc_attr *const *constants);
MLIRC_API bool mlirc_branch_describes_loop(mlirc_op *branch);

// A jump of the same dialect as `branch`. NULL, with no diagnostic, if it can't make one.
MLIRC_API mlirc_op *mlirc_branch_build_jump(mlirc_op *branch, mlirc_builder *builder,
                                            mlirc_block *block, mlirc_value *const *arguments,
                                            size_t count);

// --- Unwinding ---

typedef struct mlirc_unwind_methods {
  // Whether an exception may leave the op, be it to a successor or to the caller.
  bool (*may_unwind)(mlirc_op *op);
  // Whether a successor is entered by unwinding. The edge can't be split, and the op's results
  // don't exist there, unless the op is a pad.
  bool (*is_unwind_edge)(mlirc_op *op, size_t successor);
  // The op receives an exception. It must stay first in its block, which only unwinding enters.
  bool is_pad;
  void *reserved[4];
} mlirc_unwind_methods;

MLIRC_API extern const mlirc_interface mlirc_unwind_interface;

// Without the method, an op may unwind if it may have any effect.
MLIRC_API bool mlirc_op_may_unwind(mlirc_op *op);
MLIRC_API bool mlirc_op_is_unwind_edge(mlirc_op *op, size_t successor);
MLIRC_API bool mlirc_op_is_pad(const mlirc_op *op);

// --- Control flow through regions ---

// One way that control can go, and the values that go with it. Any other argument or result at the
// far end, such as a loop's counter, is the op's own to set.
typedef struct mlirc_flow {
  mlirc_region *region; // NULL to leave the op
  mlirc_range operands; // of the op that control comes from
  size_t first_input;   // the argument of the region, or the result, that takes the first of them
} mlirc_flow;

typedef struct mlirc_region_flow_methods {
  // Gives way number `index` from `from`, or returns false past the last. `from` is the op itself,
  // as it starts, or a terminator with no successors in one of its regions. `constants` are those
  // of `from`, and let it leave out ways that can't be taken. There must be no other way in or out,
  // except by leaving an enclosing op too.
  bool (*flow)(mlirc_op *op, mlirc_op *from, mlirc_attr *const *constants, size_t index,
               mlirc_flow *flow);
  void *reserved[4];
} mlirc_region_flow_methods;

MLIRC_API extern const mlirc_interface mlirc_region_flow_interface;

MLIRC_API bool mlirc_op_has_region_flow(const mlirc_op *op);
MLIRC_API bool mlirc_op_region_flow(mlirc_op *op, mlirc_op *from, mlirc_attr *const *constants,
                                    size_t index, mlirc_flow *flow);

// --- Effects on an operand ---

typedef struct mlirc_operand_effect_methods {
  // What the op does to the memory that an operand points to. MLIRC_ANY_EFFECT also says that it
  // may keep the address or hand it on, as a store does with its value.
  mlirc_effects (*effects_on)(mlirc_op *op, size_t operand);
  void *reserved[4];
} mlirc_operand_effect_methods;

MLIRC_API extern const mlirc_interface mlirc_operand_effect_interface;

MLIRC_API mlirc_effects mlirc_op_effects_on(mlirc_op *op, size_t operand);

// --- Constants ---
//
// This one is for a dialect, so that what its ops fold to can become an op.

typedef struct mlirc_constant_methods {
  // Makes a constant-like op, or returns NULL with no diagnostic if it has none for this value.
  mlirc_op *(*build)(mlirc_builder *builder, mlirc_attr *value, mlirc_type *type);
  void *reserved[4];
} mlirc_constant_methods;

MLIRC_API extern const mlirc_interface mlirc_constant_interface;

MLIRC_API mlirc_value *mlirc_build_constant(mlirc_builder *builder,
                                            const mlirc_dialect_def *dialect, mlirc_attr *value,
                                            mlirc_type *type);

MLIRC_END_DECLS

#endif
