// The handles and small value types that every other header uses.
//
// Rules that hold across the API, unless a function says otherwise:
// - A context owns everything made in it, and frees it when it is destroyed.
// - Arguments are borrowed for the call. Strings and arrays are copied.
// - A function that fails returns NULL or false after handing a diagnostic to the context.
// - A function that is given such a NULL as a handle fails in turn, or does nothing, with no
// further
//   diagnostic. So a run of calls needs one check, at its end.
// - One thread at a time calls into a context. Separate contexts share nothing.
#ifndef MLIRC_BASE_H
#define MLIRC_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(_WIN32) && defined(MLIRC_BUILDING_DLL)
#define MLIRC_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define MLIRC_API __attribute__((visibility("default")))
#else
#define MLIRC_API
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define MLIRC_PRINTF(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#elif defined(__GNUC__)
#define MLIRC_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define MLIRC_PRINTF(format_at)
#endif

#ifdef __cplusplus
#define MLIRC_NORETURN [[noreturn]]
#define MLIRC_BEGIN_DECLS extern "C" {
#define MLIRC_END_DECLS }
#else
#define MLIRC_NORETURN _Noreturn
#define MLIRC_BEGIN_DECLS
#define MLIRC_END_DECLS
#endif

MLIRC_BEGIN_DECLS

typedef struct mlirc_context mlirc_context;

// Types and attributes are immutable and uniqued: equal ones are the same pointer.
typedef struct mlirc_type mlirc_type;
typedef struct mlirc_attr mlirc_attr;

typedef struct mlirc_op mlirc_op;
typedef struct mlirc_region mlirc_region;
typedef struct mlirc_block mlirc_block;
typedef struct mlirc_value mlirc_value;
typedef struct mlirc_use mlirc_use;   // one operand of an op
typedef struct mlirc_edge mlirc_edge; // one successor of an op

typedef struct mlirc_builder mlirc_builder;
typedef struct mlirc_draft mlirc_draft;
typedef struct mlirc_parser mlirc_parser;
typedef struct mlirc_printer mlirc_printer;

// Borrowed bytes. They may hold a NUL, and need not end in one.
typedef struct mlirc_string {
  const char *data;
  size_t size;
} mlirc_string;

// The indices from `first` up to `first + count`.
typedef struct mlirc_range {
  size_t first;
  size_t count;
} mlirc_range;

// In place of an index, where there is none.
#define MLIRC_NO_INDEX SIZE_MAX

// Receives output piece by piece. Returning false stops the writer, which then fails.
typedef bool (*mlirc_write_fn)(const char *data, size_t size, void *user);

MLIRC_API inline mlirc_string mlirc_string_of(const char *text) {
  mlirc_string string = {text, strlen(text)};
  return string;
}

MLIRC_API inline bool mlirc_string_is(mlirc_string string, const char *text) {
  return string.size == strlen(text) && (!string.size || !memcmp(string.data, text, string.size));
}

// The library's version, such as "0.1.0".
MLIRC_API const char *mlirc_version(void);

MLIRC_END_DECLS

#endif
