// The context: all the state that there is.
#ifndef MLIRC_CORE_STATE_H
#define MLIRC_CORE_STATE_H

#include "builtin_state.h"
#include "heap.h"
#include "structure.h"

#include <setjmp.h>
#include <stdarg.h>

// A slot has the hash, so that a probe touches no node but the one it finds.
typedef struct node_slot {
  uint32_t hash; // 0 while the slot is free
  uint32_t id;
} node_slot;

typedef struct node_table {
  node_slot *slots;
  uint32_t capacity;
  VEC(node *) by_id;
  bool has_aliased_nodes;
  bool has_aliases_in_types;
  bool has_debug_info;
} node_table;

struct mlirc_context {
  heap memory;
  node_table nodes;
  registry known;
  builtin_state builtin;
  jmp_buf *recovery; // of the outermost protected call
  bool has_failed;
  bool allows_unregistered;
  mlirc_diagnostic_fn handler;
  void *handler_user;
  void *user;
  size_t report_count;
  uint32_t likeness_count;
  mlirc_source *last_source;
  mlirc_draft *spare_drafts;
  pointer_map verifier_slots;
  mlirc_attr *empty_dictionary;
  mlirc_attr *sym_name;
  mlirc_value erased_value; // takes over the uses of erased values
  mlirc_block erased_block;
};

// As mlirc_alloc, but not zeroed.
MC_ALWAYS_INLINE void *mc_alloc_raw(mlirc_context *ctx, size_t size) {
  void *piece = is_small(size) ? take_small_piece(&ctx->memory, size) : NULL;
  return piece ? piece : mc_alloc_slowly(ctx, size);
}

// Reports it and abandons the protected call. Returns if there is none.
void mc_out_of_memory(mlirc_context *ctx);

// Reports at a location or, if that names no file, at a position. Either may be absent.
void mc_report(mlirc_context *ctx, mlirc_severity severity, mlirc_attr *location,
               source_position position, const char *format, ...) MLIRC_PRINTF(5);
void mc_vreport(mlirc_context *ctx, mlirc_severity severity, mlirc_attr *location,
                source_position position, const char *format, va_list arguments);
const char *mc_vformat(mlirc_context *ctx, const char *format, va_list arguments);

#endif
