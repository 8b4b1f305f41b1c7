// What must hold for any input at all. Each check returns NULL, or says what went wrong in a string
// that lasts until the next check.
#ifndef MLIRC_FUZZ_PROPERTIES_H
#define MLIRC_FUZZ_PROPERTIES_H

#include <mlirc/text.h>

// A context with every dialect, which accepts unknown ones too.
mlirc_context *create_full_context(void);

// An mlirc_write_fn that appends to a text_buffer, and fails once that has a megabyte.
bool write_if_short(const char *data, size_t size, void *buffer);

// Formats what a check returns.
const char *finding(const char *format, ...) MLIRC_PRINTF(1);

// The property of this program, from text.c, bytecode.c or export.c.
const char *check_property(mlirc_string text);

#endif
