// Writes and parses small pieces of LLVM's text.
#include "snippet.h"

#include <stdio.h>

// LLVM's message is `name:line:column: error: what`, and then the line and a caret.
static const char *take_parse_error(mlirc_context *ctx, char *message) {
  const char *what = strstr(message, "error: ");
  what = what ? what + strlen("error: ") : message;
  char line[1024]; // lets the message go before an allocation can fail
  snprintf(line, sizeof line, "%.*s", (int)strcspn(what, "\n"), what);
  LLVMDisposeMessage(message);
  return mlirc_format(ctx, "%s", line);
}

LLVMModuleRef mc_parse_snippet(mlirc_context *ctx, LLVMContextRef llvm, mlirc_string text,
                               const char **fault) {
  LLVMMemoryBufferRef buffer =
      LLVMCreateMemoryBufferWithMemoryRange(text.data, text.size, "", true);
  LLVMModuleRef module = NULL;
  char *message = NULL;

  // The parser refuses to run in a context that discards names.
  LLVMBool discards_names = LLVMContextShouldDiscardValueNames(llvm);
  LLVMContextSetDiscardValueNames(llvm, false);
  bool failed = LLVMParseIRInContext2(llvm, buffer, &module, &message);
  LLVMContextSetDiscardValueNames(llvm, discards_names);
  LLVMDisposeMemoryBuffer(buffer);

  if (!failed)
    return module;
  *fault = take_parse_error(ctx, message);
  return NULL;
}

LLVMValueRef mc_parse_constant(mlirc_context *ctx, LLVMContextRef llvm, mlirc_string text,
                               LLVMValueRef symbol) {
  const char *fault = NULL;
  LLVMModuleRef snippet = mc_parse_snippet(ctx, llvm, text, &fault);
  if (!snippet)
    return NULL;
  LLVMValueRef function = LLVMGetFirstFunction(snippet);
  if (symbol)
    LLVMReplaceAllUsesWith(function ? function : LLVMGetFirstGlobal(snippet), symbol);
  LLVMValueRef result = LLVMGetInitializer(LLVMGetLastGlobal(snippet));
  LLVMDisposeModule(snippet);
  return result;
}

void mc_add_quoted(text_buffer *buffer, mlirc_string text) {
  mc_buffer_add_char(buffer, '"');
  for (size_t i = 0; i < text.size; i++) {
    unsigned char byte = (unsigned char)text.data[i];
    if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\')
      mc_buffer_printf(buffer, "\\%02X", byte);
    else
      mc_buffer_add_char(buffer, (char)byte);
  }
  mc_buffer_add_char(buffer, '"');
}
