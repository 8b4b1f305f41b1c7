// How the dialect answers the questions of <mlirc/slots.h>. A slot is measured in bytes.
#ifndef MLIRC_LLVM_SLOTS_SLOTS_H
#define MLIRC_LLVM_SLOTS_SLOTS_H

#include "builders/builders.h"

#include <mlirc/llvm_layout.h>
#include <mlirc/slots.h>

// Sizes and indices stay below this, so that no product of two overflows, and no offset wraps.
enum { MAX_SLOT_SIZE = 1 << 28 };

// The `state` of a function's slots. Where the module's layout is unknown, a stand-in only numbers
// the members of a slot, and an access must then name a member by its type.
typedef struct slot_layout {
  mlirc_llvm_layout *layout; // NULL after an error
  bool is_known;
} slot_layout;

static inline const slot_layout *layout_of(const mlirc_slot *slot) { return *slot->state; }

// NULL if the type has no fixed size, or is too large.
const mlirc_llvm_type_layout *mc_llvm_slot_type_layout(const mlirc_slot *slot, mlirc_type *type);

// Whether a `type` at this offset in the slot means the same under any layout.
bool mc_llvm_slot_has_member(const mlirc_slot *slot, mlirc_type *type, uint64_t offset);

// The offset of a member of a struct or array.
uint64_t mc_llvm_slot_member_offset(const mlirc_slot *slot, mlirc_type *type, size_t index);

// Fails unless the value is a constant of at most MAX_SLOT_SIZE either way.
bool mc_llvm_small_constant(mlirc_value *value, int64_t *number);

mlirc_value *mc_llvm_build_undef(mlirc_builder *builder, mlirc_type *type);

void mc_llvm_rewrite_access(mlirc_builder *builder, const mlirc_slot *slot,
                            const mlirc_access *access, const mlirc_piece *pieces, size_t count);
void mc_llvm_split_record(mlirc_builder *builder, const mlirc_slot *slot,
                          const mlirc_access *access, const mlirc_piece *pieces, size_t count);
void mc_llvm_build_value_record(mlirc_builder *builder, mlirc_op *declare, mlirc_value *value);

#endif
