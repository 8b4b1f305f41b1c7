// The dialect's side of inlining. facts.c sums up ops and functions, rules.c says which calls may
// be inlined, adapt.c fits the copied ops to their new place, and unwinding.c joins up exceptions.
#ifndef MLIRC_LLVM_INLINING_INLINING_H
#define MLIRC_LLVM_INLINING_INLINING_H

#include "funclets/calls.h"
#include "funclets/pads.h"
#include "ops/interfaces.h"
#include "vec.h"

#include <mlirc/inlining.h>
#include <mlirc/llvm_builder.h>
#include <mlirc/llvm_debug.h>

// The facts of an `llvm.func` that only this dialect reads.
enum {
  HAS_FUNCLETS = MLIRC_INLINE_FIRST_OWN_FACT,
  HAS_CATCHSWITCH = HAS_FUNCLETS << 1,
  PAD_UNWINDS_TO_CALLER = HAS_FUNCLETS << 2,
  LACKS_BUNDLES = HAS_FUNCLETS << 3,     // so a call doesn't tell which funclet it is in
  HAS_ODD_EXCEPTION = HAS_FUNCLETS << 4, // its landingpads give something else than {ptr, i32}
  THROWS_OTHERWISE = HAS_FUNCLETS << 5,  // by an op that can't become an invoke
  HAS_FIXED_BLOCKS = HAS_FUNCLETS << 6,  // an op in it depends on which block it is in
  HAS_FOREIGN_OP = HAS_FUNCLETS << 7,    // which may be lowered to a call with no bundle
};

extern const mlirc_inlining_methods mc_llvm_inlining;

uint32_t mc_llvm_inline_facts(mlirc_op *op);
size_t mc_llvm_inline_cost(mlirc_op *op);
uint64_t mc_llvm_stack_size(mlirc_op *op);

// Whether an exception may leave an op that has no unwind edge.
bool mc_llvm_throws_to_caller(mlirc_op *op);

bool mc_llvm_adapt(mlirc_op *op, const mlirc_inline_site *site);
mlirc_value *mc_llvm_pass_argument(const mlirc_inline_site *site, size_t index, mlirc_value *value);

bool mc_llvm_can_join_exceptions(const mlirc_inline_site *site);
// Assumes a protected call.
bool mc_llvm_join_exceptions(const mlirc_inline_site *site);

static inline bool llvm_has_prefix(mlirc_string text, const char *prefix) {
  return strncmp(text.data, prefix, strlen(prefix)) == 0;
}

// The type that a parameter of a function or call is a copy of, as an attribute; or NULL.
static inline mlirc_attr *llvm_byval_of(const mlirc_op *op, size_t index) {
  return mlirc_dictionary_find(mlirc_llvm_argument_attrs(op, index), "llvm.byval");
}

#endif
