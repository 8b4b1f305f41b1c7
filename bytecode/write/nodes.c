// The entry of a type or attribute: a builtin encoding, a dialect's layout, or else text.
#include "writer.h"

#include "bounds.h"
#include "reading.h"

#include <mlirc/syntax.h>

#include <limits.h>

void mc_put_params(writer *self, const node *subject, size_t first, size_t end) {
  mc_put_number(&self->entry, end - first);
  for (size_t i = first; i < end; i++)
    put_attr(self, subject->params[i].attr);
}

static node_list *list_of(writer *self, const node *subject) {
  return subject->class->type_def ? &self->types : &self->attrs;
}

// --- A dialect's attributes ---

void mc_find_layouts(writer *self) {
  VEC_EACH(const mlirc_dialect_def *, dialect, &self->ctx->known.dialects)
    self->has_failed |= !mc_add_attr_layouts(self->ctx, *dialect, &self->layouts);
  VEC_EACH(attr_layout, layout, &self->layouts)
    mc_map_put(self->ctx, &self->layout_by_class, layout->class, layout);
}

static bool uses_only(const node *subject, uint64_t params) {
  const node_class *class = subject->class;
  for (size_t i = 0; i < subject->count; i++) {
    if (param_bit(class, params, i))
      continue;
    const mlirc_param_def *def = node_param_def(class, i);
    if (i >= class->fixed_count ||
        (holds_node(def) ? subject->params[i].attr != NULL
                         : subject->params[i].number != def->default_number))
      return false;
  }
  return true;
}

// Whether each field that can't be left out is there.
static bool has_required_fields(const node *subject, const attr_layout *layout) {
  for (size_t i = 0; i < layout->field_count; i++) {
    attr_field field = layout->fields[i];
    if ((field.form == FIELD_ATTR || field.form == FIELD_STRING) &&
        !subject->params[field.param].attr)
      return false;
  }
  return true;
}

static bool fits_layout(const node *subject, const attr_layout *layout) {
  for (size_t i = 0; i < layout->field_count; i++)
    if (layout->fields[i].form == FIELD_STRING &&
        mlirc_attr_type(subject->params[layout->fields[i].param].attr))
      return false;
  return layout->field_count && !subject->size && uses_only(subject, layout->encoded_params) &&
         has_required_fields(subject, layout);
}

static bool put_presence(writer *self, bool is_present) {
  put_byte(&self->entry, is_present);
  return is_present;
}

static void put_field(writer *self, const node *subject, attr_field field) {
  const mlirc_param *value = subject->params + field.param;
  switch (field.form) {
  case FIELD_OPTIONAL_NUMBER: {
    bool is_present = value->number != subject->class->params[field.param].default_number;
    put_flagged(&self->entry, is_present ? value->number : 0, is_present);
    break;
  }
  case FIELD_BOOL:
    put_presence(self, value->number);
    break;
  case FIELD_STRING:
    put_string(self, value->attr);
    break;
  case FIELD_ATTR:
    put_attr(self, value->attr);
    break;
  case FIELD_OPTIONAL_ATTR:
    put_optional_attr(self, value->attr);
    break;
  case FIELD_ATTR_LIST:
    if (put_presence(self, mlirc_array_count(value->attr)))
      mc_put_number(&self->entry, mlirc_array_count(value->attr));
    for (size_t i = 0; i < mlirc_array_count(value->attr); i++)
      put_optional_attr(self, mlirc_array_element(value->attr, i));
    break;
  case FIELD_NUMBER_LIST:
    if (put_presence(self, subject->count > field.param))
      mc_put_number(&self->entry, subject->count - field.param);
    for (; value != subject->params + subject->count; value++)
      mc_put_number(&self->entry, value->number);
    break;
  default:
    mc_put_number(&self->entry, value->number);
  }
}

static bool put_by_layout(writer *self, const node *subject) {
  const attr_layout *layout = mc_map_get(&self->layout_by_class, subject->class);
  if (!layout || !fits_layout(subject, layout))
    return false;
  mc_put_number(&self->entry, layout->code);
  for (size_t i = 0; i < layout->field_count; i++)
    put_field(self, subject, layout->fields[i]);
  return true;
}

// --- Text ---
//
// MLIR needs a text to spell out all that is in it. For debug info, whose nodes share their parts,
// that takes exponential room. So where MLIR couldn't read the text anyway, it names other entries.
//
// MLIR also numbers the distinct attributes of each text afresh. So an id that several texts share
// is written as a string, where MLIR takes one in its place.

typedef struct text_job {
  writer *self;
  const node *subject;
  bool names_entries;
  uint64_t size;
  uint64_t wide_bytes; // that its numbers of very wide types take
  mlirc_attr *next_id; // is about to be printed where a string may stand for it
  attr_vec ids;        // all that were
} text_job;

