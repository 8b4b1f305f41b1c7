// The algebra of integers and floats, which `arith`, `index` and `llvm` share. A dialect says which
// opcode each of its ops has, and gets constant folding and the rules of folds.c and rewrites.c.
#ifndef MLIRC_ALGEBRA_H
#define MLIRC_ALGEBRA_H

#include <mlirc/arith.h>
#include <mlirc/canonicalize.h>

// clang-format off
// Each computes MLIRC_INT_name.
#define INTEGER_OPCODES(X)                                                                         \
  X(ADD) X(SUB) X(MUL) X(SHL) X(LSHR) X(ASHR) X(SMUL_HIGH) X(UMUL_HIGH) X(SDIV) X(UDIV)            \
  X(SDIV_FLOOR) X(SDIV_CEIL) X(UDIV_CEIL) X(SREM) X(UREM) X(AND) X(OR) X(XOR) X(SMIN) X(SMAX)      \
  X(UMIN) X(UMAX)

// Each computes MLIRC_FLOAT_name.
#define FLOAT_OPCODES(X)                                                                           \
  X(ADD) X(SUB) X(MUL) X(DIV) X(REM) X(MINIMUM) X(MAXIMUM) X(MIN_NUM) X(MAX_NUM)

#define INTEGER_OPCODE(name) OP_##name,
#define FLOAT_OPCODE(name) OP_F##name,

typedef enum opcode {
  OP_NONE,
  INTEGER_OPCODES(INTEGER_OPCODE)
  FLOAT_OPCODES(FLOAT_OPCODE)
  OP_CARRY, // of an unsigned sum
  OP_FNEG, OP_ICMP, OP_FCMP, OP_SELECT,
  // The casts come last. The two of an index may widen or narrow.
  OP_ZEXT, OP_SEXT, OP_TRUNC, OP_INDEX_ZEXT, OP_INDEX_SEXT, OP_FPEXT, OP_FPTRUNC,
  OP_UITOFP, OP_SITOFP, OP_FPTOUI, OP_FPTOSI, OP_BITCAST,
  OPCODE_COUNT,
} opcode;
// clang-format on

static inline bool is_cast(opcode code) { return code >= OP_ZEXT; }

enum {
  NSW = MLIRC_ARITH_OVERFLOW_NSW,
  NUW = MLIRC_ARITH_OVERFLOW_NUW,
  OVERFLOW_FLAGS = NSW | NUW,
  FASTMATH_SHIFT = 2,
  NNAN = MLIRC_ARITH_FASTMATH_NNAN << FASTMATH_SHIFT,
  NSZ = MLIRC_ARITH_FASTMATH_NSZ << FASTMATH_SHIFT,
  CONTRACT = MLIRC_ARITH_FASTMATH_CONTRACT << FASTMATH_SHIFT,
};

enum { MAX_OPERANDS = 3 };

// What an op computes from its operands. Flags that are left out, such as `exact`, only make it
// poison more often.
typedef struct operation {
  opcode code;
  unsigned mode; // the predicate of a comparison, or the rounding of OP_FPTRUNC
  unsigned flags;
} operation;

typedef struct algebra {
  const mlirc_dialect_def *dialect;
  // Of a result of one of the dialect's ops.
  opcode (*opcode_of)(const mlirc_op *op, size_t result);
  // Fills in the mode and the flags.
  void (*read)(const mlirc_op *op, operation *what);
  // NULL, with no report, if the dialect has no such op. No rule asks for one that it lacks.
  mlirc_value *(*build)(mlirc_builder *builder, operation what, mlirc_value *const *operands,
                        mlirc_type *type);
  mlirc_attr *(*poison)(mlirc_context *ctx);
} algebra;

// The bodies of a dialect's fold hook and of its pattern.
bool mc_algebra_fold(const algebra *self, mlirc_op *op, mlirc_attr *const *operands,
                     mlirc_folded *results);
mlirc_rewrite_result mc_algebra_rewrite(const algebra *self, mlirc_rewriter *rewriter,
                                        mlirc_op *op);

// --- Constants ---

// Computes a number of `type` from numbers, none of which is an index. NULL if it has no answer.
typedef mlirc_attr *(*lane_fn)(mlirc_attr *const *operands, mlirc_type *type, void *user);

// Applies `compute` to scalars, or to each lane of dense elements, for a constant of `type`. NULL
// if an operand is neither, if a lane has no answer, or if the answer depends on a width of index
// that the module around `op` doesn't state.
mlirc_attr *mc_map_lanes(const mlirc_op *op, mlirc_attr *const *operands, size_t count,
                         mlirc_type *type, lane_fn compute, void *user);

// The width of an index by the layout of the module around `op`, or 0 if that doesn't say.
unsigned mc_index_bits(const mlirc_op *op);

#endif
