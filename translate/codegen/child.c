// Runs the back end in a child process. LLVM meets much bad input by aborting or crashing, prints
// some complaints straight to standard error, and has settings that only a process-wide option
// reaches. In a child, none of that touches the host.
//
// The child's standard error is a pipe, which carries the reply:
//
//   reply ::= (printed-text | NUL kind size bytes)*
#define _GNU_SOURCE // NOLINT: the name is libc's, and asks for POSIX and pipe2
#include "compilation.h"

#include <errno.h>
#include <fcntl.h>
#include <llvm-c/ErrorHandling.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { HEADER_SIZE = 2 + sizeof(size_t) };

// There is one LLVM in a process, and so one lock.
static pthread_mutex_t llvm_lock = PTHREAD_MUTEX_INITIALIZER;

void mc_lock_llvm(void) { pthread_mutex_lock(&llvm_lock); }

void mc_unlock_llvm(void) { pthread_mutex_unlock(&llvm_lock); }

// --- The child ---

// No signal interrupts a write, since the only handlers here end the process.
static void send_bytes(const char *data, size_t size) {
  while (size) {
    ssize_t sent = write(STDERR_FILENO, data, size);
    if (sent < 0)
      _exit(1);
    data += sent;
    size -= (size_t)sent;
  }
}

void mc_send(message_kind kind, mlirc_string text) {
  char header[HEADER_SIZE] = {'\0', (char)kind};
  memcpy(header + 2, &text.size, sizeof text.size);
  send_bytes(header, sizeof header);
  send_bytes(text.data, text.size);
}

_Noreturn void mc_give_up(message_kind kind, const char *text) {
  mc_send(kind, mlirc_string_of(text));
  _exit(1);
}

static void on_fatal_error(const char *reason) { mc_give_up(MESSAGE_ERROR, reason); }

static void on_exit_call(void) { mc_give_up(MESSAGE_ERROR, "LLVM gave up"); }

static void on_crash(int signal_number) {
  (void)signal_number;
  mc_give_up(MESSAGE_ERROR, "LLVM crashed");
}

static void on_diagnostic(LLVMDiagnosticInfoRef info, void *unused) {
  (void)unused;
  if (LLVMGetDiagInfoSeverity(info) == LLVMDSError)
    mc_give_up(MESSAGE_ERROR, LLVMGetDiagInfoDescription(info));
  if (LLVMGetDiagInfoSeverity(info) == LLVMDSWarning)
    mc_send(MESSAGE_WARNING, mlirc_string_of(LLVMGetDiagInfoDescription(info)));
}

// The host's handlers must not run here, nor its streams be flushed a second time.
static void catch_failures(LLVMContextRef llvm) {
  static const int crashes[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};
  for (int number = 1; number < NSIG; number++)
    if (signal(number, SIG_DFL) == SIG_IGN)
      signal(number, SIG_IGN);
  for (size_t i = 0; i < COUNT_OF(crashes); i++)
    signal(crashes[i], on_crash);
  atexit(on_exit_call);
  LLVMResetFatalErrorHandler();
  LLVMInstallFatalErrorHandler(on_fatal_error);
  LLVMContextSetDiagnosticHandler(llvm, on_diagnostic, NULL);
}

typedef struct child_work {
  compilation *job;
  mlirc_range kept;
} child_work;

static bool do_work(void *user) {
  child_work *work = user;
  mc_run_back_end(work->job, work->kept);
  return true;
}

// The child has a context of its own, since the host's allocator may not survive a fork.
static _Noreturn void be_child(child_work work, const int ends[2]) {
  close(ends[0]);
  dup2(ends[1], STDERR_FILENO);
  catch_failures(work.job->llvm);
  work.job->ctx = mlirc_context_create(NULL);
  if (!work.job->ctx || !mlirc_protect(work.job->ctx, do_work, &work))
    mc_give_up(MESSAGE_TARGET_ERROR, "out of memory");
  _exit(0);
}

// --- The parent ---

static void read_reply(int end, text_buffer *reply) {
  char piece[1 << 14];
  for (;;) {
    ssize_t size = read(end, piece, sizeof piece);
    if (size < 0 && errno == EINTR)
      continue;
    if (size <= 0 || !mc_buffer_write(piece, (size_t)size, reply))
      return;
  }
}

// The reply says how the child fared. Its exit status is lost to a host that ignores SIGCHLD.
static int converse(child_work work) {
  int ends[2];
  mc_lock_llvm();
  if (pipe2(ends, O_CLOEXEC) != 0) {
    mc_unlock_llvm();
    return errno;
  }
  pid_t child = fork();
  if (child == 0)
    be_child(work, ends);
  int error = child < 0 ? errno : 0;
  close(ends[1]);
  mc_unlock_llvm();
  read_reply(ends[0], &work.job->reply);
  close(ends[0]);
  if (child > 0 && mlirc_context_has_failed(work.job->ctx))
    kill(child, SIGKILL);
  while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR)
    continue;
  return error;
}

bool mc_run_child(compilation *job, mlirc_range kept) {
  job->reply.count = 0;
  mlirc_hook_frame outer = mlirc_enter_hook(job->ctx, NULL, false);
  int error = converse((child_work){job, kept});
  mlirc_leave_hook(job->ctx, outer);
  if (error)
    mlirc_report(job->ctx, MLIRC_ERROR, NULL, "cannot start a process to compile in: %s",
                 strerror(error));
  return !error;
}

bool mc_next_message(mlirc_string *reply, message *next) {
  size_t start = 0;
  size_t size = strnlen(reply->data, reply->size);
  next->kind = MESSAGE_PRINTED;
  if (!size) {
    if (reply->size < HEADER_SIZE)
      return false;
    next->kind = (message_kind)reply->data[1];
    memcpy(&size, reply->data + 2, sizeof size);
    start = HEADER_SIZE;
  }
  if (size > reply->size - start)
    return false; // the child was killed as it wrote
  next->text = (mlirc_string){reply->data + start, size};
  *reply = (mlirc_string){reply->data + start + size, reply->size - start - size};
  return true;
}
