// Runs LLVM's verifier, and finds the op that its complaint is about.
//
// The export check leaves only intrinsics, inline assembly and general metadata to LLVM. A
// complaint is a line of words, and then the instruction or function concerned as LLVM prints it.
#include "exporter.h"

#include "snippet.h"

enum { MOST_TRIES = 256 }; // each takes time in proportion to a function or the module

// Whether the text has a function's name, and not just as the start of a longer one.
static bool mentions(mlirc_context *ctx, const char *text, LLVMValueRef function) {
  mlirc_string name = {0};
  name.data = LLVMGetValueName2(function, &name.size);
  for (const char *at = strstr(text, name.data); at; at = strstr(at + 1, name.data))
    if (strchr("(\n ", at[name.size]))
      return true;
  text_buffer quoted = {ctx};
  mc_add_quoted(&quoted, name);
  bool is_quoted = strstr(text, mc_buffer_string(&quoted).data);
  mc_buffer_free(&quoted);
  return is_quoted;
}

// The first llvm.func that LLVM refuses, or NULL.
static mlirc_op *find_function(mlirc_exporter *exporter) {
  MLIRC_EACH_OP(op, mlirc_module_body(exporter->source))
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_FUNC && mlirc_llvm_body(op) &&
        LLVMVerifyFunction(mc_map_get(&exporter->symbols, mlirc_symbol_name(op)),
                           LLVMReturnStatusAction))
      return op;
  return NULL;
}

// Makes it a call of something unknown, and returns what it called.
static LLVMValueRef hide_callee(LLVMValueRef call) {
  LLVMValueRef callee = LLVMGetCalledValue(call);
  LLVMSetOperand(call, (unsigned)LLVMGetNumOperands(call) - 1, LLVMGetPoison(LLVMTypeOf(callee)));
  return callee;
}

static void restore_callee(LLVMValueRef call, LLVMValueRef callee) {
  LLVMSetOperand(call, (unsigned)LLVMGetNumOperands(call) - 1, callee);
}

static bool is_only_fault(LLVMValueRef call) {
  LLVMValueRef callee = hide_callee(call);
  bool passes = !LLVMVerifyFunction(function_of(call), LLVMReturnStatusAction);
  restore_callee(call, callee);
  return passes;
}

// Hides the callees of a function's calls in turn, until one more would make it pass. That call is
// then the only fault left in it. NULL if there is none.
static mlirc_op *isolate_last_fault(mlirc_exporter *exporter, LLVMValueRef function) {
  size_t tries_left = MOST_TRIES;
  VEC_EACH(exported_call, each, &exporter->unchecked) {
    if (function_of(each->call) != function)
      continue;
    if (is_only_fault(each->call))
      return each->op;
    if (!--tries_left)
      break;
    hide_callee(each->call);
  }
  return NULL;
}

// The call that the complaint spells out or that alone is at fault. Failing that, the first whose
// callee the complaint names, or NULL.
static mlirc_op *find_call(mlirc_exporter *exporter, LLVMValueRef within, const char *complaint) {
  bool names_nothing = within && !strchr(complaint, '@');
  mlirc_op *first = NULL;
  size_t tries_left = MOST_TRIES;
  VEC_EACH(exported_call, each, &exporter->unchecked) {
    LLVMValueRef callee = LLVMGetCalledValue(each->call);
    bool is_named = LLVMIsAInlineAsm(callee) ? strstr(complaint, " asm ") != NULL
                                             : mentions(exporter->ctx, complaint, callee);
    if ((within && function_of(each->call) != within) || !(is_named || names_nothing))
      continue;
    if (strstr(complaint, mc_take_message(exporter, LLVMPrintValueToString(each->call))) ||
        (within && is_only_fault(each->call)))
      return each->op;
    first = first || !is_named ? first : each->op;
    if (!--tries_left)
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

// NULL if the module is valid.
static const char *find_complaint(mlirc_exporter *exporter) {
  char *message = NULL;
  if (!LLVMVerifyModule(exporter->module, LLVMReturnStatusAction, &message)) {
    LLVMDisposeMessage(message);
    return NULL;
  }
  message[first_complaint(message)] = '\0';
  return mc_take_message(exporter, message);
}

bool mc_verify_exported(mlirc_exporter *exporter) {
  const char *complaint = find_complaint(exporter);
  if (!complaint)
    return true;
  mlirc_op *function = find_function(exporter);
  LLVMValueRef within =
      function ? mc_map_get(&exporter->symbols, mlirc_symbol_name(function)) : NULL;
  mlirc_op *op = find_call(exporter, within, complaint);
  if (!op && within && (op = isolate_last_fault(exporter, within)))
    complaint = find_complaint(exporter);
  if (!op)
    op = function ? function : exporter->source;

  int words = (int)strcspn(complaint, "\n");
  mlirc_op_error(op, "is refused by LLVM's verifier: %.*s", words, complaint);
  const char *subject = complaint + words + strspn(complaint + words, "\n ");
  if (*subject)
    mlirc_op_report(op, MLIRC_NOTE, "in LLVM IR: %.*s", (int)strcspn(subject, "\n"), subject);
  return false;
}
