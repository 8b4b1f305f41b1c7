// Reduces nodes of debug info to what MLIR 22 has, and leaves out those that would then mislead.
//
// MLIR 22 has no references. It cuts a cycle at a composite type or a subprogram: that gets a
// `recId`, and a stub stands for it within itself. An attribute with a stub for something outside
// it is "open". As in Tarjan's search for strongly connected components, open attributes are shared
// until the whole cycle is closed. One that is needed after that is made again, from the closed
// attribute. So an op never holds a stub without what it stands for.
#include "reduce/debug.h"

// Scopes may go on where types are cut off, so that no location is lost to a deep type.
enum { MAX_TYPE_DEPTH = 1000, MAX_SCOPE_DEPTH = 1800, MOST_FIELDS = 64 };

#define CLOSED SIZE_MAX
#define IS(attr, KIND) (mlirc_llvm_attr_kind_of(attr) == MLIRC_LLVM_ATTR_DI_##KIND)

typedef struct reduced {
  mlirc_attr *attr; // NULL if it is left out
  size_t height;
  size_t oldest_stub; // the first visit that a stub in it refers to, or CLOSED
} reduced;

typedef struct node_state {
  mlirc_attr *recursive_id;
  bool is_made;
  reduced made;
  // While it is being made:
  size_t visit;           // counts from 1
  size_t recursive_depth; // how many of the nodes being made can cut a cycle
} node_state;

static reduced reduce_node(debug_reducer *self, mlirc_attr *node, size_t limit);

static uint64_t number(const mlirc_attr *node, const char *name) {
  return mlirc_attr_field(node, name).number;
}

static mlirc_attr *resolve(const debug_reducer *self, mlirc_attr *attr) {
  return IS(attr, REF) ? mc_map_get(&self->definitions, attr) : attr;
}

// --- What would mislead ---

static bool has_any(const mlirc_attr *node, const char *const *names) {
  while (*names && !number(node, *names))
    names++;
  return *names;
}

// What a node is, if without its new fields a debugger would show a wrong value. Otherwise NULL.
static const char *misleading(mlirc_attr *node) {
  uint64_t flags = IS(node, COMPILE_UNIT) ? 0 : number(node, "flags");
  if (IS(node, DERIVED_TYPE) && flags & MLIRC_DI_BIT_FIELD)
    return "each bit-field";
  if (IS(node, DERIVED_TYPE) && flags & MLIRC_DI_STATIC_MEMBER)
    return "each static member";
  if (IS(node, DERIVED_TYPE) && flags & MLIRC_DI_VIRTUAL)
    return "each virtual base class";
  if (IS(node, COMPOSITE_TYPE) && number(node, "discriminator"))
    return "each variant part";
  if (IS(node, BASIC_TYPE) && flags & (MLIRC_DI_BIG_ENDIAN | MLIRC_DI_LITTLE_ENDIAN))
    return "each type with a byte order of its own";
  if (IS(node, DERIVED_TYPE) && number(node, "ptrAuthKey") != UINT64_MAX)
    return "each signed pointer type";
  if (has_any(node, MLIRC_NAMES("computedSize", "computedOffset", "dataSizeInBits", "bitStride",
                                "dataLocationVariable", "allocatedVariable", "associatedVariable",
                                "constantRank")))
    return "each type or member whose layout is computed or packed";
  return NULL;
}

static bool is_new_kind(mlirc_attr *node) {
  const mlirc_param_def *first = mlirc_attr_def_of(node)->params;
  return first && mc_is_new_debug_field(first);
}

static bool has_enumerators(const debug_reducer *self, mlirc_attr *node) {
  mlirc_attr *elements = IS(node, COMPOSITE_TYPE) ? mlirc_attr_field(node, "elements").attr : NULL;
  return mlirc_array_count(elements) &&
         IS(resolve(self, mlirc_array_element(elements, 0)), ENUMERATOR);
}

// An enumeration with no enumerators shows every value as unknown. Its integer shows the number.
static mlirc_attr *integer_for(mlirc_context *ctx, mlirc_attr *enumeration) {
  mlirc_attr *name = mlirc_attr_field(enumeration, "name").attr;
  mlirc_attr *base = mlirc_attr_field(enumeration, "baseType").attr;
  if (!base)
    base = mlirc_llvm_di_basic_type(
        ctx, &(mlirc_di_basic_type){"int", number(enumeration, "sizeInBits"), MLIRC_DW_ATE_signed});
  return mlirc_llvm_di_derived_type(
      ctx, &(mlirc_di_derived_type){MLIRC_DW_TAG_typedef,
                                    name ? mlirc_string_attr_value(name).data : NULL,
                                    .base_type = base});
}

