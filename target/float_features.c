// The features of ARM, RISC-V, MIPS and PowerPC that decide which registers C passes floats in, and
// all that imply those, as LLVM 22 knows them.
#include "feature_tables.h"

#include "vec.h"

// --- 32-bit ARM ---

// clang-format off
#define ARM_INDEPENDENT(X) X(ARM_SOFT_FLOAT, "soft-float") X(FPREGS, "fpregs")

#define ARM_DEPENDENT(X) \
  X(FPREGS16, "fpregs16", FPREGS) \
  X(FPREGS64, "fpregs64", FPREGS) \
  X(FP64, "fp64", FPREGS64) \
  X(VFP2_SP, "vfp2sp", FPREGS) \
  X(VFP2, "vfp2", VFP2_SP, FP64) \
  X(VFP3_D16_SP, "vfp3d16sp", VFP2_SP) \
  X(VFP3_SP, "vfp3sp", VFP3_D16_SP) \
  X(VFP3_D16, "vfp3d16", VFP3_D16_SP, VFP2) \
  X(VFP3, "vfp3", VFP3_D16, VFP3_SP) \
  X(VFP4_D16_SP, "vfp4d16sp", VFP3_D16_SP) \
  X(VFP4_SP, "vfp4sp", VFP4_D16_SP, VFP3_SP) \
  X(VFP4_D16, "vfp4d16", VFP4_D16_SP, VFP3_D16) \
  X(VFP4, "vfp4", VFP4_D16, VFP4_SP, VFP3) \
  X(FP_V8_D16_SP, "fp-armv8d16sp", VFP4_D16_SP) \
  X(FP_V8_SP, "fp-armv8sp", FP_V8_D16_SP, VFP4_SP) \
  X(FP_V8_D16, "fp-armv8d16", FP_V8_D16_SP, VFP4_D16) \
  X(FP_V8, "fp-armv8", FP_V8_D16, FP_V8_SP, VFP4) \
  X(FULLFP16, "fullfp16", FP_V8_D16_SP, FPREGS16) \
  X(FP16FML, "fp16fml", FULLFP16) \
  X(MVE, "mve", FPREGS16, FPREGS64) \
  X(MVE_FP, "mve.fp", MVE, FULLFP16) \
  X(NEON, "neon", VFP3) \
  X(AES, "aes", NEON) \
  X(SHA2, "sha2", NEON) \
  X(CRYPTO, "crypto", AES, SHA2) \
  X(BF16, "bf16", NEON) \
  X(DOTPROD, "dotprod", NEON) \
  X(I8MM, "i8mm", NEON)
// clang-format on

enum { NO_ARM_FEATURE, ARM_INDEPENDENT(FEATURE_ID) ARM_DEPENDENT(FEATURE_ID) };

static const feature_row arm_features[] = {ARM_INDEPENDENT(INDEPENDENT_ROW)
                                               ARM_DEPENDENT(DEPENDENT_ROW)};

// Of a processor, this says only whether it has float registers.
static const cpu_row arm_cpus[] = {
    {"generic arm1020e arm1020t arm1022e arm10e arm10tdmi arm1136j-s arm1156t2-s arm1176jz-s "
     "arm710t arm720t arm7tdmi arm7tdmi-s arm8 arm810 arm9 arm920 arm920t arm922t arm926ej-s "
     "arm940t arm946e-s arm966e-s arm968e-s arm9e arm9tdmi cortex-m0 cortex-m0plus cortex-m1 "
     "cortex-m23 cortex-m3 cortex-r4 ep9312 iwmmxt mpcorenovfp sc000 sc300 strongarm strongarm110 "
     "strongarm1100 strongarm1110 xscale"},
    {"arm1136jf-s arm1156t2f-s arm1176jzf-s cortex-a12 cortex-a15 cortex-a17 cortex-a32 cortex-a35 "
     "cortex-a5 cortex-a510 cortex-a53 cortex-a55 cortex-a57 cortex-a7 cortex-a710 cortex-a72 "
     "cortex-a73 cortex-a75 cortex-a76 cortex-a76ae cortex-a77 cortex-a78 cortex-a78ae cortex-a78c "
     "cortex-a8 cortex-a9 cortex-m33 cortex-m35p cortex-m4 cortex-m52 cortex-m55 cortex-m7 "
     "cortex-m85 cortex-r4f cortex-r5 cortex-r52 cortex-r52plus cortex-r7 cortex-r8 cortex-x1 "
     "cortex-x1c cyclone exynos-m3 exynos-m4 exynos-m5 krait kryo mpcore neoverse-n1 neoverse-n2 "
     "neoverse-v1 star-mc1 star-mc3 swift",
     NULL, FEATURES(FPREGS)},
};

