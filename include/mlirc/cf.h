// The `cf` dialect: branches between blocks, over any types, and assertions.
//
// On a mistake, such as a NULL argument, a builder returns NULL. What the types don't allow is left
// for mlirc_verify to report.
#ifndef MLIRC_CF_H
#define MLIRC_CF_H

#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

MLIRC_API extern const mlirc_dialect_def mlirc_cf_dialect;

typedef enum mlirc_cf_kind {
  MLIRC_CF_FOREIGN, // of another dialect
  MLIRC_CF_ASSERT,
  MLIRC_CF_BR,
  MLIRC_CF_COND_BR,
  MLIRC_CF_SWITCH,
} mlirc_cf_kind;

// --- Reading ---

// The kind of any op. NULL counts as foreign.
MLIRC_API mlirc_cf_kind mlirc_cf_op_kind(const mlirc_op *op);

MLIRC_API mlirc_string mlirc_cf_assert_message(const mlirc_op *op);

// The integer attribute for which a switch takes successor `index + 1`. Successor 0 is the default.
MLIRC_API mlirc_attr *mlirc_cf_case_value(const mlirc_op *op, size_t index);

// --- Building ---

// A successor, with the values for its arguments.
typedef struct mlirc_cf_jump {
  mlirc_block *block;
  mlirc_value *const *arguments;
  size_t count;
} mlirc_cf_jump;

// The value must fit the type that is switched on, as for mlirc_integer_attr.
typedef struct mlirc_cf_case {
  int64_t value;
  mlirc_cf_jump jump;
} mlirc_cf_case;

MLIRC_API mlirc_op *mlirc_cf_build_assert(mlirc_builder *builder, mlirc_value *condition,
                                          mlirc_string message);
MLIRC_API mlirc_op *mlirc_cf_build_br(mlirc_builder *builder, mlirc_cf_jump jump);
MLIRC_API mlirc_op *mlirc_cf_build_cond_br(mlirc_builder *builder, mlirc_value *condition,
                                           mlirc_cf_jump if_true, mlirc_cf_jump if_false);
MLIRC_API mlirc_op *mlirc_cf_build_switch(mlirc_builder *builder, mlirc_value *flag,
                                          mlirc_cf_jump otherwise, const mlirc_cf_case *cases,
                                          size_t count);

MLIRC_END_DECLS

#endif
