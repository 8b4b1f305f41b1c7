// What the unit tests of the core share: a context that records its diagnostics, and printing.
#ifndef MLIRC_TESTS_FIXTURE_H
#define MLIRC_TESTS_FIXTURE_H

#include <mlirc/llvm.h>
#include <mlirc/text.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

typedef struct fixture {
  mlirc_context *ctx;
  mlirc_builder *builder;
  char first_error[512];
  char printed[4096];
} fixture;

static inline void record_first_error(const mlirc_diagnostic *diagnostic, void *user) {
  fixture *self = user;
  if (diagnostic->severity == MLIRC_ERROR && !self->first_error[0])
    (void)snprintf(self->first_error, sizeof self->first_error, "%s", diagnostic->message);
}

static inline int set_up_fixture(void **state) {
  fixture *self = *state = calloc(1, sizeof *self);
  if (!self)
    return -1;
  self->ctx = mlirc_context_create(NULL);
  self->builder = mlirc_builder_create(self->ctx);
  mlirc_context_allow_unregistered(self->ctx, true);
  mlirc_context_on_diagnostic(self->ctx, record_first_error, self);
  return !mlirc_register_dialect(self->ctx, &mlirc_llvm_dialect);
}

static inline int tear_down_fixture(void **state) {
  mlirc_context_destroy(((fixture *)*state)->ctx);
  free(*state);
  return 0;
}

#define FIXTURE_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_fixture, tear_down_fixture)

// Asserts that the first error since the last call has `part` in it.
static inline void assert_error(fixture *self, const char *part) {
  if (!strstr(self->first_error, part))
    fail_msg("expected an error with \"%s\", but got \"%s\"", part, self->first_error);
  self->first_error[0] = '\0';
}

static inline const char *printed(fixture *self, mlirc_op *op, unsigned flags) {
  size_t size = mlirc_print_to_buffer(op, flags | MLIRC_PRINT_LOCAL_SCOPE, self->printed,
                                      sizeof self->printed);
  assert_in_range(size, 1, sizeof self->printed - 1);
  return self->printed;
}

// The first op of a module with this text.
static inline mlirc_op *parse_first_op(fixture *self, const char *text) {
  mlirc_op *module = mlirc_parse_string(self->ctx, text);
  assert_string_equal(self->first_error, "");
  return mlirc_block_first_op(mlirc_module_body(module));
}

#endif
