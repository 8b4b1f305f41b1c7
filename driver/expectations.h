// The `expected-error` comments and their kin, which --verify-diagnostics holds a run to.
#ifndef MLIRC_DRIVER_EXPECTATIONS_H
#define MLIRC_DRIVER_EXPECTATIONS_H

#include "vec.h"

#include <mlirc/text.h>

typedef struct expectation {
  mlirc_severity severity;
  long long line;      // of the diagnostic
  const char *text;    // as written between the braces
  const char *pattern; // for the `-re` form, all of it as one regular expression
  mlirc_place place;   // of the comment
  bool is_met;
} expectation;

// Start one with its first four fields.
typedef struct expectations {
  mlirc_context *ctx;
  mlirc_diagnostic_fn show; // receives each mismatch
  void *user;
  bool allows_others; // a diagnostic that is not expected is ignored
  const char *file;
  VEC(expectation) list; // sorted by line
  bool has_failed;
} expectations;

// Finds the expectations in a source that begins on `first_line`.
void mc_expectations_read(expectations *expected, const mlirc_source *source, unsigned first_line);

// An mlirc_diagnostic_fn, whose user is the expectations.
void mc_expectations_match(const mlirc_diagnostic *diagnostic, void *user);

// Shows those that were never met, and returns whether everything matched.
bool mc_expectations_finish(expectations *expected);

#endif
