// The state of one export, and what its files offer one another.
//
// Everything runs in a protected call, on a module that has passed the export check, and relies on
// that. A function that returns false or NULL has reported why, unless it says otherwise.
#ifndef MLIRC_TRANSLATE_EXPORT_EXPORTER_H
#define MLIRC_TRANSLATE_EXPORT_EXPORTER_H

#include "frames.h"
#include "map.h"
#include "metadata.h"
#include "pool.h"
#include "snippet.h"

#include <mlirc/llvm_layout.h>
#include <mlirc/llvm_translation.h>
#include <mlirc/text.h>
#include <mlirc/translate.h>

typedef VEC(LLVMValueRef) llvm_value_vec;
typedef VEC(LLVMTypeRef) llvm_type_vec;

// The kinds of each family as an enumeration of their own, so that a switch on one doesn't compile
// unless it has a case for each.
#pragma GCC diagnostic error "-Wswitch"
#define OP_KIND(kind) OP_##kind = MLIRC_LLVM_##kind,
typedef enum value_kind { MLIRC_LLVM_VALUE_OPS(OP_KIND) } value_kind;
typedef enum memory_kind { MLIRC_LLVM_MEMORY_OPS(OP_KIND) } memory_kind;
typedef enum constant_kind { MLIRC_LLVM_CONSTANT_OPS(OP_KIND) } constant_kind;
typedef enum call_kind { MLIRC_LLVM_CALL_OPS(OP_KIND) } call_kind;
typedef enum control_kind {
  MLIRC_LLVM_CONTROL_OPS(OP_KIND) MLIRC_LLVM_FUNCLET_OPS(OP_KIND)
} control_kind;

// The first edge by which a terminator enters a block.
typedef struct block_entry {
  mlirc_op *op;
  size_t edge;
} block_entry;

// An op, and the call that it became.
typedef struct exported_call {
  mlirc_op *op;
  LLVMValueRef call;
} exported_call;

// An instruction that stands for a value that is used ahead of its definition.
typedef struct placeholder {
  mlirc_value *value;
  LLVMValueRef instruction;
} placeholder;

struct mlirc_exporter {
  mlirc_context *ctx;
  mlirc_op *source;
  unsigned flags;
  mlirc_llvm_layout *layout;
  mlirc_llvm_layout *strictest_layout; // for allocas, where that is unknown; made on demand
  bool has_unknown_target;             // a triple, but no known layout
  bool is_verbatim;                    // see `llvm.verbatim`
  mlirc_llvm_op_list unusual;          // the ops that need a template from the prelude

  LLVMContextRef llvm;
  LLVMModuleRef module;
  LLVMBuilderRef builder;
  LLVMTypeRef i32;
  metadata_exporter *metadata;
  frame_state frames;
  // The block of a function that is deleted at the end, for instructions that are only a means.
  LLVMBasicBlockRef workshop;
  LLVMBuilderRef workshop_builder;
  // Where a snippet that names structs is parsed, so that they keep their names. Made on demand.
  LLVMContextRef scratch;
  char *message; // kept here so that it is freed even when memory runs out

  record_pool records;    // what the maps lead to, and the texts that were taken from LLVM
  pointer_map types;      // type -> LLVMTypeRef
  pointer_map symbols;    // a name -> its function, global, alias or ifunc
  pointer_map templates;  // op -> what the prelude made for it
  pointer_map bodies;     // llvm.func -> its blocks, once they are made
  pointer_map attributes; // a dictionary or `passthrough` -> its LLVM attributes
  pointer_map callees;    // LLVM function type -> the intrinsics and assembly known to have it
  pointer_map models;     // the properties of a direct call -> the first that had them
  pointer_map ranged;     // the constants with `inrange`, which folding would lose
  unsigned attribute_kinds[MLIRC_LLVM_ATTRIBUTE_TEXT]; // LLVM's numbers, or 0 until one is needed
  VEC(exported_call) unchecked;                        // calls that only LLVM's verifier can judge

  // For the present function or initializer.
  LLVMBasicBlockRef *blocks; // by index
  pointer_map values;        // value -> LLVMValueRef
  pointer_map drafts;        // value -> the constant aggregate that is still being filled in
  pointer_map sizes;         // constant expression -> how many operations it spells out
  VEC(placeholder) placeholders;

