// What the rest of the dialect needs to know about its attributes and enumerations.
#ifndef MLIRC_LLVM_ATTRS_ATTRS_H
#define MLIRC_LLVM_ATTRS_ATTRS_H

#include <mlirc/llvm_types.h>

// The three tables of descriptors. Each is in the order of its kinds.
extern const mlirc_attr_def mc_llvm_basic_attrs[], mc_llvm_metadata_attrs[], mc_llvm_debug_attrs[];

// --- Enumerations ---
//
// Visibility and unnamed_addr spell their value 0 as the empty keyword.

extern const mlirc_enum_def mc_llvm_linkages, mc_llvm_visibilities, mc_llvm_unnamed_addrs,
    mc_llvm_comdat_kinds, mc_llvm_calling_conventions, mc_llvm_tail_call_kinds,
    mc_llvm_icmp_predicates, mc_llvm_fcmp_predicates, mc_llvm_orderings, mc_llvm_atomic_ops,
    mc_llvm_fastmath_flags, mc_llvm_overflow_flags, mc_llvm_gep_flags, mc_llvm_memory_accesses,
    mc_llvm_frame_pointer_kinds, mc_llvm_unwind_table_kinds, mc_llvm_asm_dialects,
    mc_llvm_rounding_modes, mc_llvm_fp_exception_behaviors, mc_llvm_module_flag_behaviors;

// --- Integers ---

// Whether an integer attribute's value is a signed or an unsigned number of `width` bits, from 1
// up.
bool mc_llvm_integer_fits(const mlirc_attr *integer, unsigned width);

// The "minRange" or "maxRange" of an #llvm.vscale_range, as the i32 that LLVM holds.
static inline int32_t llvm_vscale_bound(const mlirc_attr *range, const char *name) {
  return (int32_t)mlirc_integer_attr_signed(mlirc_attr_field(range, name).attr);
}

// --- Constraints ---

// An integer of any type, whose value LLVM holds in an i32.
extern const mlirc_attr_constraint mc_llvm_is_32_bit_number;
extern const mlirc_attr_constraint mc_llvm_is_double;

// Enumerations that are stored as an i64.
extern const mlirc_attr_constraint mc_llvm_is_visibility, mc_llvm_is_unnamed_addr,
    mc_llvm_is_comdat_kind, mc_llvm_is_icmp_predicate, mc_llvm_is_fcmp_predicate,
    mc_llvm_is_ordering, mc_llvm_is_atomic_op, mc_llvm_is_asm_dialect, mc_llvm_is_rounding_mode,
    mc_llvm_is_fp_exception_behavior;

// Flags that are stored as an i32.
extern const mlirc_attr_constraint mc_llvm_is_overflow_flags, mc_llvm_is_gep_flags;

// Enumerations that are stored in an attribute of their own, such as `#llvm.linkage<weak>`.
extern const mlirc_attr_constraint mc_llvm_is_linkage, mc_llvm_is_calling_convention,
    mc_llvm_is_tail_call_kind, mc_llvm_is_bracketed_tail_call_kind, mc_llvm_is_frame_pointer_kind,
    mc_llvm_is_unwind_table_kind, mc_llvm_is_fastmath_flags;

extern const mlirc_attr_constraint mc_llvm_is_memory_effects, mc_llvm_is_vscale_range,
    mc_llvm_is_target_features, mc_llvm_is_block_tag, mc_llvm_is_block_address,
    mc_llvm_is_loop_annotation, mc_llvm_is_alias_scope, mc_llvm_is_dereferenceable,
    mc_llvm_is_vec_type_hint, mc_llvm_is_di_expression, mc_llvm_is_di_local_variable,
    mc_llvm_is_di_label, mc_llvm_is_di_ref, mc_llvm_is_di_assign_id, mc_llvm_is_di_definable;

// A type attribute that holds an LLVM function type.
extern const mlirc_attr_constraint mc_llvm_is_function_type_attr;

extern const mlirc_attr_encoding mc_llvm_attr_encodings[];

// Arrays.
extern const mlirc_attr_constraint mc_llvm_is_access_groups, mc_llvm_is_alias_scopes,
    mc_llvm_is_tbaa_tags, mc_llvm_is_module_flags, mc_llvm_is_di_global_expressions;

#endif
