// The names of the LLVM dialect's properties, checked by the compiler.
//
//   mlirc_op_set_number(store, MLIRC_LLVM_PROP(alignment), 8);
//
// is the same as with "alignment", but doesn't compile if the name is misspelled. Read by a plain
// string, a misspelled property would only seem to be absent.
#ifndef MLIRC_LLVM_PROPERTIES_H
#define MLIRC_LLVM_PROPERTIES_H

// clang-format off
#define MLIRC_LLVM_PROP(name) (&#name[MLIRC_LLVM_PROP_##name])

// Every name that an op of the dialect has. docs/op-reference.md says which op has which.
#define MLIRC_LLVM_PROPS(X)                                                                        \
  X(access_groups) X(addr_space) X(address_space) X(alias_scopes) X(alias_type) X(alignment)       \
  X(always_inline) X(arg_attrs) X(arm_in_za) X(arm_inout_za) X(arm_locally_streaming)              \
  X(arm_new_za) X(arm_out_za) X(arm_preserves_za) X(arm_streaming) X(arm_streaming_compatible)     \
  X(asm_dialect) X(asm_string) X(bin_op) X(bit) X(block_addr) X(branch_weights) X(cache) X(callee) \
  X(case_operand_segments) X(case_values) X(CConv) X(cleanup) X(columns) X(comdat) X(constant)     \
  X(constraints) X(convergent) X(ctors) X(data) X(dbg_exprs) X(denormal_fp_math)                   \
  X(denormal_fp_math_f32) X(dereferenceable) X(dest_operand_segments) X(dso_local) X(dtors)        \
  X(elem_type) X(externally_initialized) X(failure_ordering) X(failureKind) X(fastmathFlags)       \
  X(flags) X(fp_contract) X(fpExceptionBehavior) X(frame_pointer) X(function_entry_count)          \
  X(function_name) X(function_type) X(garbageCollector) X(global_name) X(global_type)              \
  X(has_side_effects) X(has_unwind_dest) X(hint) X(i_func_type) X(inalloca)                        \
  X(indbr_operand_segments) X(inline_hint) X(instrument_function_entry)                            \
  X(instrument_function_exit) X(intel_reqd_sub_group_size) X(intrin) X(invariant)                  \
  X(invariantGroup) X(is_align_stack) X(is_int_min_poison) X(is_zero_poison) X(isDisjoint)         \
  X(isExact) X(isVolatile) X(label) X(len) X(lhs_columns) X(lhs_rows) X(linkage) X(locationExpr)   \
  X(loop_annotation) X(mask) X(memory_effects) X(no_infs_fp_math) X(no_inline) X(no_nans_fp_math)  \
  X(no_signed_zeros_fp_math) X(no_unwind) X(noalias_scopes) X(nonNeg) X(nontemporal)               \
  X(noWrapFlags) X(op_bundle_sizes) X(op_bundle_tags) X(operand_attrs) X(optimize_none) X(options) \
  X(ordering) X(overflowFlags) X(passthrough) X(personality) X(pos) X(position) X(predicate)       \
  X(prefer_vector_width) X(priorities) X(prob) X(rawConstantIndices) X(reciprocal_estimates)       \
  X(reqd_work_group_size) X(res_attrs) X(resolver) X(resolver_type) X(rhs_columns) X(roundingmode) \
  X(rows) X(rw) X(scope) X(section) X(size) X(success_ordering) X(sym_name) X(sym_visibility)      \
  X(syncscope) X(tag) X(tail_call_kind) X(TailCallKind) X(target_cpu) X(target_features)           \
  X(target_specific_attrs) X(tbaa) X(thread_local_) X(tune_cpu) X(unnamed_addr) X(uwtable_kind)    \
  X(value) X(var_callee_type) X(varInfo) X(vec_type_hint) X(visibility_) X(volatile_)              \
  X(vscale_range) X(weak) X(will_return) X(work_group_size_hint) X(can_unwind)                    \
  X(addressExpr) X(assignId) X(metadata) X(node) X(ref)

#define MLIRC_LLVM_DECLARE_PROP_(name) MLIRC_LLVM_PROP_##name = 0,
enum { MLIRC_LLVM_PROPS(MLIRC_LLVM_DECLARE_PROP_) };
// clang-format on

#endif
