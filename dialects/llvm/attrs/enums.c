// The syntax of the public enumerations, and the constraints of those that are stored as integers.
#include "attrs/attrs.h"

#define CASE(constant, keyword, value) {keyword, value},
#define CASES_OF(LIST) ((const mlirc_enum_case[]){MLIRC_LLVM_##LIST(CASE){0}})

#define ENUMERATION(name, LIST, description, separator)                                            \
  const mlirc_enum_def mc_llvm_##name = {description, CASES_OF(LIST), separator}

// The same, with the constraint mc_llvm_is_CONSTRAINT for a property that holds it as an i64.
#define STORED_AS_I64(name, LIST, description, constraint)                                         \
  ENUMERATION(name, LIST, description, NULL);                                                      \
  const mlirc_attr_constraint mc_llvm_is_##constraint = {                                          \
      description ", as an i64", .integer_width = 64, .enumeration = &mc_llvm_##name}

ENUMERATION(linkages, LINKAGES, "a linkage", NULL);
ENUMERATION(calling_conventions, CALLING_CONVENTIONS, "a calling convention", NULL);
ENUMERATION(tail_call_kinds, TAIL_CALL_KINDS, "a tail call kind", NULL);
ENUMERATION(fastmath_flags, FASTMATH_FLAGS, "fast-math flags", ", ");
ENUMERATION(overflow_flags, OVERFLOW_FLAGS, "overflow flags", ", ");
ENUMERATION(gep_flags, GEP_FLAGS, "no-wrap flags", "|");
ENUMERATION(memory_accesses, MEMORY_ACCESSES, "a kind of memory access", NULL);
ENUMERATION(frame_pointer_kinds, FRAME_POINTER_KINDS, "a frame pointer kind", NULL);
ENUMERATION(unwind_table_kinds, UNWIND_TABLE_KINDS, "an unwind table kind", NULL);
ENUMERATION(module_flag_behaviors, MODULE_FLAG_BEHAVIORS, "a module flag behavior", NULL);

STORED_AS_I64(visibilities, VISIBILITIES, "a visibility", visibility);
STORED_AS_I64(unnamed_addrs, UNNAMED_ADDRS, "`unnamed_addr` or `local_unnamed_addr`", unnamed_addr);
STORED_AS_I64(comdat_kinds, COMDAT_KINDS, "a comdat selection kind", comdat_kind);
STORED_AS_I64(icmp_predicates, ICMP_PREDICATES, "an integer predicate", icmp_predicate);
STORED_AS_I64(fcmp_predicates, FCMP_PREDICATES, "a float predicate", fcmp_predicate);
STORED_AS_I64(orderings, ORDERINGS, "an atomic ordering", ordering);
STORED_AS_I64(atomic_ops, ATOMIC_OPS, "an atomic operation", atomic_op);
STORED_AS_I64(asm_dialects, ASM_DIALECTS, "an assembly dialect", asm_dialect);
STORED_AS_I64(rounding_modes, ROUNDING_MODES, "a rounding mode", rounding_mode);
STORED_AS_I64(fp_exception_behaviors, FP_EXCEPTION_BEHAVIORS, "an exception behavior",
              fp_exception_behavior);

// Flags may also be written as an integer of another width, if it fits.
static mlirc_attr *convert_flags(mlirc_attr *attr) {
  if (mlirc_attr_kind_of(attr) != MLIRC_ATTR_INTEGER || !mc_llvm_integer_fits(attr, 32))
    return attr;
  return mlirc_integer_attr(mlirc_integer_type(mlirc_attr_context(attr), 32),
                            mlirc_integer_attr_signed(attr));
}

// Older releases of MLIR wrote these as an #llvm.overflow.
static mlirc_attr *convert_overflow_flags(mlirc_attr *attr) {
  if (mlirc_llvm_attr_kind_of(attr) != MLIRC_LLVM_ATTR_OVERFLOW)
    return convert_flags(attr);
  return mlirc_integer_attr(mlirc_integer_type(mlirc_attr_context(attr), 32),
                            (int64_t)mlirc_attr_params(attr)->number);
}

const mlirc_attr_constraint mc_llvm_is_overflow_flags = {"overflow flags, as an i32",
                                                         .integer_width = 32,
                                                         .enumeration = &mc_llvm_overflow_flags,
                                                         .convert = convert_overflow_flags},
                            mc_llvm_is_gep_flags = {"no-wrap flags, as an i32", .integer_width = 32,
                                                    .enumeration = &mc_llvm_gep_flags,
                                                    .convert = convert_flags};
