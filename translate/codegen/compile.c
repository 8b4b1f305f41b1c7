// Compiles a module, and turns what went wrong in LLVM into a diagnostic at the op concerned.
#include "compilation.h"

#include <mlirc/llvm_abi.h>
#include <mlirc/llvm_ops.h>
#include <mlirc/translate.h>

mlirc_op *mc_source_of(const compilation *job, const char *name) {
  mlirc_attr *symbol = mlirc_string_attr(job->ctx, mlirc_string_of(name));
  mlirc_op *op = symbol ? mlirc_symbol_lookup(job->source, symbol) : NULL;
  return op ? op : job->source;
}

// --- Export ---

static void set_mark(const compilation *job, const char *name, const char *text) {
  mlirc_op_set_attribute(job->source, name,
                         text ? mlirc_string_attr(job->ctx, mlirc_string_of(text)) : NULL);
}

// The processor decides which vectors C passes in registers.
static void tell_c_abi_of_processor(const compilation *job) {
  processor usual = mc_default_processor(&job->triple, "");
  const char *added = job->options.features;
  set_mark(job, MLIRC_PRIVATE_MARK_CPU, job->cpu ? job->cpu : usual.cpu);
  set_mark(job, MLIRC_PRIVATE_MARK_FEATURES,
           mlirc_format(job->ctx, "%s,%s", job->cpu ? job->cpu_features : usual.features,
                        added ? added : ""));
}

static bool export_for_target(void *user) {
  compilation *job = user;
  if (!mc_settle_target(job))
    return false;
  tell_c_abi_of_processor(job);
  job->llvm = LLVMContextCreate();
  job->module = mlirc_export_llvm(job->source, job->llvm, job->options.export_flags);
  set_mark(job, MLIRC_PRIVATE_MARK_CPU, NULL);
  set_mark(job, MLIRC_PRIVATE_MARK_FEATURES, NULL);
  return job->module && mc_check_target_support(job);
}

// --- Failures ---

// The code, or the first failure.
// LLVM prints only to say that it ignores something that was asked of it, so that is a failure too.
static message read_outcome(compilation *job) {
  message next;
  for (mlirc_string rest = mc_buffer_string(&job->reply); mc_next_message(&rest, &next);)
    if (next.kind != MESSAGE_WARNING)
      return next;
  return (message){MESSAGE_TARGET_ERROR,
                   mlirc_string_of("LLVM was killed; it may have run out of memory or stack")};
}

static bool fails_with(compilation *job, mlirc_range kept) {
  return mc_run_child(job, kept) && read_outcome(job).kind == MESSAGE_ERROR;
}

// Few of LLVM's messages say where the fault is, so it is found by bisection, which takes about as
// long as one more compilation. NULL if no one function fails alone.
static LLVMValueRef find_faulty_function(compilation *job) {
  mlirc_range suspects = {0};
  if (fails_with(job, suspects))
    return NULL;
  EACH_FUNCTION(function, job->module)
    suspects.count++;
  while (suspects.count > 1) {
    mlirc_range half = {suspects.first, suspects.count / 2};
    suspects = fails_with(job, half)
                   ? half
                   : (mlirc_range){half.first + half.count, suspects.count - half.count};
  }
  if (!fails_with(job, suspects))
    return NULL;
  LLVMValueRef function = LLVMGetFirstFunction(job->module);
  for (size_t i = 0; i < suspects.first; i++)
    function = LLVMGetNextFunction(function);
  return function;
}

static int line_length(const char *text) { return (int)strcspn(text, "\n"); }

static const char *next_line(const char *text) {
  text += line_length(text);
  return text + strspn(text, "\n\t ");
}

// The assembler's complaint is `<inline asm>:1:2: words`, and then the line at fault.
static bool is_from_assembler(const char *complaint) {
  return strncmp(complaint, "<inline asm>:", strlen("<inline asm>:")) == 0;
}

// The assembly whose text has the first word of the line at fault, or else the only one in the
// function, or else the function.
static mlirc_op *find_assembly(mlirc_op *function, const char *complaint) {
  const char *line = is_from_assembler(complaint) ? next_line(complaint) : "";
  const char *word =
      mlirc_format(mlirc_op_context(function), "%.*s", (int)strcspn(line, " \t\n"), line);
  mlirc_op *suspects[2] = {0}; // of all, and of those with the word
  size_t counts[2] = {0};
  MLIRC_WALK(op, function) {
    if (mlirc_llvm_op_kind(op) != MLIRC_LLVM_INLINE_ASM && mlirc_llvm_op_kind(op) != MLIRC_LLVM_ASM)
      continue;
    bool has_word = strstr(mlirc_string_attr_value(mlirc_op_property(op, "asm_string")).data, word);
    for (int i = 0; i <= has_word; i++) {
      suspects[i] = op;
      counts[i]++;
    }
  }
  return counts[1] == 1 ? suspects[1] : counts[0] == 1 ? suspects[0] : function;
}

