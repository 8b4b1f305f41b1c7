// The LLVM dialect's enumerations, with the numbers that MLIR 22 gives them.
//
// Each is stated once, as a list of X(constant, keyword, value), which gives both the C enumeration
// and the syntax. mlirc_op_number reads one from an op, and mlirc_draft_set_number sets one.
#ifndef MLIRC_LLVM_ENUMS_H
#define MLIRC_LLVM_ENUMS_H

#define MLIRC_LLVM_ENUMERATOR(constant, keyword, value) MLIRC_LLVM_##constant = (value),

#define MLIRC_LLVM_LINKAGES(X)                                                                     \
  X(LINKAGE_EXTERNAL, "external", 0)                                                               \
  X(LINKAGE_AVAILABLE_EXTERNALLY, "available_externally", 1)                                       \
  X(LINKAGE_LINKONCE, "linkonce", 2)                                                               \
  X(LINKAGE_LINKONCE_ODR, "linkonce_odr", 3)                                                       \
  X(LINKAGE_WEAK, "weak", 4)                                                                       \
  X(LINKAGE_WEAK_ODR, "weak_odr", 5)                                                               \
  X(LINKAGE_APPENDING, "appending", 6)                                                             \
  X(LINKAGE_INTERNAL, "internal", 7)                                                               \
  X(LINKAGE_PRIVATE, "private", 8)                                                                 \
  X(LINKAGE_EXTERN_WEAK, "extern_weak", 9)                                                         \
  X(LINKAGE_COMMON, "common", 10)
typedef enum mlirc_llvm_linkage { MLIRC_LLVM_LINKAGES(MLIRC_LLVM_ENUMERATOR) } mlirc_llvm_linkage;

#define MLIRC_LLVM_VISIBILITIES(X)                                                                 \
  X(VISIBILITY_DEFAULT, "", 0)                                                                     \
  X(VISIBILITY_HIDDEN, "hidden", 1)                                                                \
  X(VISIBILITY_PROTECTED, "protected", 2)
