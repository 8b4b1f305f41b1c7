// The flags, predicates and rounding modes.
#include "parts.h"

static const mlirc_enum_def overflow_flags = {
    "overflow flags",
    MLIRC_CASES({"none", 0}, {"nsw", MLIRC_ARITH_OVERFLOW_NSW}, {"nuw", MLIRC_ARITH_OVERFLOW_NUW}),
    .separator = ", ",
};

static const mlirc_enum_def fastmath_flags = {
    "fast-math flags",
    MLIRC_CASES({"none", 0}, {"fast", MLIRC_ARITH_FASTMATH_FAST},
                {"reassoc", MLIRC_ARITH_FASTMATH_REASSOC}, {"nnan", MLIRC_ARITH_FASTMATH_NNAN},
                {"ninf", MLIRC_ARITH_FASTMATH_NINF}, {"nsz", MLIRC_ARITH_FASTMATH_NSZ},
                {"arcp", MLIRC_ARITH_FASTMATH_ARCP}, {"contract", MLIRC_ARITH_FASTMATH_CONTRACT},
                {"afn", MLIRC_ARITH_FASTMATH_AFN}),
    .separator = ",",
};

const mlirc_enum_def mlirc_arith_integer_predicates = {
    "an integer comparison",
    MLIRC_CASES({"eq", MLIRC_INT_EQ}, {"ne", MLIRC_INT_NE}, {"slt", MLIRC_INT_SLT},
                {"sle", MLIRC_INT_SLE}, {"sgt", MLIRC_INT_SGT}, {"sge", MLIRC_INT_SGE},
                {"ult", MLIRC_INT_ULT}, {"ule", MLIRC_INT_ULE}, {"ugt", MLIRC_INT_UGT},
                {"uge", MLIRC_INT_UGE}),
};

static const mlirc_enum_def float_predicates = {
    "a float comparison",
    MLIRC_CASES({"false", MLIRC_FLOAT_NEVER}, {"oeq", MLIRC_FLOAT_OEQ}, {"ogt", MLIRC_FLOAT_OGT},
                {"oge", MLIRC_FLOAT_OGE}, {"olt", MLIRC_FLOAT_OLT}, {"ole", MLIRC_FLOAT_OLE},
                {"one", MLIRC_FLOAT_ONE}, {"ord", MLIRC_FLOAT_ORDERED}, {"ueq", MLIRC_FLOAT_UEQ},
                {"ugt", MLIRC_FLOAT_UGT}, {"uge", MLIRC_FLOAT_UGE}, {"ult", MLIRC_FLOAT_ULT},
                {"ule", MLIRC_FLOAT_ULE}, {"une", MLIRC_FLOAT_UNE}, {"uno", MLIRC_FLOAT_UNORDERED},
                {"true", MLIRC_FLOAT_ALWAYS}),
};

static const mlirc_enum_def rounding_modes = {
    "a rounding mode",
    MLIRC_CASES({"to_nearest_even", MLIRC_ROUND_NEAREST_EVEN}, {"downward", MLIRC_ROUND_DOWNWARD},
                {"upward", MLIRC_ROUND_UPWARD}, {"toward_zero", MLIRC_ROUND_TOWARD_ZERO},
                {"to_nearest_away", MLIRC_ROUND_NEAREST_AWAY}),
};

enum { OVERFLOW_ATTR, FASTMATH_ATTR };

const mlirc_attr_def mc_arith_attrs[] = {
    [OVERFLOW_ATTR] =
        {
            "arith.overflow",
            "The kinds of overflow that give poison",
            .params = MLIRC_PARAMS({"value", MLIRC_PARAM_ENUM, .enumeration = &overflow_flags}),
            .format = "`<` $value `>`",
        },
    [FASTMATH_ATTR] =
        {
            "arith.fastmath",
            "What an op may assume of floats, and how far its result may stray",
            .params = MLIRC_PARAMS({"value", MLIRC_PARAM_ENUM, .enumeration = &fastmath_flags}),
            .format = "`<` $value `>`",
        },
    {0},
};

const mlirc_attr_constraint mc_arith_is_overflow = {"#arith.overflow",
                                                    .def = &mc_arith_attrs[OVERFLOW_ATTR]};
const mlirc_attr_constraint mlirc_arith_is_fastmath = {"#arith.fastmath",
                                                       .def = &mc_arith_attrs[FASTMATH_ATTR]};
const mlirc_attr_constraint mc_arith_is_integer_predicate = {
    "an integer comparison", .integer_width = 64, .enumeration = &mlirc_arith_integer_predicates};
const mlirc_attr_constraint mc_arith_is_float_predicate = {
    "a float comparison", .integer_width = 64, .enumeration = &float_predicates};
const mlirc_attr_constraint mc_arith_is_rounding = {"a rounding mode", .integer_width = 32,
                                                    .enumeration = &rounding_modes};
