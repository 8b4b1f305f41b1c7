#define _DEFAULT_SOURCE // NOLINT: the name is libc's, and asks for madvise
#include "input_file.h"

#ifdef _WIN32

mlirc_source *mc_input_file_open(input_file *input, mlirc_context *ctx, const char *path) {
  (void)input;
  return mlirc_source_read(ctx, path);
}

void mc_input_file_set_aside(const input_file *input) { (void)input; }
void mc_input_file_close(const input_file *input) { (void)input; }

#else

#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SMALLEST_MAPPED = 1 << 20 };

static void report_lost_page(int number) {
  static const char message[] = "error: the input file was cut short while it was being read\n";
  (void)number;
  (void)!write(STDERR_FILENO, message, sizeof message - 1);
  _exit(1);
}

// The file is laid over pages of zeros, which supply the padding.
static bool map_file(input_file *input, const char *path, size_t size) {
  size_t mapped_size = size + MLIRC_SOURCE_PADDING;
  void *zeros = mmap(NULL, mapped_size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (zeros == MAP_FAILED)
    return false;
  int descriptor = open(path, O_RDONLY);
  if (descriptor >= 0 &&
      mmap(zeros, size, PROT_READ, MAP_PRIVATE | MAP_FIXED, descriptor, 0) != MAP_FAILED)
    *input = (input_file){zeros, mapped_size};
  else
    munmap(zeros, mapped_size);
  if (descriptor >= 0)
    close(descriptor);
  return input->mapping;
}

mlirc_source *mc_input_file_open(input_file *input, mlirc_context *ctx, const char *path) {
  struct stat file;
  if (!strcmp(path, "-") || stat(path, &file) != 0 || !S_ISREG(file.st_mode) ||
      file.st_size < SMALLEST_MAPPED || !map_file(input, path, (size_t)file.st_size))
    return mlirc_source_read(ctx, path);
  signal(SIGBUS, report_lost_page);
  return mlirc_source_borrow(ctx, path, (mlirc_string){input->mapping, (size_t)file.st_size});
}

void mc_input_file_set_aside(const input_file *input) {
  if (input->mapping)
    madvise(input->mapping, input->mapped_size, MADV_DONTNEED);
}

void mc_input_file_close(const input_file *input) {
  if (!input->mapping)
    return;
  munmap(input->mapping, input->mapped_size);
  signal(SIGBUS, SIG_DFL);
}

#endif
