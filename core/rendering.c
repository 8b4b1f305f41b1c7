// Diagnostics as text, and the callbacks for a C stream.
#include <mlirc/stream.h>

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

bool mlirc_write_to_stream(const char *data, size_t size, void *stream) {
  return !size || fwrite(data, 1, size, stream) == size;
}

void mlirc_report_to_stream(const mlirc_diagnostic *diagnostic, void *stream) {
  mlirc_diagnostic_render(diagnostic, false, mlirc_write_to_stream, stream);
}
