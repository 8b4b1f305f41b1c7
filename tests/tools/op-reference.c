// Prints docs/op-reference.md, from the descriptors of the dialects in the catalog.
#include <mlirc/catalog.h>
#include <mlirc/llvm_abi.h>

#include <stdio.h>
#include <stdlib.h>

static const char preface[] =
    "# Op reference\n"
    "\n"
    "This page is made from the dialects' descriptors. To renew it, build the tests and run\n"
    "`build/tests/bin/op-reference > docs/op-reference.md`.\n"
    "\n"
    "The names of operands and properties are those that the generic form and the C API use. A\n"
    "syntax is written in the format language of `<mlirc/dialect.h>`. Hand-written syntax is MLIR\n"
    "22's, or for the funclet ops is shown in [exceptions.md](exceptions.md). Ops that differ "
    "only\n"
    "in their meaning share an entry.\n";

typedef struct text {
  mlirc_context *ctx;
  const char *data;
} text;

#define APPEND(to, format, ...)                                                                    \
  ((to)->data = mlirc_format((to)->ctx, "%s" format, (to)->data, __VA_ARGS__))

static const char *const arities[] = {[MLIRC_ONE] = "",
                                      [MLIRC_OPTIONAL] = " (optional)",
                                      [MLIRC_VARIADIC] = " (any number)",
                                      [MLIRC_DEFAULTED] = " (has a default)"};

static const char *const effects[] = {
    [MLIRC_ANY_EFFECT] = "any",       [MLIRC_NO_EFFECT] = "none",
    [MLIRC_READS] = "reads memory",   [MLIRC_ALLOCATES] = "allocates",
    [MLIRC_WRITES] = "writes memory", [MLIRC_EFFECTS_OF_REGIONS] = "those of the ops in it"};

static const struct {
  mlirc_trait trait;
  const char *name;
} trait_names[] = {{MLIRC_TERMINATOR, "terminator"},
                   {MLIRC_TOKEN_CONSUMER, "token consumer"},
                   {MLIRC_TOKEN_PRODUCER, "token producer"},
                   {MLIRC_ISOLATED_FROM_ABOVE, "isolated from above"},
                   {MLIRC_SYMBOL_TABLE, "symbol table"},
                   {MLIRC_SYMBOL, "symbol"},
                   {MLIRC_CONSTANT_LIKE, "constant"},
                   {MLIRC_SAME_OPERANDS_AND_RESULT_TYPE, "operands and result of one type"},
                   {MLIRC_SAME_OPERAND_TYPES, "operands of one type"},
                   {MLIRC_COMMUTATIVE, "commutative"},
                   {MLIRC_NO_TERMINATOR, "needs no terminator"},
                   {MLIRC_SINGLE_BLOCK, "single block"},
                   {MLIRC_GRAPH_REGIONS, "graph regions"},
                   {MLIRC_NO_REGION_ARGUMENTS, "no region arguments"},
                   {MLIRC_MORE_REGIONS, "any number of regions more"}};

// A summary, as one sentence.
static const char *sentence(mlirc_context *ctx, const char *summary) {
  size_t size = summary ? strlen(summary) : 0;
  return size ? mlirc_format(ctx, "%s%s", summary, summary[size - 1] == '.' ? "" : ".") : "";
}

static void describe_syntax(text *out, const char *format, bool has_hooks, const char *otherwise) {
  if (format)
    APPEND(out, "- Syntax: ``` %s ```\n", format);
  else if (has_hooks || otherwise)
    APPEND(out, "- Syntax: %s\n", has_hooks ? "hand-written" : otherwise);
}

static void describe_cases(text *out, const mlirc_enum_def *enumeration) {
  const char *separator = ": ";
  for (const mlirc_enum_case *each = enumeration ? enumeration->cases : NULL; each && each->keyword;
       each++)
    if (*each->keyword) {
      APPEND(out, "%s`%s`", separator, each->keyword);
      separator = ", ";
    }
}

static void describe_values(text *out, const char *role, const mlirc_value_def *values) {
  for (const mlirc_value_def *value = values; value && value->name; value++) {
    APPEND(out, "- %s `%s`%s: %s", role, value->name,
           value->segments ? " (lists)" : arities[value->arity],
           value->constraint ? value->constraint->description : "any type");
    if (value->type_from)
      APPEND(out, ", %s `%s`", value->derive ? "which follows from" : "the same as",
             value->type_from);
    APPEND(out, "%s", "\n");
  }
}

static void describe_properties(text *out, const mlirc_property_def *properties) {
  text flags = {out->ctx, ""};
  for (const mlirc_property_def *property = properties; property && property->name; property++) {
    const mlirc_attr_constraint *constraint = property->constraint;
    if (constraint == &mlirc_is_unit_attr) {
      APPEND(&flags, "%s`%s`", *flags.data ? ", " : "", property->name);
      continue;
    }
    APPEND(out, "- Property `%s`%s: %s", property->name, arities[property->arity],
           constraint ? constraint->description : "any attribute");
    // The cases of an attribute of its own are listed there.
    describe_cases(out, constraint && !constraint->def ? constraint->enumeration : NULL);
    APPEND(out, "%s", "\n");
  }
  if (*flags.data)
    APPEND(out, "- Flags: %s\n", flags.data);
}

