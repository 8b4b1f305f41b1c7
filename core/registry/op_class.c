// Checking an op's descriptor, and turning its names into indices.
#include "nearest.h"
#include "registry/format.h"
#include "state.h"

#include <limits.h>
#include <stdlib.h>

static const mlirc_property_def segment_sizes = {"operandSegmentSizes", &mlirc_is_i32_array_attr};

static bool refuse(const op_class *class, const char *format, ...) MLIRC_PRINTF(2);
static bool refuse(const op_class *class, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = mc_vformat(class->ctx, format, arguments);
  va_end(arguments);
  mlirc_report(class->ctx, MLIRC_ERROR, NULL, "the descriptor of '%s' is faulty: %s",
               class->def->name, message);
  return false;
}

// --- Names ---

// Names are nearly always literals, which a linker merges, so the pointers tend to be equal.
static bool is_same_name(const char *left, const char *right) {
  return left == right || (left[0] == right[0] && !strcmp(left, right));
}

int mc_find_group(const op_class *class, mlirc_string name) {
  for (int i = 0; i < class->group_count; i++)
    if (mlirc_string_is(name, class->groups[i].def->name))
      return i;
  return NO_INDEX;
}

int mc_find_operand_group(const op_class *class, const char *name) {
  for (int i = 0; i < class->operand_groups; i++)
    if (is_same_name(class->groups[i].def->name, name))
      return i;
  return NO_INDEX;
}

int mc_group_of_successor(const op_class *class, size_t index) {
  int last = class->successor_count - 1;
  int declared = index < (size_t)class->successor_count ? (int)index : last;
  for (int i = 0; declared >= 0 && i < class->operand_groups; i++)
    if (class->groups[i].successor == declared)
      return i;
  return NO_INDEX;
}

static initial_range properties_like(const op_class *class, const char *name) {
  return class->by_initial && *name ? class->by_initial[(unsigned char)*name] : (initial_range){0};
}

int mc_find_property(const op_class *class, const char *name) {
  initial_range range = properties_like(class, name);
  for (int i = range.first; i < range.end; i++)
    if (class->properties[i].text == name)
      return i;
  for (int i = range.first; i < range.end; i++)
    if (class->properties[i].text[1] == name[1] && !strcmp(class->properties[i].text, name))
      return i;
  return NO_INDEX;
}

int mc_find_property_named(const op_class *class, const mlirc_attr *name) {
  initial_range range = properties_like(class, node_data(attr_node(name)));
  for (int i = range.first; i < range.end; i++)
    if (class->properties[i].name == name)
      return i;
  return NO_INDEX;
}

const char *mc_explain_unknown_property(const op_class *class, const char *name) {
  nearest_name nearest = {mlirc_string_of(name)};
  for (int i = 0; i < class->property_count; i++)
    mc_nearest_offer(&nearest, class->properties[i].def->name);
  return mlirc_format(class->ctx, "has no property '%s'%s", name,
                      mc_nearest_hint(class->ctx, &nearest));
}

bool mc_number_as_property(const op_class *class, int index, uint64_t number, mlirc_attr **value) {
  const property_info *property = &class->properties[index];
  if (property->def->constraint == &mlirc_is_unit_attr) {
    *value = number ? mlirc_unit_attr(class->ctx) : NULL;
    return true;
  }
  bool is_default = property->default_value && number == property->def->default_number;
  *value = is_default ? property->default_value
                      : mc_number_as_attr(class->ctx, property->def->constraint, number);
  return *value;
}

// --- Preparing ---

static int count_groups(const mlirc_value_def *defs, int *last_flexible, int *flexible_count) {
  int count = 0;
  *last_flexible = NO_INDEX;
  *flexible_count = 0;
  for (; defs && defs[count].name; count++)
    if (defs[count].arity != MLIRC_ONE) {
      *last_flexible = count;
      ++*flexible_count;
    }
  return count;
}

static int compare_properties(const void *left, const void *right) {
  return strcmp(((const property_info *)left)->def->name,
                ((const property_info *)right)->def->name);
}

static mlirc_attr *default_of(mlirc_context *ctx, const mlirc_property_def *property) {
  mlirc_attr *number = mc_number_as_attr(ctx, property->constraint, property->default_number);
  const mlirc_attr_def *def = property->constraint ? property->constraint->def : NULL;
  node_class *class = number || !def ? NULL : mc_map_get(&ctx->known.classes, def);
  if (!class)
    return number;
  VEC(mlirc_param) absent = {0};
  for (size_t i = 0; i < class->fixed_count; i++)
    vec_push(ctx, &absent, (mlirc_param){class->params[i].default_number});
  return (mlirc_attr *)mc_intern(class, absent.items, absent.count, NULL, 0);
}

