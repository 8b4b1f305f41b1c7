// Growable text in a context's memory. Start one as `text_buffer text = {ctx};`.
//
// Appending assumes a protected call (see <mlirc/context.h>), except by mc_buffer_write.
#ifndef MLIRC_SUPPORT_BUFFER_H
#define MLIRC_SUPPORT_BUFFER_H

#include <mlirc/context.h>

#include <stdarg.h>

typedef struct text_buffer {
  mlirc_context *ctx;
  char *items;
  size_t count;
  size_t capacity;
} text_buffer;

void mc_buffer_append(text_buffer *buffer, const void *data, size_t size);
void mc_buffer_add_char(text_buffer *buffer, char character);
void mc_buffer_add_text(text_buffer *buffer, const char *text);
void mc_buffer_printf(text_buffer *buffer, const char *format, ...) MLIRC_PRINTF(2);
void mc_buffer_vprintf(text_buffer *buffer, const char *format, va_list arguments);

// An mlirc_write_fn that appends to the text_buffer `buffer`.
bool mc_buffer_write(const char *data, size_t size, void *buffer);

// The text so far, followed by a NUL. Valid until the buffer next changes.
mlirc_string mc_buffer_string(text_buffer *buffer);

void mc_buffer_free(text_buffer *buffer);

#endif
