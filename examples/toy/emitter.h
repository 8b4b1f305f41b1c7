// What the emitter's three files share.
#ifndef TOY_EMITTER_H
#define TOY_EMITTER_H

#include "toy.h"

#include <mlirc/eh.h>
#include <mlirc/llvm.h>

typedef struct toy_emitter {
  mlirc_context *ctx;
  mlirc_builder *builder;
  mlirc_op *module;
  size_t string_count;
  mlirc_attr *file, *unit, *scope; // of the debug info; NULL without it
} toy_emitter;

typedef struct toy_types {
  mlirc_type *items[TOY_MAX_COUNT];
  size_t count;
} toy_types;

typedef struct toy_values {
  mlirc_value *items[TOY_MAX_COUNT];
  size_t count;
} toy_values;

// --- emitter.c ---

toy_types toy_types_of(toy_emitter *self, toy_node *list);
toy_values toy_emit_arguments(toy_emitter *self, toy_node *node);
void toy_emit_statement(toy_emitter *self, toy_node *node);

// --- exceptions.c ---

void toy_emit_exception(toy_emitter *self, toy_node *node);
void toy_emit_throw(toy_emitter *self, toy_node *node);
void toy_emit_try(toy_emitter *self, toy_node *node);
void toy_emit_action(toy_emitter *self, toy_node *node);

// --- debug.c ---

// Gives new ops this place in the source, or none for NULL.
void toy_locate(toy_emitter *self, mlirc_attr *location);

// Without the first of these, the others do nothing.
void toy_describe_program(toy_emitter *self, const char *path);
void toy_describe_function(toy_emitter *self, const toy_node *function);
void toy_describe_block(toy_emitter *self, const toy_node *block);
void toy_describe_variable(toy_emitter *self, const toy_node *variable, unsigned argument);

#endif
