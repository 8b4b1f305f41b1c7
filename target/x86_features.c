// The features and processors of x86, as LLVM 22 knows them. Features that only tune code are left
// out.
#include "feature_tables.h"

#include "vec.h"

// clang-format off
#define INDEPENDENT_FEATURES(X) \
  X(ADX, "adx") X(AMX_TILE, "amx-tile") X(BMI, "bmi") X(BMI2, "bmi2") X(CCMP, "ccmp") X(CF, "cf") \
  X(CLDEMOTE, "cldemote") X(CLFLUSHOPT, "clflushopt") X(CLWB, "clwb") X(CLZERO, "clzero") \
  X(CMOV, "cmov") X(CMPCCXADD, "cmpccxadd") X(CRC32, "crc32") X(CX8, "cx8") X(EGPR, "egpr") \
  X(ENQCMD, "enqcmd") X(FSGSBASE, "fsgsbase") X(FXSR, "fxsr") X(HRESET, "hreset") \
  X(INVPCID, "invpcid") X(LWP, "lwp") X(LZCNT, "lzcnt") X(MMX, "mmx") X(MOVBE, "movbe") \
  X(MOVDIR64B, "movdir64b") X(MOVDIRI, "movdiri") X(MOVRS, "movrs") X(MWAITX, "mwaitx") \
  X(NDD, "ndd") X(NF, "nf") X(PCONFIG, "pconfig") X(PKU, "pku") X(POPCNT, "popcnt") X(PPX, "ppx") \
  X(PREFETCHI, "prefetchi") X(PRFCHW, "prfchw") X(PTWRITE, "ptwrite") X(PUSH2POP2, "push2pop2") \
  X(RAOINT, "raoint") X(RDPID, "rdpid") X(RDPRU, "rdpru") X(RDRND, "rdrnd") X(RDSEED, "rdseed") \
  X(RTM, "rtm") X(SAHF, "sahf") X(SERIALIZE, "serialize") X(SGX, "sgx") X(SHSTK, "shstk") \
  X(SOFT_FLOAT, "soft-float") X(SSE, "sse") X(TBM, "tbm") X(TSXLDTRK, "tsxldtrk") \
  X(UINTR, "uintr") X(USERMSR, "usermsr") X(WAITPKG, "waitpkg") X(WBNOINVD, "wbnoinvd") \
  X(X87, "x87") X(XSAVE, "xsave") X(ZU, "zu")