// --- Fields ---

// Where a type is left out, another must take its place, since none at all means void.
static mlirc_attr *reduce_child(debug_reducer *self, const mlirc_param_def *def, mlirc_attr *child,
                                reduced *parent) {
  if (!mlirc_attr_has_debug_info(child))
    return child;
  bool is_type = !strcmp(def->name, "baseType") || !strncmp(def->name, "type", strlen("type"));
  bool is_scope = !is_type && def->kind != MLIRC_PARAM_LIST;
  reduced made = reduce_node(self, child, is_scope ? MAX_SCOPE_DEPTH : MAX_TYPE_DEPTH);
  if (made.height >= parent->height)
    parent->height = made.height + 1;
  if (made.oldest_stub < parent->oldest_stub)
    parent->oldest_stub = made.oldest_stub;
  if (!made.attr && is_type)
    made.attr = mlirc_llvm_di_basic_type(
        self->ctx, &(mlirc_di_basic_type){.tag = MLIRC_DW_TAG_unspecified_type});
  return mlirc_attr_satisfies(made.attr, def->attr) ? made.attr : NULL;
}

static mlirc_attr *reduce_list(debug_reducer *self, mlirc_attr *node, const mlirc_param_def *def,
                               mlirc_attr *list, reduced *parent) {
  attr_vec kept = {0};
  for (size_t i = 0; i < mlirc_array_count(list); i++) {
    mlirc_attr *element = resolve(self, mlirc_array_element(list, i));
    // A debugger would call a method without its `this`.
    if (IS(node, COMPOSITE_TYPE) && IS(element, SUBPROGRAM) && number(element, "flags"))
      mc_reduce_leave_out(self->owner, self->op, "each method that a class declares");
    else if ((element = reduce_child(self, def, element, parent)))
      vec_push(self->ctx, &kept, element);
  }
  mlirc_attr *array = kept.count ? mlirc_array_attr(self->ctx, kept.items, kept.count) : NULL;
  vec_free(self->ctx, &kept);
  return array;
}

static void leave_out_field(debug_reducer *self, mlirc_attr *node, const mlirc_param_def *def) {
  // Those that LLVM has no field for say nothing about the program.
  if (((const mlirc_llvm_di_field *)def->data)->name && mc_map_add(self->ctx, &self->left_out, def))
    mc_reduce_leave_out(
        self->owner, self->op,
        mlirc_format(self->ctx, "the `%s` of #%s", def->name, mlirc_attr_def_of(node)->name));
}

static mlirc_param reduce_field(debug_reducer *self, mlirc_attr *node, const mlirc_param_def *def,
                                mlirc_param value, reduced *parent) {
  if (value.number == def->default_number)
    return value;
  bool is_constant = !strcmp(def->name, "extraData") && !mlirc_llvm_attr_kind_of(value.attr);
  // MLIR 22 can't read a list that another follows.
  bool is_second_list = !strcmp(def->name, "annotations") && number(node, "retainedNodes");
  if (mc_is_new_debug_field(def) || is_constant || is_second_list) {
    leave_out_field(self, node, def);
    return (mlirc_param){def->default_number};
  }
  if (def->kind == MLIRC_PARAM_LIST) {
    value.attr = reduce_list(self, node, def, value.attr, parent);
  } else if (def->kind == MLIRC_PARAM_ATTR) {
    value.attr = reduce_child(self, def, value.attr, parent);
  } else if (!strcmp(def->name, "flags") &&
             value.number & (MLIRC_DI_MULTIPLE_INHERITANCE | MLIRC_DI_NAME_IS_SIMPLIFIED)) {
    mc_reduce_leave_out(self->owner, self->op, "the debug info flags Bit17 and NameIsSimplified");
    value.number &= ~(uint64_t)(MLIRC_DI_VIRTUAL_INHERITANCE | MLIRC_DI_NAME_IS_SIMPLIFIED);
  }
  return value;
}

// --- Nodes ---

