// Runs LLVM's verifier, and finds the op that its complaint is about.
//
// The export check leaves only intrinsics and inline assembly to LLVM. A complaint is a line of
// words, and then the instruction or function concerned as LLVM prints it.
#include "exporter.h"

// Whether the text names a function, as `@name` and not as the start of a longer name.
static bool mentions(const char *text, LLVMValueRef function) {
  size_t size = 0;
  const char *name = LLVMGetValueName2(function, &size);
  for (const char *at = strchr(text, '@'); at; at = strchr(at + 1, '@'))
    if (!strncmp(at + 1, name, size) && strchr("(\n ", at[1 + size]))
      return true;
  return false;
}

// Whether the text speaks of an intrinsic's family, such as "coro" for `llvm.coro.id`.
static bool hints_at(mlirc_context *ctx, const char *text, LLVMValueRef intrinsic) {
  size_t size = 0;
  const char *family = LLVMGetValueName2(intrinsic, &size) + strlen("llvm.");
  return strstr(text, mlirc_format(ctx, "llvm.%.*s", (int)strcspn(family, "."), family)) != NULL;
}

static LLVMValueRef function_of(LLVMValueRef instruction) {
  return LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction));
}

// The first llvm.func that LLVM refuses, or NULL.
static mlirc_op *find_function(mlirc_exporter *exporter) {
  MLIRC_EACH_OP(op, llvm_body(exporter->source))
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC && llvm_body(op) &&
        LLVMVerifyFunction(mc_map_get(&exporter->symbols, mlirc_symbol_name(op)),
                           LLVMReturnStatusAction))
      return op;
  return NULL;
}

// The call that the complaint spells out, or else the first whose callee it names, or NULL.
static mlirc_op *find_call(mlirc_exporter *exporter, mlirc_op *function, const char *complaint) {
  LLVMValueRef within =
      function ? mc_map_get(&exporter->symbols, mlirc_symbol_name(function)) : NULL;
  mlirc_op *first = NULL;
  size_t prints_left = 256; // each takes time in proportion to the module
  VEC_EACH(exported_call, each, &exporter->unchecked) {
    LLVMValueRef callee = LLVMGetCalledValue(each->call);
    if (within && function_of(each->call) != within)
      continue;
    if (LLVMIsAInlineAsm(callee) ? !strstr(complaint, " asm ")
        : strchr(complaint, '@') ? !mentions(complaint, callee)
                                 : !hints_at(exporter->ctx, complaint, callee))
      continue;
    if (strstr(complaint, mc_take_message(exporter->ctx, LLVMPrintValueToString(each->call))))
      return each->op;
    first = first ? first : each->op;
    if (!--prints_left)
      break;
  }
  return first;
}

// The length of the first complaint: its words, and the lines that print values after them.
static size_t first_complaint(const char *text) {
  const char *end = text + strcspn(text, "\n");
  while (*end && (end[1] == ' ' || end[1] == '!' || !strncmp(end + 1, "ptr ", strlen("ptr "))))
    end += 1 + strcspn(end + 1, "\n");
  return (size_t)(end - text);
}

bool mc_verify_exported(mlirc_exporter *exporter) {
  char *message = NULL;
  if (!LLVMVerifyModule(exporter->module, LLVMReturnStatusAction, &message)) {
    LLVMDisposeMessage(message);
    return true;
  }
  message[first_complaint(message)] = '\0';
  const char *complaint = mc_take_message(exporter->ctx, message);
  mlirc_op *function = find_function(exporter);
  mlirc_op *op = find_call(exporter, function, complaint);
  if (!op)
    op = function ? function : exporter->source;

  int words = (int)strcspn(complaint, "\n");
  mlirc_op_error(op, "is refused by LLVM's verifier: %.*s", words, complaint);
  const char *subject = complaint + words + strspn(complaint + words, "\n ");
  if (*subject)
    mlirc_op_report(op, MLIRC_NOTE, "in LLVM IR: %.*s", (int)strcspn(subject, "\n"), subject);
  return false;
}
