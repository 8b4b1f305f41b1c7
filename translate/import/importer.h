// The state of one import, and what its parts ask of each other. All assume a protected call.
//
// An error sets `failed`, and the import stops after the present instruction or symbol.
#ifndef MLIRC_TRANSLATE_IMPORT_IMPORTER_H
#define MLIRC_TRANSLATE_IMPORT_IMPORTER_H

#include "getters.h"
#include "llvm_text.h"
#include "map.h"
#include "metadata.h"
#include "pool.h"

#include <mlirc/builder.h>
#include <mlirc/llvm.h>
#include <mlirc/llvm_translation.h>
#include <mlirc/text.h>

// How deeply types and constants may nest. The text of a deeper type could not be read back.
#define MAX_IMPORT_DEPTH MLIRC_LLVM_MAX_TYPE_DEPTH

// The values of one function or initializer.
typedef struct value_scope {
  mlirc_builder *builder; // stands where the next constant goes
  pointer_map values;     // constants, arguments and instructions
} value_scope;

typedef struct importer {
  mlirc_context *ctx;
  LLVMModuleRef input;
  mlirc_source *source; // what `input` was parsed from, or NULL if it is the caller's
  const char *text;     // the source's, or NULL if there is none or it is bitcode
  prober probe;
  metadata_importer *metadata;

  mlirc_op *module;
  mlirc_builder *builder;
  mlirc_op *comdat_table;
  LLVMValueRef symbol;      // the global value being imported, or NULL
  LLVMValueRef instruction; // likewise
  value_scope scope;
  unsigned depth;
  bool has_funclets;
  bool failed;

  // What each of LLVM's objects has become.
  record_pool records;
  pointer_map types;
  pointer_map symbol_refs;
  pointer_map symbol_ops;
  pointer_map comdats;
  pointer_map block_tags;
  pointer_map attributes;
  pointer_map intrinsics;
  pointer_map dropped; // the kinds that have had their warning
  size_t nameless_globals;
  size_t data_holders;
  size_t renamed_structs;

  // Reused from one call to the next.
  LLVMOperandBundleRef bundle; // kept here so that it is freed even when memory runs out
  VEC(LLVMAttributeRef) attribute_set;
  VEC(mlirc_named_attr) entries;
  attr_vec passthrough;
  attr_vec dictionaries;
} importer;

static inline mlirc_string name_of(LLVMValueRef value) {
  mlirc_string name = {0};
  name.data = LLVMGetValueName2(value, &name.size);
  return name;
}

static inline LLVMTypeKind type_kind_of(LLVMValueRef value) {
  return LLVMGetTypeKind(LLVMTypeOf(value));
}

static inline bool is_vector_kind(LLVMTypeKind kind) {
  return kind == LLVMVectorTypeKind || kind == LLVMScalableVectorTypeKind;
}

static inline mlirc_attr *text_attr(importer *im, const char *text) {
  return mlirc_string_attr(im->ctx, mlirc_string_of(text));
}

// Adds the pieces of `text` between separators, as string attributes.
static inline void split_text(importer *im, mlirc_string text, char separator, attr_vec *pieces) {
  for (size_t start = 0, end = 0; start < text.size; start = ++end) {
    while (end < text.size && text.data[end] != separator)
      end++;
    vec_push(im->ctx, pieces,
             mlirc_string_attr(im->ctx, (mlirc_string){text.data + start, end - start}));
  }
}

// --- report.c ---

// The input's name, as a location with no line.
mlirc_attr *mc_import_file_location(importer *im);

// The location of a character of the source.
mlirc_attr *mc_import_location_in_text(importer *im, const char *at);

// Warns that a kind of thing is dropped, the first time. `name` may be NULL.
void mc_import_drop(importer *im, const char *kind, const char *name);

// Reports that the symbol or instruction being imported has what the dialect can't hold. Returns
// NULL.
void *mc_import_refuse(importer *im, const char *format, ...) MLIRC_PRINTF(2);

// These report one of LLVM's messages, at the place in the source that it concerns.
void mc_report_parse_error(importer *im, const char *message);
void mc_report_verifier_error(importer *im, const char *message);

// --- types.c ---

// After an error the result is some other type, and never NULL.
mlirc_type *mc_import_type(importer *im, LLVMTypeRef type);

