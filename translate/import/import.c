// The importer's entry points: parse, verify, convert, and verify again.
#include <mlirc/import.h>

#include "import_source.h"
#include "importer.h"
#include "input_text.h"
#include "preview.h"

#include <stdio.h>

static void set_module_text(importer *im, const char *name, const char *text) {
  if (*text)
    mlirc_op_set_attribute(im->module, name, text_attr(im, text));
}

// The string is exact, and is what an export uses. MLIR's passes read only the spec.
static void import_data_layout(importer *im) {
  const char *layout = LLVMGetDataLayoutStr(im->input);
  set_module_text(im, "llvm.data_layout", layout);
  mlirc_attr *spec = *layout ? mlirc_llvm_layout_spec(im->ctx, mlirc_string_of(layout)) : NULL;
  if (spec)
    mlirc_op_set_attribute(im->module, "dlti.dl_spec", spec);
}

static void import_module_asm(importer *im) {
  mlirc_string text = {0};
  text.data = LLVMGetModuleInlineAsm(im->input, &text.size);
  attr_vec lines = {0};
  split_text(im, text, '\n', &lines);
  if (lines.count)
    mlirc_op_set_attribute(im->module, "llvm.module_asm",
                           mlirc_array_attr(im->ctx, lines.items, lines.count));
  vec_free(im->ctx, &lines);
}

// Where the input states none, LLVM takes the module's own name.
static void import_source_filename(importer *im) {
  mlirc_string file = {0};
  file.data = LLVMGetSourceFileName(im->input, &file.size);
  if (!mlirc_string_is(file, LLVMGetModuleIdentifier(im->input, &(size_t){0})))
    mlirc_op_set_attribute(im->module, MLIRC_LLVM_SOURCE_FILENAME,
                           mlirc_string_attr(im->ctx, file));
}

static void free_tables(importer *im) {
  pointer_map *maps[] = {&im->types,      &im->symbol_refs, &im->symbol_ops,
                         &im->comdats,    &im->block_tags,  &im->attributes,
                         &im->intrinsics, &im->dropped,     &im->scope.values};
  for (size_t i = 0; i < COUNT_OF(maps); i++)
    mc_map_free(im->ctx, maps[i]);
  mc_pool_free(im->ctx, &im->records);
  vec_free(im->ctx, &im->attribute_set);
  vec_free(im->ctx, &im->entries);
  vec_free(im->ctx, &im->passthrough);
  vec_free(im->ctx, &im->dictionaries);
  mlirc_builder_destroy(im->builder);
  mlirc_builder_destroy(im->scope.builder);
}

static bool convert(importer *im) {
  mlirc_attr *location = mc_import_file_location(im);
  im->module = mlirc_module_create(im->ctx, location);
  im->builder = mlirc_builder_create(im->ctx);
  im->scope.builder = mlirc_builder_create(im->ctx);
  im->metadata = mc_import_metadata_begin(im);

  import_data_layout(im);
  import_module_asm(im);
  set_module_text(im, "llvm.target_triple", LLVMGetTarget(im->input));
  import_source_filename(im);
  mlirc_op_set_attribute(im->module, MLIRC_LLVM_VERBATIM, mlirc_unit_attr(im->ctx));
  mlirc_builder_at_end(im->builder, mlirc_module_body(im->module));
  mlirc_builder_set_location(im->builder, location);
  mc_import_module_metadata(im->metadata, im->builder, im->module);
  mc_import_symbols(im);
  mc_import_debug_definitions(im->metadata);
  free_tables(im);

  if (!im->has_funclets)
    mlirc_module_set_spelling(im->module, mlirc_token_type(im->ctx), "!llvm.token");
  if (im->failed)
    return false;
  if (mlirc_verify(im->module))
    return true;
  mlirc_report(im->ctx, MLIRC_NOTE, location, "LLVM allows this, but the LLVM dialect does not");
  return false;
}

// What a protected call works on. The message is LLVM's, and is freed outside the call.
typedef struct import_job {
  importer im;
  char *message;
  bool lost_debug_info; // as LLVM read the input
} import_job;

static bool is_valid(import_job *job) {
  LLVMDisposeMessage(job->message);
  return !LLVMVerifyModule(job->im.input, LLVMReturnStatusAction, &job->message);
}

