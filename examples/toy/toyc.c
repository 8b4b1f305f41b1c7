// toyc: runs a toy program in place, prints its MLIR, or compiles it to an object file.
#include "toy.h"

#include <mlirc/catalog.h>
#include <mlirc/codegen.h>
#include <mlirc/stream.h>

#include <errno.h>

static const char usage[] = "usage: toyc [FLAG...] FILE\n"
                            "Runs a toy program, and exits with its result.\n"
                            "  --print          print its MLIR instead\n"
                            "  -o FILE          write an object file instead\n"
                            "  --target TRIPLE  the platform; by default this one\n"
                            "  -O0 ... -O3      how much to optimize; by default -O0\n"
                            "  -g               add debug info\n";

typedef struct request {
  const char *input, *output, *triple;
  bool prints, has_debug_info;
  mlirc_codegen_options codegen;
  FILE *stream; // the output, once it is open
} request;

static bool read_flags(char **flag, request *asked) {
  for (; *flag; flag++) {
    const char *text = *flag;
    if (!strcmp(text, "--print"))
      asked->prints = true;
    else if (!strcmp(text, "-g"))
      asked->has_debug_info = true;
    else if (!strcmp(text, "-o") && flag[1])
      asked->output = *++flag;
    else if (!strcmp(text, "--target") && flag[1])
      asked->triple = *++flag;
    else if (!strncmp(text, "--target=", strlen("--target=")))
      asked->triple = text + strlen("--target=");
    else if (!strncmp(text, "-O", 2) && text[2] >= '0' && text[2] <= '3' && !text[3])
      asked->codegen.optimization = (unsigned)(text[2] - '0');
    else if (!asked->input && (text[0] != '-' || !text[1]))
      asked->input = text;
    else
      return false;
  }
  return asked->input && !(asked->prints && asked->output);
}

// LLVM does most of the optimizing. These passes are here for what only toy's ops know.
static bool optimize(mlirc_op *module) {
  mlirc_pass_manager *passes = mlirc_pass_manager_create(mlirc_op_context(module));
  return mlirc_pass_manager_add_pipeline(passes, "builtin.module(mem2reg, canonicalize, cse)",
                                         mlirc_all_passes()) &&
         mlirc_pass_manager_run(passes, module);
}

static _Noreturn void fail_to_write(const char *path) {
  fprintf(stderr, "error: cannot write '%s': %s\n", path, strerror(errno));
  exit(1);
}

// The library writes nothing after an error, so opening the file this late keeps an older one.
static bool write_output(const char *data, size_t size, void *user) {
  request *asked = user;
  if (!asked->stream)
    asked->stream = fopen(asked->output, "wb");
  if (!asked->stream || !mlirc_write_to_stream(data, size, asked->stream))
    fail_to_write(asked->output);
  return true;
}

static bool compile(mlirc_op *module, request *asked) {
  bool written = mlirc_compile_object(module, &asked->codegen, write_output, asked);
  if (asked->stream && fclose(asked->stream) != 0)
    fail_to_write(asked->output);
  return written;
}

static int run(mlirc_op *module, const request *asked) {
  mlirc_jit *jit = mlirc_jit_create(module, &(mlirc_jit_options){.codegen = asked->codegen});
  int (*entry)(void) = (int (*)(void))mlirc_jit_find_function(jit, "main");
  int status = entry ? entry() : 1;
  mlirc_jit_destroy(jit);
  return status;
}

// Returns the exit status.
static int translate(mlirc_context *ctx, request *asked) {
  toy_program program = {.ctx = ctx, .source = mlirc_source_read(ctx, asked->input)};
  if (!program.source)
    return 1;
  toy_parse(&program);
  toy_check(&program);
  mlirc_op *module = toy_emit(&program, asked->triple, asked->has_debug_info);
  if (!module || (asked->codegen.optimization && !optimize(module)))
    return 1;
  if (asked->prints)
    return mlirc_print(module, 0, mlirc_write_to_stream, stdout) && !fflush(stdout) ? 0 : 1;
  if (asked->output)
    return compile(module, asked) ? 0 : 1;
  return run(module, asked);
}

int main(int argc, char **argv) {
  request asked = {0};
  if (argc < 2 || !read_flags(argv + 1, &asked)) {
    fputs(usage, stderr);
    return 1;
  }
  mlirc_context *ctx = mlirc_context_create(NULL);
  mlirc_context_on_diagnostic(ctx, mlirc_report_to_stream, stderr);
  bool is_ready = mlirc_register_all_dialects(ctx) && mlirc_register_dialect(ctx, &toy_dialect);
  int status = is_ready ? translate(ctx, &asked) : 1;
  mlirc_context_destroy(ctx);
  return status;
}