static inline mlirc_type *type_of(importer *im, LLVMValueRef value) {
  return mc_import_type(im, LLVMTypeOf(value));
}

// --- constants.c ---

// A constant, a piece of assembly, an argument or an instruction. NULL after an error.
mlirc_value *mc_import_value(importer *im, LLVMValueRef value);

// A constant that is a number, or an array or vector of numbers, as an attribute. Otherwise NULL.
mlirc_attr *mc_import_literal(importer *im, LLVMValueRef constant);

// Any constant that holds no expression, as the `value` of a global. Otherwise NULL.
mlirc_attr *mc_import_constant_attr(importer *im, LLVMValueRef constant);

// Appends a constant number as an element of dense data. False if it is another constant.
bool mc_append_number(importer *im, text_buffer *data, LLVMValueRef constant);

// The `#llvm.blocktag` of a block whose address is taken.
mlirc_attr *mc_import_block_tag(importer *im, LLVMBasicBlockRef block);

// --- instructions.c ---

// Builds an instruction or constant expression that neither calls nor ends its block.
mlirc_op *mc_import_operation(importer *im, mlirc_builder *builder, LLVMValueRef value,
                              LLVMOpcode opcode);

// Adds a run of the user's operands to a group, one by one.
void mc_add_operands(importer *im, mlirc_draft *draft, const char *group, LLVMValueRef user,
                     unsigned first, unsigned end);

// Adds the value's type as a result, unless it is void.
void mc_add_result(importer *im, mlirc_draft *draft, LLVMValueRef value);

// Sets `fastmathFlags` or, for an op that lacks that property, `llvm.fastmath`.
void mc_import_fastmath(importer *im, mlirc_draft *draft, LLVMValueRef instruction,
                        bool has_property);

static inline void set_mark(importer *im, mlirc_draft *draft, const char *name) {
  mlirc_draft_set_attribute(draft, name, mlirc_unit_attr(im->ctx));
}

// Finishes a draft. NULL if the import has failed, or now does.
mlirc_op *mc_finish(importer *im, mlirc_draft *draft);

// --- calls.c and intrinsics.c ---

// The draft of a call, or of an invoke or callbr without successors. NULL after an error, and for a
// call that is dropped.
mlirc_draft *mc_import_call(importer *im, LLVMValueRef call);

// Sets `CConv` or, where that is lacking or has no keyword for it, `llvm.cconv`.
void mc_import_convention(importer *im, mlirc_draft *draft, unsigned convention, bool has_property);

// The draft of the llvm.mlir.asm that stands for a callee.
mlirc_draft *mc_import_assembly(importer *im, LLVMValueRef assembly);

void mc_import_bundles(importer *im, mlirc_draft *draft, LLVMValueRef call);

// The same as mc_import_call, for a call of an intrinsic.
mlirc_draft *mc_import_intrinsic(importer *im, LLVMValueRef call);

// --- attributes.c ---

// Which of the function attributes an op has properties for.
typedef enum attribute_holder { HOLDER_OTHER, HOLDER_CALL, HOLDER_FUNCTION } attribute_holder;

// `owner` is a function or a call. An op that lacks a property keeps the attribute as passthrough.
void mc_import_function_attributes(importer *im, mlirc_draft *draft, LLVMValueRef owner,
                                   attribute_holder holder);

// The dictionary for a result or parameter, by LLVM's index. NULL if it would be empty.
mlirc_attr *mc_import_parameter(importer *im, LLVMValueRef owner, unsigned index);

// Empties `dictionaries` into an array, with `{}` for a NULL. The result is NULL if all were.
mlirc_attr *mc_take_dictionaries(importer *im);

// Sets `arg_attrs` from `dictionaries`, which has one for each operand, and `res_attrs`.
void mc_set_parameters(importer *im, mlirc_draft *draft, LLVMValueRef owner);

// The same, where every argument is an operand.
void mc_import_parameters(importer *im, mlirc_draft *draft, LLVMValueRef owner);

// --- body.c and symbols.c ---

// Fills the region of a function's op.
void mc_import_body(importer *im, LLVMValueRef function, mlirc_op *op);

// A flat reference to the op of a global value, which need not have been imported yet.
mlirc_attr *mc_import_symbol_ref(importer *im, LLVMValueRef global);

// Imports every global value into the module.
void mc_import_symbols(importer *im);

#endif
