// The rules that make new ops. Each shortens a chain of ops, or moves a constant to the right, so
// none undoes another. None uses a value more often than before, which would be wrong for `undef`.
#include "terms.h"

// clang-format off
#define EXACTLY .keeps_flags = true
#define MERGE(code)                                                                                \
  {"merge constants of " #code, OP(code, OP(code, X, C), D), OP(code, X, OP(code, C, D))}
#define NARROW(code, cast)                                                                         \
  {"narrow " #code " of " #cast, OP(code, cast(X), cast(Y)), cast(OP(code, X, Y)),                 \
   mc_x_is_like_y_and_operands_die}
#define BITWISE(code) MERGE(code), NARROW(code, ZEXT), NARROW(code, SEXT)
#define CHAIN(outer, inner, merged, when)                                                          \
  {#outer " of " #inner " as " #merged, OP(outer, OP(inner, X)), OP(merged, X), when}
#define CANCEL_SIGNS(code)                                                                         \
  [OP_##code] = RULES({#code " of negations", OP(code, FNEG(X), FNEG(Y)), OP(code, X, Y), EXACTLY})

const rule *const mc_rewrites[OPCODE_COUNT] = {
    [OP_ADD] = RULES({"(x + c) + d", ADD(ADD(X, C), D), ADD(X, ADD(C, D)), EXACTLY},
                     {"(x - c) + d", ADD(SUB(X, C), D), ADD(X, SUB(D, C)), EXACTLY},
                     {"(c - x) + d", ADD(SUB(C, X), D), SUB(ADD(C, D), X), EXACTLY},
                     {"x + y * -1", ADD(X, MUL(Y, ONES)), SUB(X, Y)}),
    [OP_SUB] = RULES({"(x + c) - d", SUB(ADD(X, C), D), ADD(X, SUB(C, D)), EXACTLY},
                     {"(x - c) - d", SUB(SUB(X, C), D), SUB(X, ADD(C, D)), EXACTLY},
                     {"(c - x) - d", SUB(SUB(C, X), D), SUB(SUB(C, D), X), EXACTLY},
                     {"d - (x + c)", SUB(D, ADD(X, C)), SUB(SUB(D, C), X), EXACTLY},
                     {"d - (x - c)", SUB(D, SUB(X, C)), SUB(ADD(D, C), X), EXACTLY},
                     {"d - (c - x)", SUB(D, SUB(C, X)), ADD(X, SUB(D, C)), EXACTLY},
                     {"(x - y) - x", SUB(SUB(X, Y), X), SUB(ZERO, Y)}),
    [OP_MUL] = RULES({"(x * c) * d", MUL(MUL(X, C), D), MUL(X, MUL(C, D)), EXACTLY}),
    [OP_AND] = RULES(BITWISE(AND)),
    [OP_OR] = RULES(BITWISE(OR)),
    [OP_XOR] = RULES(BITWISE(XOR),
                     {"invert icmp", NOT(ANY_ICMP(X, Y)), TERM(ICMP, INVERTED, 0, X, Y)},
                     {"invert fcmp", NOT(ANY_FCMP(X, Y)), TERM(FCMP, INVERTED, 0, X, Y)}),
    [OP_SMIN] = RULES(MERGE(SMIN)),
    [OP_SMAX] = RULES(MERGE(SMAX)),
    [OP_UMIN] = RULES(MERGE(UMIN)),
    [OP_UMAX] = RULES(MERGE(UMAX)),
    CANCEL_SIGNS(FMUL),
    CANCEL_SIGNS(FDIV),

    [OP_ICMP] = RULES(
        {"constant to the right", ANY_ICMP(C, X), TERM(ICMP, SWAPPED, 0, X, C), mc_x_varies},
        {"compare SEXTs", ANY_ICMP(SEXT(X), SEXT(Y)), ANY_ICMP(X, Y), mc_x_is_like_y},
        {"compare ZEXTs", ANY_ICMP(ZEXT(X), ZEXT(Y)), ANY_ICMP(X, Y),
         mc_x_is_like_y_and_ignores_sign},
        {"compare SEXT with zero", ANY_ICMP(SEXT(X), ZERO), ANY_ICMP(X, ZERO)},
        {"compare ZEXT with zero", ANY_ICMP(ZEXT(X), ZERO), ANY_ICMP(X, ZERO), mc_ignores_sign},
        {"compare a difference", ANY_ICMP(SUB(X, Y), ZERO), ANY_ICMP(X, Y), mc_tests_equality}),
    [OP_SELECT] = RULES(
        {"select false or true", SELECT(X, ZERO, ONES), NOT(X)},
        {"select one or zero", SELECT(X, ONE, ZERO), ZEXT(X), mc_x_is_condition_of_each_lane},
        {"select by an opposite", SELECT(NOT(X), Y, Z), SELECT(X, Z, Y)},
        {"select again if true", SELECT(X, SELECT(X, Y, Z), W), SELECT(X, Y, W)},
        {"select again if false", SELECT(X, W, SELECT(X, Y, Z)), SELECT(X, W, Z)}),

    [OP_ZEXT] = RULES(CHAIN(ZEXT, ZEXT, ZEXT, NULL)),
    [OP_SEXT] = RULES(CHAIN(SEXT, SEXT, SEXT, NULL), CHAIN(SEXT, ZEXT, ZEXT, NULL)),
    [OP_TRUNC] = RULES(CHAIN(TRUNC, TRUNC, TRUNC, NULL),
                       CHAIN(TRUNC, ZEXT, ZEXT, mc_x_is_narrower),
                       CHAIN(TRUNC, SEXT, SEXT, mc_x_is_narrower),
                       CHAIN(TRUNC, ZEXT, TRUNC, mc_x_is_wider),
                       CHAIN(TRUNC, SEXT, TRUNC, mc_x_is_wider)),
    [OP_INDEX_ZEXT] = RULES(CHAIN(INDEX_ZEXT, ZEXT, INDEX_ZEXT, NULL)),
    [OP_INDEX_SEXT] = RULES(CHAIN(INDEX_SEXT, SEXT, INDEX_SEXT, NULL)),
    // Rounding twice isn't rounding once, so the inner cast must be exact.
    [OP_FPEXT] = RULES(CHAIN(FPEXT, FPEXT, FPEXT, mc_x_fits_operand)),
    [OP_FPTRUNC] = RULES(CHAIN(FPTRUNC, FPEXT, FPEXT, mc_x_fits_operand_and_is_narrower),
                         CHAIN(FPTRUNC, FPEXT, FPTRUNC, mc_x_fits_operand_and_is_wider),
                         CHAIN(FPTRUNC, SITOFP, SITOFP, mc_x_fits_operand),
                         CHAIN(FPTRUNC, UITOFP, UITOFP, mc_x_fits_operand)),
    [OP_BITCAST] = RULES(CHAIN(BITCAST, BITCAST, BITCAST, NULL)),
};
// clang-format on
