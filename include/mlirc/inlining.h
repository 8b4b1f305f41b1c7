// Inlining: the pass, and the interface through which a dialect steers it.
//
// The pass finds calls and their callees through <mlirc/interfaces.h>, and that is all that a
// simple dialect needs. This interface is for ops that care which function they are in, and for
// calls that do more than pass values. It is usually given to a whole dialect.
#ifndef MLIRC_INLINING_H
#define MLIRC_INLINING_H

#include <mlirc/pass.h>

MLIRC_BEGIN_DECLS

// "inline": replaces calls with the bodies of their callees. docs/optimizer.md has its options.
MLIRC_API extern const mlirc_pass_def mlirc_inline_pass;

// What a call or a function asks for. A function's NEVER gives way to a call's ALWAYS.
typedef enum mlirc_inline_wish {
  MLIRC_INLINE_IF_SMALL,
  MLIRC_INLINE_HINTED,
  MLIRC_INLINE_ALWAYS,
  MLIRC_INLINE_NEVER,
} mlirc_inline_wish;

// What the pass must know of an op. A function has its own facts, and those of the ops in it.
typedef enum mlirc_inline_fact {
  MLIRC_INLINE_PINNED = 1 << 0, // it must stay in its function
  // It takes `stack_size` bytes until its function returns. In the entry block and with constant
  // operands, it moves to the caller's entry block. Otherwise it counts as moving the stack.
  MLIRC_INLINE_SLOT = 1 << 1,
  MLIRC_INLINE_MOVES_STACK = 1 << 2,
  MLIRC_INLINE_PAD = 1 << 3,           // it receives an exception along an edge
  MLIRC_INLINE_STRUCTURED_EH = 1 << 4, // it throws or catches, and will be lowered to pads
  MLIRC_INLINE_NEVER_UNWINDS = 1 << 5, // of a function: no exception leaves it
  MLIRC_INLINE_UNOPTIMIZED = 1 << 6,   // of a function: only ALWAYS may change it
  // This bit and those above are a function's own dialect's to define.
  MLIRC_INLINE_FIRST_OWN_FACT = 1 << 16,
} mlirc_inline_fact;

// A call that may be inlined. Only the pass makes one, and may add fields at its end.
typedef struct mlirc_inline_site {
  mlirc_op *call;
  mlirc_op *caller;
  mlirc_op *callee;
  uint32_t caller_facts; // with those of what it has received so far
  uint32_t callee_facts;
  bool never_unwinds; // the call or the callee says so
  // The rest is set once the pass has decided.
  mlirc_builder *builder; // stands ahead of the call when a method starts
  mlirc_block *first;     // the copy of the body, which is not yet joined to the call's block
  mlirc_block *end;       // the block after the copy, or NULL
} mlirc_inline_site;

// Any method may be NULL. One that changes the IR returns false or NULL only after an error.
typedef struct mlirc_inlining_methods {
  // --- Of any op ---

  uint32_t (*facts)(mlirc_op *op);
  size_t (*cost)(mlirc_op *op);         // by default 1, and 0 for a constant
  uint64_t (*stack_size)(mlirc_op *op); // roughly: of a slot, or of a function's copied arguments
  // Makes the copy of an op fit its new place. It has its new location already. It may erase the
  // copy, unless that has regions or ends its block.
  bool (*adapt)(mlirc_op *copy, const mlirc_inline_site *site);

  // --- Of a call, its caller and its callee ---

  mlirc_inline_wish (*wish)(mlirc_op *op);
  // Is also asked of each op between the call and the caller. All must agree.
  bool (*allows)(mlirc_op *op, const mlirc_inline_site *site);

  // --- Of a call ---

  // What the body gets for an argument, such as the address of a copy.
  mlirc_value *(*pass_argument)(const mlirc_inline_site *site, size_t index, mlirc_value *value);
  // Gives the copy and the caller whatever else the call stood for, such as its unwind edge. A call
  // with successors needs this method, and goes on to the first when the body returns.
  bool (*connect)(const mlirc_inline_site *site);
  // By default, jumps are of the same dialect as the branch that ends the callee's entry block.
  mlirc_op *(*build_jump)(mlirc_builder *builder, mlirc_block *block, mlirc_value *const *arguments,
                          size_t count);
  // Without these two, a callee that moves the stack is not inlined.
  mlirc_value *(*build_stack_save)(mlirc_builder *builder);
  mlirc_op *(*build_stack_restore)(mlirc_builder *builder, mlirc_value *saved);

  // --- Of a caller ---

  // A new location for the same place, so that a debugger can tell apart the bodies of calls that
  // share one. It is used where the caller's own location has debug info.
  mlirc_attr *(*distinguish)(mlirc_attr *location);

  // --- Of an op whose regions allow only one block ---

  // An op with the results of `call` and one empty region, which runs once and allows any number of
  // blocks, and the terminator that gives those results.
  mlirc_op *(*build_wrapper)(mlirc_builder *builder, mlirc_op *call);
  mlirc_op *(*build_yield)(mlirc_builder *builder, mlirc_value *const *values, size_t count);

  void *reserved[4];
} mlirc_inlining_methods;

// An op that has this interface lets slots move out of its regions, as one with region flow does.
// Its regions may be given more blocks, unless it has the trait MLIRC_SINGLE_BLOCK.
MLIRC_API extern const mlirc_interface mlirc_inlining_interface;

// A pointer that methods may keep under `key` while one call is inlined. It is NULL at first. The
// slot's address is valid until the next slot is asked for. Allocates.
MLIRC_API void **mlirc_inline_site_slot(const mlirc_inline_site *site, const void *key);

// What a location in the callee becomes in the copy. Allocates.
MLIRC_API mlirc_attr *mlirc_inline_site_location(const mlirc_inline_site *site,
                                                 mlirc_attr *location);

MLIRC_END_DECLS

#endif
