// Emits `exception`, `throw`, `try`, `catch`, `finally` and `defer`. Each is one `eh` op, which the
// library lowers for the module's target.
#include "emitter.h"

void toy_emit_exception(toy_emitter *self, toy_node *node) {
  const char *name = node->name->text;
  toy_types payload = toy_types_of(self, node->list);
  if (node->left)
    node->symbol = mlirc_eh_add_subtag(self->builder, node->left->target->symbol, name);
  else
    node->symbol =
        mlirc_eh_add_tag(self->builder, self->module, name, payload.items, payload.count, NULL);
}

void toy_emit_throw(toy_emitter *self, toy_node *node) {
  toy_values payload = toy_emit_arguments(self, node);
  if (node->name) {
    mlirc_eh_build_throw(self->builder, node->target->symbol, payload.items, payload.count);
    return;
  }
  // A rethrow hands back the payload that its handler took.
  for (; payload.count < mlirc_block_argument_count(node->target->entry); payload.count++)
    payload.items[payload.count] = mlirc_block_argument(node->target->entry, payload.count);
  mlirc_eh_build_rethrow(self->builder, payload.items, payload.count);
}

static void emit_region(toy_emitter *self, mlirc_block *block, toy_node *body) {
  mlirc_builder_at_end(self->builder, block);
  toy_emit_statement(self, body);
  mlirc_eh_build_yield(self->builder, NULL, 0);
}

void toy_emit_try(toy_emitter *self, toy_node *node) {
  mlirc_op *tags[TOY_MAX_COUNT];
  size_t count = 0;
  bool catches_all = false;
  TOY_EACH(handler, node->list) {
    if (handler->name)
      tags[count++] = handler->target->symbol;
    else
      catches_all = true;
  }
  mlirc_op *op = mlirc_eh_build_try(self->builder, tags, count, catches_all, NULL, 0);
  emit_region(self, mlirc_eh_body(op), node->body);
  size_t index = 0;
  TOY_EACH(handler, node->list) {
    handler->entry = handler->name ? mlirc_eh_handler(op, index++) : mlirc_eh_catch_all(op);
    emit_region(self, handler->entry, handler);
  }
  mlirc_builder_after(self->builder, op);
}

void toy_emit_action(toy_emitter *self, toy_node *node) {
  mlirc_eh_action_kind kind = node->kind == TOY_DEFER ? MLIRC_EH_CLEANUP : MLIRC_EH_FINALLY;
  mlirc_op *op = mlirc_eh_build_scope(self->builder, kind, NULL, 0);
  emit_region(self, mlirc_eh_body(op), node->body);
  emit_region(self, mlirc_eh_action(op), node->right);
  mlirc_builder_after(self->builder, op);
}
