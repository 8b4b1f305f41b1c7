#include "vocabulary.h"

#include "properties.h"

#include <mlirc/dialect.h>

static void add(vocabulary *self, const char *word) {
  for (size_t i = 0; i < self->count; i++)
    if (!strcmp(self->words[i], word))
      return;
  if (*word && self->count < sizeof self->words / sizeof *self->words)
    self->words[self->count++] = word;
}

static void add_cases(vocabulary *self, const mlirc_enum_def *enumeration) {
  for (size_t i = 0; enumeration && enumeration->cases[i].keyword; i++)
    add(self, enumeration->cases[i].keyword);
}

static void add_params(vocabulary *self, const mlirc_param_def *params) {
  for (size_t i = 0; params && params[i].name; i++)
    add(self, params[i].name);
  for (size_t i = 0; params && params[i].name; i++)
    add_cases(self, params[i].enumeration);
}

static void add_properties(vocabulary *self, const mlirc_property_def *properties) {
  for (size_t i = 0; properties && properties[i].name; i++)
    add(self, properties[i].name);
  for (size_t i = 0; properties && properties[i].name; i++)
    add_cases(self, properties[i].constraint ? properties[i].constraint->enumeration : NULL);
}

#define EACH_DEF(type, def, tables)                                                                \
  for (const type *const *table = (tables); table && *table; table++)                              \
    for (const type *def = *table; def->name; def++)

static void add_dialect(vocabulary *self, const mlirc_dialect_def *dialect) {
  EACH_DEF(mlirc_op_def, def, dialect->ops)
    add(self, def->name);
  EACH_DEF(mlirc_type_def, def, dialect->types)
    add(self, def->name);
  EACH_DEF(mlirc_attr_def, def, dialect->attrs)
    add(self, def->name);
  EACH_DEF(mlirc_op_def, def, dialect->ops)
    add_properties(self, def->properties);
  EACH_DEF(mlirc_attr_def, def, dialect->attrs)
    add_params(self, def->params);
}

const vocabulary *the_vocabulary(void) {
  static vocabulary known;
  if (!known.count) {
    mlirc_context *ctx = create_full_context();
    for (size_t i = 0; mlirc_context_dialect(ctx, i); i++)
      add_dialect(&known, mlirc_context_dialect(ctx, i));
    mlirc_context_destroy(ctx);
  }
  return &known;
}
