// The interfaces through which the passes "sroa" and "mem2reg" understand local variables.
//
// A slot is memory that one op allocates, and that is gone when its function returns. The op has
// the effect MLIRC_ALLOCATES, and its one result is the slot's address. "mem2reg" needs the slot
// interface on that op, and the `kind` of each op that uses the address. The rest is for splitting.
//
// Write methods with designated initializers: later releases give meaning to the reserved fields.
#ifndef MLIRC_SLOTS_H
#define MLIRC_SLOTS_H

#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

// --- Slots ---

// Only the library makes one, and may add fields at its end.
typedef struct mlirc_slot {
  mlirc_op *op;
  mlirc_type *type; // of a value that fills it, or NULL if no load gives all of it
  bool has_members; // then only "sroa" splits it
  uint64_t size;    // in any unit, such as bytes or elements; set by `measure`
  void **state;     // NULL at first; shared by a function's slots that have the same split methods
} mlirc_slot;

typedef struct mlirc_slot_methods {
  // Sets `type` and `has_members`. False if the memory must stay, or if `op` makes no slot.
  bool (*describe)(mlirc_slot *slot);
  // What a load gives before the first store.
  mlirc_value *(*build_undefined)(mlirc_builder *builder, mlirc_type *type);
  void *reserved[4];
} mlirc_slot_methods;

MLIRC_API extern const mlirc_interface mlirc_slot_interface;

// --- Splitting ---

// A part of a slot that has become a slot of its own.
typedef struct mlirc_piece {
  uint64_t offset;
  uint64_t size;
  mlirc_type *type;
  mlirc_value *address;
} mlirc_piece;

// For the op that makes the slot.
typedef struct mlirc_split_methods {
  // Sets `size`, or returns false if that is unknown.
  bool (*measure)(mlirc_slot *slot);
  // Makes a slot like this one that holds one value of `type`, and gives its address.
  mlirc_value *(*build_piece)(mlirc_builder *builder, const mlirc_slot *slot, mlirc_type *type);
  // The scalar that starts at `offset` in a value of `type`, and its size. Where none does, NULL
  // and the distance to the next boundary. Without this method no type has members.
  mlirc_type *(*scalar_at)(const mlirc_slot *slot, mlirc_type *type, uint64_t offset,
                           uint64_t *size);
  // The type for a piece of this size that is accessed in several ways: `wanted` if that can hold
  // any bits, or else another. NULL if `wanted`, which may be NULL, can't be made from bits.
  mlirc_type *(*common_type)(const mlirc_slot *slot, mlirc_type *wanted, uint64_t size);
  // Frees a `state` that was set. False if an error was reported on the way, which fails the pass.
  bool (*release)(mlirc_context *ctx, void *state);
  void *reserved[4];
} mlirc_split_methods;

MLIRC_API extern const mlirc_interface mlirc_split_interface;

// --- Accesses ---

// What an op does with an address. Unless that is to escape, the op does nothing else that matters.
typedef enum mlirc_access_kind {
  MLIRC_ACCESS_ESCAPE,  // anything that is not below; the slot stays as it is
  MLIRC_ACCESS_LOAD,    // its one result is what it reads
  MLIRC_ACCESS_STORE,   // writes operand 0
  MLIRC_ACCESS_READ,    // reads a range of any type, as a copy does
  MLIRC_ACCESS_WRITE,   // writes such a range
  MLIRC_ACCESS_DERIVE,  // its one result is another address in the slot
  MLIRC_ACCESS_RESET,   // makes the whole slot undefined; it may be removed
  MLIRC_ACCESS_HINT,    // may be removed
  MLIRC_ACCESS_DECLARE, // tells a debugger that a variable lives there
  MLIRC_ACCESS_MENTION, // tells a debugger the address itself
} mlirc_access_kind;

// One use of an address in a slot that is being split. Only the library makes one.
typedef struct mlirc_access {
  mlirc_op *op;
  size_t operand;
  mlirc_access_kind kind;
  uint64_t offset;
  uint64_t size;
} mlirc_access;

typedef struct mlirc_access_methods {
  mlirc_access_kind (*kind)(mlirc_op *op, size_t operand);
  // For an op that reads, writes or derives. `offset` is that of the operand. Moves it to where the
  // op reaches and sets `size`, or returns false if they aren't constant.
  bool (*locate)(const mlirc_slot *slot, mlirc_access *access);
  // Builds the like of an op that reads, writes, declares or mentions, with loads and stores of
  // whole pieces, and replaces the uses of its result. It is given, in order, the pieces that the
  // op covers. Nothing needs what lies between them. The pass erases the op.
  void (*rewrite)(mlirc_builder *builder, const mlirc_slot *slot, const mlirc_access *access,
                  const mlirc_piece *pieces, size_t count);
  // For an op that declares: tells the debugger that the slot holds `value` from here on.
  void (*build_record)(mlirc_builder *builder, mlirc_op *op, mlirc_value *value);
  // For any op of the effect MLIRC_ANY_EFFECT: whether control may then take a way that the IR
  // doesn't show, as after `setjmp`. All the slots of its function stay.
  bool (*hides_control_flow)(mlirc_op *op);
  void *reserved[4];
} mlirc_access_methods;

MLIRC_API extern const mlirc_interface mlirc_access_interface;

// --- Carrying values through regions ---
//
// An op that has region flow (see <mlirc/interfaces.h>) may promise that it can hand on more
// values. It takes new results after its last. Each terminator that has a flow takes their values
// as new operands, at the end of its last group. Its regions are left in no other way, unless an
// enclosing op is left too.

typedef struct mlirc_carry_methods {
  // The values also go in: as operands at the end of its last group, and as last arguments of each
  // region. Otherwise it runs one region, once.
  bool has_inputs;
  // Gives a block and a terminator to each region that has none. May be NULL.
  void (*fill_regions)(mlirc_builder *builder, mlirc_op *op);
  void *reserved[4];
} mlirc_carry_methods;

MLIRC_API extern const mlirc_interface mlirc_carry_interface;

MLIRC_END_DECLS

#endif
