// Writes an LLVM module through a callback. LLVM never sees the real output, because it would end
// the process on a write error.
#ifdef __linux__
#define _GNU_SOURCE // NOLINT: the name is libc's, and asks for memfd_create
#endif

#include "compat.h"

#include <mlirc/translate.h>

#include <llvm-c/BitWriter.h>

#ifdef __linux__
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

// LLVM prints to a file over twice as fast as to a string, and holds no copies. This returns a file
// in memory that has the text, or -1 where there can be none.
static int print_to_memory_file(LLVMModuleRef module) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_FSIZE, &limit) != 0 || limit.rlim_cur != RLIM_INFINITY)
    return -1;
  int file = memfd_create("llvm-ir", MFD_CLOEXEC);
  if (file < 0)
    return -1;
  char path[32];
  snprintf(path, sizeof path, "/proc/self/fd/%d", file);
  char *message = NULL;
  if (!LLVMPrintModuleToFile(module, path, &message))
    return file;
  LLVMDisposeMessage(message);
  close(file);
  return -1;
}

static bool copy_and_close(int file, mlirc_write_fn write, void *user) {
  char piece[1 << 16];
  ssize_t size = 0;
  do
    size = read(file, piece, sizeof piece);
  while (size > 0 && write(piece, (size_t)size, user));
  close(file);
  return size == 0;
}
#endif

bool mlirc_write_llvm_text(LLVMModuleRef module, mlirc_write_fn write, void *user) {
#ifdef __linux__
  int file = print_to_memory_file(module);
  if (file >= 0)
    return copy_and_close(file, write, user);
#endif
  char *text = LLVMPrintModuleToString(module);
  bool written = write(text, strlen(text), user);
  LLVMDisposeMessage(text);
  return written;
}

bool mlirc_write_llvm_bitcode(LLVMModuleRef module, mlirc_write_fn write, void *user) {
  LLVMMemoryBufferRef buffer = LLVMWriteBitcodeToMemoryBuffer(module);
  bool written = write(LLVMGetBufferStart(buffer), LLVMGetBufferSize(buffer), user);
  LLVMDisposeMemoryBuffer(buffer);
  return written;
}
