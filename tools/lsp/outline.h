// The names in a text and the scopes that they stand in, found by their look alone. So navigation
// works in text that doesn't parse, and for ops whose syntax is unknown.
#ifndef MLIRC_LSP_OUTLINE_H
#define MLIRC_LSP_OUTLINE_H

#include "document.h"

#include <mlirc/dialect.h>

// An op, or a pair of braces in one. The first scope is the whole text, and is its own parent.
typedef struct scope {
  span range;
  span op_name;            // empty for braces
  const mlirc_op_def *def; // NULL for braces, and for an unknown op
  uint32_t parent;
  uint32_t last_braces; // the scope of the last pair that is directly in it, or 0
  bool has_symbol;
} scope;

typedef enum name_role {
  ROLE_USE,
  ROLE_DEFINITION,
  ROLE_RESULT,
  ROLE_ARGUMENT_OR_USE, // an argument of its op's regions, unless the name is taken outside the op
} name_role;

typedef struct name {
  span range;      // with its sigil
  span text;       // without its sigil and quotes
  uint32_t scope;  // for a result or a symbol's definition, that of the op itself
  uint32_t number; // of a result, its index in the op; of a use, what follows its `#`
  char sigil;      // one of % ^ @ # !
  bool is_nested;  // after `::`
  name_role role;
} name;

typedef struct outline {
  mlirc_context *ctx;
  const document *source;
  VEC(scope) scopes; // in the order of their starts
  VEC(name) names;   // in the order of the text
} outline;

// In a protected call.
outline mc_outline(mlirc_context *ctx, const document *source, span range);

// The name that holds an offset or ends at it, or NULL.
const name *mc_name_at(const outline *self, uint32_t offset);

// The innermost scope that does so.
uint32_t mc_scope_at(const outline *self, uint32_t offset);

// The dialect whose prefix may be left off in a scope.
const char *mc_default_dialect(const outline *self, uint32_t where);

// `def` may be NULL.
bool mc_declares_property(const mlirc_op_def *def, const char *property);

// The keyword or op name that holds an offset or ends at it. It may be empty.
span mc_word_at(const document *source, uint32_t offset);

#endif
