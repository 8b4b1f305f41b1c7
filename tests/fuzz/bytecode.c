// The property of bytecode: a refusal comes with an error, and what is read, whole or one body at a
// time, is written and read back the same. The bytecode of a text is also read with damage done.
#include "buffer.h"
#include "hash.h"
#include "properties.h"

#include <mlirc/bytecode.h>
#include <mlirc/ir.h>

enum { DAMAGED_COPIES = 2 };

typedef struct trial {
  mlirc_context *ctx;
  const char *error; // the first
} trial;

static void keep_first_error(const mlirc_diagnostic *diagnostic, void *user) {
  trial *self = user;
  if (diagnostic->severity == MLIRC_ERROR && !self->error)
    self->error = mlirc_format(self->ctx, "%s", diagnostic->message);
}

static mlirc_op *begin(trial *self, mlirc_string input, unsigned flags) {
  *self = (trial){create_full_context()};
  mlirc_context_on_diagnostic(self->ctx, keep_first_error, self);
  return mlirc_parse(mlirc_source_create(self->ctx, "input", input, 1), flags);
}

// Empty if the text is too long to be worth the fuzzer's time.
static const char *print(mlirc_op *op) {
  text_buffer text = {mlirc_op_context(op)};
  return mlirc_print(op, MLIRC_PRINT_GENERIC | MLIRC_PRINT_LOCATIONS, write_if_short, &text)
             ? mc_buffer_string(&text).data
             : "";
}

static const char *check_copy(mlirc_op *module, mlirc_string bytes) {
  trial again;
  mlirc_op *copy = begin(&again, bytes, MLIRC_PARSE_LAZILY);
  MLIRC_WALK(op, copy)
    if (mlirc_op_is_unread(op))
      mlirc_op_read_body(op);
  const char *fault = NULL;
  if (!copy || again.error)
    fault = finding("what was written can't be read: %s", again.error);
  else if (strcmp(print(module), print(copy)) != 0)
    fault = finding("it reads back differently:\n%s", print(copy));
  mlirc_context_destroy(again.ctx);
  return fault;
}

static const char *check_damaged(text_buffer *bytes) {
  const char *fault = NULL;
  for (uint64_t i = 0; i < DAMAGED_COPIES && !fault; i++) {
    uint64_t random = mc_hash_bytes(i, bytes->items, bytes->count);
    size_t magic_size = 4;
    bytes->items[magic_size + random % (bytes->count - magic_size)] ^= (char)(2 << random % 5);
    fault = check_property(mc_buffer_string(bytes));
  }
  return fault;
}

const char *check_property(mlirc_string text) {
  trial self;
  mlirc_op *module = begin(&self, text, 0);
  text_buffer bytes = {self.ctx};
  const char *fault = module || self.error ? NULL : "refused without an error";
  if (mlirc_write_bytecode(module, write_if_short, &bytes)) {
    fault = check_copy(module, mc_buffer_string(&bytes));
    if (!fault && !mlirc_is_bytecode(text))
      fault = check_damaged(&bytes);
  }
  mlirc_context_destroy(self.ctx);
  return fault;
}
