// The state of one export check, and what its files offer one another.
//
// Everything runs in a protected call, on a verified module, and adds only what the verifier
// leaves out. A function that returns false or NULL has reported why, unless it says otherwise.
#ifndef MLIRC_LLVM_CHECK_CHECKER_H
#define MLIRC_LLVM_CHECK_CHECKER_H

#include "../attrs/attrs.h"
#include "../types/types.h"
#include "exportable.h"
#include "pool.h"

#include <mlirc/funclets.h>
#include <mlirc/llvm_debug.h>
#include <mlirc/llvm_layout.h>
#include <mlirc/text.h>

#include <inttypes.h>

typedef struct checker {
  mlirc_context *ctx;
  mlirc_op *module;
  mlirc_llvm_eh_policy eh_policy;
  unsigned program_space;
  unsigned stack_space;
  mlirc_triple triple;
  bool has_unknown_target;
  mlirc_llvm_layout *layout; // as LLVM's verifier sees it: its defaults, where ours is unknown

  record_pool records;     // what the maps lead to
  pointer_map types;       // type -> its type_facts
  pointer_map attributes;  // a dictionary or `passthrough` -> its attribute_set
  pointer_map bare_names;  // an attribute's name -> a map of the op descriptors that may have it
  pointer_map comdats;     // a selector's name -> the op
  pointer_map aliases;     // alias -> the length of the longest chain from it
  pointer_map block_tags;  // llvm.func -> a map of its tags, once one is asked for
  pointer_map metadata;    // the nodes that have been checked
  pointer_map tbaa_tags;   // those that have been checked
  pointer_map subprograms; // what identifies a subprogram -> the function that has it
  pointer_map debug_nodes; // the debug info that has been checked
  pointer_map debug_refs;  // an #llvm.di_ref -> the node that it stands for
  pointer_map locations;   // those that have been checked in the present function
  pointer_map searched;    // those, and their parts, whose debug info has been
  mlirc_llvm_op_list *unusual;      // see mlirc_llvm_prepare_export
  pointer_map seen;                 // scratch space
  mlirc_llvm_attribute_list listed; // scratch space

  mlirc_op *function;       // NULL outside one
  mlirc_attr *subprogram;   // of that function, or NULL
  bool has_scope;           // whether it has that, or a location so far has named a scope
  attr_vec debug_arguments; // the variable that describes each of its parameters so far
} checker;

static inline void note_unusual(checker *check, mlirc_op *op) {
  if (check->unusual)
    vec_push(check->ctx, check->unusual, op);
}

// The integer attribute that a value is the llvm.mlir.constant of, or NULL and no error.
static inline mlirc_attr *integer_constant(mlirc_value *value) {
  if (llvm_value_kind(value) != MLIRC_LLVM_CONSTANT)
    return NULL;
  mlirc_attr *constant = mlirc_llvm_constant_value(mlirc_value_op(value));
  return mlirc_attr_kind_of(constant) == MLIRC_ATTR_INTEGER ? constant : NULL;
}

// --- types.c ---

typedef struct type_facts {
  unsigned depth;
  uint64_t spelled_size; // the types in its text, counting a named struct as one
  uint64_t rough_size;   // in bytes, with no layout: never 0, and no more than 2^32
  bool is_sized;
  bool is_scalable;   // it is or holds a scalable vector
  bool is_not_global; // it is or holds what no global may
  bool is_not_local;  // it is or holds what no alloca may
  bool has_no_zero;
} type_facts;

// Checks that LLVM has a type that `op` uses.
const type_facts *mc_check_type(checker *check, mlirc_op *op, mlirc_type *type);

// The same, for the type of a result or of a block's argument.
bool mc_check_value_type(checker *check, mlirc_op *op, mlirc_type *type);

// The same, for a type whose size `op` needs.
const type_facts *mc_check_sized_type(checker *check, mlirc_op *op, mlirc_type *type);

// 0 stands for the default.
bool mc_check_alignment(mlirc_op *op, uint64_t alignment);

// --- constants.c ---

// Checks that `value` can be a constant of `type`, which has been checked. A builder has no
// `check`, and passes NULL: what depends on the rest of the module is then left for later.
bool mc_check_constant(checker *check, mlirc_op *op, mlirc_attr *value, mlirc_type *type);
bool mc_check_constant_op(checker *check, mlirc_op *op);

// Checks that the region of a global or alias computes a constant.
bool mc_check_initializer(checker *check, mlirc_op *op);

// --- globals.c ---

// LLVM's verifier follows a chain anew from each alias in it.
enum { MAX_ALIAS_CHAIN = 1024 };

// For a function, global, alias or ifunc.
bool mc_check_symbol(checker *check, mlirc_op *op);

// For llvm.mlir.global_ctors and llvm.mlir.global_dtors.
bool mc_check_structors(checker *check, mlirc_op *op, const char *array);

// The address space of a function, global, alias or ifunc.
unsigned mc_symbol_space(const checker *check, const mlirc_op *symbol);

// The function, global, alias or ifunc whose address `op` takes by `reference`.
mlirc_op *mc_check_address(checker *check, mlirc_op *op, mlirc_attr *reference);

static inline const char *symbol_text(const mlirc_op *symbol) {
  return mlirc_string_attr_value(mlirc_symbol_name(symbol)).data;
}

// Whether LLVM takes the symbol for one of its own.
static inline bool is_reserved_symbol(const mlirc_op *symbol) {
  return !strncmp(symbol_text(symbol), "llvm.", strlen("llvm."));
}

