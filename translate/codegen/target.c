// Settles what a module is compiled for before export lowers anything, since the width of `index`,
// the C ABI and exceptions all depend on it.
#include "compilation.h"

#include <stdlib.h>

enum { HIGHEST_OPTIMIZATION = 3, ANDROID_WITH_THREAD_LOCALS = 29 };

static mlirc_triple parse(const char *triple) {
  return mlirc_triple_parse(mlirc_string_of(triple));
}

static bool is_same_platform(const mlirc_triple *left, const mlirc_triple *right) {
  return left->arch == right->arch && left->is_big_endian == right->is_big_endian &&
         left->pointer_bits == right->pointer_bits && left->os == right->os &&
         left->object_format == right->object_format && left->float_abi == right->float_abi &&
         left->exception_model == right->exception_model;
}

static bool suits_host(const mlirc_triple *triple) {
  mlirc_triple host = parse(LLVM_HOST_TRIPLE);
  return is_same_platform(triple, &host);
}

// Two spellings may differ in the vendor, which changes nothing.
static bool is_same_target(const char *left_text, const char *right_text) {
  mlirc_triple left = parse(left_text);
  mlirc_triple right = parse(right_text);
  if (left.arch == MLIRC_ARCH_UNKNOWN)
    return strcmp(left_text, right_text) == 0;
  return is_same_platform(&left, &right) && left.sub_arch == right.sub_arch &&
         left.arm_version == right.arm_version && left.is_thumb == right.is_thumb &&
         left.os_version == right.os_version && left.environment == right.environment;
}

static bool is_given(const char *option) { return option && *option; }

static bool settle_triple(compilation *job) {
  mlirc_attr *attr = mlirc_op_attribute(job->source, "llvm.target_triple");
  if (attr && mlirc_attr_kind_of(attr) != MLIRC_ATTR_STRING)
    return mlirc_op_error(job->source, "needs a string as its 'llvm.target_triple'");
  const char *stated = attr ? mlirc_string_attr_value(attr).data : NULL;
  const char *asked = job->options.triple;
  if (is_given(stated) && is_given(asked) && !is_same_target(stated, asked))
    return mlirc_op_error(job->source,
                          "has the triple '%s', so it cannot be compiled for '%s'; leave out one "
                          "of the two",
                          stated, asked);
  const char *triple = is_given(stated) ? stated : is_given(asked) ? asked : LLVM_HOST_TRIPLE;
  job->triple = parse(triple);
  if (job->product == PRODUCT_JIT_OBJECT && !suits_host(&job->triple))
    return mlirc_op_error(job->source, "is for '%s', so it cannot run on this '%s'", triple,
                          LLVM_HOST_TRIPLE);
  return mlirc_op_set_attribute(job->source, "llvm.target_triple",
                                mlirc_string_attr(job->ctx, mlirc_string_of(triple)));
}

static const char *keep_message(mlirc_context *ctx, char *text) {
  const char *copy = mlirc_format(ctx, "%s", text);
  LLVMDisposeMessage(text);
  return copy;
}

static bool settle_processor(compilation *job) {
  job->cpu = is_given(job->options.cpu) ? job->options.cpu : NULL;
  job->cpu_features = "";
  if (!job->cpu || strcmp(job->cpu, "native") != 0)
    return true;
  if (job->triple.arch != parse(LLVM_HOST_TRIPLE).arch) {
    mlirc_report(job->ctx, MLIRC_ERROR, NULL,
                 "the processor 'native' is of another architecture than the target");
    return false;
  }
  job->cpu = keep_message(job->ctx, LLVMGetHostCPUName());
  job->cpu_features = keep_message(job->ctx, LLVMGetHostCPUFeatures());
  return true;
}

static bool check_options(const compilation *job) {
  if (job->options.optimization > HIGHEST_OPTIMIZATION) {
    mlirc_report(job->ctx, MLIRC_ERROR, NULL, "the level of optimization is %u, and not 0 to %d",
                 job->options.optimization, HIGHEST_OPTIMIZATION);
    return false;
  }
  // To LLVM this name asks for a list.
  if (job->options.cpu && strcmp(job->options.cpu, "help") == 0) {
    mlirc_report(job->ctx, MLIRC_ERROR, NULL,
                 "unknown processor 'help'; `llc -mtriple=TRIPLE -mcpu=help` lists them");
    return false;
  }
  for (const char *at = job->options.features; is_given(at); at += *at == ',') {
    int size = (int)strcspn(at, ",");
    if (*at != '+' && *at != '-') {
      mlirc_report(job->ctx, MLIRC_ERROR, NULL, "the feature '%.*s' needs '+' or '-' before it",
                   size, at);
      return false;
    }
    at += size;
  }
  return true;
}

bool mc_settle_target(compilation *job) {
  return check_options(job) && settle_triple(job) && settle_processor(job);
}

// clang emulates thread-locals on these systems, which LLVM's C API can't ask for.
static bool lacks_thread_locals(const compilation *job) {
  const char *android = strstr(LLVMGetTarget(job->module), "android");
  if (android)
    return strtol(android + strcspn(android, "0123456789"), NULL, 10) < ANDROID_WITH_THREAD_LOCALS;
  return job->triple.os == MLIRC_OS_OPENBSD || job->triple.environment == MLIRC_ENVIRONMENT_OHOS ||
         job->triple.environment == MLIRC_ENVIRONMENT_CYGWIN;
}

bool mc_check_target_support(const compilation *job) {
  bool runs_in_place = job->product == PRODUCT_JIT_OBJECT;
  LLVMValueRef ifunc = LLVMGetFirstGlobalIFunc(job->module);
  if (ifunc && runs_in_place)
    return mlirc_op_error(mc_source_of(job, name_of(ifunc)),
                          "cannot run in place; compile the module to an object file");
  if (!runs_in_place && !lacks_thread_locals(job))
    return true;
  EACH_VARIABLE(variable, job->module)
    if (LLVMIsThreadLocal(variable))
      return mlirc_op_error(mc_source_of(job, name_of(variable)), "is thread-local, %s",
                            runs_in_place
                                ? "so it cannot run in place; compile the module to an object file"
                                : "which this system only emulates; export LLVM IR, and compile "
                                  "that with clang");
  return true;
}