const feature_table mc_arm_features = {arm_features, COUNT_OF(arm_features), arm_cpus,
                                       COUNT_OF(arm_cpus)};

// --- RISC-V ---

// clang-format off
#define RISCV_INDEPENDENT(X) X(F, "f") X(E, "e")

#define RISCV_DEPENDENT(X) \
  X(D, "d", F) X(Q, "q", D) X(ZCD, "zcd", D) X(ZCF, "zcf", F) X(ZFA, "zfa", F) \
  X(ZFBFMIN, "zfbfmin", F) X(ZFHMIN, "zfhmin", F) X(ZFH, "zfh", ZFHMIN) \
  X(ZVE32F, "zve32f", F) X(ZVE64F, "zve64f", ZVE32F) X(ZVE64D, "zve64d", ZVE64F, D) \
  X(V, "v", ZVE64D) X(ZVFBFMIN, "zvfbfmin", ZVE32F) X(ZVFBFWMA, "zvfbfwma", ZVFBFMIN, ZFBFMIN) \
  X(ZVFHMIN, "zvfhmin", ZVE32F) X(ZVFH, "zvfh", ZVFHMIN, ZFHMIN) \
  X(RVA20S64, "rva20s64", D) X(RVA20U64, "rva20u64", D) \
  X(RVA22S64, "rva22s64", D, ZFHMIN) X(RVA22U64, "rva22u64", D, ZFHMIN) \
  X(RVA23S64, "rva23s64", V, ZFA, ZFHMIN, ZVFHMIN) X(RVA23U64, "rva23u64", V, ZFA, ZFHMIN, ZVFHMIN) \
  X(RVB23S64, "rvb23s64", D, ZFA) X(RVB23U64, "rvb23u64", D, ZFA)
// clang-format on

enum { NO_RISCV_FEATURE, RISCV_INDEPENDENT(FEATURE_ID) RISCV_DEPENDENT(FEATURE_ID) };

static const feature_row riscv_features[] = {RISCV_INDEPENDENT(INDEPENDENT_ROW)
                                                 RISCV_DEPENDENT(DEPENDENT_ROW)};

// Of a processor, this says only whether it has F and D.
static const cpu_row riscv_cpus[] = {
    {"generic generic-rv32 generic-rv64 rocket-rv32 rocket-rv64 rp2350-hazard3 sifive-e20 "
     "sifive-e21 sifive-e31 sifive-s21 sifive-s51 syntacore-scr1-base syntacore-scr1-max "
     "syntacore-scr3-rv32 syntacore-scr3-rv64"},
    {"sifive-e24 sifive-e34 sifive-e76", NULL, FEATURES(F)},
    {"andes-a25 andes-a45 andes-ax25 andes-ax45 andes-ax45mpv andes-n45 andes-nx45 mips-p8700 "
     "sifive-p450 sifive-p470 sifive-p550 sifive-p670 sifive-p870 sifive-s54 sifive-s76 sifive-u54 "
     "sifive-u74 sifive-x280 sifive-x390 spacemit-x60 syntacore-scr4-rv32 syntacore-scr4-rv64 "
     "syntacore-scr5-rv32 syntacore-scr5-rv64 syntacore-scr7 tt-ascalon-d8 veyron-v1 "
     "xiangshan-kunminghu xiangshan-nanhu",
     NULL, FEATURES(D)},
};

const feature_table mc_riscv_features = {riscv_features, COUNT_OF(riscv_features), riscv_cpus,
                                         COUNT_OF(riscv_cpus)};

// --- MIPS and PowerPC ---

static const feature_row mips_features[] = {{0}, {"soft-float"}, {"single-float"}};
static const cpu_row mips_cpus[] = {{"generic"}};

const feature_table mc_mips_features = {mips_features, COUNT_OF(mips_features), mips_cpus, 1};

static const feature_row powerpc_features[] = {{0}, {"hard-float"}};
static const cpu_row powerpc_cpus[] = {{"generic", NULL, FEATURES(1)}};

const feature_table mc_powerpc_features = {powerpc_features, COUNT_OF(powerpc_features),
                                           powerpc_cpus, 1};
