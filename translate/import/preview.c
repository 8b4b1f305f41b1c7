#include "preview.h"

#include <llvm-c/BitReader.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// With no flag by the key's name, the parser verifies nothing, and drops what it knows for debug
// info. So each of these is parsed under a name that is one letter off.
#define KEY "Debug Info Version"
#define HIDDEN_KEY "Debug Info Versioo"
#define KIND "dbg"
#define HIDDEN_KIND "dbh"
#define UNITS "llvm.dbg.cu"
#define HIDDEN_UNITS "llvm.dbh.cu"

static LLVMModuleRef if_invalid(LLVMModuleRef module) {
  return LLVMVerifyModule(module, LLVMReturnStatusAction, NULL) ? module : NULL;
}

// The closing quote, if the string that begins at `at` is the flag's key, whatever its escapes.
static char *end_of_key(char *at) {
  for (const char *key = KEY; *key; key++) {
    bool is_escape =
        *at == '\\' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
    if ((is_escape ? strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : *at) != *key)
      return NULL;
    at += is_escape ? 3 : 1;
  }
  return *at == '"' ? at : NULL;
}

static void rename_at(char *at, const char *name, const char *other) {
  size_t size = strlen(name);
  if (!strncmp(at, name, size) && !isalnum((unsigned char)at[size]) && !strchr("-$._\\", at[size]))
    memcpy(at, other, size);
}

// Hides the key, and hides or shows the other names. Returns whether there was a key to hide. A
// string may hold anything, and a comment an odd quote.
static bool disguise(char *text, bool hides_names) {
  bool has_flag = false;
  for (char *at = text; at && (at = strpbrk(at, "\";!/")); at = at ? at + 1 : NULL) {
    if (*at == '!') {
      rename_at(at + 1, hides_names ? KIND : HIDDEN_KIND, hides_names ? HIDDEN_KIND : KIND);
      rename_at(at + 1, hides_names ? UNITS : HIDDEN_UNITS, hides_names ? HIDDEN_UNITS : UNITS);
    } else if (*at == '"') {
      char *end = at > text && at[-1] == 'c' ? NULL : end_of_key(at + 1);
      if (end)
        end[-1]++; // gives an "o", whether the "n" is plain or an escape
      has_flag |= end != NULL;
      at = strchr(at + 1, '"');
    } else if (*at == ';') {
      at = strpbrk(at, "\r\n");
    } else if (at[1] == '*') {
      at = strstr(at + 2, "*/");
    }
  }
  return has_flag;
}

static unsigned kind_id(LLVMContextRef llvm, const char *name) {
  return LLVMGetMDKindIDInContext(llvm, name, (unsigned)strlen(name));
}

static void restore_attachments(LLVMValueRef global, unsigned kind, unsigned hidden) {
  size_t count = 0;
  LLVMValueMetadataEntry *entries = LLVMGlobalCopyAllMetadata(global, &count);
  for (unsigned i = 0; i < count; i++)
    if (LLVMValueMetadataEntriesGetKind(entries, i) == hidden)
      LLVMGlobalAddMetadata(global, kind, LLVMValueMetadataEntriesGetMetadata(entries, i));
  LLVMDisposeValueMetadataEntries(entries);
  LLVMGlobalEraseMetadata(global, hidden);
}

static void restore_locations(LLVMValueRef function, unsigned kind, unsigned hidden) {
  for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
       block = LLVMGetNextBasicBlock(block)) {
    for (LLVMValueRef each = LLVMGetFirstInstruction(block); each;
         each = LLVMGetNextInstruction(each)) {
      LLVMSetMetadata(each, kind, LLVMGetMetadata(each, hidden));
      LLVMSetMetadata(each, hidden, NULL);
    }
  }
}

static void restore_unit(LLVMModuleRef module, LLVMValueRef unit) {
  LLVMAddNamedMetadataOperand(module, UNITS, unit);
}

static void restore_key(LLVMModuleRef module, LLVMValueRef flag) {
  LLVMValueRef parts[3];
  if (LLVMGetMDNodeNumOperands(flag) != sizeof parts / sizeof *parts)
    return;
  LLVMGetMDNodeOperands(flag, parts);
  unsigned size = 0;
  const char *key = parts[1] ? LLVMGetMDString(parts[1], &size) : NULL;
  if (key && mlirc_string_is((mlirc_string){key, size}, HIDDEN_KEY))
    LLVMReplaceMDNodeOperandWith(flag, 1,
                                 LLVMMDStringInContext2(LLVMGetModuleContext(module), KEY, size));
}

static void visit_named(mlirc_context *ctx, LLVMModuleRef module, const char *name,
                        void (*visit)(LLVMModuleRef module, LLVMValueRef node)) {
  size_t count = LLVMGetNamedMetadataNumOperands(module, name);
  LLVMValueRef *nodes = count ? mlirc_alloc(ctx, count * sizeof(LLVMValueRef)) : NULL;
  if (!nodes)
    return;
  LLVMGetNamedMetadataOperands(module, name, nodes);
  for (size_t i = 0; i < count; i++)
    visit(module, nodes[i]);
  mlirc_free(ctx, (void *)nodes, count * sizeof(LLVMValueRef));
}

static LLVMModuleRef restore_debug_info(mlirc_context *ctx, LLVMModuleRef module) {
  unsigned kind = kind_id(LLVMGetModuleContext(module), KIND);
  unsigned hidden = kind_id(LLVMGetModuleContext(module), HIDDEN_KIND);
  for (LLVMValueRef each = LLVMGetFirstGlobal(module); each; each = LLVMGetNextGlobal(each))
    restore_attachments(each, kind, hidden);
  for (LLVMValueRef each = LLVMGetFirstFunction(module); each; each = LLVMGetNextFunction(each)) {
    restore_attachments(each, kind, hidden);
    restore_locations(each, kind, hidden);
  }
  visit_named(ctx, module, HIDDEN_UNITS, restore_unit);
  return module;
}

static LLVMModuleRef parse(LLVMContextRef llvm, const char *text, size_t size) {
  LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRange(text, size, "input", true);
  LLVMModuleRef module = NULL;
  bool failed = LLVMParseIRInContext2(llvm, buffer, &module, NULL);
  LLVMDisposeMemoryBuffer(buffer);
  return failed ? NULL : module;
}

static void ignore(LLVMDiagnosticInfoRef diagnostic, void *user) { (void)diagnostic, (void)user; }

// The trial has a context of its own, where it takes the names of no structs.
static bool is_invalid_text(mlirc_context *ctx, const char *text, size_t size) {
  LLVMContextRef trial = LLVMContextCreate();
  LLVMContextSetDiagnosticHandler(trial, ignore, NULL);
  LLVMModuleRef module = parse(trial, text, size);
  bool is_invalid = module && if_invalid(restore_debug_info(ctx, module));
  LLVMContextDispose(trial);
  return is_invalid;
}

LLVMModuleRef mc_preview_text(mlirc_context *ctx, LLVMContextRef llvm, char *text, size_t size) {
  if (!disguise(text, true) || !is_invalid_text(ctx, text, size))
    return NULL;
  disguise(text, false);
  LLVMModuleRef module = parse(llvm, text, size);
  if (module)
    visit_named(ctx, module, "llvm.module.flags", restore_key);
  return module;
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
