// Numbers, bytes and sections, and the errors in them.
#include "bits.h"
#include "reader.h"

#include <inttypes.h>

void mc_refuse_bytecode(reader *self, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = mc_vformat(self->ctx, format, arguments);
  va_end(arguments);
  mc_report(self->ctx, MLIRC_ERROR, NULL, self->source->start, "at offset %zu of the bytecode: %s",
            (size_t)(self->in.at - self->start), message);
  mc_free_formatted(self->ctx, message);
  longjmp(*self->on_error, 1);
}

void mc_refuse_index(reader *self, uint64_t index, size_t count, const char *noun) {
  mc_refuse_bytecode(self, "%s %" PRIu64 " is used, but there are only %zu", noun, index, count);
}

void mc_charge(reader *self, uint64_t amount) {
  if (amount > self->allowance)
    mc_refuse_bytecode(self, "the file expands to far more than its size");
  self->allowance -= amount;
}

span mc_read_bytes(reader *self, uint64_t size) {
  if (size > span_size(self->in))
    mc_refuse_bytecode(self, "the data is cut off: %zu of %" PRIu64 " bytes are there",
                       span_size(self->in), size);
  self->in.at += size;
  return (span){self->in.at - size, self->in.at};
}

uint8_t mc_read_byte(reader *self) { return *mc_read_bytes(self, 1).at; }

bool mc_read_bool(reader *self) {
  uint8_t byte = mc_read_byte(self);
  if (byte > 1)
    mc_refuse_bytecode(self, "expected 0 or 1, not %u", byte);
  return byte;
}

uint64_t mc_read_long_number(reader *self) {
  uint8_t first = mc_read_byte(self);
  unsigned more = 0;
  while (more < 8 && !(first >> more & 1))
    more++;
  uint64_t rest = 0;
  const uint8_t *bytes = mc_read_bytes(self, more).at;
  for (unsigned i = 0; i < more; i++)
    rest |= (uint64_t)bytes[i] << 8 * i;
  return more == 8 ? rest : rest << (7 - more) | first >> (more + 1);
}

uint64_t mc_read_signed(reader *self) {
  uint64_t zigzag = read_number(self);
  return zigzag >> 1 ^ -(zigzag & 1);
}

uint64_t mc_read_narrow_number(reader *self, unsigned width) {
  uint64_t number = read_number(self);
  if (number > ones(width))
    mc_refuse_bytecode(self, "%" PRIu64 " doesn't fit in %u bits", number, width);
  return number;
}

size_t mc_checked_count(reader *self, uint64_t count) {
  if (count > span_size(self->in))
    mc_refuse_bytecode(self, "a count of %" PRIu64 " is too large for the %zu bytes that are left",
                       count, span_size(self->in));
  return (size_t)count;
}

void mc_skip_padding(reader *self, uint64_t alignment) {
  if (!is_power_of_two(alignment))
    mc_refuse_bytecode(self, "an alignment must be a power of 2, not %" PRIu64, alignment);
  while ((uint64_t)(self->in.at - self->start) & (alignment - 1))
    if (mc_read_byte(self) != PADDING_BYTE)
      mc_refuse_bytecode(self, "expected padding");
}

span mc_read_section(reader *self, section_id *id) {
  uint8_t header = mc_read_byte(self);
  *id = checked_index(self, header & (SECTION_IS_ALIGNED - 1), SECTION_COUNT, "section");
  uint64_t size = read_number(self);
  if (header & SECTION_IS_ALIGNED)
    mc_skip_padding(self, read_number(self));
  return mc_read_bytes(self, size);
}

span mc_read_nested_section(reader *self, section_id id) {
  section_id found;
  span bytes = mc_read_section(self, &found);
  if (found != id)
    mc_refuse_bytecode(self, "expected section %d, not %d", id, found);
  return bytes;
}

void mc_expect_end(reader *self) {
  if (span_size(self->in))
    mc_refuse_bytecode(self, "%zu bytes are left over", span_size(self->in));
}

mlirc_attr *mc_string_at(reader *self, uint64_t index) {
  string_entry *entry =
      &self->strings.items[checked_index(self, index, self->strings.count, "string")];
  if (!entry->attr)
    entry->attr = mlirc_string_attr(self->ctx, entry->text);
  return entry->attr;
}
