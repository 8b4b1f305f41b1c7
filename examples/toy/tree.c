// Makes nodes and names. The context owns them, so nothing is freed by hand.
#include "toy.h"

void *toy_alloc(toy_program *program, size_t size) {
  void *memory = mlirc_alloc(program->ctx, size);
  if (!memory)
    exit(1); // the context has reported it
  return memory;
}

toy_node *toy_new_node(toy_program *program, toy_kind kind, mlirc_attr *location) {
  toy_node *node = toy_alloc(program, sizeof *node);
  *node = (toy_node){.kind = kind, .location = location};
  return node;
}

toy_name *toy_intern(toy_program *program, mlirc_string text) {
  size_t hash = 0;
  for (size_t i = 0; i < text.size; i++)
    hash = hash * 31 + (unsigned char)text.data[i];
  toy_name **name = &program->names[hash % (sizeof program->names / sizeof *program->names)];
  while (*name && !mlirc_string_is(text, (*name)->text))
    name = &(*name)->next;
  if (!*name) {
    *name = toy_alloc(program, sizeof **name);
    (*name)->text = memcpy(toy_alloc(program, text.size + 1), text.data, text.size);
  }
  return *name;
}
