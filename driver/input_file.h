// A tool's input. A large file is mapped: copying it would take a tenth of the time, and a third of
// the memory.
#ifndef MLIRC_DRIVER_INPUT_FILE_H
#define MLIRC_DRIVER_INPUT_FILE_H

#include <mlirc/text.h>

typedef struct input_file {
  void *mapping; // NULL if the text was read
  size_t mapped_size;
} input_file;

// `path` is "-" for standard input. Reports and returns NULL if it can't be read.
mlirc_source *mc_input_file_open(input_file *input, mlirc_context *ctx, const char *path);

// Gives the text's memory back to the system. Whatever needs it again will fetch it from the file.
void mc_input_file_set_aside(const input_file *input);

// The source can't be used after this.
void mc_input_file_close(const input_file *input);

#endif