// --- names.c ---

// Check that export would drop none of an op's discardable attributes, and none of those in the
// dictionary of a parameter or result.
bool mc_check_attribute_names(checker *check, mlirc_op *op);
bool mc_check_parameter_names(mlirc_op *op, mlirc_attr *dictionary);

// --- metadata.c ---

// Checks any form of metadata that <mlirc/llvm_metadata.h> lists.
bool mc_check_metadata(checker *check, mlirc_op *op, mlirc_attr *node);

// Each checks the value of a discardable attribute.
bool mc_check_attachments(checker *check, mlirc_op *op, mlirc_attr *pairs);
bool mc_check_named_metadata(checker *check, mlirc_op *op, mlirc_attr *dictionary);
bool mc_check_other_flags(checker *check, mlirc_op *op, mlirc_attr *flags);

// --- attributes.c ---

// Checks all the attributes of a function, or of any op that becomes a call with these arguments.
bool mc_check_function_attributes(checker *check, mlirc_op *function);
bool mc_check_call_attributes(checker *check, mlirc_op *call, mlirc_range arguments);
bool mc_check_global_attributes(checker *check, mlirc_op *global);

// Checks that a dictionary holds attributes that LLVM has. Only its verifier knows if they fit.
bool mc_check_attribute_dictionary(checker *check, mlirc_op *op, mlirc_attr *dictionary);

// Checks the arguments of a call, which fit its callee's type, against the callee's attributes.
bool mc_check_callee_attributes(checker *check, mlirc_op *call, mlirc_op *callee);

// An attribute of one argument of a function or call. NULL, and no error, if it is absent.
const mlirc_llvm_attribute *mc_argument_attribute(checker *check, mlirc_op *op, size_t index,
                                                  mlirc_llvm_attribute_id id);

// Whether a value is a parameter of the present function, and has an attribute. Reports nothing.
bool mc_is_parameter_with(checker *check, mlirc_value *value, mlirc_llvm_attribute_id id);

// --- function_attributes.c ---

// Checks that a list gives no attribute two values, of which LLVM would keep only the last.
bool mc_check_repeated_attributes(checker *check, mlirc_op *op,
                                  const mlirc_llvm_attribute_list *list);

// Checks the attributes that describe a function or call as a whole. `signature` is a function's
// type, and NULL for a call.
bool mc_check_whole_attributes(mlirc_op *op, const mlirc_llvm_attribute_list *list,
                               mlirc_type *signature);

// --- calls.c ---

// For an op of the call or intrinsic family.
bool mc_check_call(checker *check, mlirc_op *op);

// Checks that a calling convention allows a function type.
bool mc_check_convention(mlirc_op *op, mlirc_type *signature);

// Some conventions put the bytes of a function's parameters in its symbol's name. Checks that
// those of `type` can be counted, if `op` has such a convention.
bool mc_check_counted_parameter(checker *check, mlirc_op *op, mlirc_type *type);

// --- instructions.c ---

// For any op in a function or an initializer.
bool mc_check_op(checker *check, mlirc_op *op);
bool mc_check_body(checker *check, mlirc_op *function);

// --- swift_error.c ---

// Whether a value in the present function is a parameter or alloca so marked. Reports nothing.
bool mc_is_swift_error(checker *check, mlirc_value *value);
bool mc_check_swift_error_uses(checker *check, mlirc_value *value);
bool mc_check_swift_error_alloca(checker *check, mlirc_op *op);

// --- tbaa.c ---

bool mc_check_tbaa(checker *check, mlirc_op *op);

// --- debug.c ---

// Checks a function's subprogram, and makes it the present one.
bool mc_check_subprogram(checker *check, mlirc_op *function);

// Checks the location of an op in a function, and those in its loop annotation.
bool mc_check_locations(checker *check, mlirc_op *op);
bool mc_check_argument_locations(checker *check, mlirc_block *block);

// Checks that a call that may be inlined has a location.
bool mc_check_call_location(checker *check, mlirc_op *call, mlirc_op *callee);
bool mc_check_debug_record(checker *check, mlirc_op *op);

// --- debug_rules.c ---

// A parameter of a node. In place of a reference, it is the node that this stands for.
mlirc_attr *mc_debug_field(const checker *check, const mlirc_attr *node, const char *name);

// The subprogram that is or holds a scope, or NULL.
mlirc_attr *mc_subprogram_of(const checker *check, mlirc_attr *scope);

// What LLVM's verifier has against a node, as the end of "a node that ...", or NULL.
const char *mc_debug_node_fault(const checker *check, mlirc_attr *node);

bool mc_debug_fragment_fits(const checker *check, mlirc_attr *variable, mlirc_attr *expression);

// --- debug_nodes.c ---

// Notes what each reference stands for. Call it ahead of the other checks of debug info.
bool mc_check_debug_definitions(checker *check);

// Checks the debug info in the discardable attributes of an op in a function.
bool mc_check_debug_attachments(checker *check, mlirc_op *op);

// Whether a node only stands for another. With no `recId`, `isRecSelf` means nothing.
bool mc_is_debug_stub(const mlirc_attr *node);

// Checks the debug info that is in a node, an array or a location, which may be NULL.
bool mc_check_debug_nodes(checker *check, mlirc_op *op, mlirc_attr *attr);

// The same for the variable or label of a debug record, and for the record's expression.
bool mc_check_debug_variable(checker *check, mlirc_op *op, mlirc_attr *variable);

#endif
