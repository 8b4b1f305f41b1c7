// What the files of the `eh` lowering share. All of this assumes a protected call.
//
// regions.c walks a function from the outside in, and splices each region into it. A frame stands
// for each region that exits or exceptions can't simply pass. exits.c joins the ordinary ways out
// of a frame, and unwinding.c makes its pad once a call needs one. A model supplies what differs
// between platforms.
#ifndef MLIRC_EH_LOWERING_H
#define MLIRC_EH_LOWERING_H

#include "map.h"
#include "vec.h"

#include <mlirc/eh.h>
#include <mlirc/llvm.h>
#include <mlirc/llvm_layout.h>

typedef struct eh_model eh_model;
typedef struct frame frame;

// --- The state ---

// Where a yield or an exit goes. The block takes its values.
typedef struct destination {
  mlirc_block *block;
  frame *home;      // the frame that the block is in
  int32_t selector; // stands for it on the way through a gate
  frame *listed_by; // the gate that listed it last
} destination;

// A yield or an exit that has yet to become a branch to a gate.
typedef struct departure {
  mlirc_op *op;
  destination *to; // or else
  frame *from;     // the gate that passes on its selector and its values
} departure;

typedef enum frame_kind {
  FRAME_FUNCTION,
  FRAME_TRY,      // the body of a try
  FRAME_SCOPE,    // the body of a scope
  FRAME_CAUGHT,   // a `catch_all`, or a `finally` that runs for an exception
  FRAME_ABORTING, // code that no exception may leave, such as a cleanup that runs for one
} frame_kind;

struct frame {
  frame_kind kind;
  frame *parent;
  mlirc_op *op;
  destination *after;   // the op's results go here
  mlirc_value *funclet; // the pad of the funclet that its code runs in, or NULL

  // Each is the nearest frame, from this one outward, that does so.
  frame *catcher; // has work to do for an exception
  frame *gate;    // has work to do on an ordinary way out

  mlirc_block *pad;      // where a call unwinds to, once one does
  mlirc_block *dispatch; // with landingpads: where the pads of inner frames go on
  mlirc_block *entry;    // of a gate: where its work starts,
  mlirc_block *exit;     // and where that has ended
  VEC(departure) departures;
  VEC(destination *) destinations; // of those departures
};

// A block that has yet to be lowered.
typedef struct visit {
  mlirc_block *block;
  frame *frame;
  destination *yields_to;
} visit;

typedef struct pending_function {
  mlirc_op *op;
  bool is_outlined;
  bool aborts; // if an exception would leave it
} pending_function;

typedef struct eh_lowering {
  mlirc_context *ctx;
  mlirc_builder *builder;
  mlirc_type *pointer;
  mlirc_type *i32;
  bool has_failed;

  // Of the module:
  mlirc_op *module;
  mlirc_op *target; // the module that states the triple
  mlirc_triple triple;
  const eh_model *model;     // NULL if the target is unknown, or can't unwind
  mlirc_llvm_layout *layout; // set by mc_eh_require_runtime
  mlirc_op *comdat;
  pointer_map type_infos, catchables, throw_infos, destructors,
      copiers; // each from a tag to a symbol
  VEC(pending_function) functions;

  // Of the function:
  mlirc_op *function;
  VEC(frame *) frames;   // each after its parent
  VEC(frame *) unpadded; // those whose pad is still empty
  VEC(destination *) destinations;
  VEC(visit) visits;
  pointer_map visited; // the set of blocks that were ever in `visits`
  pointer_map labels;  // from a label to its destination
  op_vec spent;        // ops whose regions may still be needed
} eh_lowering;

// --- Models ---
//
// Each hook builds at the builder's position. For a pad, that is in the frame's empty `pad`.

struct eh_model {
  // A caught exception must be ended by a call, on every way out of its handler.
  bool ends_catch_by_call;
  // A funclet shares its function's stack frame, and a cleanup can't catch.
  bool has_narrow_funclets;

  const char *(*personality)(const eh_lowering *self);
  // The symbol that a thrown object's first field points to.
  mlirc_op *(*descriptor)(eh_lowering *self, mlirc_op *tag);
  // These two return the call that throws. `fields` are the object's.
  mlirc_op *(*build_throw)(eh_lowering *self, mlirc_op *tag, mlirc_value *const *fields);
  mlirc_op *(*build_rethrow)(eh_lowering *self);