  // Scratch space.
  llvm_value_vec operands;
  llvm_type_vec operand_types;
  VEC(LLVMOperandBundleRef) bundles;
  VEC(LLVMBasicBlockRef) targets;
  VEC(block_entry) entered_by; // for each block, of the last terminator that named it
  mlirc_llvm_attribute_list listed;
};

// --- module.c ---

// Copies a string that LLVM allocated, less any newlines at its end, and disposes of it. The
// copy lasts as long as the export.
const char *mc_take_message(mlirc_exporter *exporter, char *message);

// --- types.c ---

LLVMTypeRef mc_export_type(mlirc_exporter *exporter, mlirc_type *type);

// Spells types for a snippet, and remembers the named structs that it must then define.
typedef struct type_writer {
  text_buffer text;
  mlirc_exporter *exporter; // gives the structs their names; NULL if this text is to name them
  type_vec structs;
  pointer_map names;    // struct -> its name here, as a string attribute
  pointer_map taken;    // those names
  pointer_map suffixes; // name -> the last suffix that was tried for it
} type_writer;

void mc_write_type(type_writer *writer, mlirc_type *type);

// Puts the definitions of the named structs into the text, at an offset ahead of their uses.
void mc_finish_types(type_writer *writer, size_t offset);
void mc_free_type_writer(type_writer *writer);

// --- prelude.c ---

// Makes the module and its workshop, with the templates that only LLVM's parser can make.
bool mc_export_prelude(mlirc_exporter *exporter);

// --- globals.c ---

// Declares every function, global, alias and ifunc.
bool mc_declare_symbols(mlirc_exporter *exporter);

// Gives a function its body, a global its initializer, an alias its target or an ifunc its
// resolver.
bool mc_define_symbol(mlirc_exporter *exporter, mlirc_op *op);

// Once all are defined: gives functions their prefix and prologue data.
void mc_export_function_data(mlirc_exporter *exporter);

// Makes the array `name` from every op of `kind`, whose property `list` names the functions.
void mc_export_structors(mlirc_exporter *exporter, mlirc_llvm_kind kind, const char *list,
                         const char *name);

static inline LLVMValueRef exported_symbol(const mlirc_exporter *exporter, mlirc_attr *reference) {
  return mc_map_get(&exporter->symbols, mlirc_symbol_ref_name(reference, 0));
}

// --- attributes.c ---

// Adds all the attributes of an op to the function or call that it became.
bool mc_export_attributes(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef target);

void mc_write_text_attribute(text_buffer *text, const mlirc_llvm_attribute *attribute);

// Declares a function for the prelude as `@number`, with the text attributes of its `passthrough`.
void mc_declare_in_text(mlirc_exporter *exporter, type_writer *writer, mlirc_op *op, size_t number);

// Adds one that has a number, or none, at a place in a call.
void mc_add_call_attribute(mlirc_exporter *exporter, LLVMValueRef call, LLVMAttributeIndex place,
                           mlirc_llvm_attribute_id id, uint64_t number);

// --- constants.c ---

LLVMValueRef mc_export_constant(mlirc_exporter *exporter, mlirc_attr *value, mlirc_type *type);

// For an op of the constant family.
LLVMValueRef mc_export_constant_op(mlirc_exporter *exporter, mlirc_op *op);

// The array, struct or vector of these members.
LLVMValueRef mc_constant_aggregate(LLVMTypeRef type, LLVMValueRef *members, size_t count);

// --- aggregates.c ---

// Binds the result of an insertvalue, perhaps only as a draft.
void mc_export_insertvalue(mlirc_exporter *exporter, mlirc_op *op);
LLVMValueRef mc_export_extractvalue(mlirc_exporter *exporter, mlirc_op *op);

// The constant that a value's draft stands for. NULL, and no error, if it has no draft.
LLVMValueRef mc_finish_draft(mlirc_exporter *exporter, mlirc_value *value);

// --- fold.c ---

// The simplest form of a constant under the module's data layout. If that is unknown, the constant.
LLVMValueRef mc_fold_constant(mlirc_exporter *exporter, LLVMValueRef value);

// The same, unless the module is verbatim.
static inline LLVMValueRef stored_constant(mlirc_exporter *exporter, LLVMValueRef value) {
  return exporter->is_verbatim ? value : mc_fold_constant(exporter, value);
}

