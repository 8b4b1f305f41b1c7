// All that the driver needs beyond standard C, for POSIX and for Windows.
#ifndef MLIRC_DRIVER_SYSTEM_H
#define MLIRC_DRIVER_SYSTEM_H

#include <mlirc/context.h>

#include <stdio.h>

// Stops the standard streams from changing line ends.
void mc_system_use_binary_streams(void);

bool mc_system_is_terminal(FILE *stream);
bool mc_system_shows_colour(FILE *stream);

typedef enum path_kind {
  PATH_REPLACEABLE, // a regular file that may be written, or nothing yet
  PATH_STANDARD_OUTPUT,
  PATH_OTHER, // opening it either does no harm, as with a device or a pipe, or fails
} path_kind;

path_kind mc_system_path_kind(const char *path);

// Whether replacing `output` would replace the regular file `input`, which is "-" for standard
// input.
bool mc_system_is_same_file(const char *input, const char *output);

// Where a path leads once its symbolic links are followed. Nothing need be there.
const char *mc_system_follow_links(mlirc_context *ctx, const char *path);

// Creates a file that has no name, and so goes with the process, in the folder of `target`. This
// and the next set errno when they fail.
FILE *mc_system_create_beside(mlirc_context *ctx, const char *target);

// Makes such a file, once flushed, the file `target` in one step. One that exists keeps its
// permissions.
bool mc_system_put_in_place(mlirc_context *ctx, FILE *stream, const char *target);

// Whether the POSIX extended regular expression `pattern` matches part of `text`. If the pattern
// can't be used, `*fault` says why.
bool mc_system_matches(mlirc_context *ctx, const char *pattern, const char *text,
                       const char **fault);

#endif
