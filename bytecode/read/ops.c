// Reading ops, blocks and regions.
//
// A value is named by its position among those of the open regions, counting from the nearest
// isolated one. Each region says ahead how many values and blocks it has.
#include "reader.h"

#include "bounds.h"
#include "ir/likeness.h"

typedef struct op_caches {
  op_contents contents[2048];
  recent_ops recent;
} op_caches;

// A region that is being read. These are positions in the reader's `values` and `blocks`.
typedef struct region_scope {
  size_t first_visible;
  size_t next_value;
  size_t first_block;
} region_scope;

static void read_regions(reader *self, mlirc_op *op, size_t first_visible);

// --- Values ---

static bool is_placeholder(const mlirc_value *value) {
  return value && value->kind == VALUE_PLACEHOLDER;
}

static void replace_placeholder(reader *self, mlirc_value *placeholder, mlirc_value *value) {
  mlirc_value_replace_uses(placeholder, value);
  mlirc_free(self->ctx, placeholder, sizeof *placeholder);
}

MC_ALWAYS_INLINE void define_value(reader *self, region_scope *scope, mlirc_value *value) {
  if (scope->next_value == self->values.count)
    mc_refuse_bytecode(self, "the region has more values than it declared");
  mlirc_value **slot = &self->values.items[scope->next_value++];
  if (*slot)
    replace_placeholder(self, *slot, value);
  *slot = value;
}

// The order of a value's uses means nothing here.
// use-orders ::= count? (index? (count, is-pairs) number*)*
static void skip_use_orders(reader *self, size_t value_count) {
  for (size_t count = value_count > 1 ? read_count(self) : 1; count--;) {
    if (value_count > 1)
      read_index(self, value_count, "value");
    for (size_t numbers = mc_checked_count(self, read_number(self) >> 1); numbers--;)
      read_number(self);
  }
}

// --- Locations ---

typedef struct op_place {
  mlirc_attr *location;
  source_position position;
} op_place;

// An error at an unknown location at least names the file.
static op_place place_of(const reader *self, mlirc_attr *location) {
  return (op_place){location, kind_of_attr(location) == MLIRC_LOC_UNKNOWN
                                  ? self->source->start
                                  : position_of_whole(self->source)};
}

MC_ALWAYS_INLINE op_place read_place(reader *self) {
  size_t index = read_index(self, self->attr_count, "attribute");
  if (!self->nodes.items[index] && mc_is_file_place(self, index))
    return (op_place){NULL, self->source->start + self->entries.items[index].offset};
  return place_of(self, mc_checked_location(self, attr_at(self, index)));
}

// --- Ops ---

static MC_NO_INLINE void find_class(reader *self, op_name_entry *entry) {
  mlirc_context *ctx = self->ctx;
  mlirc_string dialect = self->dialects.items[entry->dialect].name;
  mlirc_string rest = self->strings.items[entry->name].text;
  mc_charge(self, 2 * ((uint64_t)dialect.size + rest.size));
  const char *text = mlirc_format(ctx, "%.*s%s%.*s", (int)dialect.size, dialect.data,
                                  rest.size ? "." : "", (int)rest.size, rest.data);
  mlirc_string name = attr_bytes(mlirc_string_attr(ctx, mlirc_string_of(text)));
  mc_free_formatted(ctx, text);
  if (!name.size || name.size != dialect.size + rest.size + (rest.size > 0))
    mc_refuse_bytecode(self, "an op's name can't be empty or have a NUL in it");
  op_class *class = mc_find_or_admit_op(ctx, name);
  if (!class)
    mc_refuse_bytecode(self, "%s", mc_explain_unknown_op(ctx, name));
  if (!mc_prepare_op(class))
    mc_refuse_bytecode(self, "'%s' can't be used, as its descriptor is faulty", name.data);
  entry->class = class;
}

MC_ALWAYS_INLINE const op_contents *read_contents(reader *self, size_t name, unsigned parts) {
  op_contents wanted = {(uint32_t)name, .is_known = true};
  if (parts & OP_HAS_ATTRIBUTES)
    wanted.attribute_number = (uint32_t)read_index(self, self->attr_count, "attribute") + 1;
  if (parts & OP_HAS_PROPERTIES)
    wanted.property_number = (uint32_t)read_index(self, self->properties.count, "properties") + 1;
  size_t hash = name * 509 + wanted.attribute_number * (size_t)31 + wanted.property_number;
  op_contents *slot = &self->caches->contents[hash % COUNT_OF(self->caches->contents)];
  if (slot->is_known && slot->name == name && slot->property_number == wanted.property_number &&
      slot->attribute_number == wanted.attribute_number)
    return slot;
  if (!self->op_names.items[name].class)
    find_class(self, &self->op_names.items[name]);
  *slot = wanted;
  mc_decode_contents(self, slot);
  return slot;
}