#define DEPENDENT_FEATURES(X) \
  X(SSE2, "sse2", SSE) \
  X(SSE3, "sse3", SSE2) \
  X(SSSE3, "ssse3", SSE3) \
  X(SSE4_1, "sse4.1", SSSE3) \
  X(SSE4_2, "sse4.2", SSE4_1) \
  X(SSE4A, "sse4a", SSE3) \
  X(AVX, "avx", SSE4_2) \
  X(AVX2, "avx2", AVX) \
  X(AES, "aes", SSE2) \
  X(FMA, "fma", AVX) \
  X(F16C, "f16c", AVX) \
  X(AVX512F, "avx512f", AVX2, FMA, F16C) \
  X(AVX512VL, "avx512vl", AVX512F) \
  X(AVX512DQ, "avx512dq", AVX512F) \
  X(AVX512CD, "avx512cd", AVX512F) \
  X(AVX512BW, "avx512bw", AVX512F) \
  X(AVX512VBMI, "avx512vbmi", AVX512BW) \
  X(AVX512IFMA, "avx512ifma", AVX512F) \
  X(AVX512VPOPCNTDQ, "avx512vpopcntdq", AVX512F) \
  X(AVX512VBMI2, "avx512vbmi2", AVX512BW) \
  X(AVX512VNNI, "avx512vnni", AVX512F) \
  X(AVX512BITALG, "avx512bitalg", AVX512BW) \
  X(AVX512BF16, "avx512bf16", AVX512BW) \
  X(AVX512FP16, "avx512fp16", AVX512BW) \
  X(AVX10_1, "avx10.1", AVX512VL, AVX512DQ, AVX512CD, AVX512VBMI, AVX512IFMA, AVX512VPOPCNTDQ, \
    AVX512VBMI2, AVX512VNNI, AVX512BITALG, AVX512BF16, AVX512FP16) \
  X(AVX10_2, "avx10.2", AVX10_1) \
  X(AMX_AVX512, "amx-avx512", AMX_TILE) \
  X(AMX_BF16, "amx-bf16", AMX_TILE) \
  X(AMX_COMPLEX, "amx-complex", AMX_TILE) \
  X(AMX_FP16, "amx-fp16", AMX_TILE) \
  X(AMX_FP8, "amx-fp8", AMX_TILE) \
  X(AMX_INT8, "amx-int8", AMX_TILE) \
  X(AMX_MOVRS, "amx-movrs", AMX_TILE) \
  X(AMX_TF32, "amx-tf32", AMX_TILE) \
  X(AVX10_1_512, "avx10.1-512", AVX10_1) \
  X(AVX10_2_512, "avx10.2-512", AVX10_2) \
  X(AVX512VP2INTERSECT, "avx512vp2intersect", AVX512F) \
  X(AVXIFMA, "avxifma", AVX2) \
  X(AVXNECONVERT, "avxneconvert", AVX2) \
  X(AVXVNNI, "avxvnni", AVX2) \
  X(AVXVNNIINT16, "avxvnniint16", AVX2) \
  X(AVXVNNIINT8, "avxvnniint8", AVX2) \
  X(CX16, "cx16", CX8) \
  X(FMA4, "fma4", AVX, SSE4A) \
  X(GFNI, "gfni", SSE2) \
  X(KL, "kl", SSE2) \
  X(PCLMUL, "pclmul", SSE2) \
  X(SHA, "sha", SSE2) \
  X(SHA512, "sha512", AVX2) \
  X(SM3, "sm3", AVX) \
  X(SM4, "sm4", AVX2) \
  X(VAES, "vaes", AVX2, AES) \
  X(VPCLMULQDQ, "vpclmulqdq", AVX, PCLMUL) \
  X(WIDEKL, "widekl", KL) \
  X(XOP, "xop", FMA4) \
  X(XSAVEC, "xsavec", XSAVE) \
  X(XSAVEOPT, "xsaveopt", XSAVE) \
  X(XSAVES, "xsaves", XSAVE)
// clang-format on

enum { NO_FEATURE, INDEPENDENT_FEATURES(FEATURE_ID) DEPENDENT_FEATURES(FEATURE_ID) };

static const feature_row features[] = {INDEPENDENT_FEATURES(INDEPENDENT_ROW)
                                           DEPENDENT_FEATURES(DEPENDENT_ROW)};

