// An op in the making, which the builder and the parser both fill in.
#ifndef MLIRC_CORE_DRAFT_H
#define MLIRC_CORE_DRAFT_H

#include "ir/structure.h"

#include <mlirc/builder.h>

enum { NO_GROUP = -1 }; // of operands that come in their final order

typedef struct draft_operand {
  mlirc_value *value;
  int group;
  source_position position; // where the parser read it
} draft_operand;

typedef struct draft_segment {
  int group;
  uint32_t size;
} draft_segment;

typedef struct draft_property {
  int index;
  mlirc_attr *value;
} draft_property;

struct mlirc_builder {
  mlirc_context *ctx;
  mlirc_builder_state at;
};

// Drafts are recycled with their vectors, so making an op allocates only the op.
struct mlirc_draft {
  mlirc_context *ctx;
  op_class *class;
  mlirc_builder *builder; // NULL in the parser
  mlirc_attr *location;
  source_position position;
  bool has_failed;
  bool is_flat;                // the properties that count operands are the caller's to set
  VEC(draft_operand) operands; // sorted by group
  VEC(draft_segment) segments;
  type_vec results;
  block_vec successors;
  VEC(mlirc_region *) regions;
  VEC(draft_property) properties; // sorted by index
  mlirc_attr *opaque_properties;  // of an unregistered op
  mlirc_attr *attributes;
  VEC(uint32_t) sizes;           // scratch
  VEC(mlirc_named_attr) entries; // scratch
  mlirc_draft *next;             // the next spare one or, in the parser, that of the enclosing op
};

// The class must be prepared.
mlirc_draft *mc_draft_begin(op_class *class);

// Reports `'op.name' message` and makes the draft fail.
void mc_draft_refuse(mlirc_draft *draft, const char *format, ...) MLIRC_PRINTF(2);

// The index of a group, or NO_INDEX after refusing the name.
int mc_draft_find_group(mlirc_draft *draft, const char *name);

void mc_draft_add_operand(mlirc_draft *draft, draft_operand operand);

// Notes that `size` operands were added to a group as one list, if it is a list of lists.
void mc_draft_end_list(mlirc_draft *draft, int group, size_t size);

// Sets a successor, and returns the group for its operands, or NO_INDEX if it takes none. Any that
// this skips are NULL until they are set.
int mc_draft_set_block(mlirc_draft *draft, size_t index, mlirc_block *block);

static inline int mc_draft_add_block(mlirc_draft *draft, mlirc_block *block) {
  return mc_draft_set_block(draft, draft->successors.count, block);
}

void mc_draft_set_property_at(mlirc_draft *draft, int index, mlirc_attr *value);

// Sets the property that an entry of a dictionary names, or returns false if there is none.
bool mc_draft_set_entry(mlirc_draft *draft, mlirc_named_attr entry);

// The properties that the op would have, with the defaults of those that are unset.
mlirc_attr *mc_draft_properties(mlirc_draft *draft);

void mc_draft_add_declared_regions(mlirc_draft *draft);

// Adds the results, given the type of each group where it is known.
void mc_draft_infer_results(mlirc_draft *draft, mlirc_type *const *known);

// Makes an op of just what the draft has. The draft is then spent, though it can be read until the
// next one begins. NULL if it has failed: it is then still to be discarded.
mlirc_op *mc_draft_make(mlirc_draft *draft);

// Spends a draft without making an op, and erases its regions.
void mc_draft_discard(mlirc_draft *draft);

#endif
