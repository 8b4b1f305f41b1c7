// The property of the text format: a refusal comes with an error, and what parses prints and parses
// back the same in both forms, with or without shortcuts and threads. The passes then leave it
// valid.
#include "buffer.h"
#include "properties.h"

#include <mlirc/builtin.h>
#include <mlirc/pass.h>

enum {
  FULL_FORM = MLIRC_PRINT_GENERIC | MLIRC_PRINT_LOCATIONS,
  SHOWN_AROUND_A_DIFFERENCE = 60,
};

typedef struct trial {
  mlirc_context *ctx;
  const char *error; // the first
} trial;

static void keep_first_error(const mlirc_diagnostic *diagnostic, void *user) {
  trial *self = user;
  mlirc_string line = diagnostic->place.line_text;
  if (diagnostic->severity == MLIRC_ERROR && !self->error)
    self->error = mlirc_format(self->ctx, "%s\n%.*s", diagnostic->message, (int)line.size,
                               line.size ? line.data : "");
}

static void begin(trial *self) {
  *self = (trial){create_full_context()};
  mlirc_context_on_diagnostic(self->ctx, keep_first_error, self);
  mlirc_context_set_shortcuts(self->ctx, MLIRC_SHORTCUTS_NEVER);
}

static mlirc_op *parse(trial *self, mlirc_string text) {
  return mlirc_parse(mlirc_source_create(self->ctx, "input", text, 1), 0);
}

// Empty if the text is too long to be worth the fuzzer's time.
static mlirc_string print(mlirc_op *op, unsigned flags) {
  text_buffer text = {mlirc_op_context(op)};
  return mlirc_print(op, flags, write_if_short, &text) ? mc_buffer_string(&text)
                                                       : mlirc_string_of("");
}

static const char *compare(const char *form, mlirc_string before, mlirc_string after) {
  size_t same = 0;
  while (same < before.size && same < after.size && before.data[same] == after.data[same])
    same++;
  if (same == before.size && same == after.size)
    return NULL;
  size_t from = same > SHOWN_AROUND_A_DIFFERENCE ? same - SHOWN_AROUND_A_DIFFERENCE : 0;
  return finding("the %s form reads back differently\n- %.*s\n+ %.*s", form,
                 2 * SHOWN_AROUND_A_DIFFERENCE, before.data + from, 2 * SHOWN_AROUND_A_DIFFERENCE,
                 after.data + from);
}

static const char *check_form(mlirc_op *module, const char *form, unsigned flags) {
  mlirc_string text = print(module, flags);
  if (!text.size)
    return NULL;
  trial again;
  begin(&again);
  mlirc_op *copy = parse(&again, text);
  // Two locations can differ and yet be spelled alike, so their aliases are left out.
  flags |= MLIRC_PRINT_LOCAL_SCOPE;
  const char *fault = copy ? compare(form, print(module, flags), print(copy, flags))
                           : finding("the %s form does not parse: %s", form, again.error);
  mlirc_context_destroy(again.ctx);
  return fault;
}

static const char *check_passes(trial *self, mlirc_op *module) {
  mlirc_pass_manager *manager = mlirc_pass_manager_create(self->ctx);
  if (mlirc_pass_manager_add_pipeline(manager, "builtin.module(cse, dce, symbol-dce)", NULL) &&
      mlirc_pass_manager_run(manager, module))
    return NULL;
  return finding("a pass fails: %s", self->error);
}

static const char *check_module(trial *self, mlirc_op *module) {
  if (self->error)
    return finding("accepted in spite of an error: %s", self->error);
  const char *fault = check_form(module, "generic", FULL_FORM);
  fault = fault ? fault : check_form(module, "custom", MLIRC_PRINT_LOCATIONS);
  return fault ? fault : check_passes(self, module);
}

// Reusing lines and using threads must change nothing.
static const char *check_shortcuts(const trial *plain, mlirc_string text, mlirc_op *module) {
  trial again;
  begin(&again);
  mlirc_context_set_shortcuts(again.ctx, MLIRC_SHORTCUTS_ALWAYS);
  mlirc_context_set_threads(again.ctx, 2);
  mlirc_op *copy = parse(&again, text);
  const char *fault = compare("error's", mlirc_string_of(plain->error ? plain->error : ""),
                              mlirc_string_of(again.error ? again.error : ""));
  if (!fault && module)
    fault = compare("threaded", print(module, MLIRC_PRINT_LOCATIONS),
                    print(copy, MLIRC_PRINT_LOCATIONS));
  mlirc_context_destroy(again.ctx);
  return fault;
}

const char *check_property(mlirc_string text) {
  trial self;
  begin(&self);
  mlirc_op *module = parse(&self, text);
  const char *fault =
      module || self.error ? check_shortcuts(&self, text, module) : "refused without an error";
  if (module && !fault)
    fault = check_module(&self, module);
  mlirc_context_destroy(self.ctx);
  return fault;
}