static const char *copy_text(const compilation *job, mlirc_string text) {
  return mlirc_format(job->ctx, "%.*s", (int)text.size, text.data);
}

static void report_fault(compilation *job, const char *complaint) {
  mlirc_op *op = job->source;
  LLVMValueRef function = find_faulty_function(job);
  if (function) {
    complaint = copy_text(job, read_outcome(job).text);
    op = mc_source_of(job, name_of(function));
  }
  if (function && (strstr(complaint, "asm") || strstr(complaint, "constraint")))
    op = find_assembly(op, complaint);
  if (!is_from_assembler(complaint)) {
    mlirc_op_error(op, "cannot be compiled for '%s': %.*s", LLVMGetTarget(job->module),
                   line_length(complaint), complaint);
    return;
  }
  const char *words = complaint + strlen("<inline asm>");
  words += strspn(words, ":0123456789 ");
  const char *line = next_line(complaint);
  mlirc_op_error(op, "has faulty assembly: %.*s, in '%.*s'", line_length(words), words,
                 line_length(line), line);
}

// LLVM's words are `'name' is not a recognized processor for this target (ignoring processor)`.
static void report_ignored(const compilation *job, const char *complaint) {
  static const char *const kinds[] = {"processor", "feature"};
  const char *triple = LLVMGetTarget(job->module);
  for (size_t i = 0; i < COUNT_OF(kinds); i++) {
    const char *end =
        strstr(complaint, mlirc_format(job->ctx, " is not a recognized %s", kinds[i]));
    if (end && end - complaint < line_length(complaint)) {
      mlirc_report(job->ctx, MLIRC_ERROR, NULL,
                   "unknown %s %.*s for '%s'; `llc -mtriple=%s -mcpu=help` lists them", kinds[i],
                   (int)(end - complaint), complaint, triple, triple);
      return;
    }
  }
  mlirc_report(job->ctx, MLIRC_ERROR, NULL, "LLVM cannot compile for '%s' as asked: %.*s", triple,
               line_length(complaint), complaint);
}

// --- Compiling ---

static void report_warnings(compilation *job) {
  message next;
  for (mlirc_string rest = mc_buffer_string(&job->reply); mc_next_message(&rest, &next);) {
    const char *text = next.kind == MESSAGE_WARNING ? copy_text(job, next.text) : NULL;
    if (text)
      mlirc_report(job->ctx, MLIRC_WARNING, NULL, "%.*s", line_length(text), text);
  }
}

static bool generate_code(void *user) {
  compilation *job = user;
  if (!mc_run_child(job, (mlirc_range){0, SIZE_MAX}))
    return false;
  report_warnings(job);
  message result = read_outcome(job);
  if (result.kind == MESSAGE_CODE)
    job->code = result.text;
  else if (result.kind == MESSAGE_ERROR)
    report_fault(job, copy_text(job, result.text));
  else if (result.kind == MESSAGE_PRINTED)
    report_ignored(job, copy_text(job, result.text));
  else
    mlirc_report_text(job->ctx, MLIRC_ERROR, NULL, copy_text(job, result.text));
  return result.kind == MESSAGE_CODE;
}

bool mc_compile(compilation *job) {
  job->reply = (text_buffer){job->ctx};
  mc_lock_llvm();
  bool is_exported = mlirc_protect(job->ctx, export_for_target, job);
  mc_unlock_llvm();
  return is_exported && mlirc_protect(job->ctx, generate_code, job);
}

void mc_release_compilation(compilation *job) {
  mc_buffer_free(&job->reply);
  mc_lock_llvm();
  if (job->llvm)
    LLVMContextDispose(job->llvm); // and so the module
  mc_unlock_llvm();
}

static bool compile_and_write(mlirc_op *module, const mlirc_codegen_options *options,
                              product product, mlirc_write_fn write, void *user) {
  if (!module)
    return false;
  compilation job = {mlirc_op_context(module), module, .product = product};
  if (options)
    job.options = *options;
  mlirc_hook_frame outer = mlirc_enter_hook(job.ctx, NULL, false);
  bool is_written = mc_compile(&job) && write(job.code.data, job.code.size, user);
  mc_release_compilation(&job);
  mlirc_leave_hook(job.ctx, outer);
  return is_written;
}

bool mlirc_compile_object(mlirc_op *module, const mlirc_codegen_options *options,
                          mlirc_write_fn write, void *user) {
  return compile_and_write(module, options, PRODUCT_OBJECT, write, user);
}

bool mlirc_compile_assembly(mlirc_op *module, const mlirc_codegen_options *options,
                            mlirc_write_fn write, void *user) {
  return compile_and_write(module, options, PRODUCT_ASSEMBLY, write, user);
}
