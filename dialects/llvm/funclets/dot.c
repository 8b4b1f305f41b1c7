// Draws functions for Graphviz. A block is a box that lists its calls and its exception handling,
// and a funclet is a tinted cluster inside that of its parent. A block is named as it prints.
#include "calls.h"
#include "tree.h"

#include "buffer.h"

#include <mlirc/funclets.h>

enum { MAX_NAME = 40, MAX_LINES = 12 };

typedef struct drawing {
  mlirc_op *root;
  mlirc_write_fn write;
  void *user;
  text_buffer text;
  size_t function; // its number, which keeps the names of nodes apart
  funclet_tree tree;
  VEC(block_vec) members; // of each funclet
} drawing;

// --- Labels ---

// Writes a name into a quoted label. Bytes outside ASCII are spelled out, as they need not be
// UTF-8.
static void add_name(text_buffer *text, mlirc_string name) {
  for (size_t i = 0; i < name.size && i < MAX_NAME; i++) {
    unsigned char byte = (unsigned char)name.data[i];
    if (byte == '"' || byte == '\\')
      mc_buffer_printf(text, "\\%c", byte);
    else if (byte == '&')
      mc_buffer_add_text(text, "&amp;");
    else if (byte < ' ' || byte > '~')
      mc_buffer_printf(text, "\\\\%02X", byte);
    else
      mc_buffer_add_char(text, (char)byte);
  }
  if (name.size > MAX_NAME)
    mc_buffer_add_text(text, "...");
}

// What a call calls, or the type or filter that a catchpad names first. Empty if there is none.
static mlirc_string subject_of(const mlirc_op *op) {
  if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_CATCHPAD || mlirc_op_operand_count(op) < 2)
    return mc_called_name(op);
  mlirc_op *source = mlirc_value_op(mlirc_op_operand(op, 1));
  if (mlirc_llvm_op_kind(source) != MLIRC_LLVM_ADDRESSOF)
    return mlirc_string_of("");
  return mlirc_string_attr_value(
      mlirc_symbol_ref_name(mlirc_op_property(source, MLIRC_LLVM_PROP(global_name)), 0));
}

static bool unwinds_to_caller(const mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  return (kind == MLIRC_LLVM_CLEANUPRET || kind == MLIRC_LLVM_CATCHSWITCH) &&
         !mlirc_llvm_unwind_dest(op);
}

static void add_op_line(text_buffer *text, const mlirc_op *op) {
  const char *name = mlirc_op_name(op);
  if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_FOREIGN)
    name += strlen("llvm.");
  add_name(text, mlirc_string_of(name));
  mlirc_string subject = subject_of(op);
  if (subject.size) {
    mc_buffer_add_text(text, " @");
    add_name(text, subject);
  }
  mc_buffer_add_text(text, unwinds_to_caller(op) ? ", unwind to caller\\l" : "\\l");
}

// Lists the pad, the calls as far as there is room, and the terminator. "..." stands for the rest.
static void add_op_lines(text_buffer *text, const mlirc_block *block) {
  size_t lines = 0;
  bool skipping = false;
  MLIRC_EACH_OP(op, block) {
    bool is_call = mlirc_llvm_family_of(mlirc_llvm_op_kind(op)) == MLIRC_LLVM_FAMILY_CALL;
    if (llvm_is_pad(op) || !mlirc_op_next(op) || (is_call && lines++ < MAX_LINES)) {
      add_op_line(text, op);
      skipping = false;
    } else if (!skipping && !mlirc_op_has_trait(op, MLIRC_CONSTANT_LIKE)) {
      mc_buffer_add_text(text, "...\\l");
      skipping = true;
    }
  }
}

// --- Blocks and edges ---

static void add_node_name(drawing *state, mlirc_block *block) {
  mc_buffer_printf(&state->text, "f%zu_bb%zu", state->function, mlirc_block_index(block));
}

static void draw_block(drawing *state, mlirc_block *block) {
  const block_home *home = funclet_home(&state->tree, block);
  mc_buffer_add_text(&state->text, "    ");
  add_node_name(state, block);
  mc_buffer_printf(&state->text, " [label=\"^bb%zu%s\\l", mlirc_block_index(block),
                   !home->reachable ? " (never runs)"
                   : home->other    ? " (shared)"
                                    : "");
  add_op_lines(&state->text, block);
  mc_buffer_printf(&state->text, "\"%s];\n",
                   !home->reachable ? ", color=gray60, fontcolor=gray45"
                   : home->other    ? ", peripheries=2"
                                    : "");
}

