// The printer's entry points, and the top level of a file.
#include "aliases.h"
#include "op_printer.h"
#include "state.h"
#include "templates.h"
#include "texts.h"

#include <mlirc/bytecode.h>

enum {
  FILE_BUFFER_SIZE = 128 << 10,
  MESSAGE_BUFFER_SIZE = 512,
  LONGEST_TEXT_IN_A_MESSAGE = 200,
};

static void set_buffer(mlirc_printer *printer, char *buffer, size_t size) {
  printer->cursor = printer->start = buffer;
  printer->limit = buffer + size;
}

static void finish(mlirc_printer *printer) {
  mc_flush(printer);
  mc_forget_texts(printer);
  mc_free_aliases(printer);
  mc_free_builtin_print_state(printer);
  vec_free(printer->ctx, &printer->entered);
  mc_map_free(printer->ctx, &printer->slots);
}

void mc_open_printer(mlirc_printer *printer) {
  set_buffer(printer, mc_alloc_raw(printer->ctx, FILE_BUFFER_SIZE), FILE_BUFFER_SIZE);
}

void mc_close_printer(mlirc_printer *printer) {
  finish(printer);
  mc_free_print_templates(printer);
  mc_free_result_names(printer);
  vec_free(printer->ctx, &printer->ops->predecessors);
  mlirc_free(printer->ctx, printer->start, FILE_BUFFER_SIZE);
}

static void print_file(mlirc_printer *printer, mlirc_op *op, const mlirc_source *source) {
  if (printer->ctx->nodes.has_aliased_nodes || (printer->flags & MLIRC_PRINT_LOCATIONS)) {
    mc_begin_collecting(printer);
    mc_visit_op(printer, op);
    mc_end_collecting(printer);
  }
  mc_print_alias_definitions(printer, false);
  mc_print_op(printer, op);
  mc_put_char(printer, '\n');
  mc_print_alias_definitions(printer, true);
  mc_print_file_metadata(printer, source ? source->external_resources : NULL);
}

static bool print_op(void *user) {
  mlirc_printer *printer = user;
  mlirc_op *op = printer->current_op;
  mc_open_printer(printer);
  const mlirc_source *source = mc_source_around(op);
  printer->spellings = source ? source->spellings : NULL;
  mc_number_values(printer, op);
  if (printer->flags & MLIRC_PRINT_LOCAL_SCOPE)
    mc_print_op(printer, op);
  else
    print_file(printer, op, source);
  mc_close_printer(printer);
  return !printer->stopped;
}

// Debug info hangs on locations, so it would be lost without them.
static bool needs_locations(mlirc_op *root) {
  if (!root->class->ctx->nodes.has_debug_info)
    return false;
  MLIRC_WALK(op, root)
    if (mlirc_attr_has_debug_info(op->location))
      return true;
  return false;
}

bool mlirc_print(mlirc_op *op, unsigned flags, mlirc_write_fn write, void *user) {
  if (!mlirc_require_bodies(op))
    return false;
  if (!(flags & (MLIRC_PRINT_LOCATIONS | MLIRC_PRINT_NO_LOCATIONS)) && needs_locations(op))
    flags |= MLIRC_PRINT_LOCATIONS;
  op_printer ops = {.default_dialect = mc_builtin_dialect.name};
  mlirc_printer printer = {.ctx = op->class->ctx,
                           .write = write,
                           .user = user,
                           .flags = flags,
                           .current_op = op,
                           .ops = &ops};
  return mlirc_protect(printer.ctx, print_op, &printer);
}

// --- A type or attribute on its own ---

typedef struct lone_job {
  mlirc_op *op;
  node *subject;
  mlirc_substitute_fn substitute;
  mlirc_write_fn write;
  void *user;
} lone_job;

static void print_node(mlirc_printer *printer, node *subject) {
  if (subject->class->type_def)
    mc_print_type(printer, (mlirc_type *)subject);
  else
    mlirc_print_attr(printer, (mlirc_attr *)subject);
}

static bool print_lone(void *user) {
  const lone_job *job = user;
  char buffer[MESSAGE_BUFFER_SIZE];
  const mlirc_source *source = mc_source_around(job->op);
  mlirc_printer printer = {.ctx = job->op->class->ctx,
                           .write = job->write,
                           .substitute = job->substitute,
                           .user = job->user,
                           .spellings = source ? source->spellings : NULL,
                           .current_op = job->op};
  set_buffer(&printer, buffer, sizeof buffer);
  print_node(&printer, job->subject);
  finish(&printer);
  return !printer.stopped;
}

bool mlirc_print_lone_type(mlirc_op *op, mlirc_type *type, mlirc_substitute_fn substitute,
                           mlirc_write_fn write, void *user) {
  return type && mlirc_protect(mlirc_op_context(op), print_lone,
                               &(lone_job){op, type_node(type), substitute, write, user});
}

bool mlirc_print_lone_attr(mlirc_op *op, mlirc_attr *attr, mlirc_substitute_fn substitute,
                           mlirc_write_fn write, void *user) {
  return attr && mlirc_protect(mlirc_op_context(op), print_lone,
                               &(lone_job){op, attr_node(attr), substitute, write, user});
}

// --- Printing into memory ---

typedef struct bounded_text {
  char *data;
  size_t capacity;
  size_t size; // of all that was written, which may not have fitted
} bounded_text;

static bool write_bounded(const char *data, size_t size, void *user) {
  bounded_text *text = user;
  if (text->size < text->capacity)
    memcpy(text->data + text->size, data,
           size < text->capacity - text->size ? size : text->capacity - text->size);
  text->size += size;
  return true;
}

size_t mlirc_print_to_buffer(mlirc_op *op, unsigned flags, char *buffer, size_t capacity) {
  bounded_text text = {buffer, capacity};
  if (!mlirc_print(op, flags, write_bounded, &text))
    text.size = 0;
  if (capacity)
    buffer[text.size < capacity ? text.size : capacity - 1] = '\0';
  return text.size;
}

typedef struct message_job {
  node *subject;
  const char *result;
} message_job;

static bool write_until_full(const char *data, size_t size, void *user) {
  const bounded_text *text = user;
  return write_bounded(data, size, user) && text->size <= text->capacity;
}

static bool print_for_message(void *user) {
  message_job *job = user;
  char buffer[MESSAGE_BUFFER_SIZE];
  char kept[LONGEST_TEXT_IN_A_MESSAGE];
  bounded_text text = {kept, sizeof kept};
  mlirc_printer printer = {.ctx = job->subject->class->ctx,
                           .write = write_until_full,
                           .user = &text,
                           .is_for_message = true};
  set_buffer(&printer, buffer, sizeof buffer);
  print_node(&printer, job->subject);
  finish(&printer);
  int size = (int)(text.size < sizeof kept ? text.size : sizeof kept);
  job->result = mlirc_format(printer.ctx, "%.*s%s", size, kept, printer.stopped ? "..." : "");
  return true;
}

static const char *text_for_message(node *subject) {
  message_job job = {subject, "nothing"};
  if (subject)
    mlirc_protect(subject->class->ctx, print_for_message, &job);
  return job.result;
}

const char *mlirc_type_text(mlirc_type *type) { return text_for_message(type_node(type)); }
const char *mlirc_attr_text(mlirc_attr *attr) { return text_for_message(attr_node(attr)); }