typedef enum mlirc_llvm_visibility {
  MLIRC_LLVM_VISIBILITIES(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_visibility;

#define MLIRC_LLVM_UNNAMED_ADDRS(X)                                                                \
  X(UNNAMED_ADDR_NONE, "", 0)                                                                      \
  X(UNNAMED_ADDR_LOCAL, "local_unnamed_addr", 1)                                                   \
  X(UNNAMED_ADDR_GLOBAL, "unnamed_addr", 2)
typedef enum mlirc_llvm_unnamed_addr {
  MLIRC_LLVM_UNNAMED_ADDRS(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_unnamed_addr;

#define MLIRC_LLVM_COMDAT_KINDS(X)                                                                 \
  X(COMDAT_ANY, "any", 0)                                                                          \
  X(COMDAT_EXACT_MATCH, "exactmatch", 1)                                                           \
  X(COMDAT_LARGEST, "largest", 2)                                                                  \
  X(COMDAT_NO_DEDUPLICATE, "nodeduplicate", 3)                                                     \
  X(COMDAT_SAME_SIZE, "samesize", 4)
typedef enum mlirc_llvm_comdat_kind {
  MLIRC_LLVM_COMDAT_KINDS(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_comdat_kind;

// The values are also LLVM's.
#define MLIRC_LLVM_CALLING_CONVENTIONS(X)                                                          \
  X(CC_C, "ccc", 0)                                                                                \
  X(CC_FAST, "fastcc", 8)                                                                          \
  X(CC_COLD, "coldcc", 9)                                                                          \
  X(CC_GHC, "cc_10", 10)                                                                           \
  X(CC_HIPE, "cc_11", 11)                                                                          \
  X(CC_ANYREG, "anyregcc", 13)                                                                     \
  X(CC_PRESERVEMOST, "preserve_mostcc", 14)                                                        \
  X(CC_PRESERVEALL, "preserve_allcc", 15)                                                          \
  X(CC_SWIFT, "swiftcc", 16)                                                                       \
  X(CC_CXX_FAST_TLS, "cxx_fast_tlscc", 17)                                                         \
  X(CC_TAIL, "tailcc", 18)                                                                         \
  X(CC_CFGUARD_CHECK, "cfguard_checkcc", 19)                                                       \
  X(CC_SWIFTTAIL, "swifttailcc", 20)                                                               \
  X(CC_X86_STDCALL, "x86_stdcallcc", 64)                                                           \
  X(CC_X86_FASTCALL, "x86_fastcallcc", 65)                                                         \
  X(CC_ARM_APCS, "arm_apcscc", 66)                                                                 \
  X(CC_ARM_AAPCS, "arm_aapcscc", 67)                                                               \
  X(CC_ARM_AAPCS_VFP, "arm_aapcs_vfpcc", 68)                                                       \
  X(CC_MSP430_INTR, "msp430_intrcc", 69)                                                           \
  X(CC_X86_THISCALL, "x86_thiscallcc", 70)                                                         \
  X(CC_PTX_KERNEL, "ptx_kernelcc", 71)                                                             \
  X(CC_PTX_DEVICE, "ptx_devicecc", 72)                                                             \
  X(CC_SPIR_FUNC, "spir_funccc", 75)                                                               \
  X(CC_SPIR_KERNEL, "spir_kernelcc", 76)                                                           \
  X(CC_INTEL_OCL_BI, "intel_ocl_bicc", 77)                                                         \
  X(CC_X86_64_SYSV, "x86_64_sysvcc", 78)                                                           \
  X(CC_WIN64, "win64cc", 79)                                                                       \
  X(CC_X86_VECTORCALL, "x86_vectorcallcc", 80)                                                     \
  X(CC_HHVM, "hhvmcc", 81)                                                                         \
  X(CC_HHVM_C, "hhvm_ccc", 82)                                                                     \
  X(CC_X86_INTR, "x86_intrcc", 83)                                                                 \
  X(CC_AVR_INTR, "avr_intrcc", 84)                                                                 \
  X(CC_AVR_BUILTIN, "avr_builtincc", 86)                                                           \
  X(CC_AMDGPU_VS, "amdgpu_vscc", 87)                                                               \
  X(CC_AMDGPU_GS, "amdgpu_gscc", 88)                                                               \
  X(CC_AMDGPU_CS, "amdgpu_cscc", 90)                                                               \
  X(CC_AMDGPU_KERNEL, "amdgpu_kernelcc", 91)                                                       \
  X(CC_X86_REGCALL, "x86_regcallcc", 92)                                                           \
  X(CC_AMDGPU_HS, "amdgpu_hscc", 93)                                                               \
  X(CC_MSP430_BUILTIN, "msp430_builtincc", 94)                                                     \
  X(CC_AMDGPU_LS, "amdgpu_lscc", 95)                                                               \
  X(CC_AMDGPU_ES, "amdgpu_escc", 96)                                                               \
  X(CC_AARCH64_VECTORCALL, "aarch64_vectorcallcc", 97)                                             \
  X(CC_AARCH64_SVE_VECTORCALL, "aarch64_sve_vectorcallcc", 98)                                     \
  X(CC_WASM_EMSCRIPTENINVOKE, "wasm_emscripten_invokecc", 99)                                      \
  X(CC_AMDGPU_GFX, "amdgpu_gfxcc", 100)                                                            \
  X(CC_M68K_INTR, "m68k_intrcc", 101)                                                              \
  MLIRC_LLVM_LATER_CALLING_CONVENTIONS(X)

// Those that MLIR 22 lacks. One that has no keyword is a number, in the attribute `llvm.cconv`.
#define MLIRC_LLVM_LATER_CALLING_CONVENTIONS(X)                                                    \
  X(CC_PRESERVE_NONE, "preserve_nonecc", 21)                                                       \
  X(CC_AVR_SIGNAL, "avr_signalcc", 85)                                                             \
  X(CC_AMDGPU_PS, "amdgpu_pscc", 89)                                                               \
  X(CC_AARCH64_SME_FROM_X0, "aarch64_sme_preservemost_from_x0", 102)                               \
  X(CC_AARCH64_SME_FROM_X2, "aarch64_sme_preservemost_from_x2", 103)                               \
  X(CC_AMDGPU_CS_CHAIN, "amdgpu_cs_chaincc", 104)                                                  \
  X(CC_AMDGPU_CS_CHAIN_PRESERVE, "amdgpu_cs_chain_preservecc", 105)                                \
  X(CC_M68K_RTD, "m68k_rtdcc", 106)                                                                \
  X(CC_GRAAL, "graalcc", 107)                                                                      \
  X(CC_ARM64EC_THUNK_X64, "arm64ec_thunk_x64cc", 108)                                              \
  X(CC_ARM64EC_THUNK_NATIVE, "arm64ec_thunk_nativecc", 109)                                        \
  X(CC_RISCV_VECTORCALL, "riscv_vector_cc", 110)                                                   \
  X(CC_AARCH64_SME_FROM_X1, "aarch64_sme_preservemost_from_x1", 111)
typedef enum mlirc_llvm_calling_convention {
  MLIRC_LLVM_CALLING_CONVENTIONS(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_calling_convention;

#define MLIRC_LLVM_TAIL_CALL_KINDS(X)                                                              \
  X(TAIL_CALL_NONE, "none", 0)                                                                     \
  X(TAIL_CALL_TAIL, "tail", 1)                                                                     \
  X(TAIL_CALL_MUST_TAIL, "musttail", 2)                                                            \
  X(TAIL_CALL_NO_TAIL, "notail", 3)
typedef enum mlirc_llvm_tail_call_kind {
  MLIRC_LLVM_TAIL_CALL_KINDS(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_tail_call_kind;

#define MLIRC_LLVM_ICMP_PREDICATES(X)                                                              \
  X(ICMP_EQ, "eq", 0)                                                                              \
  X(ICMP_NE, "ne", 1)                                                                              \
  X(ICMP_SLT, "slt", 2)                                                                            \
  X(ICMP_SLE, "sle", 3)                                                                            \
  X(ICMP_SGT, "sgt", 4)                                                                            \
  X(ICMP_SGE, "sge", 5)                                                                            \
  X(ICMP_ULT, "ult", 6)                                                                            \
  X(ICMP_ULE, "ule", 7)                                                                            \
  X(ICMP_UGT, "ugt", 8)                                                                            \
  X(ICMP_UGE, "uge", 9)
typedef enum mlirc_llvm_icmp_predicate {
  MLIRC_LLVM_ICMP_PREDICATES(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_icmp_predicate;

#define MLIRC_LLVM_FCMP_PREDICATES(X)                                                              \
  X(FCMP_FALSE, "_false", 0)                                                                       \
  X(FCMP_OEQ, "oeq", 1)                                                                            \
  X(FCMP_OGT, "ogt", 2)                                                                            \
  X(FCMP_OGE, "oge", 3)                                                                            \
  X(FCMP_OLT, "olt", 4)                                                                            \
  X(FCMP_OLE, "ole", 5)                                                                            \
  X(FCMP_ONE, "one", 6)                                                                            \
  X(FCMP_ORD, "ord", 7)                                                                            \
  X(FCMP_UEQ, "ueq", 8)                                                                            \
  X(FCMP_UGT, "ugt", 9)                                                                            \
  X(FCMP_UGE, "uge", 10)                                                                           \
  X(FCMP_ULT, "ult", 11)                                                                           \
  X(FCMP_ULE, "ule", 12)                                                                           \
  X(FCMP_UNE, "une", 13)                                                                           \
  X(FCMP_UNO, "uno", 14)                                                                           \
  X(FCMP_TRUE, "_true", 15)
typedef enum mlirc_llvm_fcmp_predicate {
  MLIRC_LLVM_FCMP_PREDICATES(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_fcmp_predicate;

#define MLIRC_LLVM_ORDERINGS(X)                                                                    \
  X(ORDERING_NOT_ATOMIC, "not_atomic", 0)                                                          \
  X(ORDERING_UNORDERED, "unordered", 1)                                                            \
  X(ORDERING_MONOTONIC, "monotonic", 2)                                                            \
  X(ORDERING_ACQUIRE, "acquire", 4)                                                                \
  X(ORDERING_RELEASE, "release", 5)                                                                \
  X(ORDERING_ACQ_REL, "acq_rel", 6)                                                                \
  X(ORDERING_SEQ_CST, "seq_cst", 7)
typedef enum mlirc_llvm_ordering {
  MLIRC_LLVM_ORDERINGS(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_ordering;

#define MLIRC_LLVM_ATOMIC_OPS(X)                                                                   \
  X(ATOMIC_XCHG, "xchg", 0)                                                                        \
  X(ATOMIC_ADD, "add", 1)                                                                          \
  X(ATOMIC_SUB, "sub", 2)                                                                          \
  X(ATOMIC_AND, "_and", 3)                                                                         \
  X(ATOMIC_NAND, "nand", 4)                                                                        \
  X(ATOMIC_OR, "_or", 5)                                                                           \
  X(ATOMIC_XOR, "_xor", 6)                                                                         \
  X(ATOMIC_MAX, "max", 7)                                                                          \
  X(ATOMIC_MIN, "min", 8)                                                                          \
  X(ATOMIC_UMAX, "umax", 9)                                                                        \
  X(ATOMIC_UMIN, "umin", 10)                                                                       \
  X(ATOMIC_FADD, "fadd", 11)                                                                       \
  X(ATOMIC_FSUB, "fsub", 12)                                                                       \
  X(ATOMIC_FMAX, "fmax", 13)                                                                       \
  X(ATOMIC_FMIN, "fmin", 14)                                                                       \
  X(ATOMIC_UINC_WRAP, "uinc_wrap", 15)                                                             \
  X(ATOMIC_UDEC_WRAP, "udec_wrap", 16)                                                             \
  X(ATOMIC_USUB_COND, "usub_cond", 17)                                                             \
  X(ATOMIC_USUB_SAT, "usub_sat", 18)                                                               \
  X(ATOMIC_FMAXIMUM, "fmaximum", 19)                                                               \
  X(ATOMIC_FMINIMUM, "fminimum", 20)
typedef enum mlirc_llvm_atomic_op {
  MLIRC_LLVM_ATOMIC_OPS(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_atomic_op;

#define MLIRC_LLVM_FASTMATH_FLAGS(X)                                                               \
  X(FASTMATH_NONE, "none", 0)                                                                      \
  X(FASTMATH_FAST, "fast", 127)                                                                    \
  X(FASTMATH_NNAN, "nnan", 1)                                                                      \
  X(FASTMATH_NINF, "ninf", 2)                                                                      \
  X(FASTMATH_NSZ, "nsz", 4)                                                                        \
  X(FASTMATH_ARCP, "arcp", 8)                                                                      \
  X(FASTMATH_CONTRACT, "contract", 16)                                                             \
  X(FASTMATH_AFN, "afn", 32)                                                                       \
  X(FASTMATH_REASSOC, "reassoc", 64)
typedef enum mlirc_llvm_fastmath_flag {
  MLIRC_LLVM_FASTMATH_FLAGS(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_fastmath_flag;

#define MLIRC_LLVM_OVERFLOW_FLAGS(X)                                                               \
  X(OVERFLOW_NONE, "none", 0)                                                                      \
  X(OVERFLOW_NSW, "nsw", 1)                                                                        \
  X(OVERFLOW_NUW, "nuw", 2)
typedef enum mlirc_llvm_overflow_flag {
  MLIRC_LLVM_OVERFLOW_FLAGS(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_overflow_flag;

#define MLIRC_LLVM_GEP_FLAGS(X)                                                                    \
  X(GEP_NONE, "none", 0)                                                                           \
  X(GEP_INBOUNDS, "inbounds", 3)                                                                   \
  X(GEP_INBOUNDS_BIT, "inbounds_flag", 1)                                                          \
  X(GEP_NUSW, "nusw", 2)                                                                           \
  X(GEP_NUW, "nuw", 4)
typedef enum mlirc_llvm_gep_flag {
  MLIRC_LLVM_GEP_FLAGS(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_gep_flag;

#define MLIRC_LLVM_MEMORY_ACCESSES(X)                                                              \
  X(MEMORY_NONE, "none", 0)                                                                        \
  X(MEMORY_READ, "read", 1)                                                                        \
  X(MEMORY_WRITE, "write", 2)                                                                      \
  X(MEMORY_READ_WRITE, "readwrite", 3)
typedef enum mlirc_llvm_memory_access {
  MLIRC_LLVM_MEMORY_ACCESSES(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_memory_access;

#define MLIRC_LLVM_FRAME_POINTER_KINDS(X)                                                          \
  X(FRAME_POINTER_NONE, "none", 0)                                                                 \
  X(FRAME_POINTER_NON_LEAF, "non-leaf", 1)                                                         \
  X(FRAME_POINTER_ALL, "all", 2)                                                                   \
  X(FRAME_POINTER_RESERVED, "reserved", 3)                                                         \
  X(FRAME_POINTER_NON_LEAF_NO_RESERVE, "non-leaf-no-reserve", 4)
typedef enum mlirc_llvm_frame_pointer_kind {
  MLIRC_LLVM_FRAME_POINTER_KINDS(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_frame_pointer_kind;

#define MLIRC_LLVM_UNWIND_TABLE_KINDS(X)                                                           \
  X(UNWIND_TABLE_NONE, "none", 0)                                                                  \
  X(UNWIND_TABLE_SYNC, "sync", 1)                                                                  \
  X(UNWIND_TABLE_ASYNC, "async", 2)
typedef enum mlirc_llvm_unwind_table_kind {
  MLIRC_LLVM_UNWIND_TABLE_KINDS(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_unwind_table_kind;

#define MLIRC_LLVM_ASM_DIALECTS(X)                                                                 \
  X(ASM_ATT, "att", 0)                                                                             \
  X(ASM_INTEL, "intel", 1)
typedef enum mlirc_llvm_asm_dialect {
  MLIRC_LLVM_ASM_DIALECTS(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_asm_dialect;

#define MLIRC_LLVM_ROUNDING_MODES(X)                                                               \
  X(ROUND_TOWARD_ZERO, "towardzero", 0)                                                            \
  X(ROUND_TO_NEAREST, "tonearest", 1)                                                              \
  X(ROUND_UPWARD, "upward", 2)                                                                     \
  X(ROUND_DOWNWARD, "downward", 3)                                                                 \
  X(ROUND_TO_NEAREST_AWAY, "tonearestaway", 4)                                                     \
  X(ROUND_DYNAMIC, "dynamic", 7)
typedef enum mlirc_llvm_rounding_mode {
  MLIRC_LLVM_ROUNDING_MODES(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_rounding_mode;

#define MLIRC_LLVM_FP_EXCEPTION_BEHAVIORS(X)                                                       \
  X(FP_EXCEPTIONS_IGNORE, "ignore", 0)                                                             \
  X(FP_EXCEPTIONS_MAY_TRAP, "maytrap", 1)                                                          \
  X(FP_EXCEPTIONS_STRICT, "strict", 2)
typedef enum mlirc_llvm_fp_exception_behavior {
  MLIRC_LLVM_FP_EXCEPTION_BEHAVIORS(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_fp_exception_behavior;

#define MLIRC_LLVM_MODULE_FLAG_BEHAVIORS(X)                                                        \
  X(MODULE_FLAG_ERROR, "error", 1)                                                                 \
  X(MODULE_FLAG_WARNING, "warning", 2)                                                             \
  X(MODULE_FLAG_REQUIRE, "require", 3)                                                             \
  X(MODULE_FLAG_OVERRIDE, "override", 4)                                                           \
  X(MODULE_FLAG_APPEND, "append", 5)                                                               \
  X(MODULE_FLAG_APPEND_UNIQUE, "append_unique", 6)                                                 \
  X(MODULE_FLAG_MAX, "max", 7)                                                                     \
  X(MODULE_FLAG_MIN, "min", 8)
typedef enum mlirc_llvm_module_flag_behavior {
  MLIRC_LLVM_MODULE_FLAG_BEHAVIORS(MLIRC_LLVM_ENUMERATOR)
} mlirc_llvm_module_flag_behavior;

#endif