static uint16_t checked_short_count(reader *self, uint64_t count) {
  if (count > MAX_RESULTS)
    mc_refuse_bytecode(self, "an op may have at most %d results, and as many regions", MAX_RESULTS);
  return (uint16_t)mc_checked_count(self, count);
}

MC_ALWAYS_INLINE uint16_t read_result_types(reader *self) {
  uint16_t count = checked_short_count(self, read_number(self));
  vec_reserve(self->ctx, &self->types, count);
  for (size_t i = 0; i < count; i++)
    self->types.items[i] = read_type(self);
  return count;
}

MC_ALWAYS_INLINE uint32_t read_operands(reader *self, const region_scope *scope) {
  size_t count = read_count(self);
  size_t first = scope->first_visible;
  vec_reserve(self->ctx, &self->operands, count);
  for (size_t i = 0; i < count; i++) {
    size_t index = first + read_index(self, self->values.count - first, "value");
    mlirc_value **slot = &self->values.items[index];
    if (!*slot) {
      *slot = mc_alloc_raw(self->ctx, sizeof **slot);
      **slot = (mlirc_value){.kind = VALUE_PLACEHOLDER};
    }
    self->operands.items[i] = *slot;
  }
  return (uint32_t)count;
}

static uint32_t read_successors(reader *self, const region_scope *scope) {
  size_t count = read_count(self);
  size_t first = scope->first_block;
  vec_reserve(self->ctx, &self->successors, count);
  for (size_t i = 0; i < count; i++) {
    size_t index = first + read_index(self, self->blocks.count - first, "block");
    self->successors.items[i] = self->blocks.items[index];
  }
  return (uint32_t)count;
}

MC_ALWAYS_INLINE mlirc_op *make_op(reader *self, const mlirc_op *header) {
  mlirc_op *op = mc_allocate_op(header);
  bool has_all_types = true;
  for (uint32_t i = 0; i < header->result_count; i++)
    op->results[i].type = self->types.items[i];
  for (uint32_t i = 0; i < header->operand_count; i++) {
    link_use(&op_uses(op)[i], self->operands.items[i]);
    has_all_types &= !is_placeholder(self->operands.items[i]);
  }
  for (uint32_t i = 0; i < header->successor_count; i++)
    link_edge(&op_edges(op)[i], self->successors.items[i]);
  for (uint32_t i = 0; i < header->region_count; i++)
    adopt_region(op, i, mc_create_region(self->ctx));
  if (header->successor_count)
    mc_index_successor_operands(op);
  if (has_all_types && !header->region_count)
    mc_find_likeness(op, &self->caches->recent);
  return op;
}

void mc_read_isolated_regions(reader *self, mlirc_op *op) {
  if (self->version < HAS_NESTED_SECTIONS) {
    read_regions(self, op, self->values.count);
    return;
  }
  span section = mc_read_nested_section(self, SECTION_OPS);
  span rest = self->in;
  self->in = section;
  read_regions(self, op, self->values.count);
  mc_expect_end(self);
  self->in = rest;
}

// A declaration, whose regions each take just the byte that says so, has nothing to put off.
static bool puts_off(reader *self, mlirc_op *op) {
  uint64_t wanted = MLIRC_ISOLATED_FROM_ABOVE | MLIRC_SYMBOL;
  if (!self->is_lazy || self->version < HAS_NESTED_SECTIONS ||
      (op->class->traits & (wanted | MLIRC_SYMBOL_TABLE)) != wanted)
    return false;
  span start = self->in;
  if (span_size(mc_read_nested_section(self, SECTION_OPS)) <= op->region_count) {
    self->in = start;
    return false;
  }
  op_regions(op)[0]->unread = position_in(self->source, (const char *)start.at);
  self->ctx->sources.has_put_off_bodies = true;
  return true;
}

// op ::= name parts location attributes? properties? results? operands? successors? use-orders?
//        ((count, is-isolated) regions)?
static MC_NO_INLINE mlirc_op *read_op(reader *self, const region_scope *scope, bool *is_isolated) {
  size_t name = read_index(self, self->op_names.count, "op name");
  unsigned parts = span_size(self->in) ? *self->in.at++ : mc_read_byte(self);
  if (parts & OP_HAS_UNKNOWN_PART)
    mc_refuse_bytecode(self, "an op has a part that is not known");
  op_place place = read_place(self);
  const op_contents *contents = read_contents(self, name, parts);
  mlirc_op header = {.class = self->op_names.items[name].class,
                     .properties = contents->properties,
                     .attributes = contents->attributes,
                     .location = place.location,
                     .position = place.position};
  if (parts & OP_HAS_RESULTS)
    header.result_count = read_result_types(self);
  if (parts & OP_HAS_OPERANDS)
    header.operand_count = read_operands(self, scope);
  if (parts & OP_HAS_SUCCESSORS)
    header.successor_count = read_successors(self, scope);
  if (parts & OP_HAS_USE_ORDERS)
    skip_use_orders(self, header.result_count);
  if (parts & OP_HAS_REGIONS) {
    uint64_t number = read_number(self);
    header.region_count = checked_short_count(self, number >> 1);
    mc_charge(self, header.region_count * sizeof(mlirc_region) / 4);
    *is_isolated = number & 1;
  }
  return make_op(self, &header);
}

