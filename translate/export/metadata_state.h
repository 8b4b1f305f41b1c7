// What the parts of the metadata exporter share.
#ifndef MLIRC_TRANSLATE_EXPORT_METADATA_STATE_H
#define MLIRC_TRANSLATE_EXPORT_METADATA_STATE_H

#include "compat.h"
#include "export/metadata.h"
#include "map.h"
#include "metadata_names.h"
#include "pool.h"
#include "vec.h"

// One node of debug info. Several attributes may stand for it.
typedef struct debug_node {
  mlirc_attr *attr; // NULL while only a stub has referred to it
  size_t number;    // in the text that LLVM parses
  LLVMMetadataRef metadata;
  struct debug_node *scope;
  struct debug_node *file;
  bool is_ref; // then `attr` is what it stands for, and `target` will be the node for that
  struct debug_node *target;
} debug_node;

// A record that waits for the end of its function, and the fence that holds its place.
typedef struct held_record {
  mlirc_op *op;
  LLVMValueRef fence;
  size_t first_value;
} held_record;

struct metadata_exporter {
  mlirc_context *ctx;
  mlirc_exporter *owner;
  mlirc_op *module;
  LLVMContextRef llvm;
  LLVMModuleRef output;
  LLVMDIBuilderRef debug_builder;
  bool failed;
  record_pool records; // what the maps lead to

  pointer_map exported;          // from an attribute other than debug info to its metadata
  pointer_map attachments;       // from the properties of an op to what they attach
  pointer_map loops;             // from a loop's general hints and annotation to its node
  VEC(LLVMMetadataRef) operands; // a stack of the tuples in the making

  pointer_map debug_nodes;     // from an attribute to its debug_node
  pointer_map scope_nodes;     // from the metadata of a local scope to its debug_node
  pointer_map debug_functions; // from a function with debug info to its `own_nodes`
  pointer_map parsed_records;  // those ops, and from each one's block to the parsed block
  LLVMModuleRef debug_snippet; // holds those blocks, and a stand-in for each of `debug_symbols`
  attr_vec debug_symbols;
  VEC(uint64_t) words; // of an expression

  // The function being exported.
  bool has_debug_info;
  LLVMMetadataRef subprogram;
  pointer_map locations;
  const pointer_map *own_nodes; // from a parsed location or assignment's id to its debug_node
  VEC(held_record) held_records;
  VEC(LLVMValueRef) held_values;
};

// --- Debug info ---

// Makes every node that the module refers to, and lists the compile units.
bool mc_export_debug_nodes(metadata_exporter *exporter);

// Gives the nodes the symbols that they name.
void mc_finish_debug_nodes(metadata_exporter *exporter);

// The variable or label of a record, and whether LLVM-C lacks a call to make the record.
mlirc_attr *mc_record_subject(const mlirc_op *record);
bool mc_needs_parser(const mlirc_op *record);

// Whether `subprogram` is the first that a node's scopes lead to. Either may be NULL.
bool mc_is_in_subprogram(const debug_node *node, const debug_node *subprogram);

// The node that was made for an attribute. NULL for NULL.
LLVMMetadataRef mc_debug_metadata(const metadata_exporter *exporter, mlirc_attr *attr);

// `scope` is for a location that names none. NULL if LLVM can't state the location.
LLVMMetadataRef mc_debug_location(metadata_exporter *exporter, mlirc_attr *location,
                                  LLVMMetadataRef scope);

// Sets `words` to an #llvm.di_expression, which may be NULL, as LLVM holds it.
void mc_flatten_expression(metadata_exporter *exporter, mlirc_attr *expression);

// --- Tuples ---
//
// Note `operands.count`, push the operands, and pop them as a tuple.

void mc_push_metadata(metadata_exporter *exporter, LLVMMetadataRef operand);
void mc_push_text(metadata_exporter *exporter, mlirc_string text);
void mc_push_integer(metadata_exporter *exporter, unsigned width, uint64_t value);
LLVMMetadataRef mc_pop_tuple(metadata_exporter *exporter, size_t start);

// The same, for a tuple that equals no other.
LLVMMetadataRef mc_pop_distinct_tuple(metadata_exporter *exporter, size_t start);

// The same, for a tuple whose first operand, pushed as NULL, is the tuple itself.
LLVMMetadataRef mc_pop_self_tuple(metadata_exporter *exporter, size_t start);

// A distinct tuple whose operands are all itself, until they are replaced.
LLVMValueRef mc_new_distinct_tuple(metadata_exporter *exporter, size_t count);

// Pushes the place of a loop's node itself, and the hints of an annotation, which may be NULL.
void mc_push_loop(metadata_exporter *exporter, mlirc_attr *loop);

// The tuple for one of the dialect's attributes of metadata, or for an array of them.
LLVMMetadataRef mc_export_typed_node(metadata_exporter *exporter, mlirc_attr *attr);

// Any form that <mlirc/llvm_metadata.h> lists. NULL for `null`.
LLVMMetadataRef mc_export_general_metadata(metadata_exporter *exporter, mlirc_attr *attr);

// Adds an array of those, which may be NULL, to named metadata.
void mc_add_general_nodes(metadata_exporter *exporter, const char *name, mlirc_attr *nodes);

void mc_add_named_metadata(metadata_exporter *exporter, const char *name, LLVMMetadataRef node);

#endif