static void index_by_initial(op_class *class) {
  initial_range *ranges = mlirc_alloc(class->ctx, (UCHAR_MAX + 1) * sizeof *ranges);
  for (int i = 0; i < class->property_count; i++) {
    const char *text = class->properties[i].text = class->properties[i].def->name;
    initial_range *range = &ranges[(unsigned char)*text];
    *range = (initial_range){range->end ? range->first : (uint16_t)i, (uint16_t)(i + 1)};
  }
  class->by_initial = ranges;
}

static void index_by_position(op_class *class) {
  const mlirc_property_def *defs = class->def->properties;
  VEC(const property_info *) declared = {0};
  for (const mlirc_property_def *def = defs; def && def->name; def++)
    vec_push(class->ctx, &declared, &class->properties[mc_find_property(class, def->name)]);
  class->declared = declared.items;
}

static bool prepare_properties(op_class *class, bool needs_segment_sizes) {
  mlirc_context *ctx = class->ctx;
  VEC(property_info) all = {0};
  for (const mlirc_property_def *def = class->def->properties; def && def->name; def++)
    if (!needs_segment_sizes || strcmp(def->name, segment_sizes.name) != 0)
      vec_push(ctx, &all, (property_info){.def = def});
  if (needs_segment_sizes)
    vec_push(ctx, &all, (property_info){.def = &segment_sizes});
  if (all.count)
    qsort(all.items, all.count, sizeof *all.items, compare_properties);
  class->properties = all.items;
  class->property_count = (int)all.count;
  index_by_initial(class);
  index_by_position(class);
  class->segment_sizes =
      needs_segment_sizes ? mc_find_property(class, segment_sizes.name) : NO_INDEX;

  class->default_properties = ctx->empty_dictionary;
  VEC_EACH(property_info, property, &all) {
    const mlirc_property_def *def = property->def;
    property->name = mlirc_string_attr(ctx, mlirc_string_of(def->name));
    if (property != all.items && property[-1].name == property->name)
      return refuse(class, "it has two properties named '%s'", def->name);
    if (def->arity == MLIRC_VARIADIC)
      return refuse(class, "property '%s' can't be variadic; make it an array", def->name);
    class->required_property_count += def->arity == MLIRC_ONE;
    class->has_optional_defaults |= def->arity == MLIRC_OPTIONAL && def->default_number;
    if (def->arity != MLIRC_DEFAULTED)
      continue;
    property->default_value = default_of(ctx, def);
    if (!property->default_value)
      return refuse(class, "property '%s' is defaulted, but its attribute has no default",
                    def->name);
    class->default_properties =
        mlirc_dictionary_with(ctx, class->default_properties, def->name, property->default_value);
  }
  return true;
}

static bool link_group(op_class *class, int index) {
  group_info *group = &class->groups[index];
  const mlirc_value_def *def = group->def;
  if (mc_find_group(class, mlirc_string_of(def->name)) != index)
    return refuse(class, "it has two groups named '%s'", def->name);
  if (def->arity == MLIRC_DEFAULTED)
    return refuse(class, "only a property can be defaulted, and '%s' is a value", def->name);
  if (def->type_from) {
    group->type_from = mc_find_group(class, mlirc_string_of(def->type_from));
    if (group->type_from == NO_INDEX || group->type_from == index)
      return refuse(class, "'%s' takes its type from '%s', which is no other operand or result",
                    def->name, def->type_from);
  }
  if (def->segments) {
    group->segments = mc_find_property(class, def->segments);
    if (group->segments == NO_INDEX)
      return refuse(class, "the segments of '%s' need the property '%s'", def->name, def->segments);
    if (def->arity != MLIRC_VARIADIC || index >= class->operand_groups)
      return refuse(class, "'%s' has segments, so it must be a variadic operand", def->name);
  }
  return true;
}