static bool is_beyond_mlir(const writer *self, const node *subject) {
  const node_class *class = subject->class;
  if (!class->attr_def || !class->dialect->attr_encodings)
    return false;
  const attr_layout *layout = mc_map_get(&self->layout_by_class, class);
  if (!layout)
    return class->attr_def->is_debug_info;
  return !uses_only(subject, layout->mlir_params) || !has_required_fields(subject, layout);
}

static void print_index(writer *self, mlirc_printer *printer, mlirc_attr *attr) {
  const map_value *known = mc_map_find(&self->node_numbers, attr);
  if (known)
    mlirc_print_unsigned(printer, known->number - 1);
  else
    (void)vec_try_push(self->ctx, &self->missing, attr);
}

static mlirc_attr *replaceable_id(const writer *self, const node *part) {
  const attr_layout *layout = part->kind ? NULL : mc_map_get(&self->layout_by_class, part->class);
  for (size_t i = 0; layout && layout->string_params && i < part->count; i++) {
    mlirc_attr *id = param_bit(part->class, layout->string_params, i) ? part->params[i].attr : NULL;
    if (id && kind_of_attr(id) == MLIRC_ATTR_DISTINCT &&
        kind_of_attr(mlirc_distinct_attr_referenced(id)) == MLIRC_ATTR_UNIT)
      return id;
  }
  return NULL;
}

static bool print_if_shared(text_job *job, mlirc_printer *printer, mlirc_attr *id) {
  (void)vec_try_push(job->self->ctx, &job->ids, id);
  if (!mc_map_find(&job->self->shared_ids, id))
    return false;
  mlirc_print_text(printer, SHARED_ID_START);
  print_index(job->self, printer, id);
  mlirc_print_text(printer, "]\"");
  return true;
}

static uint64_t size_if_wide(mlirc_attr *numbers, mlirc_type *type) {
  type = kind_of_type(type) == MLIRC_TYPE_COMPLEX ? mlirc_type_element(type) : type;
  return mlirc_type_width(type) / CHAR_BIT > ALLOWANCE_PER_BYTE ? attr_node(numbers)->size : 0;
}

// The memory of numbers that may be far larger than their digits, and otherwise 0.
static uint64_t wide_bytes_of(mlirc_attr *attr) {
  switch (kind_of_attr(attr)) {
  case MLIRC_ATTR_INTEGER:
    return size_if_wide(attr, mlirc_attr_type(attr));
  case MLIRC_ATTR_DENSE_ARRAY:
    return size_if_wide(attr, mlirc_dense_array_element_type(attr));
  case MLIRC_ATTR_DENSE_ELEMENTS:
    return size_if_wide(attr, mlirc_type_element(mlirc_attr_type(attr)));
  case MLIRC_ATTR_SPARSE_ELEMENTS:
    return wide_bytes_of(mlirc_sparse_elements_values(attr));
  default:
    return 0;
  }
}

static bool substitute(mlirc_printer *printer, mlirc_attr *attr, void *user) {
  text_job *job = user;
  const node *part = attr_node(attr);
  bool is_id = attr == job->next_id;
  job->next_id = replaceable_id(job->self, part);
  job->wide_bytes += wide_bytes_of(attr);
  if (is_id && print_if_shared(job, printer, attr))
    return true;
  if (part == job->subject)
    return false;
  if (part->kind == MLIRC_ATTR_DENSE_RESOURCE ||
      (part->flags & NODE_ALIASED && (job->names_entries || is_beyond_mlir(job->self, part)))) {
    job->next_id = NULL;
    mlirc_print_text(printer, ENTRY_ALIAS);
    print_index(job->self, printer, attr);
    return true;
  }
  if (part->kind != MLIRC_ATTR_DISTINCT)
    return false;
  mlirc_print_text(printer, "distinct[");
  print_index(job->self, printer, attr);
  mlirc_print_text(printer, "]<");
  if (kind_of_attr(mlirc_distinct_attr_referenced(attr)) != MLIRC_ATTR_UNIT)
    mlirc_print_attr(printer, mlirc_distinct_attr_referenced(attr));
  mlirc_print_text(printer, ">");
  return true;
}

static bool write_text(const char *data, size_t size, void *user) {
  text_job *job = user;
  job->size += size;
  if (job->size > MAX_NODE_WEIGHT)
    mc_refuse_to_write(job->self, "a type or attribute expands beyond the limit");
  return !job->self->has_failed && mc_buffer_write(data, size, &job->self->entry);
}

