// The table of the LLVM dialect's intrinsic ops, which <mlirc/llvm_ops.h> turns into kinds.
#ifndef MLIRC_LLVM_INTRINSICS_H
#define MLIRC_LLVM_INTRINSICS_H

// Each row is X(kind, name, shape, summary), for the op `llvm.intr.name` of kind
// MLIRC_LLVM_INTR_kind. The shapes are the library's own business. New rows go at the end.
#define MLIRC_LLVM_INTRINSICS(X)                                                                   \
  X(ABS, "abs", ABS, "The magnitude of an integer")                                                \
  X(ACOS, "acos", FLOAT_UNARY, "The arc cosine")                                                   \
  X(ANNOTATION, "annotation", ANNOTATION, "Tags an integer with a string and a source line")       \
  X(ASIN, "asin", FLOAT_UNARY, "The arc sine")                                                     \
  X(ASSUME, "assume", ASSUME, "Promises the optimizer that a condition, and each bundle, holds")   \
  X(ATAN, "atan", FLOAT_UNARY, "The arc tangent")                                                  \
  X(ATAN2, "atan2", FLOAT_BINARY, "The arc tangent of a / b, in the quadrant of (b, a)")           \
  X(BITREVERSE, "bitreverse", INTEGER_UNARY, "Reverses the order of the bits")                     \
  X(BSWAP, "bswap", INTEGER_UNARY, "Reverses the order of the bytes")                              \
  X(CEIL, "ceil", FLOAT_UNARY, "Rounds up to a whole number")                                      \
  X(COPYSIGN, "copysign", FLOAT_BINARY, "The magnitude of a with the sign of b")                   \
  X(CORO_ALIGN, "coro.align", CORO_QUERY, "The alignment of the coroutine's frame")                \
  X(CORO_BEGIN, "coro.begin", CORO_BEGIN, "Sets up a coroutine's frame in given memory")           \
  X(CORO_END, "coro.end", CORO_END, "Marks where a coroutine is done with its frame")              \
  X(CORO_FREE, "coro.free", CORO_FREE, "The frame's memory, or null if it needs no freeing")       \
  X(CORO_ID, "coro.id", CORO_ID, "A token that identifies the coroutine")                          \
  X(CORO_PROMISE, "coro.promise", CORO_PROMISE, "Goes from a handle to its promise, or back")      \
  X(CORO_RESUME, "coro.resume", CORO_RESUME, "Continues a suspended coroutine")                    \
  X(CORO_SAVE, "coro.save", CORO_SAVE, "Marks the point from which it may be resumed")             \
  X(CORO_SIZE, "coro.size", CORO_QUERY, "The size of the coroutine's frame")                       \
  X(CORO_SUSPEND, "coro.suspend", CORO_SUSPEND, "Suspends the coroutine, and says how it woke")    \
  X(COS, "cos", FLOAT_UNARY, "The cosine")                                                         \
  X(COSH, "cosh", FLOAT_UNARY, "The hyperbolic cosine")                                            \
  X(CTLZ, "ctlz", COUNT_ZEROS, "Counts the leading zero bits")                                     \
  X(CTPOP, "ctpop", INTEGER_UNARY, "Counts the bits that are set")                                 \
  X(CTTZ, "cttz", COUNT_ZEROS, "Counts the trailing zero bits")                                    \
  X(DBG_ASSIGN, "dbg.assign", DBG_ASSIGN, "Ties the value of a variable to a store")               \
  X(DBG_DECLARE, "dbg.declare", DBG_DECLARE, "Tells a debugger the address of a variable")         \
  X(DBG_DECLARE_VALUE, "dbg.declare_value", DBG_DECLARE_VALUE, "The one value of a variable")      \
  X(DBG_LABEL, "dbg.label", DBG_LABEL, "Tells a debugger where a label stands")                    \
  X(DBG_VALUE, "dbg.value", DBG_VALUE, "Tells a debugger the value of a variable")                 \
  X(DBG_VALUE_LIST, "dbg.value_list", DBG_VALUE_LIST, "Computes a variable from several values")   \
  X(DEBUGTRAP, "debugtrap", TRAP, "Stops in a debugger")                                           \
  X(EH_TYPEID_FOR, "eh.typeid.for", TYPE_ID, "A landingpad's selector for a type")                 \
  X(EXP, "exp", FLOAT_UNARY, "Raises e to a power")                                                \
  X(EXP10, "exp10", FLOAT_UNARY, "Raises 10 to a power")                                           \
  X(EXP2, "exp2", FLOAT_UNARY, "Raises 2 to a power")                                              \
  X(EXPECT, "expect", EXPECT, "Passes a value on, with a hint of what it usually is")              \
  X(EXPECT_WITH_PROBABILITY, "expect.with.probability", EXPECT_ODDS, "A hint with stated odds")    \
  X(EXPERIMENTAL_CONSTRAINED_FPEXT, "experimental.constrained.fpext", STRICT_EXACT,                \
    "A strict fpext")                                                                              \
  X(EXPERIMENTAL_CONSTRAINED_FPTRUNC, "experimental.constrained.fptrunc", STRICT,                  \
    "A strict fptrunc")                                                                            \
  X(EXPERIMENTAL_CONSTRAINED_SITOFP, "experimental.constrained.sitofp", STRICT, "A strict sitofp") \
  X(EXPERIMENTAL_CONSTRAINED_UITOFP, "experimental.constrained.uitofp", STRICT, "A strict uitofp") \
  X(EXPERIMENTAL_NOALIAS_SCOPE_DECL, "experimental.noalias.scope.decl", SCOPE,                     \
    "Opens an alias scope")                                                                        \
  X(EXPERIMENTAL_VP_STRIDED_LOAD, "experimental.vp.strided.load", VP_STRIDED_LOAD,                 \
    "Loads spaced lanes")                                                                          \
  X(EXPERIMENTAL_VP_STRIDED_STORE, "experimental.vp.strided.store", VP_STRIDED_STORE,              \
    "Stores spaced lanes")                                                                         \
  X(FABS, "fabs", FLOAT_UNARY, "The magnitude of a float")                                         \
  X(FLOOR, "floor", FLOAT_UNARY, "Rounds down to a whole number")                                  \
  X(FMA, "fma", FLOAT_TERNARY, "a * b + c, rounded once")                                          \
  X(FMULADD, "fmuladd", FLOAT_TERNARY, "a * b + c, fused if that is faster")                       \
  X(FREXP, "frexp", FREXP, "Splits a float into its fraction and exponent")                        \
  X(FSHL, "fshl", INTEGER_TERNARY, "The high half of a and b joined and shifted left by c")        \
  X(FSHR, "fshr", INTEGER_TERNARY, "The low half of a and b joined and shifted right by c")        \
  X(GET_ACTIVE_LANE_MASK, "get.active.lane.mask", LANE_MASK, "The lanes i where base + i < n")     \
  X(INVARIANT_END, "invariant.end", INVARIANT_END, "Lets memory change again")                     \
  X(INVARIANT_START, "invariant.start", INVARIANT_START, "Promises that memory won't change")      \
  X(IS_CONSTANT, "is.constant", IS_CONSTANT, "Whether the value is known at compile time")         \
  X(IS_FPCLASS, "is.fpclass", IS_FPCLASS, "Whether a float is in one of a set of classes")         \
  X(LAUNDER_INVARIANT_GROUP, "launder.invariant.group", LAUNDER, "The address in a new group")     \
  X(LDEXP, "ldexp", FLOAT_BY_INTEGER, "Multiplies by a power of two")                              \
  X(LIFETIME_END, "lifetime.end", LIFETIME, "Marks a stack slot as dead")                          \
  X(LIFETIME_START, "lifetime.start", LIFETIME, "Marks a stack slot as live")                      \
  X(LLRINT, "llrint", TO_INTEGER, "Rounds to a long long, in the current rounding mode")           \
  X(LLROUND, "llround", SCALAR_TO_INTEGER, "Rounds to a long long, with ties away from zero")      \
  X(LOG, "log", FLOAT_UNARY, "The natural logarithm")                                              \
  X(LOG10, "log10", FLOAT_UNARY, "The logarithm to base 10")                                       \
  X(LOG2, "log2", FLOAT_UNARY, "The logarithm to base 2")                                          \
  X(LRINT, "lrint", TO_INTEGER, "Rounds to a long, in the current rounding mode")                  \
  X(LROUND, "lround", TO_INTEGER, "Rounds to a long, with ties away from zero")                    \
  X(MASKED_COMPRESSSTORE, "masked.compressstore", COMPRESS_STORE, "Stores chosen lanes, packed")   \
  X(MASKED_EXPANDLOAD, "masked.expandload", EXPAND_LOAD, "Loads packed values into chosen lanes")  \
  X(MASKED_GATHER, "masked.gather", GATHER, "Loads each chosen lane from its own address")         \
  X(MASKED_LOAD, "masked.load", MASKED_LOAD, "Loads the chosen lanes of a vector")                 \
  X(MASKED_SCATTER, "masked.scatter", SCATTER, "Stores each chosen lane to its own address")       \
  X(MASKED_STORE, "masked.store", MASKED_STORE, "Stores the chosen lanes of a vector")             \
  X(MATRIX_COLUMN_MAJOR_LOAD, "matrix.column.major.load", MATRIX_LOAD,                             \
    "Loads a matrix by columns")                                                                   \
  X(MATRIX_COLUMN_MAJOR_STORE, "matrix.column.major.store", MATRIX_STORE, "Stores one by columns") \
  X(MATRIX_MULTIPLY, "matrix.multiply", MATRIX_MULTIPLY, "The product of two matrices")            \
  X(MATRIX_TRANSPOSE, "matrix.transpose", MATRIX_TRANSPOSE, "Swaps rows and columns")              \
  X(MAXIMUM, "maximum", FLOAT_BINARY, "The greater float, or NaN if either is one")                \
  X(MAXNUM, "maxnum", FLOAT_BINARY, "The greater float, passing over a NaN")                       \
  X(MEMCPY, "memcpy", COPY, "Copies bytes between regions that don't overlap")                     \
  X(MEMCPY_INLINE, "memcpy.inline", COPY_INLINE, "Copies bytes without calling a library")         \
  X(MEMMOVE, "memmove", COPY, "Copies bytes between regions that may overlap")                     \
  X(MEMSET, "memset", FILL, "Fills memory with a byte")                                            \
  X(MEMSET_INLINE, "memset.inline", FILL_INLINE, "Fills memory without calling a library")         \
  X(MINIMUM, "minimum", FLOAT_BINARY, "The lesser float, or NaN if either is one")                 \
  X(MINNUM, "minnum", FLOAT_BINARY, "The lesser float, passing over a NaN")                        \
  X(NEARBYINT, "nearbyint", FLOAT_UNARY, "Rounds in the current mode, and never signals")          \
  X(POW, "pow", FLOAT_BINARY, "Raises a to the power b")                                           \
  X(POWI, "powi", FLOAT_BY_INTEGER, "Raises a float to an integer power")                          \
  X(PREFETCH, "prefetch", PREFETCH, "Hints that an address will soon be used")                     \
  X(PTR_ANNOTATION, "ptr.annotation", PTR_ANNOTATION, "Tags a pointer with a string")              \
  X(PTRMASK, "ptrmask", PTRMASK, "Clears bits of an address")                                      \
  X(RINT, "rint", FLOAT_UNARY, "Rounds in the current mode, and may signal")                       \
  X(ROUND, "round", FLOAT_UNARY, "Rounds to a whole number, with ties away from zero")             \
  X(ROUNDEVEN, "roundeven", FLOAT_UNARY, "Rounds to a whole number, with ties to even")            \
  X(SADD_SAT, "sadd.sat", INTEGER_BINARY, "Signed addition that saturates")                        \
  X(SADD_WITH_OVERFLOW, "sadd.with.overflow", CHECKED, "A signed sum, and whether it overflowed")  \
  X(SCMP, "scmp", THREE_WAY, "Compares signed integers, giving -1, 0 or 1")                        \
  X(SIN, "sin", FLOAT_UNARY, "The sine")                                                           \
  X(SINCOS, "sincos", SINCOS, "The sine and the cosine")                                           \
  X(SINH, "sinh", FLOAT_UNARY, "The hyperbolic sine")                                              \
  X(SMAX, "smax", INTEGER_BINARY, "The greater of two signed integers")                            \
  X(SMIN, "smin", INTEGER_BINARY, "The lesser of two signed integers")                             \
  X(SMUL_WITH_OVERFLOW, "smul.with.overflow", CHECKED, "A signed product, and if it overflowed")   \
  X(SQRT, "sqrt", FLOAT_UNARY, "The square root")                                                  \
  X(SSA_COPY, "ssa.copy", SSA_COPY, "Gives a value a second name")                                 \
  X(SSHL_SAT, "sshl.sat", INTEGER_BINARY, "A signed left shift that saturates")                    \
  X(SSUB_SAT, "ssub.sat", INTEGER_BINARY, "Signed subtraction that saturates")                     \
  X(SSUB_WITH_OVERFLOW, "ssub.with.overflow", CHECKED,                                             \
    "A signed difference, and if it overflowed")                                                   \
  X(STACKRESTORE, "stackrestore", STACK_RESTORE, "Frees the allocas made since a stacksave")       \
  X(STACKSAVE, "stacksave", STACK_SAVE, "The present state of the stack")                          \
  X(STEPVECTOR, "stepvector", STEP_VECTOR, "The vector 0, 1, 2 and so on")                         \
  X(STRIP_INVARIANT_GROUP, "strip.invariant.group", STRIP, "The address in no group")              \
  X(TAN, "tan", FLOAT_UNARY, "The tangent")                                                        \
  X(TANH, "tanh", FLOAT_UNARY, "The hyperbolic tangent")                                           \
  X(THREADLOCAL_ADDRESS, "threadlocal.address", THREAD_LOCAL, "This thread's copy of a global")    \
  X(TRAP, "trap", TRAP, "Aborts the program")                                                      \
  X(TRUNC, "trunc", FLOAT_UNARY, "Rounds toward zero to a whole number")                           \
  X(UADD_SAT, "uadd.sat", INTEGER_BINARY, "Unsigned addition that saturates")                      \
  X(UADD_WITH_OVERFLOW, "uadd.with.overflow", CHECKED, "An unsigned sum, and its carry")           \
  X(UBSANTRAP, "ubsantrap", UBSAN_TRAP, "Aborts the program, recording which check failed")        \
  X(UCMP, "ucmp", THREE_WAY, "Compares unsigned integers, giving -1, 0 or 1")                      \
  X(UMAX, "umax", INTEGER_BINARY, "The greater of two unsigned integers")                          \
  X(UMIN, "umin", INTEGER_BINARY, "The lesser of two unsigned integers")                           \
  X(UMUL_WITH_OVERFLOW, "umul.with.overflow", CHECKED,                                             \
    "An unsigned product, and if it overflowed")                                                   \
  X(USHL_SAT, "ushl.sat", INTEGER_BINARY, "An unsigned left shift that saturates")                 \
  X(USUB_SAT, "usub.sat", INTEGER_BINARY, "Unsigned subtraction that saturates")                   \
  X(USUB_WITH_OVERFLOW, "usub.with.overflow", CHECKED, "An unsigned difference, and its borrow")   \
  X(VACOPY, "vacopy", VA_COPY, "Copies a list of variadic arguments")                              \
  X(VAEND, "vaend", VA_END, "Finishes with a list of variadic arguments")                          \
  X(VAR_ANNOTATION, "var.annotation", VAR_ANNOTATION, "Tags a local variable with a string")       \
  X(VASTART, "vastart", VA_START, "Sets up the list of the function's variadic arguments")         \
  X(VECTOR_DEINTERLEAVE2, "vector.deinterleave2", DEINTERLEAVE, "The even lanes and the odd ones") \
  X(VECTOR_EXTRACT, "vector.extract", VECTOR_EXTRACT, "A run of lanes from a vector")              \
  X(VECTOR_INSERT, "vector.insert", VECTOR_INSERT, "Replaces a run of lanes in a vector")          \
  X(VECTOR_INTERLEAVE2, "vector.interleave2", INTERLEAVE, "Alternates the lanes of two vectors")   \
  X(VECTOR_REDUCE_ADD, "vector.reduce.add", REDUCE, "The sum of the lanes")                        \
  X(VECTOR_REDUCE_AND, "vector.reduce.and", REDUCE, "The bitwise and of the lanes")                \
  X(VECTOR_REDUCE_FADD, "vector.reduce.fadd", REDUCE_FROM, "A start plus each lane, in order")     \
  X(VECTOR_REDUCE_FMAX, "vector.reduce.fmax", REDUCE_FLOAT, "The greatest lane that isn't NaN")    \
  X(VECTOR_REDUCE_FMAXIMUM, "vector.reduce.fmaximum", REDUCE_FLOAT, "The greatest lane, or NaN")   \
  X(VECTOR_REDUCE_FMIN, "vector.reduce.fmin", REDUCE_FLOAT, "The least lane that isn't NaN")       \
  X(VECTOR_REDUCE_FMINIMUM, "vector.reduce.fminimum", REDUCE_FLOAT, "The least lane, or NaN")      \
  X(VECTOR_REDUCE_FMUL, "vector.reduce.fmul", REDUCE_FROM, "A start times each lane, in order")    \
  X(VECTOR_REDUCE_MUL, "vector.reduce.mul", REDUCE, "The product of the lanes")                    \
  X(VECTOR_REDUCE_OR, "vector.reduce.or", REDUCE, "The bitwise or of the lanes")                   \
  X(VECTOR_REDUCE_SMAX, "vector.reduce.smax", REDUCE, "The greatest lane, as signed")              \
  X(VECTOR_REDUCE_SMIN, "vector.reduce.smin", REDUCE, "The least lane, as signed")                 \
  X(VECTOR_REDUCE_UMAX, "vector.reduce.umax", REDUCE, "The greatest lane, as unsigned")            \
  X(VECTOR_REDUCE_UMIN, "vector.reduce.umin", REDUCE, "The least lane, as unsigned")               \
  X(VECTOR_REDUCE_XOR, "vector.reduce.xor", REDUCE, "The exclusive or of the lanes")               \
  X(VP_ADD, "vp.add", VP_INTEGER, "`add` on the active lanes")                                     \
  X(VP_AND, "vp.and", VP_INTEGER, "`and` on the active lanes")                                     \
  X(VP_ASHR, "vp.ashr", VP_INTEGER, "`ashr` on the active lanes")                                  \
  X(VP_FADD, "vp.fadd", VP_FLOAT, "`fadd` on the active lanes")                                    \
  X(VP_FDIV, "vp.fdiv", VP_FLOAT, "`fdiv` on the active lanes")                                    \
  X(VP_FMA, "vp.fma", VP_TERNARY, "`fma` on the active lanes")                                     \
  X(VP_FMUL, "vp.fmul", VP_FLOAT, "`fmul` on the active lanes")                                    \
  X(VP_FMULADD, "vp.fmuladd", VP_TERNARY, "`fmuladd` on the active lanes")                         \
  X(VP_FNEG, "vp.fneg", VP_UNARY, "`fneg` on the active lanes")                                    \
  X(VP_FPEXT, "vp.fpext", VP_FROM_FLOAT, "`fpext` on the active lanes")                            \
  X(VP_FPTOSI, "vp.fptosi", VP_FROM_FLOAT, "`fptosi` on the active lanes")                         \
  X(VP_FPTOUI, "vp.fptoui", VP_FROM_FLOAT, "`fptoui` on the active lanes")                         \
  X(VP_FPTRUNC, "vp.fptrunc", VP_FROM_FLOAT, "`fptrunc` on the active lanes")                      \
  X(VP_FREM, "vp.frem", VP_FLOAT, "`frem` on the active lanes")                                    \
  X(VP_FSUB, "vp.fsub", VP_FLOAT, "`fsub` on the active lanes")                                    \
  X(VP_INTTOPTR, "vp.inttoptr", VP_FROM_INTEGER, "`inttoptr` on the active lanes")                 \
  X(VP_LOAD, "vp.load", VP_LOAD, "Loads the active lanes")                                         \
  X(VP_LSHR, "vp.lshr", VP_INTEGER, "`lshr` on the active lanes")                                  \
  X(VP_MERGE, "vp.merge", VP_SELECT, "A select that takes the false lanes past a length")          \
  X(VP_MUL, "vp.mul", VP_INTEGER, "`mul` on the active lanes")                                     \
  X(VP_OR, "vp.or", VP_INTEGER, "`or` on the active lanes")                                        \
  X(VP_PTRTOINT, "vp.ptrtoint", VP_FROM_POINTER, "`ptrtoint` on the active lanes")                 \
  X(VP_REDUCE_ADD, "vp.reduce.add", VP_REDUCE, "Folds the active lanes with `add`")                \
  X(VP_REDUCE_AND, "vp.reduce.and", VP_REDUCE, "Folds the active lanes with `and`")                \
  X(VP_REDUCE_FADD, "vp.reduce.fadd", VP_REDUCE_FLOAT, "Folds the active lanes with `fadd`")       \
  X(VP_REDUCE_FMAX, "vp.reduce.fmax", VP_REDUCE_FLOAT, "Folds the active lanes with `fmax`")       \
  X(VP_REDUCE_FMIN, "vp.reduce.fmin", VP_REDUCE_FLOAT, "Folds the active lanes with `fmin`")       \
  X(VP_REDUCE_FMUL, "vp.reduce.fmul", VP_REDUCE_FLOAT, "Folds the active lanes with `fmul`")       \
  X(VP_REDUCE_MUL, "vp.reduce.mul", VP_REDUCE, "Folds the active lanes with `mul`")                \
  X(VP_REDUCE_OR, "vp.reduce.or", VP_REDUCE, "Folds the active lanes with `or`")                   \
  X(VP_REDUCE_SMAX, "vp.reduce.smax", VP_REDUCE, "Folds the active lanes with `smax`")             \
  X(VP_REDUCE_SMIN, "vp.reduce.smin", VP_REDUCE, "Folds the active lanes with `smin`")             \
  X(VP_REDUCE_UMAX, "vp.reduce.umax", VP_REDUCE, "Folds the active lanes with `umax`")             \
  X(VP_REDUCE_UMIN, "vp.reduce.umin", VP_REDUCE, "Folds the active lanes with `umin`")             \
  X(VP_REDUCE_XOR, "vp.reduce.xor", VP_REDUCE, "Folds the active lanes with `xor`")                \
  X(VP_SDIV, "vp.sdiv", VP_INTEGER, "`sdiv` on the active lanes")                                  \
  X(VP_SELECT, "vp.select", VP_SELECT, "A select of the lanes up to a length")                     \
  X(VP_SEXT, "vp.sext", VP_FROM_INTEGER, "`sext` on the active lanes")                             \
  X(VP_SHL, "vp.shl", VP_INTEGER, "`shl` on the active lanes")                                     \
  X(VP_SITOFP, "vp.sitofp", VP_FROM_INTEGER, "`sitofp` on the active lanes")                       \
  X(VP_SMAX, "vp.smax", VP_INTEGER, "`smax` on the active lanes")                                  \
  X(VP_SMIN, "vp.smin", VP_INTEGER, "`smin` on the active lanes")                                  \
  X(VP_SREM, "vp.srem", VP_INTEGER, "`srem` on the active lanes")                                  \
  X(VP_STORE, "vp.store", VP_STORE, "Stores the active lanes")                                     \
  X(VP_SUB, "vp.sub", VP_INTEGER, "`sub` on the active lanes")                                     \
  X(VP_TRUNC, "vp.trunc", VP_FROM_INTEGER, "`trunc` on the active lanes")                          \
  X(VP_UDIV, "vp.udiv", VP_INTEGER, "`udiv` on the active lanes")                                  \
  X(VP_UITOFP, "vp.uitofp", VP_FROM_INTEGER, "`uitofp` on the active lanes")                       \
  X(VP_UMAX, "vp.umax", VP_INTEGER, "`umax` on the active lanes")                                  \
  X(VP_UMIN, "vp.umin", VP_INTEGER, "`umin` on the active lanes")                                  \
  X(VP_UREM, "vp.urem", VP_INTEGER, "`urem` on the active lanes")                                  \
  X(VP_XOR, "vp.xor", VP_INTEGER, "`xor` on the active lanes")                                     \
  X(VP_ZEXT, "vp.zext", VP_FROM_INTEGER, "`zext` on the active lanes")                             \
  X(VSCALE, "vscale", VSCALE, "The factor by which scalable vectors are longer")

#endif