static const cpu_row cpus[] = {
    {"generic", NULL, FEATURES(X87, CX8)},
    {"i386 i486", NULL, FEATURES(X87)},
    {"lakemont", NULL, FEATURES(CX8)},
    {"i586 pentium", "i386", FEATURES(CX8)},
    {"pentium-mmx pentium_mmx winchip-c6 k6", "i586", FEATURES(MMX)},
    {"i686 pentiumpro pentium_pro", "i586", FEATURES(CMOV)},
    {"pentium2 pentium_ii", "i686", FEATURES(MMX, FXSR)},
    {"pentium3 pentium3m pentium_iii pentium_iii_no_xmm_regs c3-2", "pentium2", FEATURES(SSE)},
    {"pentium4 pentium4m pentium_4 pentium-m pentium_m x86-64", "pentium3", FEATURES(SSE2)},
    {"prescott pentium_4_sse3 yonah", "pentium4", FEATURES(SSE3)},
    {"nocona", "prescott", FEATURES(CX16)},
    {"core2 core_2_duo_ssse3", "nocona", FEATURES(SSSE3, SAHF)},
    {"bonnell atom", "core2", FEATURES(MOVBE)},
    {"penryn core_2_duo_sse4_1", "core2", FEATURES(SSE4_1)},
    {"nehalem corei7 core_i7_sse4_2 x86-64-v2", "penryn", FEATURES(SSE4_2, CRC32, POPCNT)},
    {"x86-64-v3", "x86-64-v2", FEATURES(AVX2, FMA, F16C, BMI, BMI2, LZCNT, MOVBE, XSAVE)},
    {"x86-64-v4", "x86-64-v3", FEATURES(AVX512VL, AVX512BW, AVX512DQ, AVX512CD)},
    {"westmere core_aes_pclmulqdq", "nehalem", FEATURES(PCLMUL)},
    {"silvermont slm atom_sse4_2", "westmere", FEATURES(MOVBE, PRFCHW, RDRND)},
    {"goldmont atom_sse4_2_movbe", "silvermont",
     FEATURES(AES, CLFLUSHOPT, FSGSBASE, RDSEED, SHA, XSAVEC, XSAVEOPT, XSAVES)},
    {"goldmont-plus goldmont_plus", "goldmont", FEATURES(PTWRITE, RDPID, SGX)},
    {"tremont", "goldmont-plus", FEATURES(GFNI, CLWB)},
    {"sandybridge corei7-avx core_2nd_gen_avx", "westmere", FEATURES(AVX, XSAVEOPT)},
    {"ivybridge core-avx-i core_3rd_gen_avx", "sandybridge", FEATURES(F16C, FSGSBASE, RDRND)},
    {"haswell core-avx2 core_4th_gen_avx core_4th_gen_avx_tsx", "ivybridge",
     FEATURES(AVX2, FMA, BMI, BMI2, LZCNT, MOVBE, INVPCID)},
    {"broadwell core_5th_gen_avx core_5th_gen_avx_tsx", "haswell", FEATURES(ADX, PRFCHW, RDSEED)},
    {"knl mic_avx512", "broadwell", FEATURES(AES, AVX512CD)},
    {"knm", "knl", FEATURES(AVX512VPOPCNTDQ)},
    {"skylake", "broadwell", FEATURES(AES, CLFLUSHOPT, SGX, XSAVEC, XSAVES)},
    {"skylake-avx512 skylake_avx512 skx", "knl",
     FEATURES(AVX512VL, AVX512BW, AVX512DQ, CLFLUSHOPT, CLWB, PKU, XSAVEC, XSAVES)},
    {"cascadelake", "skylake-avx512", FEATURES(AVX512VNNI)},
    {"cooperlake", "cascadelake", FEATURES(AVX512BF16)},
    {"cannonlake", "skylake",
     FEATURES(AVX512VL, AVX512DQ, AVX512CD, AVX512VBMI, AVX512IFMA, PKU, SHA)},
    {"rocketlake", "knm",
     FEATURES(AVX512VL, AVX512DQ, AVX512VBMI, AVX512IFMA, AVX512VBMI2, GFNI, VPCLMULQDQ, AVX512VNNI,
              AVX512BITALG, CLFLUSHOPT, PKU, RDPID, SHA, VAES, XSAVEC, XSAVES)},
    {"icelake-client icelake_client", "rocketlake", FEATURES(SGX)},
    {"tigerlake", "icelake-client",
     FEATURES(AVX512VP2INTERSECT, CLWB, MOVDIR64B, MOVDIRI, SHSTK, WIDEKL)},
    {"icelake-server icelake_server", "icelake-client", FEATURES(CLWB, PCONFIG, WBNOINVD)},
    {"sapphirerapids emeraldrapids", "icelake-server",
     FEATURES(AVX512BF16, CLDEMOTE, ENQCMD, MOVDIR64B, MOVDIRI, PTWRITE, SERIALIZE, SHSTK, TSXLDTRK,
              WAITPKG, AMX_INT8, AMX_BF16, UINTR, AVXVNNI, AVX512FP16)},
    {"graniterapids", "sapphirerapids", FEATURES(AMX_FP16, PREFETCHI)},
    {"graniterapids-d graniterapids_d", "graniterapids", FEATURES(AMX_COMPLEX)},
    {"diamondrapids", "graniterapids-d",
     FEATURES(AVX10_2, AVXIFMA, AVXVNNIINT8, AVXNECONVERT, CMPCCXADD, AVXVNNIINT16, SM3, SHA512,
              SM4, AMX_AVX512, AMX_TF32, AMX_FP8, MOVRS, AMX_MOVRS, NF, CCMP, PUSH2POP2, PPX, NDD,
              EGPR, ZU)},
    {"alderlake raptorlake meteorlake gracemont", "skylake",
     FEATURES(GFNI, VPCLMULQDQ, CLWB, MOVDIR64B, MOVDIRI, PCONFIG, PKU, PTWRITE, RDPID, SERIALIZE,
              SHA, SHSTK, VAES, WAITPKG, HRESET, WIDEKL, AVXVNNI)},
    {"arrowlake", "alderlake",
     FEATURES(ENQCMD, UINTR, AVXIFMA, AVXVNNIINT8, AVXNECONVERT, CMPCCXADD)},
    {"sierraforest grandridge", "arrowlake", FEATURES(CLDEMOTE)},
    {"pantherlake wildcatlake", "skylake",
     FEATURES(GFNI, VPCLMULQDQ, CLWB, ENQCMD, MOVDIR64B, MOVDIRI, PCONFIG, PKU, PTWRITE, RDPID,
              SERIALIZE, SHA, SHSTK, VAES, WAITPKG, UINTR, HRESET, AVXVNNI, AVXIFMA, AVXVNNIINT8,
              AVXNECONVERT, CMPCCXADD, AVXVNNIINT16, SM3, SHA512, SM4)},
    {"arrowlake-s arrowlake_s lunarlake", "pantherlake", FEATURES(WIDEKL)},
    {"clearwaterforest", "pantherlake", FEATURES(CLDEMOTE, PREFETCHI, USERMSR)},
    {"novalake", "pantherlake",
     FEATURES(PREFETCHI, AVX10_2, MOVRS, NF, CCMP, PUSH2POP2, PPX, NDD, EGPR, ZU)},
    {"k6-2 k6-3 athlon athlon-tbird geode winchip2 c3", "k6", FEATURES(PRFCHW)},
    {"athlon-xp athlon-mp athlon-4", "athlon", FEATURES(SSE, FXSR)},
    {"k8 athlon64 athlon-fx opteron", "athlon-xp", FEATURES(SSE2)},
    {"k8-sse3 athlon64-sse3 opteron-sse3", "k8", FEATURES(SSE3)},
    {"amdfam10 barcelona", "k8-sse3", FEATURES(POPCNT, SSE4A, CX16, SAHF, LZCNT)},
    {"btver1", "amdfam10", FEATURES(SSSE3)},
    {"btver2", "btver1", FEATURES(F16C, BMI, AES, PCLMUL, MOVBE, XSAVEOPT, CRC32)},
    {"bdver1", "btver1", FEATURES(XOP, AES, PCLMUL, LWP, XSAVE, CRC32)},
    {"bdver2", "bdver1", FEATURES(FMA, F16C, BMI, TBM)},
    {"bdver3", "bdver2", FEATURES(FSGSBASE, XSAVEOPT)},
    {"bdver4", "bdver3", FEATURES(AVX2, BMI2, MOVBE, MWAITX, RDRND)},
    {"znver1", "btver2",
     FEATURES(AVX2, FMA, BMI2, ADX, CLFLUSHOPT, CLZERO, FSGSBASE, MWAITX, RDRND, RDSEED, SHA,
              XSAVEC, XSAVES)},
    {"znver2", "znver1", FEATURES(CLWB, RDPID, WBNOINVD, RDPRU)},
    {"znver3", "znver2", FEATURES(VPCLMULQDQ, PKU, VAES, INVPCID)},
    {"znver4", "znver3",
     FEATURES(AVX512VL, AVX512DQ, AVX512CD, AVX512VBMI, AVX512IFMA, AVX512VPOPCNTDQ, AVX512VBMI2,
              GFNI, AVX512VNNI, AVX512BITALG, AVX512BF16, SHSTK)},
    {"znver5", "znver4", FEATURES(AVX512VP2INTERSECT, MOVDIR64B, MOVDIRI, AVXVNNI, PREFETCHI)},
};

const feature_table mc_x86_features = {features, COUNT_OF(features), cpus, COUNT_OF(cpus)};
const feature_table mc_x86_64_features = {features, COUNT_OF(features), cpus, COUNT_OF(cpus),
                                          FEATURES(SSE2)};
