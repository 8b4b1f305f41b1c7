// mlir-c-run: compiles MLIR, and runs it in this process.
#define _POSIX_C_SOURCE 200809L // NOLINT: the name is libc's
#include "codegen_flags.h"
#include "entry_point.h"

#include <mlirc/builtin.h>
#include <mlirc/catalog.h>
#include <mlirc/ir.h>

#include <inttypes.h>
#include <llvm/Config/llvm-config.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct request {
  codegen_flags codegen;
  const char *entry_name;
  const char *result_name; // NULL if the result is the exit status
  const char *latest_libraries;
  const char **library_lists; // the value of each --shared-libs
  size_t library_list_count;
  char **arguments; // the program's, without its name
  int argument_count;
  int status;
} request;

static void take_libraries(const tool_flag *flag) {
  request *asked = flag->user;
  asked->library_lists[asked->library_list_count++] = *flag->value;
}

// A bare name is a file here if there is one, and otherwise one of the system's libraries.
static const char *const *list_libraries(mlirc_context *ctx, const request *asked) {
  size_t room = 1;
  for (size_t i = 0; i < asked->library_list_count; i++)
    room += strlen(asked->library_lists[i]);
  const char **names = (const char **)mlirc_alloc(ctx, room * sizeof *names);
  const char **next = names;
  for (size_t i = 0; i < asked->library_list_count; i++) {
    for (const char *at = asked->library_lists[i]; *(at += strspn(at, ","));) {
      int size = (int)strcspn(at, ",");
      const char *name = mlirc_format(ctx, "%.*s", size, at);
      bool is_here = !strchr(name, '/') && access(name, F_OK) == 0;
      *next++ = is_here ? mlirc_format(ctx, "./%s", name) : name;
      at += size;
    }
  }
  return names;
}

static entry_result call(const tool_job *job, entry_point entry, mlirc_jit_function function) {
  const request *asked = job->user;
  size_t count = (size_t)asked->argument_count;
  char **argv = (char **)mlirc_alloc(job->ctx, (count + 2) * sizeof *argv);
  argv[0] = (char *)mlirc_format(job->ctx, "%s", mlirc_source_name(job->source));
  memcpy((void *)(argv + 1), (void *)asked->arguments, count * sizeof *argv);
  return call_entry_point(entry, function, asked->argument_count + 1, argv);
}

static bool deliver(tool_job *job, result_kind kind, entry_result result) {
  request *asked = job->user;
  if (!asked->result_name && !asked->status)
    asked->status = (int)result.integer;
  if (!asked->result_name || kind == RESULT_VOID)
    return true;
  const char *text = kind == RESULT_F32 || kind == RESULT_F64
                         ? mlirc_format(job->ctx, "%e\n", result.real)
                         : mlirc_format(job->ctx, "%" PRId64 "\n", result.integer);
  return mlirc_private_tool_write(text, strlen(text), job);
}

static bool report_local_entry(mlirc_op *module, const char *name) {
  mlirc_attr *symbol = mlirc_string_attr(mlirc_op_context(module), mlirc_string_of(name));
  mlirc_op *function = mlirc_symbol_lookup(module, symbol);
  return mlirc_op_error(function ? function : module,
                        "must give the entry point '%s' external linkage; make it public", name);
}

static bool run(tool_job *job) {
  const request *asked = job->user;
  if (asked->result_name && result_kind_named(asked->result_name) == RESULT_OTHER) {
    mlirc_report(job->ctx, MLIRC_ERROR, NULL,
                 "'--entry-point-result' takes only i32, i64, f32, f64 or void as a value");
    return false;
  }
  mlirc_op *module = mlirc_private_tool_parse(job);
  entry_point entry;
  if (!module || !find_entry_point(module, asked->entry_name, asked->result_name, &entry))
    return false;

  // The driver buffers standard error, which a program that aborts would then lose.
  fflush(stderr);
  setvbuf(stderr, NULL, _IONBF, 0);
  mlirc_private_tool_phase(job, "Compile");
  mlirc_jit_options options = {codegen_options_of(&asked->codegen, job),
                               .libraries = list_libraries(job->ctx, asked)};
  mlirc_jit *jit = mlirc_jit_create(module, &options);
  if (!jit)
    return false;
  mlirc_private_tool_phase(job, "Run");
  mlirc_jit_function function = mlirc_jit_find_function(jit, asked->entry_name);
  bool succeeded = function ? deliver(job, entry.result, call(job, entry, function))
                            : report_local_entry(module, asked->entry_name);
  // Otherwise the module stays until the exit, as threads of its own may still be running.
  if (mlirc_private_tool_tears_down(job)) {
    fflush(NULL);
    mlirc_jit_destroy(jit);
  }
  return succeeded;
}

int main(int argc, char **argv) {
  int own_count = 0;
  while (own_count < argc && strcmp(argv[own_count], "--") != 0)
    own_count++;
  int first_argument = own_count < argc ? own_count + 1 : argc;
  request asked = {
      .entry_name = "main",
      .library_lists = (const char **)calloc((size_t)argc + 1, sizeof(char *)),
      .arguments = argv + first_argument,
      .argument_count = argc - first_argument,
  };
  if (!asked.library_lists)
    return 1;
  tool_flag flags[] = {
      [CODEGEN_FLAG_COUNT] = {"e", "the function to call; by default main", NULL, &asked.entry_name,
                              "NAME"},
      {"entry-point-result", "print its result, which is i32, i64, f32, f64 or void", NULL,
       &asked.result_name, "TYPE"},
      {"shared-libs", "look for symbols in these libraries too", NULL, &asked.latest_libraries,
       "A,B", .on_use = take_libraries, .user = &asked},
      {0},
  };
  list_codegen_flags(&asked.codegen, flags);
  static const tool_action actions[] = {{.run = run}, {0}};
  const tool_program program = {
      .def = {.name = "mlir-c-run",
              .summary = "Runs MLIR, and exits with its result. What follows -- is its arguments."},
      .version_note = "LLVM " LLVM_VERSION_STRING,
      .register_dialects = mlirc_register_all_dialects,
      .actions = actions,
      .flags = flags,
      .user = &asked,
  };
  int status = mlirc_private_tool_main(own_count, argv, &program);
  free((void *)asked.library_lists);
  return status ? status : asked.status;
}