  // The pad of a try or of a `finally`.
  void (*build_catch)(eh_lowering *self, frame *frame);
  // Ends the exception of a FRAME_CAUGHT, and goes to its `exit`.
  void (*leave_catch)(eh_lowering *self, frame *frame);
  // The pad of a cleanup, which gives its token if it has one, and the end of that cleanup.
  mlirc_value *(*begin_cleanup)(eh_lowering *self, frame *frame);
  void (*end_cleanup)(eh_lowering *self, frame *frame, mlirc_value *token);
};

extern const eh_model mc_eh_itanium, mc_eh_msvc, mc_eh_wasm;

// WebAssembly throws as Itanium does, and cleans up as MSVC does.
mlirc_op *mc_eh_itanium_type_info(eh_lowering *self, mlirc_op *tag);
mlirc_op *mc_eh_itanium_throw(eh_lowering *self, mlirc_op *tag, mlirc_value *const *fields);
mlirc_op *mc_eh_itanium_rethrow(eh_lowering *self);
void mc_eh_itanium_end_catch(eh_lowering *self);
mlirc_value *mc_eh_begin_cleanuppad(eh_lowering *self, frame *frame);
void mc_eh_end_cleanuppad(eh_lowering *self, frame *frame, mlirc_value *token);

// Goes to the handler that the selector picks, and leaves the funclet of `token`, if any, to do so.
// Returns whether an exception may match none: the builder is then where that goes.
bool mc_eh_itanium_select(eh_lowering *self, frame *frame, mlirc_value *exception,
                          mlirc_value *selector, mlirc_value *token);

// --- allocas.c ---

// Hoists those of actions and `catch_all`s that it can. Fails if one is used after it is freed.
void mc_eh_place_allocas(eh_lowering *self);

// --- debug.c ---

// Gives `ops`, which are the second copy of the scope's action, lexical blocks of their own.
void mc_eh_tell_copy_apart(eh_lowering *self, mlirc_op *scope, const op_vec *ops);

// Relocates `ops`, which are a region of `owner`, to a new function. Returns the location of that.
mlirc_attr *mc_eh_locate_outlined(eh_lowering *self, mlirc_op *owner, const op_vec *ops);

// --- outline.c ---

// Moves each region that can't stay in the function into a function of its own.
void mc_eh_outline_regions(eh_lowering *self);

// --- regions.c ---

void mc_eh_lower_function(eh_lowering *self, pending_function function);

// Whether an exception may leave an op that has no `eh` regions.
bool mc_eh_may_unwind(mlirc_op *op);

frame *mc_eh_add_frame(eh_lowering *self, frame_kind kind, frame *parent, mlirc_op *op);
destination *mc_eh_add_destination(eh_lowering *self, mlirc_block *block, frame *home);

// An empty block at the end of the function.
mlirc_block *mc_eh_add_block(eh_lowering *self);

// Has a block of the function lowered.
void mc_eh_visit(eh_lowering *self, visit visit);

// The same for a region of the frame's op, whose blocks go ahead of `before`, or to the end.
// Returns the entry. An action is copied, and any other region is moved.
mlirc_block *mc_eh_visit_region(eh_lowering *self, mlirc_region *region, mlirc_block *before,
                                frame *frame, destination *yields_to);

// --- exits.c ---

// Makes a frame a gate, whose two blocks go ahead of `before`, or to the end.
void mc_eh_open_gate(eh_lowering *self, frame *frame, mlirc_block *before);

// Lowers a yield or an exit that ends its block.
void mc_eh_depart(eh_lowering *self, mlirc_op *op, frame *from, destination *to);

// Links a gate to its departures and destinations. Those within it must be closed already.
void mc_eh_close_gate(eh_lowering *self, frame *gate);

// --- unwinding.c ---

// The frame that an exception in `frame` reaches first, or NULL for the caller. It has a `pad`.
frame *mc_eh_catcher(eh_lowering *self, frame *frame);
mlirc_llvm_jump mc_eh_unwind_jump(eh_lowering *self, frame *frame);

// Gives a call in `frame` its unwind edge, if it needs one.
void mc_eh_guard_call(eh_lowering *self, mlirc_op *call, frame *frame);

void mc_eh_fill_pad(eh_lowering *self, frame *frame);

// Whether the frame's pad stops every exception.
bool mc_eh_catches_all(const frame *frame);

// Each starts one of the frame's handlers, and returns the block to go to.
mlirc_block *mc_eh_start_handler(eh_lowering *self, frame *frame, size_t index);
mlirc_block *mc_eh_start_catch_all(eh_lowering *self, frame *frame, mlirc_value *token);

