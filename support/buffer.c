#include "buffer.h"

#include "vec.h"

#include <stdio.h>

void mc_buffer_append(text_buffer *buffer, const void *data, size_t size) {
  if (!size)
    return;
  vec_reserve(buffer->ctx, buffer, buffer->count + size);
  if (buffer->count + size > buffer->capacity)
    return;
  memcpy(buffer->items + buffer->count, data, size);
  buffer->count += size;
}

void mc_buffer_add_char(text_buffer *buffer, char character) {
  vec_push(buffer->ctx, buffer, character);
}

void mc_buffer_add_text(text_buffer *buffer, const char *text) {
  mc_buffer_append(buffer, text, strlen(text));
}

void mc_buffer_printf(text_buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  mc_buffer_vprintf(buffer, format, arguments);
  va_end(arguments);
}

void mc_buffer_vprintf(text_buffer *buffer, const char *format, va_list arguments) {
  // Most pieces are short, so the first try nearly always fits.
  size_t room = 64;
  for (;;) {
    vec_reserve(buffer->ctx, buffer, buffer->count + room);
    room = buffer->capacity - buffer->count;
    va_list copy;
    va_copy(copy, arguments);
    int size = vsnprintf(buffer->items + buffer->count, room, format, copy);
    va_end(copy);
    if (size < 0)
      return;
    if ((size_t)size < room) {
      buffer->count += (size_t)size;
      return;
    }
    room = (size_t)size + 1;
  }
}

bool mc_buffer_write(const char *data, size_t size, void *buffer) {
  const text_buffer *text = buffer;
  mc_buffer_append(buffer, data, size);
  return !mlirc_context_has_failed(text->ctx);
}

mlirc_string mc_buffer_string(text_buffer *buffer) {
  mc_buffer_add_char(buffer, '\0');
  return (mlirc_string){buffer->items, --buffer->count};
}

void mc_buffer_free(text_buffer *buffer) { vec_free(buffer->ctx, buffer); }