// All but the name and the summary.
static const char *describe_op(mlirc_context *ctx, const mlirc_op_def *def) {
  text out = {ctx, ""};
  describe_syntax(&out, def->format, def->parse, "generic");
  describe_values(&out, "Operand", def->operands);
  describe_values(&out, "Result", def->results);
  describe_properties(&out, def->properties);
  for (const mlirc_successor_def *each = def->successors; each && each->name; each++)
    APPEND(&out, "- Successor `%s`%s\n", each->name, arities[each->arity]);
  for (const char *const *region = def->regions; region && *region; region++)
    APPEND(&out, "- Region `%s`\n", *region);
  APPEND(&out, "- Effects: %s",
         def->effects_of && !def->regions ? "depend on its properties" : effects[def->effects]);
  const char *separator = ". Traits: ";
  for (size_t i = 0; i < sizeof trait_names / sizeof *trait_names; i++)
    if (def->traits & trait_names[i].trait) {
      APPEND(&out, "%s%s", separator, trait_names[i].name);
      separator = ", ";
    }
  return out.data;
}

static void write_ops(mlirc_context *ctx, const mlirc_op_def *table) {
  size_t count = 0;
  while (table[count].name)
    count++;
  const char **bodies = mlirc_alloc(ctx, (count + 1) * sizeof *bodies);
  for (size_t i = 0; i < count; i++)
    bodies[i] = describe_op(ctx, &table[i]);

  for (size_t i = 0; i < count; i++) {
    const char *body = bodies[i];
    if (!body)
      continue;
    text names = {ctx, ""};
    text rows = {ctx, ""};
    size_t alike = 0;
    for (size_t j = i; j < count; j++) {
      if (!bodies[j] || strcmp(bodies[j], body) != 0)
        continue;
      bodies[j] = NULL;
      APPEND(&names, "%s`%s`", alike++ ? ", " : "", table[j].name);
      APPEND(&rows, "| `%s` | %s |\n", table[j].name, sentence(ctx, table[j].summary));
    }
    if (alike == 1)
      printf("\n#### %s\n\n%s\n\n%s\n", names.data, sentence(ctx, table[i].summary), body);
    else
      printf("\n#### `%s` and the like\n\n| Op | Meaning |\n|---|---|\n%s\n%s\n", table[i].name,
             rows.data, body);
  }
}

static const char *describe_param(const mlirc_param_def *param) {
  static const char *const kinds[] = {
      [MLIRC_PARAM_ATTR] = "an attribute",  [MLIRC_PARAM_TYPE] = "a type",
      [MLIRC_PARAM_UNSIGNED] = "a number",  [MLIRC_PARAM_SIGNED] = "a signed number",
      [MLIRC_PARAM_BOOL] = "true or false", [MLIRC_PARAM_ENUM] = "a keyword",
      [MLIRC_PARAM_LIST] = "an attribute"};
  if (param->enumeration)
    return param->enumeration->description;
  if (param->attr)
    return param->attr->description;
  return param->type ? param->type->description : kinds[param->kind];
}

static void write_instance(mlirc_context *ctx, char sigil, const char *name, const char *summary,
                           const mlirc_param_def *params, const char *format, bool has_hooks) {
  text out = {ctx, ""};
  describe_syntax(&out, format, has_hooks, NULL);
  for (const mlirc_param_def *param = params; param && param->name; param++) {
    APPEND(&out, "- `%s`%s: %s", param->name,
           param->kind == MLIRC_PARAM_LIST ? " (a list)" : arities[param->arity],
           describe_param(param));
    describe_cases(&out, param->enumeration);
    APPEND(&out, "%s", "\n");
  }
  printf("\n#### `%c%s`\n\n%s\n%s%s", sigil, name, sentence(ctx, summary), *out.data ? "\n" : "",
         out.data);
}

static void write_dialect(mlirc_context *ctx, const mlirc_dialect_def *dialect) {
  printf("\n## The `%s` dialect\n\n%s\n", dialect->name, sentence(ctx, dialect->summary));
  printf("%s", dialect->ops ? "\n### Ops\n" : "");
  for (const mlirc_op_def *const *table = dialect->ops; table && *table; table++)
    write_ops(ctx, *table);
  printf("%s", dialect->types ? "\n### Types\n" : "");
  for (const mlirc_type_def *const *table = dialect->types; table && *table; table++)
    for (const mlirc_type_def *def = *table; def->name; def++)
      write_instance(ctx, '!', def->name, def->summary, def->params, def->format, def->parse);
  printf("%s", dialect->attrs ? "\n### Attributes\n" : "");
  for (const mlirc_attr_def *const *table = dialect->attrs; table && *table; table++)
    for (const mlirc_attr_def *def = *table; def->name; def++)
      write_instance(ctx, '#', def->name, def->summary, def->params, def->format, def->parse);
}

static bool write_reference(void *user) {
  mlirc_context *ctx = user;
  printf("%s", preface);
  for (const mlirc_dialect_def *const *each = mlirc_all_dialects(); *each; each++)
    write_dialect(ctx, *each);
  write_dialect(ctx, &mlirc_abi_dialect); // comes with `llvm`
  return fflush(stdout) == 0;
}

int main(void) {
  mlirc_context *ctx = mlirc_context_create(NULL);
  bool written = ctx && mlirc_protect(ctx, write_reference, ctx);
  mlirc_context_destroy(ctx);
  return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
