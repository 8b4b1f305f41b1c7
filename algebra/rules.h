// Rules as data. Each has a term to match and a term to put in its place. The tests make every
// small instance of each rule from its first term, so a new row is checked with no new test.
#ifndef MLIRC_ALGEBRA_RULES_H
#define MLIRC_ALGEBRA_RULES_H

#include "algebra.h"

// What a match remembers. A name that comes twice in a term is the same value.
typedef enum slot {
  SLOT_X,
  SLOT_Y,
  SLOT_Z,
  SLOT_W,
  SLOT_C,
  SLOT_D,
  SLOT_LITERAL,
  SLOT_INNER,
  SLOT_COUNT
} slot;

typedef enum term_kind {
  TERM_OPERATION,
  TERM_VALUE,    // any
  TERM_CONSTANT, // any number or dense elements
  // The rest are literals. In a match, every lane must be one.
  TERM_POISON,
  TERM_INTEGER, // passes the mlirc_integer_test in `detail`
  TERM_FLOAT,   // is of a class in `detail`
  TERM_FLOAT_ONE,
} term_kind;

// Besides a predicate itself: any in a match, and in a result the one that was matched, the one
// for swapped operands, or its opposite.
enum { ANY_PREDICATE = 16, SWAPPED, INVERTED };

typedef struct term {
  term_kind kind;
  slot slot;
  unsigned detail;
  operation what; // a match needs at least these flags
  const struct term *operands[MAX_OPERANDS];
} term;

typedef struct bound_value {
  mlirc_value *value;   // NULL for a constant that has no op yet
  mlirc_attr *constant; // NULL if it isn't known
  mlirc_type *type;     // NULL if nothing is bound
} bound_value;

typedef struct match {
  const algebra *algebra;
  mlirc_op *op;
  mlirc_type *type; // of the result that is matched
  bound_value slots[SLOT_COUNT];
  unsigned predicate;
  unsigned flags; // the op's fast-math flags, and the overflow flags that all matched ops have
  unsigned swaps; // a bit for each commutative op: whether to take its operands the other way round
  unsigned swaps_seen;
} match;

typedef struct rule {
  const char *name;
  const term *from;
  // An operation on constants is computed at once. A cast gives the type of the matched result. A
  // literal has the type of the operand ahead of it, or else that of the matched result. The rule
  // doesn't apply unless the whole has that type too.
  const term *to;
  bool (*when)(const match *found);
  const term *given; // must compute to true in every lane
  // The new op gets the match's flags, except for those that computing its constants breaks. This
  // is right for an identity that also holds for unbounded integers.
  bool keeps_flags;
} rule;

// By the opcode at the top of `from`. A fold makes no op but a constant.
extern const rule *const mc_folds[OPCODE_COUNT], *const mc_rewrites[OPCODE_COUNT];

// The first of the rules that applies to a result of `op`, or NULL.
const rule *mc_find_rule(const algebra *self, const rule *const *rules, mlirc_op *op,
                         size_t result);

// --- Conditions ---

bool mc_x_is_narrower(const match *found); // than the result, which is no index
bool mc_x_is_wider(const match *found);
bool mc_x_is_integer(const match *found);
bool mc_x_varies(const match *found);
bool mc_x_fits_operand(const match *found); // whose type holds all values of x's
bool mc_x_fits_operand_and_is_narrower(const match *found);
bool mc_x_fits_operand_and_is_wider(const match *found);
bool mc_x_is_condition_of_each_lane(const match *found);
bool mc_x_is_like_y(const match *found);
bool mc_x_is_like_y_and_operands_die(const match *found);
bool mc_tests_equality(const match *found);
bool mc_ignores_sign(const match *found);     // the predicate is not a signed one
bool mc_ignores_unsigned(const match *found); // the predicate is not an unsigned one
bool mc_x_is_like_y_and_ignores_sign(const match *found);

#endif
