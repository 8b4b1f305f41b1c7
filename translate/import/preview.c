#include "preview.h"

#include <llvm-c/BitReader.h>

#include <ctype.h>
#include <stdlib.h>

static LLVMModuleRef if_invalid(LLVMModuleRef module) {
  LLVMStripModuleDebugInfo(module);
  return LLVMVerifyModule(module, LLVMReturnStatusAction, NULL) ? module : NULL;
}

// The closing quote, if the string that begins at `at` is the flag's key, whatever its escapes.
static char *end_of_key(char *at) {
  for (const char *key = "Debug Info Version"; *key; key++) {
    bool is_escape =
        *at == '\\' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
    if ((is_escape ? strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : *at) != *key)
      return NULL;
    at += is_escape ? 3 : 1;
  }
  return *at == '"' ? at : NULL;
}

// With no flag by that name, the parser drops the debug info and verifies nothing.
LLVMModuleRef mc_preview_text(LLVMContextRef llvm, char *text, size_t size) {
  bool has_flag = false;
  for (char *quote = text; (quote = strchr(quote, '"')); quote++) {
    char *end = end_of_key(quote + 1);
    if (end)
      end[-1]++; // gives an "o", whether the "n" is plain or an escape
    has_flag |= end != NULL;
  }
  if (!has_flag)
    return NULL;
  LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRange(text, size, "input", true);
  LLVMModuleRef module = NULL;
  bool failed = LLVMParseIRInContext2(llvm, buffer, &module, NULL);
  LLVMDisposeMemoryBuffer(buffer);
  return failed ? NULL : if_invalid(module);
}

// The reader verifies nothing while it reads functions one by one, which an empty pipeline makes it
// do.
LLVMModuleRef mc_preview_bitcode(LLVMContextRef llvm, mlirc_string bitcode) {
  LLVMMemoryBufferRef buffer =
      LLVMCreateMemoryBufferWithMemoryRange(bitcode.data, bitcode.size, "input", false);
  LLVMModuleRef module = NULL;
  if (LLVMGetBitcodeModuleInContext2(llvm, buffer, &module)) {
    LLVMDisposeMemoryBuffer(buffer); // which a module would own
    return NULL;
  }
  if (LLVMGetModuleDebugMetadataVersion(module) != LLVMDebugMetadataVersion())
    return NULL;
  LLVMPassManagerRef pipeline = LLVMCreateFunctionPassManagerForModule(module);
  for (LLVMValueRef each = LLVMGetFirstFunction(module); each; each = LLVMGetNextFunction(each))
    LLVMRunFunctionPassManager(pipeline, each);
  LLVMDisposePassManager(pipeline);
  return if_invalid(module);
}