// --- Blocks and regions ---

static MC_NO_INLINE void read_arguments(reader *self, region_scope *scope, mlirc_block *block) {
  bool has_flags = self->version >= HAS_OPTIONAL_ARGUMENT_LOCATIONS;
  size_t count = read_count(self);
  for (size_t i = 0; i < count; i++) {
    uint64_t number = read_number(self);
    mlirc_type *type = type_at(self, number >> has_flags);
    op_place place = !has_flags || number & 1 ? read_place(self)
                                              : place_of(self, mlirc_unknown_location(self->ctx));
    define_value(self, scope, mc_add_argument_at(block, type, place.location, place.position));
  }
  if (self->version >= HAS_USE_ORDERS && mc_read_byte(self))
    skip_use_orders(self, count);
}

// block ::= (op-count, has-arguments) arguments? op*
static void read_block(reader *self, region_scope *scope, mlirc_block *block) {
  uint64_t header = read_number(self);
  if (header & 1)
    read_arguments(self, scope, block);
  for (size_t count = mc_checked_count(self, header >> 1); count--;) {
    bool is_isolated = false;
    mlirc_op *op = read_op(self, scope, &is_isolated);
    append_op(block, op);
    // The file's own block declares no values, so nothing can use the results of its ops.
    for (uint32_t i = 0; i < op->result_count && self->region_depth; i++)
      define_value(self, scope, &op->results[i]);
    if (!op->region_count)
      continue;
    if (!is_isolated)
      read_regions(self, op, scope->first_visible);
    else if (!puts_off(self, op))
      mc_read_isolated_regions(self, op);
  }
}

// Nested regions share the bytes that are left, so those alone don't bound their counts.
static size_t read_claim(reader *self) {
  size_t count = read_count(self);
  if (count > self->unclaimed)
    mc_refuse_bytecode(self, "there are more values and blocks than the file has bytes");
  self->unclaimed -= count;
  return count;
}

// region ::= block-count (value-count block*)?
static void read_region(reader *self, mlirc_region *region, size_t first_visible) {
  size_t block_count = read_claim(self);
  if (!block_count)
    return;
  size_t first_value = self->values.count;
  size_t value_end = first_value + read_claim(self);
  region_scope scope = {first_visible, first_value, self->blocks.count};
  vec_resize(self->ctx, &self->values, value_end);
  while (block_count--)
    vec_push(self->ctx, &self->blocks, mlirc_block_create(region, NULL));
  for (mlirc_block *block = region->first_block; block; block = block->next)
    read_block(self, &scope, block);
  if (scope.next_value != value_end)
    mc_refuse_bytecode(self, "the region has fewer values than it declared");
  self->values.count = first_value;
  self->blocks.count = scope.first_block;
}

static void make_caches(reader *self) {
  if (!self->caches)
    self->caches = mlirc_alloc(self->ctx, sizeof *self->caches);
}

static void read_regions(reader *self, mlirc_op *op, size_t first_visible) {
  if (self->region_depth++ > MAX_NESTING)
    mc_refuse_bytecode(self, "regions may nest at most %d deep", MAX_NESTING);
  make_caches(self);
  for (uint32_t i = 0; i < op->region_count; i++)
    read_region(self, op_regions(op)[i], first_visible);
  self->region_depth--;
}

void mc_read_top_block(reader *self, mlirc_block *block) {
  make_caches(self);
  read_block(self, &(region_scope){0}, block);
}

void mc_finish_ops(reader *self) {
  mlirc_context *ctx = self->ctx;
  VEC_EACH(mlirc_value *, value, &self->values)
    if (is_placeholder(*value))
      replace_placeholder(self, *value, &ctx->erased_value);
  vec_free(ctx, &self->values);
  vec_free(ctx, &self->blocks);
  vec_free(ctx, &self->operands);
  vec_free(ctx, &self->successors);
  mlirc_free(ctx, self->caches, sizeof *self->caches);
  self->caches = NULL;
}
