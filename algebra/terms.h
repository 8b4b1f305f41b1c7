// The notation of the tables of rules.
#ifndef MLIRC_ALGEBRA_TERMS_H
#define MLIRC_ALGEBRA_TERMS_H

#include "rules.h"

// clang-format off
#define RULES(...) MLIRC_LIST(rule, __VA_ARGS__)

// Each row is LEAF(name, kind, slot, detail). IT is the literal that was matched, and INNER is the
// operation that was matched as an operand.
#define LEAVES(LEAF)                                                                               \
  LEAF(X, VALUE, X, 0) LEAF(Y, VALUE, Y, 0) LEAF(Z, VALUE, Z, 0) LEAF(W, VALUE, W, 0)              \
  LEAF(C, CONSTANT, C, 0) LEAF(D, CONSTANT, D, 0)                                                  \
  LEAF(IT, CONSTANT, LITERAL, 0) LEAF(INNER, VALUE, INNER, 0)                                      \
  LEAF(POISON, POISON, LITERAL, 0)                                                                 \
  LEAF(ZERO, INTEGER, LITERAL, MLIRC_INT_IS_ZERO)                                                  \
  LEAF(ONE, INTEGER, LITERAL, MLIRC_INT_IS_ONE)                                                    \
  LEAF(ONES, INTEGER, LITERAL, MLIRC_INT_IS_ALL_ONES)                                              \
  LEAF(LEAST, INTEGER, LITERAL, MLIRC_INT_IS_SIGNED_MIN)                                           \
  LEAF(GREATEST, INTEGER, LITERAL, MLIRC_INT_IS_SIGNED_MAX)                                        \
  LEAF(UNITY, FLOAT_ONE, LITERAL, 0)                                                               \
  LEAF(PLUS_ZERO, FLOAT, LITERAL, MLIRC_FLOAT_POSITIVE_ZERO)                                       \
  LEAF(MINUS_ZERO, FLOAT, LITERAL, MLIRC_FLOAT_NEGATIVE_ZERO)                                      \
  LEAF(ANY_ZERO, FLOAT, LITERAL, MLIRC_FLOAT_POSITIVE_ZERO | MLIRC_FLOAT_NEGATIVE_ZERO)            \
  LEAF(NEGATIVE, FLOAT, LITERAL, MLIRC_FLOAT_NEGATIVE_NORMAL | MLIRC_FLOAT_NEGATIVE_INFINITY)      \
  LEAF(PLUS_INFINITY, FLOAT, LITERAL, MLIRC_FLOAT_POSITIVE_INFINITY)                               \
  LEAF(MINUS_INFINITY, FLOAT, LITERAL, MLIRC_FLOAT_NEGATIVE_INFINITY)                              \
  LEAF(QUIET_NAN, FLOAT, LITERAL, MLIRC_FLOAT_QUIET_NAN)

#define DEFINE_LEAF(name, kind, slot, detail)                                                      \
  static const term name[] = {{TERM_##kind, SLOT_##slot, detail}};
LEAVES(DEFINE_LEAF) // NOLINT(readability-identifier-naming): they are spelled as the macros are

#define TERM(code, mode, flags, ...)                                                               \
  (&(const term){.what = {OP_##code, mode, flags}, .operands = {__VA_ARGS__}})
#define OP(code, ...) TERM(code, 0, 0, __VA_ARGS__)
#define FLAGGED(flags, code, ...) TERM(code, 0, flags, __VA_ARGS__)

#define ADD(a, b) OP(ADD, a, b)
#define SUB(a, b) OP(SUB, a, b)
#define MUL(a, b) OP(MUL, a, b)
#define AND(a, b) OP(AND, a, b)
#define OR(a, b) OP(OR, a, b)
#define XOR(a, b) OP(XOR, a, b)
#define NOT(a) XOR(a, ONES)
#define ZEXT(a) OP(ZEXT, a)
#define SEXT(a) OP(SEXT, a)
#define TRUNC(a) OP(TRUNC, a)
#define FNEG(a) OP(FNEG, a)
#define SELECT(condition, a, b) OP(SELECT, condition, a, b)
#define ICMP(predicate, a, b) TERM(ICMP, MLIRC_INT_##predicate, 0, a, b)
#define FCMP(predicate, a, b) TERM(FCMP, MLIRC_FLOAT_##predicate, 0, a, b)
#define ANY_ICMP(a, b) TERM(ICMP, ANY_PREDICATE, 0, a, b)
#define ANY_FCMP(a, b) TERM(FCMP, ANY_PREDICATE, 0, a, b)
// clang-format on

#endif