static bool prepare_groups(op_class *class) {
  const mlirc_op_def *def = class->def;
  int flexible_operands;
  int flexible_results;
  class->operand_groups = count_groups(def->operands, &class->flexible_group, &flexible_operands);
  int result_groups = count_groups(def->results, &class->flexible_results, &flexible_results);
  if (class->operand_groups + result_groups > MAX_GROUPS)
    return refuse(class, "it has more than %d groups of operands and results", MAX_GROUPS);
  if (flexible_results > 1)
    return refuse(class, "only one of its results may be optional or variadic");
  class->group_count = class->operand_groups + result_groups;
  class->groups = mlirc_alloc(class->ctx, (size_t)(class->group_count + 1) * sizeof(group_info));
  for (int i = 0; i < class->group_count; i++) {
    const mlirc_value_def *group =
        i < class->operand_groups ? &def->operands[i] : &def->results[i - class->operand_groups];
    class->groups[i] = (group_info){group, NO_INDEX, NO_INDEX, NO_INDEX};
  }
  if (!prepare_properties(class, flexible_operands > 1))
    return false;
  for (int i = 0; i < class->group_count; i++)
    if (!link_group(class, i))
      return false;
  return true;
}

static bool prepare_successors(op_class *class) {
  for (const mlirc_successor_def *def = class->def->successors; def && def->name; def++) {
    int index = class->successor_count++;
    if (!(class->traits & MLIRC_TERMINATOR))
      return refuse(class, "it has a successor, so it needs the trait MLIRC_TERMINATOR");
    if (def->arity != MLIRC_ONE && def[1].name)
      return refuse(class, "only its last successor may be optional or variadic");
    if (!def->operands)
      continue;
    int group = mc_find_operand_group(class, def->operands);
    if (group == NO_INDEX || class->groups[group].def->arity != MLIRC_VARIADIC)
      return refuse(class, "successor '%s' needs the variadic operand '%s'", def->name,
                    def->operands);
    if ((def->arity == MLIRC_VARIADIC) != (class->groups[group].segments != NO_INDEX))
      return refuse(class, "'%s' must have segments if and only if its successor is variadic",
                    def->operands);
    class->groups[group].successor = index;
  }
  return true;
}

static bool prepare(void *user) {
  op_class *class = user;
  const mlirc_op_def *def = class->def;
  class->region_count = class->successor_count = class->required_property_count = 0;
  class->names_results = def->name_results;
  while (def->regions && def->regions[class->region_count])
    class->region_count++;
  if (!prepare_groups(class) || !prepare_successors(class))
    return false;
  if (!def->parse != !def->print || (def->parse && def->format))
    return refuse(class, "give it a format, or both a parse and a print hook");
  if ((class->traits & MLIRC_SYMBOL_TABLE) && class->region_count != 1)
    return refuse(class, "a symbol table has one region");
  if ((class->traits & MLIRC_CONSTANT_LIKE) && (class->operand_groups || class->group_count != 1))
    return refuse(class, "a constant has no operands and one result");
  return !def->format || (class->format = mc_compile_op_format(class));
}

bool mc_prepare_op_slowly(op_class *class) {
  mc_lock_tables(class->ctx);
  if (!class->is_ready)
    class->is_ready = mlirc_protect(class->ctx, prepare, class);
  mc_unlock_tables(class->ctx);
  return class->is_ready;
}

// --- Types ---

mlirc_type *mc_derive_type(const group_info *group, mlirc_type *source) {
  mlirc_type *type = source;
  if (group->def->derive)
    CALL_HOOK(mlirc_type_context(source), group->def->data, type = group->def->derive(source));
  return type;
}

static mlirc_type *infer(const op_class *class, int index, mlirc_type *const *known,
                         uint32_t visited) {
  if (known[index] || (visited >> index & 1))
    return known[index];
  visited |= 1U << index;
  const group_info *group = &class->groups[index];
  const mlirc_value_def *def = group->def;
  mlirc_type *type = NULL;
  if (def->constraint && def->constraint->build) {
    CALL_HOOK(class->ctx, def->constraint->data, type = def->constraint->build(class->ctx));
    return type;
  }
  if (group->type_from != NO_INDEX && (type = infer(class, group->type_from, known, visited)))
    return mc_derive_type(group, type);

  int peers = 0;
  if (class->traits & MLIRC_SAME_OPERANDS_AND_RESULT_TYPE)
    peers = class->group_count;
  else if ((class->traits & MLIRC_SAME_OPERAND_TYPES) && index < class->operand_groups)
    peers = class->operand_groups;
  for (int i = 0; i < class->group_count; i++) {
    bool has_same_type = class->groups[i].type_from == index && !class->groups[i].def->derive;
    if (known[i] && (i < peers || has_same_type))
      return known[i];
  }
  return NULL;
}

mlirc_type *mc_infer_type(const op_class *class, int group, mlirc_type *const *known) {
  return infer(class, group, known, 0);
}