static const char *edge_style(const mlirc_op *op, size_t index) {
  if (mlirc_llvm_unwind_dest(op) && index + 1 == mlirc_op_successor_count(op))
    return " [style=dashed, color=\"#c0392b\"]";
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (kind == MLIRC_LLVM_CATCHSWITCH)
    return " [style=dashed, color=\"#2b6cb0\"]";
  return kind == MLIRC_LLVM_CATCHRET ? " [color=\"#2b6cb0\"]" : "";
}

static void draw_edges(drawing *state, mlirc_block *block) {
  mlirc_op *last = mlirc_block_last_op(block);
  for (size_t i = 0; i < mlirc_op_successor_count(last); i++) {
    mc_buffer_add_text(&state->text, "  ");
    add_node_name(state, block);
    mc_buffer_add_text(&state->text, " -> ");
    add_node_name(state, mlirc_op_successor(last, i));
    mc_buffer_printf(&state->text, "%s;\n", edge_style(last, i));
  }
}

// --- Clusters ---

static void open_cluster(drawing *state, const funclet *at) {
  text_buffer *text = &state->text;
  mc_buffer_printf(text, "  subgraph cluster_f%zu_%zu {\n    label=\"", state->function, at->index);
  switch (mlirc_llvm_op_kind(at->pad)) {
  case MLIRC_LLVM_CLEANUPPAD:
    mc_buffer_add_text(text, "cleanup\"; labeljust=r; fillcolor=\"#fdf0d0\"; color=\"#d9a93c\";\n");
    break;
  case MLIRC_LLVM_CATCHSWITCH:
    mc_buffer_add_text(text,
                       "dispatch\"; labeljust=r; fillcolor=\"#eef3fa\"; color=\"#a9bdd9\";\n");
    break;
  case MLIRC_LLVM_CATCHPAD:
    mc_buffer_add_text(text, "catch\"; labeljust=r; fillcolor=\"#cfe2f7\"; color=\"#6f9bd1\";\n");
    break;
  default:
    mc_buffer_add_char(text, '@');
    add_name(text, mlirc_string_attr_value(mlirc_symbol_name(mlirc_region_op(state->tree.body))));
    mc_buffer_add_text(text, "\"; labeljust=l; fillcolor=white; color=gray70;\n");
  }
}

// A block that has no one funclet, or whose funclet is in a cycle, is drawn in the function's body.
static void group_blocks(drawing *state) {
  vec_resize(state->tree.ctx, &state->members, state->tree.funclets.count);
  MLIRC_EACH_BLOCK(block, state->tree.body) {
    const block_home *home = funclet_home(&state->tree, block);
    size_t index = home->funclet && home->funclet->end && !home->other ? home->funclet->index : 0;
    vec_push(state->tree.ctx, &state->members.items[index], block);
  }
}

static void draw_clusters(drawing *state) {
  for (size_t i = 0; i < state->tree.preorder.count; i++) {
    const funclet *at = state->tree.preorder.items[i];
    block_vec *members = &state->members.items[at->index];
    open_cluster(state, at);
    for (size_t j = 0; j < members->count; j++)
      draw_block(state, members->items[j]);
    vec_free(state->tree.ctx, members);
    for (; at && at->end == i + 1; at = at->parent)
      mc_buffer_add_text(&state->text, "  }\n");
  }
}

static void draw_function(drawing *state, mlirc_op *function) {
  mc_funclet_tree_build(&state->tree, function);
  group_blocks(state);
  draw_clusters(state);
  MLIRC_EACH_BLOCK(block, state->tree.body)
    draw_edges(state, block);
  vec_free(state->tree.ctx, &state->members);
  mc_funclet_tree_free(&state->tree);
  state->function++;
}

static bool flush(drawing *state) {
  size_t size = state->text.count;
  state->text.count = 0;
  return state->write(state->text.items, size, state->user);
}

static bool draw_all(void *user) {
  drawing *state = user;
  mc_buffer_add_text(&state->text,
                     "digraph {\n"
                     "  graph [fontname=Helvetica, fontsize=11, "
                     "style=\"rounded,filled\", ranksep=0.3];\n"
                     "  node [fontname=Courier, fontsize=10, shape=box, style=filled, "
                     "fillcolor=white, color=gray30];\n"
                     "  edge [arrowsize=0.7, color=gray20];\n");
  EACH_DEFINITION(function, state->root) {
    draw_function(state, function);
    if (!flush(state))
      return false;
  }
  mc_buffer_add_text(&state->text, "}\n");
  return flush(state);
}

bool mlirc_llvm_write_dot(mlirc_op *root, mlirc_write_fn write, void *user) {
  drawing state = {root, write, user, {mlirc_op_context(root)}};
  bool written = mlirc_protect(state.text.ctx, draw_all, &state);
  mc_buffer_free(&state.text);
  return written;
}