// The constant that an instruction on constants comes to, or else an instruction. If the data
// layout is unknown, this goes by LLVM's default, so the result may be wrong for the target.
LLVMValueRef mc_fold_instruction(mlirc_exporter *exporter, LLVMValueRef instruction);

// --- initializers.c ---

// The constant that the region of a global or alias computes.
LLVMValueRef mc_export_initializer(mlirc_exporter *exporter, mlirc_op *op);

// --- hooks.c ---

bool mc_export_by_hook(mlirc_exporter *exporter, mlirc_op *op);

// --- body.c ---

LLVMValueRef mc_export_value(mlirc_exporter *exporter, mlirc_value *value);
void mc_bind_value(mlirc_exporter *exporter, mlirc_value *value, LLVMValueRef exported);

bool mc_export_body(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef function);
LLVMValueRef mc_export_block_address(mlirc_exporter *exporter, mlirc_attr *address);

// Forgets the values of a function or initializer that is done.
void mc_forget_values(mlirc_exporter *exporter);

static inline LLVMValueRef exported_operand(mlirc_exporter *exporter, mlirc_op *op, size_t index) {
  return mc_export_value(exporter, mlirc_op_operand(op, index));
}

// Makes `exporter->operands` the operands in a range, and returns its items.
LLVMValueRef *mc_export_operands(mlirc_exporter *exporter, mlirc_op *op, mlirc_range range);

// The type of the op's result, or void if it has none.
static inline LLVMTypeRef exported_result_type(mlirc_exporter *exporter, mlirc_op *op) {
  return mlirc_op_result_count(op) ? mc_export_type(exporter, mlirc_op_result_type(op, 0))
                                   : LLVMVoidTypeInContext(exporter->llvm);
}

// --- instructions.c ---

// Exports an op, and binds its results. A terminator's successors are `exporter->targets`.
bool mc_export_op(mlirc_exporter *exporter, mlirc_op *op);

void mc_export_fastmath(mlirc_op *op, LLVMValueRef instruction);
void mc_set_fastmath(LLVMValueRef instruction, uint64_t stated);

// --- marks.c ---

// Gives what an op has become the flags and metadata that its discardable attributes stand for.
bool mc_export_marks(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef result);

// A constant sum or difference with these overflow flags. Any other constant stays as it is.
LLVMValueRef mc_with_overflow_flags(mlirc_exporter *exporter, LLVMValueRef constant,
                                    uint64_t flags);

// The address with an `llvm.inrange`, or as it is where LLVM can't state that.
LLVMValueRef mc_with_in_range(mlirc_exporter *exporter, LLVMValueRef gep, mlirc_attr *range);

// --- memory.c, control.c, calls.c and intrinsics.c: each exports the ops of its families ---

LLVMValueRef mc_export_memory_op(mlirc_exporter *exporter, mlirc_op *op);
LLVMValueRef mc_export_control_op(mlirc_exporter *exporter, mlirc_op *op);
LLVMValueRef mc_export_call_op(mlirc_exporter *exporter, mlirc_op *op);
LLVMValueRef mc_export_intrinsic_op(mlirc_exporter *exporter, mlirc_op *op);
LLVMValueRef mc_export_call_intrinsic(mlirc_exporter *exporter, mlirc_op *op);

// The type of a function that takes `exporter->operands` and gives the op's result.
LLVMTypeRef mc_signature_of_operands(mlirc_exporter *exporter, mlirc_op *op);

// Calls or invokes with `exporter->operands`, and the op's bundles, attributes and flags.
LLVMValueRef mc_build_call(mlirc_exporter *exporter, mlirc_op *op, LLVMTypeRef type,
                           LLVMValueRef callee);

// Where the callee that `key` and a signature have led to before is kept. It is NULL at first.
LLVMValueRef *mc_known_callee(mlirc_exporter *exporter, const void *key, LLVMTypeRef signature);

// Parses the writer's text in the scratch context, and frees the writer. On failure, reports that
// LLVM refuses `what` of the op.
LLVMModuleRef mc_parse_scratch(mlirc_exporter *exporter, type_writer *writer, mlirc_op *op,
                               const char *what);

// --- verify.c ---

// Runs LLVM's verifier, and shows its complaint at the op concerned.
bool mc_verify_exported(mlirc_exporter *exporter);

#endif
