// What the files of op descriptors share.
#ifndef MLIRC_LLVM_OPS_OPS_H
#define MLIRC_LLVM_OPS_OPS_H

#include "attrs/attrs.h"
#include "ops/access.h"
#include "ops/interfaces.h"
#include "types/types.h"
#include "vec.h"

#include <mlirc/syntax.h>
#include <mlirc/text.h>

#include <inttypes.h>

// One table for each family. The intrinsics' is in intrinsic.h, and the funclets' in their folder.
extern const mlirc_op_def mc_llvm_binary_ops[], mc_llvm_cast_ops[], mc_llvm_value_ops[],
    mc_llvm_memory_ops[], mc_llvm_constant_ops[], mc_llvm_control_ops[], mc_llvm_call_ops[],
    mc_llvm_function_ops[], mc_llvm_global_ops[], mc_llvm_module_ops[];

// --- Parts of descriptors ---

// clang-format off
#define MAYBE(name, constraint) {name, constraint, MLIRC_OPTIONAL}
#define MANY(name, constraint) {name, constraint, MLIRC_VARIADIC}
#define DEFAULTED(name, constraint) {name, constraint, MLIRC_DEFAULTED}
#define NUMERIC(name, constraint) {name, constraint, MLIRC_DEFAULTED, .is_stored_as_number = true}
#define EXTENSION(name, constraint) {name, constraint, MLIRC_OPTIONAL, .is_extension = true}
#define FLAG(name) MAYBE(name, &mlirc_is_unit_attr)
#define FASTMATH DEFAULTED("fastmathFlags", &mc_llvm_is_fastmath_flags)
#define BUNDLE_OPERANDS                                                                            \
  {"op_bundle_operands", &mc_llvm_is_type, MLIRC_VARIADIC, .segments = "op_bundle_sizes"}
#define BUNDLE_PROPERTIES                                                                          \
  {"op_bundle_sizes", &mlirc_is_i32_array_attr}, MAYBE("op_bundle_tags", &mc_llvm_is_strings)

#define PARAMETER_ATTRS                                                                            \
  MAYBE("arg_attrs", &mc_llvm_is_dictionaries), MAYBE("res_attrs", &mc_llvm_is_dictionaries)
#define SCOPE_METADATA(X)                                                                          \
  X("access_groups", &mc_llvm_is_access_groups),                                                   \
  X("alias_scopes", &mc_llvm_is_alias_scopes),                                                     \
  X("noalias_scopes", &mc_llvm_is_alias_scopes)
#define ALIAS_METADATA SCOPE_METADATA(MAYBE), MAYBE("tbaa", &mc_llvm_is_tbaa_tags)

// The hints that functions, calls and invokes have, as X(property, constraint, LLVM's attribute).
#define CALL_HINTS(X)                                                                              \
  X(always_inline, &mlirc_is_unit_attr, ALWAYSINLINE)                                              \
  X(convergent, &mlirc_is_unit_attr, CONVERGENT)                                                   \
  X(inline_hint, &mlirc_is_unit_attr, INLINEHINT)                                                  \
  X(memory_effects, &mc_llvm_is_memory_effects, MEMORY)                                            \
  X(no_inline, &mlirc_is_unit_attr, NOINLINE)                                                      \
  X(no_unwind, &mlirc_is_unit_attr, NOUNWIND)                                                      \
  X(will_return, &mlirc_is_unit_attr, WILLRETURN)
#define HINT_PROPERTY(name, constraint, attribute) MAYBE(#name, constraint),
#define HINT_EXTENSION(name, constraint, attribute) EXTENSION(#name, constraint),

// The `flags` column of the plain ops: a property, and what it adds before and after the operands.
#define ONLY(...) .properties = MLIRC_PROPERTIES(__VA_ARGS__)
#define KEYWORD(word, name, format) ONLY(FLAG(name)), format("(`" word "` $" name "^)? ", "")
#define WITH_NONE(format) format("", "")
#define WITH_FASTMATH(format) .properties = mc_llvm_fastmath_only, format("", "")
#define WITH_EXACT(format) KEYWORD("exact", "isExact", format)
#define WITH_DISJOINT(format) KEYWORD("disjoint", "isDisjoint", format)
#define WITH_NNEG(format) KEYWORD("nneg", "nonNeg", format)
#define WITH_WRAP(format)                                                                          \
  ONLY(NUMERIC("overflowFlags", &mc_llvm_is_overflow_flags)),                                      \
  format("", "(`overflow` `<` $overflowFlags^ `>`)? ")