// As in LLVM's own tools, broken debug info costs only the debug info.
static bool check_input(import_job *job) {
  importer *im = &job->im;
  if (is_valid(job))
    return true;
  const char *reason =
      mlirc_format(im->ctx, "%.*s", (int)strcspn(job->message, "\n"), job->message);
  if (im->source && LLVMStripModuleDebugInfo(im->input) && is_valid(job)) {
    mlirc_report(im->ctx, MLIRC_WARNING, mc_import_file_location(im),
                 "dropped all debug info, which is invalid: %s", reason);
    return true;
  }
  mc_report_verifier_error(im, job->message);
  return false;
}

static bool run_job(void *user) {
  import_job *job = user;
  if (!job->im.input) {
    mc_report_parse_error(&job->im, job->message);
    return false;
  }
  if (!check_input(job) || !mlirc_register_dialect(job->im.ctx, &mlirc_llvm_dialect))
    return false;
  if (job->lost_debug_info)
    mlirc_report(job->im.ctx, MLIRC_WARNING, mc_import_file_location(&job->im),
                 "dropped all debug info, which is invalid or has no \"Debug Info Version\" of 3");
  if (convert(&job->im))
    return true;
  mlirc_op_erase(job->im.module);
  return false;
}

static mlirc_op *import(import_job *job, LLVMContextRef llvm) {
  importer *im = &job->im;
  mc_prober_init(&im->probe, im->ctx, llvm, im->text);
  bool imported = mlirc_protect(im->ctx, run_job, job);
  mc_import_metadata_dispose(im->metadata);
  mc_prober_dispose(&im->probe);
  LLVMDisposeOperandBundle(im->bundle);
  LLVMDisposeMessage(job->message);
  return imported ? im->module : NULL;
}

mlirc_op *mlirc_import_llvm(mlirc_context *ctx, LLVMModuleRef module) {
  import_job job = {.im = {.ctx = ctx, .input = module}};
  return ctx && module ? import(&job, LLVMGetModuleContext(module)) : NULL;
}

static bool check_text(void *user) {
  importer *im = user;
  size_t size = mlirc_source_text(im->source).size;
  const char *nul = memchr(im->text, '\0', size);
  const char *bracket = mc_find_deep_bracket(im->text);
  if (nul)
    mlirc_report(im->ctx, MLIRC_ERROR, mc_import_location_in_text(im, nul),
                 "unexpected byte 0x00: the input must be UTF-8 text, or bitcode");
  else if (bracket)
    mlirc_report(im->ctx, MLIRC_ERROR, mc_import_location_in_text(im, bracket),
                 "brackets may nest at most %d deep", MAX_BRACKET_DEPTH);
  return !nul && !bracket;
}

// Bitcode is bare, or in the wrapper that Apple's targets use.
static bool is_bitcode(const char *input) {
  return starts_with(input, "BC\xC0\xDE") || starts_with(input, "\xDE\xC0\x17\x0B");
}

// LLVM's readers warn of nothing else. With no handler, an error would end the process.
static void note_diagnostic(LLVMDiagnosticInfoRef diagnostic, void *user) {
  import_job *job = user;
  job->lost_debug_info |= LLVMGetDiagInfoSeverity(diagnostic) == LLVMDSWarning;
}

static LLVMContextRef new_context(import_job *job) {
  LLVMContextRef llvm = LLVMContextCreate();
  LLVMContextSetDiagnosticHandler(llvm, note_diagnostic, job);
  job->lost_debug_info = false;
  return llvm;
}

static bool parse(import_job *job, LLVMContextRef llvm, mlirc_string text) {
  LLVMMemoryBufferRef buffer =
      LLVMCreateMemoryBufferWithMemoryRange(text.data, text.size, "input", true);
  if (LLVMParseIRInContext2(llvm, buffer, &job->im.input, &job->message))
    job->im.input = NULL;
  LLVMDisposeMemoryBuffer(buffer);
  return job->im.input;
}

