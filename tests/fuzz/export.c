// The property of export: what passes the export check is exported without an abort, and passes
// LLVM's verifier. The exceptions are intrinsics, inline assembly and the meaning of general
// metadata, which are left to LLVM.
#include "properties.h"

#include <mlirc/funclets.h>
#include <mlirc/llvm.h>
#include <mlirc/llvm_abi.h>
#include <mlirc/llvm_metadata.h>
#include <mlirc/llvm_translation.h>
#include <mlirc/translate.h>

#include <llvm-c/Core.h>

typedef struct trial {
  mlirc_context *ctx;
  const char *error;   // the first
  const char *subject; // the note after it
} trial;

static void keep_first_error(const mlirc_diagnostic *diagnostic, void *user) {
  trial *self = user;
  if (diagnostic->severity == MLIRC_ERROR && !self->error)
    self->error = mlirc_format(self->ctx, "%s", diagnostic->message);
  else if (diagnostic->severity == MLIRC_NOTE && self->error && !self->subject)
    self->subject = mlirc_format(self->ctx, "%s", diagnostic->message);
}

static bool discard(const char *data, size_t size, void *user) {
  (void)data, (void)size, (void)user;
  return true;
}

// Other messages may quote the input, so the words must follow the op's name directly.
static bool is_from_verifier(const char *error) {
  static const char words[] = "' is refused by LLVM's verifier";
  const char *name_end = *error == '\'' ? strchr(error + 1, '\'') : NULL;
  return name_end && !strncmp(name_end, words, strlen(words));
}

static bool is_left_to_llvm(const trial *self) {
  return strstr(self->error, "'llvm.intr.") || strstr(self->error, "'llvm.call_intrinsic'") ||
         strstr(self->error, "'llvm.inline_asm'") || strstr(self->error, "verifier: llvm.") ||
         (self->subject && strstr(self->subject, "@llvm."));
}

static bool has_general_metadata(mlirc_op *module) {
  MLIRC_WALK(op, module)
    if (mlirc_op_attribute(op, MLIRC_LLVM_METADATA) ||
        mlirc_op_attribute(op, MLIRC_LLVM_NAMED_METADATA) ||
        mlirc_op_attribute(op, MLIRC_LLVM_OTHER_FLAGS))
      return true;
  return false;
}

static const char *check_export(trial *self, mlirc_op *module) {
  LLVMContextRef llvm = LLVMContextCreate();
  LLVMModuleRef exported = mlirc_export_llvm(module, llvm, MLIRC_EXPORT_ALLOW_UNSAFE_EH);
  const char *fault = NULL;
  if (exported) {
    mlirc_write_llvm_text(exported, discard, NULL);
    mlirc_write_llvm_bitcode(exported, discard, NULL);
  } else if (!self->error) {
    fault = "refused without an error";
  } else if (is_from_verifier(self->error) && !is_left_to_llvm(self) &&
             !has_general_metadata(module)) {
    fault = finding("%s\n%s", self->error, self->subject ? self->subject : "");
  }
  LLVMContextDispose(llvm);
  return fault;
}

const char *check_property(mlirc_string text) {
  trial self = {create_full_context()};
  mlirc_op *module = mlirc_parse(mlirc_source_create(self.ctx, "input", text, 1), 0);
  const char *fault = NULL;
  if (module) {
    mlirc_llvm_write_dot(module, discard, NULL);
    mlirc_llvm_write_c_header(module, NULL, discard, NULL);
    mlirc_context_on_diagnostic(self.ctx, keep_first_error, &self);
    fault = check_export(&self, module);
  }
  mlirc_context_destroy(self.ctx);
  return fault;
}