// --- objects.c ---
//
// A thrown object is a struct of a descriptor and the payload. A handler that takes the payload
// makes the descriptor null, and the destructor then drops nothing.

mlirc_type *mc_eh_object_type(eh_lowering *self, mlirc_op *tag);
uint64_t mc_eh_object_size(eh_lowering *self, mlirc_op *tag);
void mc_eh_fill_object(eh_lowering *self, mlirc_op *tag, mlirc_value *object,
                       mlirc_value *const *fields);

// Appends the payload and then the descriptor, as a handler's block takes them.
void mc_eh_take_object(eh_lowering *self, mlirc_op *tag, mlirc_value *object, value_vec *taken);

// NULL for a tag with no `drop`.
mlirc_op *mc_eh_destructor(eh_lowering *self, mlirc_op *tag);

// A copy constructor that moves the payload, so that it still has one owner.
mlirc_op *mc_eh_copier(eh_lowering *self, mlirc_op *tag);

// --- runtime.c ---

// Reports at `op` and fails unless the target has exceptions that we can lower.
bool mc_eh_require_runtime(eh_lowering *self, mlirc_op *op);

// Declares a function of the C++ runtime. A NULL `result` is void.
mlirc_op *mc_eh_declare(eh_lowering *self, const char *name, mlirc_type *result,
                        mlirc_type *const *params, size_t count, bool is_variadic);

// Declares one by the types of its arguments, and calls it. Only the first may unwind.
mlirc_op *mc_eh_call_throwing(eh_lowering *self, const char *name, mlirc_type *result,
                              mlirc_llvm_values arguments);
mlirc_value *mc_eh_call(eh_lowering *self, const char *name, mlirc_type *result,
                        mlirc_llvm_values arguments);

// Ends the program, and the builder's block.
void mc_eh_build_abort(eh_lowering *self);

// The address of a symbol, or null for NULL.
mlirc_value *mc_eh_address(eh_lowering *self, mlirc_op *symbol);
mlirc_value *mc_eh_external_address(eh_lowering *self, const char *name);
mlirc_value *mc_eh_text(eh_lowering *self, const char *text);
mlirc_value *mc_eh_pack(eh_lowering *self, mlirc_llvm_values fields);

// Moves the builder into a new table's initializer, and returns where it was.
mlirc_builder_state mc_eh_begin_table(eh_lowering *self);

// Makes the table, and moves the builder back. A shared one has exactly this name, and the linker
// keeps one copy of it. Any other is internal.
mlirc_op *mc_eh_end_table(eh_lowering *self, mlirc_builder_state outer, const char *name,
                          mlirc_value *contents, bool is_shared);

// An internal function with no block, whose name is `stem` or like it.
mlirc_op *mc_eh_add_function(eh_lowering *self, const char *stem, mlirc_type *type);

static inline const char *name_of(const mlirc_op *symbol) {
  return mlirc_string_attr_value(mlirc_symbol_name(symbol)).data;
}

static inline const char *mc_eh_namespace(eh_lowering *self, mlirc_op *tag) {
  const char *space = mlirc_eh_tag_namespace(tag);
  self->has_failed |= !space;
  return space ? space : "";
}

// The op's action or `catch_all`, which are the regions that may be outlined, or NULL.
static inline mlirc_region *movable_region(const mlirc_op *op) {
  mlirc_block *entry = mlirc_eh_action(op) ? mlirc_eh_action(op) : mlirc_eh_catch_all(op);
  return entry ? mlirc_block_region(entry) : NULL;
}

static inline mlirc_op *block_of_label(const mlirc_value *label) {
  return mlirc_region_op(mlirc_block_region(mlirc_value_block(label)));
}

// Appends the ops of a block, and all within them.
static inline void list_ops(mlirc_context *ctx, mlirc_block *block, op_vec *ops) {
  MLIRC_EACH_OP(root, block)
    MLIRC_WALK(op, root)
      vec_push(ctx, ops, op);
}

static inline mlirc_llvm_values values_in(const value_vec *values) {
  return (mlirc_llvm_values){values->items, values->count};
}

static inline mlirc_value *build_i32(const eh_lowering *self, int64_t number) {
  return mlirc_llvm_build_integer(self->builder, self->i32, number);
}

static inline void continue_in(const eh_lowering *self, mlirc_block *block) {
  mlirc_builder_at_end(self->builder, block);
}

#endif
