// Making diagnostics, and rendering them as text.
#include "state.h"

#include <stdio.h>

void mlirc_context_on_diagnostic(mlirc_context *ctx, mlirc_diagnostic_fn handler, void *user) {
  ctx->handler = handler;
  ctx->handler_user = user;
}

const char *mc_vformat(mlirc_context *ctx, const char *format, va_list arguments) {
  va_list copy;
  va_copy(copy, arguments);
  int size = vsnprintf(NULL, 0, format, copy);
  va_end(copy);
  char *text = size < 0 ? NULL : mc_alloc_raw(ctx, (size_t)size + 1);
  return text && vsnprintf(text, (size_t)size + 1, format, arguments) == size ? text : "";
}

const char *mlirc_format(mlirc_context *ctx, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *text = mc_vformat(ctx, format, arguments);
  va_end(arguments);
  return text;
}

void mc_vreport(mlirc_context *ctx, mlirc_severity severity, mlirc_attr *location,
                source_position position, const char *format, va_list arguments) {
  ctx->report_count++;
  if (!ctx->handler)
    return;
  mlirc_diagnostic diagnostic = {severity, mc_vformat(ctx, format, arguments),
                                 mc_place_of_location(ctx, location)};
  mlirc_place written = mc_place_at(ctx, position);
  if (!diagnostic.place.file)
    diagnostic.place = written;
  else if (diagnostic.place.file != written.file || diagnostic.place.line != written.line)
    diagnostic.written = written;
  if (!ctx->has_failed)
    ctx->handler(&diagnostic, ctx->handler_user);
}

void mc_report(mlirc_context *ctx, mlirc_severity severity, mlirc_attr *location,
               source_position position, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  mc_vreport(ctx, severity, location, position, format, arguments);
  va_end(arguments);
}

void mlirc_report(mlirc_context *ctx, mlirc_severity severity, mlirc_attr *location,
                  const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  mc_vreport(ctx, severity, location, 0, format, arguments);
  va_end(arguments);
}

void mlirc_op_report(mlirc_op *op, mlirc_severity severity, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  mc_vreport(op->class->ctx, severity, op->location, op->position, format, arguments);
  va_end(arguments);
}

bool mlirc_op_error(mlirc_op *op, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = mc_vformat(op->class->ctx, format, arguments);
  va_end(arguments);
  mlirc_op_report(op, MLIRC_ERROR, "'%s' %s", mlirc_op_name(op), message);
  return false;
}

// --- Rendering ---

// A longer source line is cut to about this many bytes on each side of the caret.
enum { EXCERPT_REACH = 100 };

#define BOLD "\033[1m"
#define PLAIN "\033[0m"
#define CARET_COLOUR "\033[1;32m"

static const struct {
  const char *label;
  const char *colour;
} severities[] = {
    [MLIRC_ERROR] = {"error: ", "\033[1;31m"},
    [MLIRC_WARNING] = {"warning: ", "\033[1;35m"},
    [MLIRC_REMARK] = {"remark: ", "\033[1;34m"},
    [MLIRC_NOTE] = {"note: ", "\033[1;36m"},
};

typedef struct renderer {
  mlirc_write_fn write;
  void *user;
  bool colour;
  bool has_failed;
  size_t count;
  char pending[256];
} renderer;

static void flush(renderer *out) {
  out->has_failed = out->has_failed || !out->write(out->pending, out->count, out->user);
  out->count = 0;
}

static void put_char(renderer *out, char character) {
  if (out->count == sizeof out->pending)
    flush(out);
  out->pending[out->count++] = character;
}

static void put(renderer *out, const char *text) {
  while (*text)
    put_char(out, *text++);
}

// Text from the input, whose control characters must not reach a terminal.
static void put_visibly(renderer *out, mlirc_string text) {
  for (size_t i = 0; i < text.size; i++) {
    unsigned char byte = (unsigned char)text.data[i];
    bool is_control = (byte < ' ' && byte != '\t' && byte != '\n') || byte == 0x7F;
    put_char(out, (char)(is_control ? '?' : byte));
  }
}

static void set_style(renderer *out, const char *style) { put(out, out->colour ? style : ""); }

static bool continues_character(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }

static void render_excerpt(renderer *out, mlirc_string line, size_t caret) {
  caret = caret < line.size ? caret : line.size;
  size_t start = caret > EXCERPT_REACH ? caret - EXCERPT_REACH : 0;
  size_t end = line.size - caret > EXCERPT_REACH ? caret + EXCERPT_REACH : line.size;
  while (start < caret && continues_character(line.data[start]))
    start++;
  while (end > caret && end < line.size && continues_character(line.data[end]))
    end--;
  put(out, start ? "..." : "");
  put_visibly(out, (mlirc_string){line.data + start, end - start});
  put(out, end < line.size ? "...\n" : "\n");
  put(out, start ? "   " : "");
  for (size_t i = start; i < caret; i++)
    if (!continues_character(line.data[i]))
      put_char(out, line.data[i] == '\t' ? '\t' : ' ');
  set_style(out, CARET_COLOUR);
  put_char(out, '^');
  set_style(out, PLAIN);
  put_char(out, '\n');
}

static void render(renderer *out, const mlirc_place *place, mlirc_severity severity,
                   const char *message) {
  if (place->file) {
    char numbers[sizeof ":4294967295:4294967295: "];
    (void)snprintf(numbers, sizeof numbers, ":%u:%u: ", place->line, place->column);
    set_style(out, BOLD);
    put_visibly(out, mlirc_string_of(place->file));
    put(out, numbers);
  }
  set_style(out, severities[severity].colour);
  put(out, severities[severity].label);
  set_style(out, PLAIN BOLD);
  put_visibly(out, mlirc_string_of(message));
  set_style(out, PLAIN);
  put_char(out, '\n');
  if (place->line_text.size)
    render_excerpt(out, place->line_text, place->column ? place->column - 1 : 0);
}

bool mlirc_diagnostic_render(const mlirc_diagnostic *diagnostic, bool colour, mlirc_write_fn write,
                             void *user) {
  renderer out = {write, user, colour};
  render(&out, &diagnostic->place, diagnostic->severity, diagnostic->message);
  if (diagnostic->written.file)
    render(&out, &diagnostic->written, MLIRC_NOTE, "the op is written here");
  flush(&out);
  return !out.has_failed;
}
