// The rules that give a constant, or a value that is there already. A result may be more defined
// than the original, but never less.
#include "terms.h"

// clang-format off
#define SHIFT(code)                                                                                \
  [OP_##code] = RULES({#code " by zero", OP(code, X, ZERO), X},                                    \
                      {#code " of zero", OP(code, ZERO, X), ZERO})
#define ANY_DIVISION(code)                                                                         \
  {#code " by one", OP(code, X, ONE), X}, {#code " of zero", OP(code, ZERO, X), ZERO, mc_x_varies}
#define DIVISION(code, flag)                                                                       \
  [OP_##code] = RULES(ANY_DIVISION(code),                                                          \
                      {#code " of a product", OP(code, FLAGGED(flag, MUL, X, Y), Y), X})
#define REMAINDER(code, flag)                                                                      \
  [OP_##code] = RULES({#code " by one", OP(code, X, ONE), ZERO},                                   \
                      {#code " of a product", OP(code, FLAGGED(flag, MUL, X, Y), Y), ZERO})
#define LATTICE(code, dual, identity, absorbing)                                                   \
  {#code " with itself", OP(code, X, X), X},                                                       \
  {#code " with its identity", OP(code, X, identity), X},                                          \
  {#code " with its limit", OP(code, X, absorbing), IT},                                           \
  {#code " again", OP(code, OP(code, X, Y), Y), INNER},                                            \
  {#code " absorbs", OP(code, OP(dual, X, Y), X), X}
#define EXTREMUM(code, identity)                                                                   \
  {#code " with itself", OP(code, X, X), X}, {#code " with its identity", OP(code, X, identity), X}
// A bound that is past the constant settles the comparison.
#define BOUNDED(code, past, when)                                                                  \
  {"compare " #code, ANY_ICMP(OP(code, X, C), D), ANY_ICMP(C, D), when, ICMP(past, C, D)}

const rule *const mc_folds[OPCODE_COUNT] = {
    [OP_ADD] = RULES({"add zero", ADD(X, ZERO), X},
                     {"add what was subtracted", ADD(SUB(X, Y), Y), X}),
    [OP_SUB] = RULES({"subtract zero", SUB(X, ZERO), X},
                     {"subtract itself", SUB(X, X), ZERO},
                     {"subtract what was added", SUB(ADD(X, Y), Y), X},
                     {"subtract a difference", SUB(X, SUB(X, Y)), Y}),
    [OP_MUL] = RULES({"multiply by zero", MUL(X, ZERO), ZERO},
                     {"multiply by one", MUL(X, ONE), X}),
    [OP_SMUL_HIGH] = RULES({"signed high half by zero", OP(SMUL_HIGH, X, ZERO), ZERO}),
    [OP_UMUL_HIGH] = RULES({"unsigned high half by zero", OP(UMUL_HIGH, X, ZERO), ZERO},
                           {"unsigned high half by one", OP(UMUL_HIGH, X, ONE), ZERO}),
    [OP_CARRY] = RULES({"carry of adding zero", OP(CARRY, X, ZERO), ZERO}),
    SHIFT(SHL), SHIFT(LSHR), SHIFT(ASHR),
    DIVISION(SDIV, NSW), DIVISION(UDIV, NUW),
    [OP_SDIV_FLOOR] = RULES(ANY_DIVISION(SDIV_FLOOR)),
    [OP_SDIV_CEIL] = RULES(ANY_DIVISION(SDIV_CEIL)),
    [OP_UDIV_CEIL] = RULES(ANY_DIVISION(UDIV_CEIL)),
    REMAINDER(SREM, NSW), REMAINDER(UREM, NUW),
    [OP_AND] = RULES(LATTICE(AND, OR, ONES, ZERO), {"AND with its opposite", AND(X, NOT(X)), ZERO}),
    [OP_OR] = RULES(LATTICE(OR, AND, ZERO, ONES), {"OR with its opposite", OR(X, NOT(X)), ONES}),
    [OP_XOR] = RULES({"XOR with zero", XOR(X, ZERO), X},
                     {"XOR with itself", XOR(X, X), ZERO},
                     {"XOR again", XOR(XOR(X, Y), Y), X}),
    [OP_SMIN] = RULES(LATTICE(SMIN, SMAX, GREATEST, LEAST)),
    [OP_SMAX] = RULES(LATTICE(SMAX, SMIN, LEAST, GREATEST)),
    [OP_UMIN] = RULES(LATTICE(UMIN, UMAX, ONES, ZERO)),
    [OP_UMAX] = RULES(LATTICE(UMAX, UMIN, ZERO, ONES)),

    [OP_FADD] = RULES({"add -0", OP(FADD, X, MINUS_ZERO), X},
                      {"add +0", FLAGGED(NSZ, FADD, X, PLUS_ZERO), X}),
    [OP_FSUB] = RULES({"subtract +0", OP(FSUB, X, PLUS_ZERO), X},
                      {"subtract -0", FLAGGED(NSZ, FSUB, X, MINUS_ZERO), X}),
    [OP_FMUL] = RULES({"multiply by 1.0", OP(FMUL, X, UNITY), X},
                      {"multiply by 0.0", FLAGGED(NNAN | NSZ, FMUL, X, ANY_ZERO), IT}),
    [OP_FDIV] = RULES({"divide by 1.0", OP(FDIV, X, UNITY), X}),
    [OP_FMINIMUM] = RULES(EXTREMUM(FMINIMUM, PLUS_INFINITY)),
    [OP_FMAXIMUM] = RULES(EXTREMUM(FMAXIMUM, MINUS_INFINITY)),
    [OP_FMIN_NUM] = RULES(EXTREMUM(FMIN_NUM, QUIET_NAN),
                          {"FMIN_NUM of no NaN", FLAGGED(NNAN, FMIN_NUM, X, PLUS_INFINITY), X}),
    [OP_FMAX_NUM] = RULES(EXTREMUM(FMAX_NUM, QUIET_NAN),
                          {"FMAX_NUM of no NaN", FLAGGED(NNAN, FMAX_NUM, X, MINUS_INFINITY), X}),
    [OP_FNEG] = RULES({"negate twice", FNEG(FNEG(X)), X}),

    [OP_ICMP] = RULES({"compare with itself", ANY_ICMP(X, X), ANY_ICMP(ZERO, ZERO)},
                      {"is not false", ICMP(NE, X, ZERO), X},
                      {"is true", ICMP(EQ, X, ONES), X},
                      {"below zero", ICMP(ULT, X, ZERO), ZERO},
                      {"at least zero", ICMP(UGE, X, ZERO), ONES},
                      {"above all", ICMP(UGT, X, ONES), ZERO},
                      {"at most all", ICMP(ULE, X, ONES), ONES},
                      BOUNDED(SMAX, SGT, mc_ignores_unsigned), BOUNDED(UMAX, UGT, mc_ignores_sign),
                      BOUNDED(SMIN, SLT, mc_ignores_unsigned), BOUNDED(UMIN, ULT, mc_ignores_sign)),
    [OP_FCMP] = RULES(
        {"never", FCMP(NEVER, X, Y), ZERO},
        {"always", FCMP(ALWAYS, X, Y), ONES},
        {"compare with a NaN", ANY_FCMP(X, QUIET_NAN), ANY_FCMP(IT, IT)},
        {"compare a NaN", ANY_FCMP(QUIET_NAN, X), ANY_FCMP(IT, IT)},
        {"unsigned against negative", ANY_FCMP(OP(UITOFP, X), NEGATIVE), ANY_FCMP(FNEG(IT), IT),
         mc_x_fits_operand},
        {"unsigned below 0.0", FCMP(OLT, OP(UITOFP, X), ANY_ZERO), ZERO},
        {"unsigned at least 0.0", FCMP(OGE, OP(UITOFP, X), ANY_ZERO), ONES, mc_x_fits_operand}),
    // Equal pointers may still differ in what they may access.
    [OP_SELECT] = RULES({"select true", SELECT(ONES, X, Y), X},
                        {"select false", SELECT(ZERO, X, Y), Y},
                        {"select by poison", SELECT(POISON, X, Y), POISON},
                        {"select either", SELECT(Y, X, X), X},
                        {"select poison or", SELECT(Y, POISON, X), X},
                        {"select or poison", SELECT(Y, X, POISON), X},
                        {"select true or false", SELECT(X, ONES, ZERO), X},
                        {"select if equal", SELECT(ICMP(EQ, X, Y), X, Y), Y, mc_x_is_integer},
                        {"select unless equal", SELECT(ICMP(NE, X, Y), X, Y), X, mc_x_is_integer}),

    [OP_ZEXT] = RULES({"restore zeros", ZEXT(FLAGGED(NUW, TRUNC, X)), X}),
    [OP_SEXT] = RULES({"restore signs", SEXT(FLAGGED(NSW, TRUNC, X)), X}),
    [OP_TRUNC] = RULES({"drop zeros", TRUNC(ZEXT(X)), X}, {"drop signs", TRUNC(SEXT(X)), X}),
    [OP_INDEX_ZEXT] =
        RULES({"unsigned round trip", OP(INDEX_ZEXT, OP(INDEX_ZEXT, X)), X, mc_x_fits_operand}),
    [OP_INDEX_SEXT] =
        RULES({"signed round trip", OP(INDEX_SEXT, OP(INDEX_SEXT, X)), X, mc_x_fits_operand}),
    // `contract` lets an intermediate rounding be left out.
    [OP_FPEXT] = RULES({"skip rounding", FLAGGED(CONTRACT, FPEXT, FLAGGED(CONTRACT, FPTRUNC, X)), X}),
    [OP_FPTRUNC] = RULES({"float round trip", OP(FPTRUNC, OP(FPEXT, X)), X, mc_x_fits_operand}),
    [OP_BITCAST] = RULES({"bitcast to the same type", OP(BITCAST, X), X},
                         {"bitcast back", OP(BITCAST, OP(BITCAST, X)), X}),
};
// clang-format on