// Returns the module's context. After a failure, which the text as it stands must explain, NULL.
static LLVMContextRef parse_reordered(import_job *job, mlirc_string text) {
  char *copy = mc_copy_with_metadata_first(job->im.ctx, text);
  if (!copy)
    return NULL;
  LLVMContextRef llvm = new_context(job);
  bool parsed = parse(job, llvm, (mlirc_string){copy, text.size});
  mlirc_free(job->im.ctx, copy, text.size + 1);
  if (parsed)
    return llvm;
  LLVMContextDispose(llvm);
  LLVMDisposeMessage(job->message);
  job->message = NULL;
  return NULL;
}

// The layout that a text has from its triple alone, or NULL.
static const char *implied_layout(const importer *im) {
  if (!im->text || !im->input || *LLVMGetDataLayoutStr(im->input))
    return NULL;
  return mlirc_triple_parse(mlirc_string_of(LLVMGetTarget(im->input))).data_layout;
}

// Reads a copy of a text, as a preview or in full. Returns the context of the module, if any.
//
// `layout` may be NULL. It gives the alignments that the text leaves out: LLVM's tools take it from
// the triple as they parse, but LLVM-C does not.
static LLVMContextRef parse_copy(import_job *job, mlirc_string text, const char *layout,
                                 bool previews) {
  static const char format[] = "target datalayout = \"%s\" ";
  size_t size = sizeof format + (layout ? strlen(layout) : 0) + text.size;
  char *copy = mlirc_alloc(job->im.ctx, size);
  if (!copy)
    return NULL;
  size_t heading_size = layout ? (size_t)snprintf(copy, size, format, layout) : 0;
  memcpy(copy + heading_size, text.data, text.size);
  LLVMContextRef llvm = new_context(job);
  if (previews)
    job->im.input = mc_preview_text(job->im.ctx, llvm, copy, heading_size + text.size);
  else
    parse(job, llvm, (mlirc_string){copy, heading_size + text.size});
  mlirc_free(job->im.ctx, copy, size);
  return llvm;
}

// Reads a text again if it has turned out to imply a layout. NULL when out of memory.
static LLVMContextRef apply_layout(import_job *job, LLVMContextRef llvm, mlirc_string text,
                                   bool previews) {
  const char *layout = implied_layout(&job->im);
  if (!layout)
    return llvm;
  LLVMContextDispose(llvm);
  return parse_copy(job, text, layout, previews);
}

// Sets the job's input only if LLVM could not read it quietly. NULL when out of memory.
static LLVMContextRef preview(import_job *job, mlirc_string input) {
  if (job->im.text) {
    LLVMContextRef llvm = parse_copy(job, input, NULL, true);
    return llvm ? apply_layout(job, llvm, input, true) : NULL;
  }
  LLVMContextRef llvm = new_context(job);
  job->im.input = mc_preview_bitcode(llvm, input);
  return llvm;
}

// Returns the context of the job's input, which is unset after a syntax error.
static LLVMContextRef read_input(import_job *job, mlirc_string input, bool previews) {
  if (previews) {
    LLVMContextRef llvm = preview(job, input);
    if (!llvm || job->im.input)
      return llvm;
    LLVMContextDispose(llvm);
  }
  LLVMContextRef llvm = job->im.text ? parse_reordered(job, input) : NULL;
  if (!llvm) {
    llvm = new_context(job);
    parse(job, llvm, input);
  }
  return apply_layout(job, llvm, input, false);
}

static mlirc_op *import_source(mlirc_context *ctx, mlirc_source *source, bool previews,
                               bool tears_down) {
  if (!source)
    return NULL;
  import_job job = {.im = {.ctx = ctx, .source = source}};
  mlirc_string text = mlirc_source_text(source);
  job.im.text = is_bitcode(text.data) ? NULL : text.data;
  if (job.im.text && !mlirc_protect(ctx, check_text, &job.im))
    return NULL;
  LLVMContextRef llvm = read_input(&job, text, previews);
  if (!llvm)
    return NULL;
  mlirc_op *module = import(&job, llvm);
  if (tears_down)
    LLVMContextDispose(llvm); // and the module in it
  return module;
}

mlirc_op *mlirc_private_import_source(mlirc_context *ctx, mlirc_source *source, bool tears_down) {
  return import_source(ctx, source, false, tears_down);
}

mlirc_op *mlirc_import_source(mlirc_context *ctx, mlirc_source *source) {
  return import_source(ctx, source, true, true);
}