static reduced make_node(debug_reducer *self, mlirc_attr *node, const node_state *state) {
  const mlirc_attr_def *def = mlirc_attr_def_of(node);
  mlirc_param params[MOST_FIELDS];
  reduced made = {NULL, 1, CLOSED};
  bool is_whole = true;
  for (size_t i = 0; i < mlirc_attr_param_count(node); i++) {
    params[i] = reduce_field(self, node, &def->params[i], mlirc_attr_params(node)[i], &made);
    is_whole &= def->params[i].arity != MLIRC_ONE || def->params[i].kind != MLIRC_PARAM_ATTR ||
                params[i].attr;
  }
  if (state->recursive_id)
    params[mlirc_param_index(def->params, "recId")].attr = state->recursive_id;
  made.attr =
      is_whole ? mlirc_attr_get(self->ctx, def, params, mlirc_attr_param_count(node)) : NULL;
  return made;
}

static bool can_cut_cycle(mlirc_attr *node) {
  return IS(node, COMPOSITE_TYPE) || IS(node, SUBPROGRAM);
}

static reduced make_stub(debug_reducer *self, mlirc_attr *node, node_state *state) {
  const mlirc_attr_def *def = mlirc_attr_def_of(node);
  if (!state->recursive_id)
    state->recursive_id = mlirc_attr_field(node, "recId").attr;
  if (!state->recursive_id)
    state->recursive_id = mlirc_distinct_attr(self->ctx, NULL);
  mlirc_param params[MOST_FIELDS];
  for (size_t i = 0; def->params[i].name; i++)
    params[i].number = def->params[i].default_number;
  params[mlirc_param_index(def->params, "recId")].attr = state->recursive_id;
  params[mlirc_param_index(def->params, "isRecSelf")].number = true;
  return (reduced){mlirc_attr_get(self->ctx, def, params, mlirc_attr_param_count(node)), 1,
                   state->visit};
}

// A node that can't cut a cycle is entered again, until the cycle reaches one that can.
static reduced visit(debug_reducer *self, mlirc_attr *node, node_state *state) {
  size_t outer_visit = state->visit;
  size_t outer_depth = state->recursive_depth;
  size_t first_open = self->open_nodes.count;
  size_t order = ++self->visits;
  state->visit = order;
  state->recursive_depth = self->recursive_depth;
  self->recursive_depth += can_cut_cycle(node);
  self->depth++;
  reduced made = make_node(self, node, state);
  self->depth--;
  self->recursive_depth -= can_cut_cycle(node);
  state->visit = outer_visit;
  state->recursive_depth = outer_depth;

  if (made.oldest_stub >= order) {
    made.oldest_stub = CLOSED;
    while (self->open_nodes.count > first_open) {
      node_state *inner = vec_pop(&self->open_nodes);
      inner->is_made &= inner->made.oldest_stub == CLOSED;
    }
  } else {
    vec_push(self->ctx, &self->open_nodes, state);
  }
  state->made = made;
  state->is_made = true;
  return made;
}

static reduced leave_out(debug_reducer *self, const char *what) {
  mc_reduce_leave_out(self->owner, self->op, what);
  return (reduced){NULL, 0, CLOSED};
}

static reduced reduce_node(debug_reducer *self, mlirc_attr *node, size_t limit) {
  node = resolve(self, node);
  if (!node)
    return leave_out(self, "an #llvm.di_ref that nothing defines");
  if (mlirc_llvm_attr_kind_of(node) < MLIRC_LLVM_ATTR_DI_GLOBAL_VARIABLE_EXPRESSION)
    return (reduced){node, 1, CLOSED};
  node_state *state = mc_map_get(&self->nodes, node);
  if (!state) {
    if (is_new_kind(node))
      return leave_out(self, mlirc_format(self->ctx, "each #%s", mlirc_attr_def_of(node)->name));
    if (misleading(node))
      return leave_out(self, misleading(node));
    mc_map_put(self->ctx, &self->nodes, node, state = mlirc_alloc(self->ctx, sizeof *state));
  }
  if (has_enumerators(self, node)) {
    mc_reduce_leave_out(self->owner, self->op, "the enumerators of each enumeration");
    return reduce_node(self, integer_for(self->ctx, node), limit);
  }
  if (state->visit && can_cut_cycle(node))
    return make_stub(self, node, state);
  if (self->depth + (state->is_made ? state->made.height : 0) > limit)
    return leave_out(self, "debug info that nests more than 1000 deep");
  if (state->is_made)
    return state->made;
  if (state->visit && state->recursive_depth == self->recursive_depth)
    return leave_out(self, "a cycle of debug info with no composite type or subprogram in it");
  return visit(self, node, state);
}

mlirc_attr *mc_reduce_debug_node(debug_reducer *self, mlirc_attr *node) {
  return reduce_node(self, node, SIZE_MAX).attr;
}
