// The `ub` dialect: poison, and code that is never reached. Builders fail as those of
// <mlirc/arith.h> do.
#ifndef MLIRC_UB_H
#define MLIRC_UB_H

#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

MLIRC_API extern const mlirc_dialect_def mlirc_ub_dialect;

typedef enum mlirc_ub_kind {
  MLIRC_UB_FOREIGN, // an op of another dialect, or an unregistered one
  MLIRC_UB_POISON,
  MLIRC_UB_UNREACHABLE,
} mlirc_ub_kind;

// The kind of any op. NULL counts as foreign.
MLIRC_API mlirc_ub_kind mlirc_ub_op_kind(const mlirc_op *op);

// `#ub.poison`, the constant that `ub.poison` gives. A NULL attribute is not poison.
MLIRC_API mlirc_attr *mlirc_ub_poison_attr(mlirc_context *ctx);
MLIRC_API bool mlirc_ub_is_poison(const mlirc_attr *attr);

MLIRC_API mlirc_value *mlirc_ub_build_poison(mlirc_builder *builder, mlirc_type *type);
MLIRC_API mlirc_op *mlirc_ub_build_unreachable(mlirc_builder *builder);

MLIRC_END_DECLS

#endif