#define WITH_METADATA(format)                                                                      \
  ONLY(MAYBE("dereferenceable", &mc_llvm_is_dereferenceable)),                                     \
  format("", "(`dereferenceable` `` $dereferenceable^)? ")

#define ASM_PROPERTIES                                                                             \
  {"asm_string", &mlirc_is_string_attr}, {"constraints", &mlirc_is_string_attr},                   \
  FLAG("has_side_effects"), FLAG("is_align_stack"), MAYBE("asm_dialect", &mc_llvm_is_asm_dialect)
#define ASM_FLAGS_FORMAT                                                                           \
  "(`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)? "
#define ASM_DIALECT_FORMAT "(`asm_dialect` `=` $asm_dialect^)? "

#define FUNCTIONAL_TYPE " attr-dict `:` functional-type(operands, results)"
// clang-format on

extern const mlirc_attr_constraint mc_llvm_is_strings, mc_llvm_is_dictionaries;

// The one result `res`, of any LLVM type, and the property `fastmathFlags` alone.
extern const mlirc_value_def mc_llvm_any_result[];
extern const mlirc_property_def mc_llvm_fastmath_only[];

// --- Types ---

static inline bool is_pointer(const mlirc_type *type) {
  return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_POINTER);
}

static inline bool is_void(const mlirc_type *type) {
  return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_VOID);
}

static inline bool is_vector(const mlirc_type *type) {
  return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_VECTOR);
}

static inline bool is_scalable(const mlirc_type *type) {
  return is_vector(type) && mlirc_type_is_scalable(type, 0);
}

static inline bool same_lanes(const mlirc_type *vector, const mlirc_type *other) {
  return mlirc_type_dimension(vector, 0) == mlirc_type_dimension(other, 0) &&
         is_scalable(vector) == is_scalable(other);
}

// NULL unless `type` is a struct or array that has such a member.
mlirc_type *mc_llvm_member_type(mlirc_type *type, int64_t index);

// The `case_values` of a switch on `type`, from at least one integer attribute of that type.
mlirc_attr *mc_llvm_case_values(mlirc_type *type, mlirc_attr *const *values, size_t count);

// --- Syntax that several ops have ---

// targets ::= `[` (successor (`,` successor)*)? `]`
void mc_llvm_parse_targets(mlirc_parser *parser, mlirc_draft *draft);
void mc_llvm_print_targets(mlirc_printer *printer, mlirc_op *op);

// Version 0.1 wrote a ppc_fp128 as a hexadecimal f128. Only its spelling, at `literal`, tells that
// from a decimal number, so this makes the draft's `value` an #llvm.ppc_fp128 as it is parsed.
void mc_llvm_upgrade_ppc_bits(mlirc_draft *draft, mlirc_mark literal, mlirc_type *type);
mlirc_attr *mc_llvm_ppc_fp128_of_bits(mlirc_attr *bits);

// Prints the `value` of a constant or global in parentheses. An f128 that would be read back as
// such bits is left for the dictionary. Returns whether a value was printed.
bool mc_llvm_print_value(mlirc_printer *printer, mlirc_op *op, mlirc_type *type);

// --- Checks that several ops make ---

// For a message: "1 argument", "2 arguments".
static inline const char *counted(const mlirc_op *op, uint64_t count, const char *noun) {
  return mlirc_format(mlirc_op_context(op), "%" PRIu64 " %s%s", count, noun, count == 1 ? "" : "s");
}

// The nearest `llvm.func` around an op, or NULL.
mlirc_op *mc_llvm_enclosing_function(const mlirc_op *op);

bool mc_llvm_verify_bundles(mlirc_op *op);
bool mc_llvm_verify_comdat(mlirc_op *op);
bool mc_llvm_verify_dereferenceable(mlirc_op *op);
bool mc_llvm_verify_in_module(mlirc_op *op);
bool mc_llvm_verify_weights(mlirc_op *op);

// That `type` is the array of i8 that holds `string`.
bool mc_llvm_verify_string(mlirc_op *op, mlirc_attr *string, mlirc_type *type);

// The `arg_attrs` and `res_attrs` of a function.
bool mc_llvm_verify_parameter_attrs(mlirc_op *function);

// Those of a call or invoke. MLIR leaves them unchecked, so only the C ABI's marks are looked at.
bool mc_llvm_verify_call_attrs(mlirc_op *call);

// The symbol that an `llvm.mlir.addressof` names, or NULL.
static inline mlirc_op *addressed_symbol(mlirc_op *address) {
  return mlirc_symbol_lookup(address, mlirc_op_property(address, MLIRC_LLVM_PROP(global_name)));
}

#endif
