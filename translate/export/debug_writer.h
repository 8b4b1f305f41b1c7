// The state in which debug info is written as LLVM's text.
//
// LLVM-C can't make most nodes with all their fields, nor some locations and records at all. So
// what the module refers to is found first, written as text from the descriptors, and parsed in one
// go. Cycles then need no more than a number to refer to.
#ifndef MLIRC_TRANSLATE_EXPORT_DEBUG_WRITER_H
#define MLIRC_TRANSLATE_EXPORT_DEBUG_WRITER_H

#include "export/metadata_state.h"
#include "snippet.h"

#include <mlirc/llvm_ops.h>

typedef VEC(debug_node *) debug_node_vec;

typedef struct compile_unit {
  debug_node *node;
  debug_node_vec globals;
} compile_unit;

// The nodes of one kind that have a `recId`, by that id.
typedef struct recursion {
  pointer_map open;   // the one that is being visited
  pointer_map latest; // the last one, which may be only a stub so far
} recursion;

// Digits in the text that wait for the number of what a reference stands for.
typedef struct blank {
  size_t offset;
  const debug_node *ref;
} blank;

// A record that only LLVM's parser can make.
typedef struct written_record {
  mlirc_op *op;
  const debug_node *location, *assign_id;
} written_record;

typedef struct node_writer {
  metadata_exporter *exporter;
  mlirc_context *ctx;
  text_buffer text;
  VEC(blank) blanks;

  debug_node_vec nodes;
  size_t settled; // the nodes before this one have no reference as their scope
  pointer_map definitions;
  debug_node_vec waiting; // references whose nodes are still to be visited
  VEC(compile_unit *) units;
  pointer_map unit_of_node;
  pointer_map listed_globals; // the variables of the units' own lists, and the added expressions
  recursion types;
  recursion functions;
  pointer_map subprograms; // from an `id` to its node
  pointer_map blocks;      // from the one spelling of a lexical block to its node
  VEC(written_record) records;

  // The function being searched.
  debug_node *subprogram;
  pointer_map *own_nodes; // from a location or an assignment's id to its node
  pointer_map searched;   // the locations and loop annotations
  bool found_scope;
} node_writer;

static inline bool is_kind(mlirc_attr *attr, mlirc_llvm_attr_kind kind) {
  return mlirc_llvm_attr_kind_of(attr) == kind;
}

static inline bool is_local_scope(mlirc_attr *attr) {
  mlirc_llvm_attr_kind kind = mlirc_llvm_attr_kind_of(attr);
  return kind >= MLIRC_LLVM_ATTR_DI_SUBPROGRAM && kind <= MLIRC_LLVM_ATTR_DI_LEXICAL_BLOCK_FILE;
}

static inline mlirc_attr *field(mlirc_attr *attr, const char *name) {
  return mlirc_attr_field(attr, name).attr;
}

// --- debug_info.c ---

debug_node *mc_new_debug_node(node_writer *writer);

// The node that an attribute stands for here, or NULL if it has none yet.
debug_node *mc_known_debug_node(node_writer *writer, mlirc_attr *attr);

// Writes the node for an attribute that an op holds, and all that it leads to. NULL if it has none.
debug_node *mc_visit_debug_root(node_writer *writer, mlirc_attr *attr);

// Has a unit list the #llvm.di_global_variable_expression of a global.
void mc_list_debug_global(node_writer *writer, debug_node *expression);

// --- debug_text.c ---

// Each writes one line. A unit lists its globals, so it is written last.
void mc_write_debug_node(node_writer *writer, const debug_node *node);
void mc_write_debug_unit(node_writer *writer, const compile_unit *unit);
void mc_write_assign_id(node_writer *writer, const debug_node *node);

// `place` is a file location. `mark` is an #llvm.di_location or NULL.
void mc_write_debug_location(node_writer *writer, const debug_node *node, mlirc_attr *place,
                             const debug_node *inlined_at, mlirc_attr *mark);

// Adds the symbols, the records and the list `!nodes`, and fills in the blanks.
void mc_finish_debug_text(node_writer *writer);

#endif
