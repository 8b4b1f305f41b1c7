// The predicates of comparisons, as rows X(the dialect's, LLVM-C's), for both export and import.
#ifndef MLIRC_TRANSLATE_PREDICATES_H
#define MLIRC_TRANSLATE_PREDICATES_H

// clang-format off
#define INTEGER_PREDICATES(X)                                                                      \
  X(MLIRC_LLVM_ICMP_EQ, LLVMIntEQ)                                                                 \
  X(MLIRC_LLVM_ICMP_NE, LLVMIntNE)                                                                 \
  X(MLIRC_LLVM_ICMP_SLT, LLVMIntSLT)                                                               \
  X(MLIRC_LLVM_ICMP_SLE, LLVMIntSLE)                                                               \
  X(MLIRC_LLVM_ICMP_SGT, LLVMIntSGT)                                                               \
  X(MLIRC_LLVM_ICMP_SGE, LLVMIntSGE)                                                               \
  X(MLIRC_LLVM_ICMP_ULT, LLVMIntULT)                                                               \
  X(MLIRC_LLVM_ICMP_ULE, LLVMIntULE)                                                               \
  X(MLIRC_LLVM_ICMP_UGT, LLVMIntUGT)                                                               \
  X(MLIRC_LLVM_ICMP_UGE, LLVMIntUGE)

#define FLOAT_PREDICATES(X)                                                                        \
  X(MLIRC_LLVM_FCMP_FALSE, LLVMRealPredicateFalse)                                                 \
  X(MLIRC_LLVM_FCMP_OEQ, LLVMRealOEQ)                                                              \
  X(MLIRC_LLVM_FCMP_OGT, LLVMRealOGT)                                                              \
  X(MLIRC_LLVM_FCMP_OGE, LLVMRealOGE)                                                              \
  X(MLIRC_LLVM_FCMP_OLT, LLVMRealOLT)                                                              \
  X(MLIRC_LLVM_FCMP_OLE, LLVMRealOLE)                                                              \
  X(MLIRC_LLVM_FCMP_ONE, LLVMRealONE)                                                              \
  X(MLIRC_LLVM_FCMP_ORD, LLVMRealORD)                                                              \
  X(MLIRC_LLVM_FCMP_UEQ, LLVMRealUEQ)                                                              \
  X(MLIRC_LLVM_FCMP_UGT, LLVMRealUGT)                                                              \
  X(MLIRC_LLVM_FCMP_UGE, LLVMRealUGE)                                                              \
  X(MLIRC_LLVM_FCMP_ULT, LLVMRealULT)                                                              \
  X(MLIRC_LLVM_FCMP_ULE, LLVMRealULE)                                                              \
  X(MLIRC_LLVM_FCMP_UNE, LLVMRealUNE)                                                              \
  X(MLIRC_LLVM_FCMP_UNO, LLVMRealUNO)                                                              \
  X(MLIRC_LLVM_FCMP_TRUE, LLVMRealPredicateTrue)
// clang-format on

#endif
