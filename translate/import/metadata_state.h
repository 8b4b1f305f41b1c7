// What the parts of the metadata importer share.
#ifndef MLIRC_TRANSLATE_IMPORT_METADATA_STATE_H
#define MLIRC_TRANSLATE_IMPORT_METADATA_STATE_H

#include "importer.h"
#include "metadata_names.h"

// How deeply tuples may nest. The text of deeper ones could not be read back.
enum { MAX_METADATA_DEPTH = 500 };

// What a tuple is taken for. One tuple can be several of these, each with its own attribute.
typedef enum tuple_role {
  ROLE_TBAA_TAGS,
  ROLE_TBAA_TYPE,
  ROLE_SCOPE_LIST,
  ROLE_SCOPE,
  ROLE_DOMAIN,
  ROLE_GROUP_LIST,
  ROLE_GROUP,
  ROLE_LOOP,
  ROLE_COUNT,
} tuple_role;

typedef struct noted_record {
  LLVMDbgRecordRef record;
  LLVMValueRef instruction;
  mlirc_op *op;         // the instruction's
  mlirc_llvm_kind kind; // of the op that it becomes
  mlirc_range values;   // among `record_values`; an assignment's address is last
  LLVMMetadataRef node; // a label, or an assignment's id
  mlirc_attr *address_expression;
  mlirc_value *late_value; // its value, if that is defined later in its block
} noted_record;

typedef struct record_value {
  LLVMValueRef source;
  mlirc_value *value; // NULL unless it is defined on every path to its record
} record_value;

struct metadata_importer {
  importer *owner;
  mlirc_context *ctx;
  LLVMContextRef llvm;
  text_buffer text;
  attr_vec elements; // a stack of the arrays in the making

  pointer_map tuples[ROLE_COUNT];
  pointer_map loop_hints;    // a loop -> those that its annotation doesn't hold, or NULL
  pointer_map general;       // metadata -> its general form
  pointer_map identities;    // a distinct tuple -> the distinct attribute that it has in any form
  pointer_map spelled_sizes; // a general tuple -> how many operands its text has
  unsigned tuple_depth;
  VEC(const char *) kind_names;

  pointer_map debug_nodes;
  pointer_map distinct_nodes;              // the attributes that stand for one
  VEC(struct debug_source *) listed_nodes; // those that a reference stands for
  VEC(struct debug_source *) units;
  size_t debug_depth;
  pointer_map expressions;
  VEC(mlirc_param) words;
  pointer_map locations;
  VEC(LLVMMetadataRef) frames;
  VEC(noted_record) records;
  VEC(record_value) record_values;
  pointer_map assign_ids;
  bool has_empty_arglist; // whether the input's text says `DIArgList()`

  // Kept here so that they are freed even when memory runs out.
  char *printed;
  LLVMValueMetadataEntry *entries;
};

// Warns "dropped ...", unless the same words were used before.
void mc_drop_metadata(metadata_importer *importer, const char *format, ...) MLIRC_PRINTF(2);

// Takes over a text that LLVM has printed. It lasts until the next call.
const char *mc_keep_printed(metadata_importer *importer, char *printed);

// The array of the elements from `start` on, which are taken off the stack.
mlirc_attr *mc_pop_array(metadata_importer *importer, size_t start);

// Sets `entries` to what an instruction or a global value has attached, and returns their count.
size_t mc_list_attachments(metadata_importer *importer, LLVMValueRef owner);

// --- Tuples ---

// A tuple's operands. A constant is itself, NULL is `null`, and the rest are metadata as values.
typedef struct tuple {
  size_t count;
  LLVMValueRef *operands;
} tuple;

bool mc_is_metadata_of_kind(LLVMValueRef operand, LLVMMetadataKind kind);

// The operands of any node.
tuple mc_read_operands(metadata_importer *importer, LLVMValueRef node);

// Anything but a tuple reads as an empty one.
tuple mc_read_tuple(metadata_importer *importer, LLVMValueRef node);
void mc_free_tuple(metadata_importer *importer, tuple read);

// Each accepts an index past the end, and gives NULL or false for any other kind of operand.
LLVMValueRef mc_tuple_operand(tuple read, size_t index);
mlirc_string mc_tuple_text(tuple read, size_t index);
mlirc_attr *mc_tuple_string(metadata_importer *importer, tuple read, size_t index);
bool mc_tuple_integer(tuple read, size_t index, uint64_t *value);
bool mc_tuple_has_width(tuple read, size_t index, unsigned width);
bool mc_tuple_says(tuple read, size_t index, const char *text);

mlirc_attr *mc_i32_attr(metadata_importer *importer, uint64_t value);

// The attribute for a tuple in a role, or NULL if the dialect can't hold it.
mlirc_attr *mc_import_tuple_as(metadata_importer *importer, tuple_role role, LLVMValueRef node);

// The attribute, or NULL if the parameters break its rules.
mlirc_attr *mc_metadata_attr(metadata_importer *importer, mlirc_llvm_attr_kind kind,
                             const mlirc_param *params);

mlirc_attr *mc_identity_of(metadata_importer *importer, LLVMValueRef node);

// The general form of a tuple whose operands `import` converts. NULL if one of them has none.
mlirc_attr *mc_import_tuple_with(metadata_importer *importer, LLVMValueRef node,
                                 mlirc_attr *(*import)(metadata_importer *, LLVMValueRef));

// A DILocation that is an operand of metadata, always fused with a scope. NULL if it is dropped.
mlirc_attr *mc_import_loop_location(metadata_importer *importer, LLVMMetadataRef node);

// --- Debug info ---

// The attribute for a node, with all that it refers to. NULL if it is dropped.
mlirc_attr *mc_import_debug_node(metadata_importer *importer, LLVMMetadataRef node);
mlirc_attr *mc_import_debug_expression(metadata_importer *importer, LLVMMetadataRef expression);

// The location for a DILocation, and for a function's DISubprogram. NULL if it is dropped.
mlirc_attr *mc_import_debug_location(metadata_importer *importer, LLVMMetadataRef location);
mlirc_attr *mc_import_subprogram_location(metadata_importer *importer, LLVMMetadataRef subprogram);

// Notes a unit of the module's list, which is kept even if nothing refers to it.
void mc_import_debug_unit(metadata_importer *importer, LLVMMetadataRef unit);

// Sets the attribute for a kind of attachment that holds debug info. False for any other kind.
bool mc_import_debug_attachment(metadata_importer *importer, mlirc_op *op, const char *kind,
                                LLVMMetadataRef node);

#endif
