// Reads a command line by a table of flags, and prints that table as help.
#ifndef MLIRC_DRIVER_COMMAND_LINE_H
#define MLIRC_DRIVER_COMMAND_LINE_H

#include "driver.h"
#include "vec.h"

typedef struct choice {
  const void *subject;
  const char *value; // NULL if none was given
} choice;

typedef VEC(choice) choice_vec;

// A flag as --help lists it. Each time that it is given, it adds its `choice` to `choices`, if any.
typedef struct listed_flag {
  const char *heading;
  tool_flag flag;
  const void *choice;
  choice_vec *choices;
  const mlirc_option_def *options; // what the value of a choice may say; NULL if it takes none
} listed_flag;

typedef struct command_line {
  mlirc_context *ctx;
  VEC(listed_flag) flags;
  const char *input; // NULL if none was named
} command_line;

// Adds a table of flags, which may be NULL.
void mc_command_line_add(command_line *line, const char *heading, const tool_flag *flags);

// Stores what the arguments say through the flags' pointers. Reports the first faulty one.
bool mc_command_line_read(command_line *line, int argc, char **argv);

// The lines of --help that list the flags.
const char *mc_command_line_help(const command_line *line);

#endif