// Returns whether no other text has one of them yet.
static bool note_ids(writer *self, node *subject, const attr_vec *ids) {
  bool is_early = false;
  VEC_EACH(mlirc_attr *, id, ids) {
    map_value *holder = mc_map_slot(self->ctx, &self->id_holders, *id);
    holder->pointer = holder->pointer ? holder->pointer : subject;
    is_early |= !mc_map_find(&self->shared_ids, *id);
    if (holder->pointer != subject)
      mc_map_add(self->ctx, &self->shared_ids, *id);
  }
  return is_early;
}

// Returns whether the text may have to spell an id otherwise in the end.
static MC_NO_INLINE bool print_text(writer *self, node *subject) {
  bool is_too_deep =
      subject->depth > MAX_NESTING * (subject->class->type_def ? TYPES_PER_LEVEL : 1);
  if (is_too_deep && !(subject->flags & NODE_CONTAINS_ALIAS))
    mc_refuse_to_write(self, "a type or attribute nests too deeply to be read back");
  text_job job = {self, subject,
                  is_too_deep || subject->full_weight > MAX_NODE_WEIGHT ||
                      is_beyond_mlir(self, subject)};
  mlirc_op *op = self->current_op;
  self->has_failed |=
      subject->class->type_def
          ? !mlirc_print_lone_type(op, (mlirc_type *)subject, substitute, write_text, &job)
          : !mlirc_print_lone_attr(op, (mlirc_attr *)subject, substitute, write_text, &job);
  // Spaces follow a short literal of a wide type, so that the file's size justifies its memory.
  for (uint64_t size = job.size; size * ALLOWANCE_PER_BYTE < job.wide_bytes; size++)
    put_byte(&self->entry, ' ');
  bool is_early = note_ids(self, subject, &job.ids);
  vec_free(self->ctx, &job.ids);
  return is_early;
}

// A first try finds the entries that the text needs, so the printer never runs within itself.
static void put_text(writer *self, node *subject) {
  size_t start = self->entry.count;
  size_t first_missing = self->missing.count;
  bool is_early = print_text(self, subject);
  if (self->missing.count > first_missing) {
    self->entry.count = start;
    for (size_t i = first_missing; i < self->missing.count; i++)
      mc_node_index(self, attr_node(self->missing.items[i]));
    print_text(self, subject);
    self->missing.count = first_missing;
  }
  put_byte(&self->entry, 0);
  if (is_early)
    vec_push(self->ctx, &self->early_texts,
             (early_text){subject, self->current_op, list_of(self, subject)->data.count});
}

// Both spellings of an id are equally long, so a text stays where it is.
void mc_finish_texts(writer *self) {
  for (size_t i = 0; self->shared_ids.count && i < self->early_texts.count; i++) {
    const early_text *text = &self->early_texts.items[i];
    self->current_op = text->op;
    self->entry.count = 0;
    print_text(self, text->subject);
    if (self->has_failed)
      return;
    memcpy(list_of(self, text->subject)->data.items + text->offset, self->entry.items,
           self->entry.count);
  }
}

// --- Entries ---

static bool put_encoded(writer *self, node *subject) {
  if (!subject->kind)
    return put_by_layout(self, subject);
  return subject->class->type_def ? mc_put_builtin_type(self, (mlirc_type *)subject)
                                  : mc_put_builtin_attr(self, (mlirc_attr *)subject);
}

static size_t dialect_of(writer *self, const node *subject) {
  const mlirc_dialect_def *dialect = subject->class->dialect;
  map_value *slot = mc_map_slot(self->ctx, &self->dialect_numbers, dialect);
  if (!slot->number)
    slot->number = mc_dialect_index(self, mlirc_string_of(dialect->name)) + 1;
  return slot->number - 1;
}

size_t mc_node_index(writer *self, node *subject) {
  const map_value *known = mc_map_find(&self->node_numbers, subject);
  if (known)
    return known->number - 1;
  // That also bounds the recursion.
  if (subject->flags & NODE_FAULTY)
    mc_refuse_to_write(self, mlirc_attr_fault((mlirc_attr *)subject));
  if (self->has_failed)
    return 0;
  size_t start = self->entry.count;
  bool is_encoded = put_encoded(self, subject);
  if (!is_encoded)
    put_text(self, subject);
  size_t size = self->entry.count - start;
  self->entry.count = start;
  node_list *list = list_of(self, subject);
  mc_buffer_append(&list->data, self->entry.items + start, size);
  vec_push(self->ctx, &list->sizes,
           (listed_entry){dialect_of(self, subject), (uint64_t)size << 1 | is_encoded});
  mc_map_slot(self->ctx, &self->node_numbers, subject)->number = list->sizes.count;
  return list->sizes.count - 1;
}
