// The reader's entry points, and how long its parts last.
#include "reader.h"

#include "ir/draft.h"

// What a file may expand to besides what its bytes stand for.
enum { LEAST_ALLOWANCE = 16 << 20 };

static void free_reader(binary_source *base) {
  reader *self = (reader *)base;
  mc_free_tables(self);
  mlirc_free(self->ctx, self, sizeof *self);
}

static reader *begin_call(mlirc_source *source, text_reader text) {
  reader *self = (reader *)source->binary;
  if (!self) {
    self = mlirc_alloc(source->ctx, sizeof *self);
    *self = (reader){{mc_file_place_at, free_reader}, source->ctx, source};
    self->start = (const uint8_t *)source->text.data;
    source->binary = &self->base;
  }
  self->text = text;
  self->is_lazy = false;
  self->allowance = LEAST_ALLOWANCE + (uint64_t)ALLOWANCE_PER_BYTE * source->text.size;
  self->unclaimed = source->text.size;
  self->node_depth = self->region_depth = 0;
  return self;
}

static bool end_call(reader *self, bool succeeded) {
  mlirc_context *ctx = self->ctx;
  if (!succeeded)
    VEC_EACH(node_entry, entry, &self->entries)
      entry->is_open = false;
  if (self->draft)
    mc_draft_discard(self->draft);
  self->draft = NULL;
  self->on_error = NULL;
  mc_finish_ops(self);
  vec_free(ctx, &self->params);
  vec_free(ctx, &self->words);
  vec_free(ctx, &self->attrs);
  vec_free(ctx, &self->types);
  if (!self->is_open)
    mc_free_tables(self);
  return succeeded;
}

static bool attempt(reader *self, void (*read)(reader *self, void *target), void *target) {
  jmp_buf on_error;
  self->on_error = &on_error;
  if (setjmp(on_error))
    return end_call(self, false);
  read(self, target);
  mc_expect_end(self);
  return end_call(self, true);
}

static void read_file(reader *self, void *block) {
  if (!self->is_open)
    mc_open_tables(self);
  self->in = self->ops;
  mc_read_top_block(self, block);
}

bool mc_read_bytecode(mlirc_source *source, mlirc_block *block, bool is_lazy, text_reader text) {
  reader *self = begin_call(source, text);
  self->is_lazy = is_lazy;
  return attempt(self, read_file, block);
}

static void read_body(reader *self, void *op) {
  self->in = (span){self->start + (op_regions(op)[0]->unread - self->source->start), self->ops.end};
  mc_read_isolated_regions(self, op);
  self->in.end = self->in.at;
}

bool mc_read_unread_op(mlirc_source *source, mlirc_op *op, text_reader text) {
  return attempt(begin_call(source, text), read_body, op);
}
