// Homogeneous aggregates: those that like floats or like vectors fill, with no padding.
#ifndef MLIRC_ABI_HOMOGENEOUS_H
#define MLIRC_ABI_HOMOGENEOUS_H

#include "target.h"

typedef struct member_rules {
  bool (*is_member)(const mlirc_abi_type *type);
  unsigned most_members;
  bool skips_zero_width; // a bit-field of no width leaves a record homogeneous, even in C
} member_rules;

// The members as an array, whose length is 0 if the aggregate is not homogeneous.
mlirc_abi_piece mc_abi_find_members(const mlirc_abi_type *type, const member_rules *rules);

// A piece for each member of a homogeneous aggregate.
mlirc_abi_passing mc_abi_in_members(const mlirc_abi_type *type);

#endif
