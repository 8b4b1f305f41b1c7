// The syntax of the public enumerations, and the constraints of those that are stored as integers.
#include "attrs/attrs.h"

#define CASE(constant, keyword, value) {keyword, value},
#define CASES_OF(LIST) ((const mlirc_enum_case[]){MLIRC_LLVM_##LIST(CASE){0}})

#define ENUMERATION(name, LIST, description, separator)                                            \
  const mlirc_enum_def mc_llvm_##name = {description, CASES_OF(LIST), separator}

// The same, with the constraint mc_llvm_is_CONSTRAINT for a property that holds it as an integer.
#define INTEGER_ENUMERATION(name, LIST, description, separator, constraint, width)                 \
  ENUMERATION(name, LIST, description, separator);                                                 \
  const mlirc_attr_constraint mc_llvm_is_##constraint = {                                          \
      description ", as an i" #width, .integer_width = (width), .enumeration = &mc_llvm_##name}

ENUMERATION(linkages, LINKAGES, "a linkage", NULL);
ENUMERATION(calling_conventions, CALLING_CONVENTIONS, "a calling convention", NULL);
ENUMERATION(tail_call_kinds, TAIL_CALL_KINDS, "a tail call kind", NULL);
ENUMERATION(fastmath_flags, FASTMATH_FLAGS, "fast-math flags", ", ");
ENUMERATION(memory_accesses, MEMORY_ACCESSES, "a kind of memory access", NULL);
ENUMERATION(frame_pointer_kinds, FRAME_POINTER_KINDS, "a frame pointer kind", NULL);
ENUMERATION(unwind_table_kinds, UNWIND_TABLE_KINDS, "an unwind table kind", NULL);
ENUMERATION(module_flag_behaviors, MODULE_FLAG_BEHAVIORS, "a module flag behavior", NULL);

INTEGER_ENUMERATION(visibilities, VISIBILITIES, "a visibility", NULL, visibility, 64);
INTEGER_ENUMERATION(unnamed_addrs, UNNAMED_ADDRS, "`unnamed_addr` or `local_unnamed_addr`", NULL,
                    unnamed_addr, 64);
INTEGER_ENUMERATION(comdat_kinds, COMDAT_KINDS, "a comdat selection kind", NULL, comdat_kind, 64);
INTEGER_ENUMERATION(icmp_predicates, ICMP_PREDICATES, "an integer predicate", NULL, icmp_predicate,
                    64);
INTEGER_ENUMERATION(fcmp_predicates, FCMP_PREDICATES, "a float predicate", NULL, fcmp_predicate,
                    64);
INTEGER_ENUMERATION(orderings, ORDERINGS, "an atomic ordering", NULL, ordering, 64);
INTEGER_ENUMERATION(atomic_ops, ATOMIC_OPS, "an atomic operation", NULL, atomic_op, 64);
INTEGER_ENUMERATION(overflow_flags, OVERFLOW_FLAGS, "overflow flags", ", ", overflow_flags, 32);
INTEGER_ENUMERATION(gep_flags, GEP_FLAGS, "no-wrap flags", "|", gep_flags, 32);
INTEGER_ENUMERATION(asm_dialects, ASM_DIALECTS, "an assembly dialect", NULL, asm_dialect, 64);
INTEGER_ENUMERATION(rounding_modes, ROUNDING_MODES, "a rounding mode", NULL, rounding_mode, 64);
INTEGER_ENUMERATION(fp_exception_behaviors, FP_EXCEPTION_BEHAVIORS, "an exception behavior", NULL,
                    fp_exception_behavior, 64);
