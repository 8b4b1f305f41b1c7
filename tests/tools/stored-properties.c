// Lists how bytecode stores the properties of each op in the dialects that mirror MLIR's.
#include "../../bytecode/format.h"

#include <mlirc/catalog.h>

#include <stdio.h>

static void list_op(op_class *class) {
  printf("%s", class->def->name);
  for (property_group group = 0; group < STORED_WITH_ATTRIBUTES; group++)
    for (int i = 0; i < class->property_count; i++) {
      const mlirc_property_def *def = class->properties[i].def;
      const char *mark = def->arity == MLIRC_ONE ? "" : "?";
      if (group_of_property(class, i, LATEST_VERSION) == group)
        printf(" %s%s", def->name, group == STORED_AS_NUMBER ? "#" : mark);
    }
  printf("\n");
}

int main(void) {
  mlirc_context *ctx = mlirc_context_create(NULL);
  if (!mlirc_register_all_dialects(ctx))
    return 1;
  const mlirc_dialect_def *dialect;
  for (size_t i = 0; (dialect = mlirc_context_dialect(ctx, i)); i++)
    for (const mlirc_op_def *const *table = dialect->ops; dialect->mirrors_mlir && *table; table++)
      for (const mlirc_op_def *def = *table; def->name; def++) {
        op_class *class = mc_find_op(ctx, mlirc_string_of(def->name));
        if (!def->is_extension && mc_prepare_op(class))
          list_op(class);
      }
  mlirc_context_destroy(ctx);
  return 0;
}
