// The driver's calls to the operating system.
#define _GNU_SOURCE // NOLINT: the name is libc's, and asks for POSIX and O_TMPFILE
#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#define PATH_SEPARATORS "/\\:"
#else
#include <regex.h>
#include <signal.h>
#define PATH_SEPARATORS "/"
#define O_BINARY 0
#define O_TEMPORARY 0
#endif

// The length of the folder that a path begins with, up to and including the last separator.
static int folder_length(const char *path) {
  size_t length = strlen(path);
  while (length && !strchr(PATH_SEPARATORS, path[length - 1]))
    length--;
  return (int)length;
}

#ifdef _WIN32

static HANDLE handle_of(FILE *stream) { return (HANDLE)_get_osfhandle(_fileno(stream)); }

void mc_system_use_binary_streams(void) {
  _setmode(_fileno(stdin), O_BINARY);
  _setmode(_fileno(stdout), O_BINARY);
  _setmode(_fileno(stderr), O_BINARY);
}

bool mc_system_is_terminal(FILE *stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode);
}

static bool understands_escapes(FILE *stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

path_kind mc_system_path_kind(const char *path) {
  // Devices such as NUL have full names of the form \\.\NAME.
  char full[MAX_PATH] = "";
  GetFullPathNameA(path, sizeof full, full, NULL);
  if (strncmp(full, "\\\\.\\", 4) == 0)
    return PATH_OTHER;
  DWORD attributes = GetFileAttributesA(path);
  if (attributes == INVALID_FILE_ATTRIBUTES)
    return PATH_REPLACEABLE;
  return attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY) ? PATH_OTHER
                                                                           : PATH_REPLACEABLE;
}

static bool describe(const char *path, BY_HANDLE_FILE_INFORMATION *file) {
  if (strcmp(path, "-") == 0)
    return GetFileInformationByHandle(handle_of(stdin), file);
  HANDLE handle = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, 0, NULL);
  if (handle == INVALID_HANDLE_VALUE)
    return false;
  bool is_known = GetFileInformationByHandle(handle, file);
  CloseHandle(handle);
  return is_known;
}

bool mc_system_is_same_file(const char *input, const char *output) {
  BY_HANDLE_FILE_INFORMATION from;
  BY_HANDLE_FILE_INFORMATION to;
  return mc_system_path_kind(output) == PATH_REPLACEABLE && describe(output, &to) &&
         describe(input, &from) && from.dwVolumeSerialNumber == to.dwVolumeSerialNumber &&
         from.nFileIndexHigh == to.nFileIndexHigh && from.nFileIndexLow == to.nFileIndexLow;
}

const char *mc_system_follow_links(mlirc_context *ctx, const char *path) {
  (void)ctx;
  return path;
}

static bool replace(const char *source, const char *target) {
  if (MoveFileExA(source, target, MOVEFILE_REPLACE_EXISTING))
    return true;
  errno = EACCES;
  return false;
}

// Windows has no signals to hold back.
typedef int signal_mask;

static signal_mask hold_signals(void) { return 0; }

static void release_signals(const signal_mask *before) { (void)before; }

bool mc_system_matches(mlirc_context *ctx, const char *pattern, const char *text,
                       const char **fault) {
  (void)ctx, (void)pattern, (void)text;
  *fault = "the C library of Windows has no regular expressions";
  return false;
}

#else

enum { MAX_LINKS = 64, MAX_LINK_SIZE = 4096, MAX_FAULT_SIZE = 128 };

void mc_system_use_binary_streams(void) {}

bool mc_system_is_terminal(FILE *stream) { return isatty(fileno(stream)); }

static bool understands_escapes(FILE *stream) {
  const char *terminal = getenv("TERM");
  return terminal && strcmp(terminal, "dumb") != 0 && mc_system_is_terminal(stream);
}

path_kind mc_system_path_kind(const char *path) {
  struct stat file;
  struct stat output;
  if (stat(path, &file) != 0)
    return errno == ENOENT && *path ? PATH_REPLACEABLE : PATH_OTHER;
  // Replacing the file behind /dev/stdout would cut it off from the shell that opened it.
  if (fstat(STDOUT_FILENO, &output) == 0 && file.st_dev == output.st_dev &&
      file.st_ino == output.st_ino)
    return PATH_STANDARD_OUTPUT;
  return S_ISREG(file.st_mode) && access(path, W_OK) == 0 ? PATH_REPLACEABLE : PATH_OTHER;
}

bool mc_system_is_same_file(const char *input, const char *output) {
  struct stat from;
  struct stat to;
  return (strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &from) : stat(input, &from)) == 0 &&
         stat(output, &to) == 0 && S_ISREG(to.st_mode) && from.st_dev == to.st_dev &&
         from.st_ino == to.st_ino;
}

const char *mc_system_follow_links(mlirc_context *ctx, const char *path) {
  char link[MAX_LINK_SIZE];
  for (int i = 0; i < MAX_LINKS; i++) {
    ssize_t size = readlink(path, link, sizeof link);
    if (size <= 0)
      break;
    path = mlirc_format(ctx, "%.*s%.*s", link[0] == '/' ? 0 : folder_length(path), path, (int)size,
                        link);
  }
  return path;
}

static bool replace(const char *source, const char *target) { return rename(source, target) == 0; }

typedef sigset_t signal_mask;

static signal_mask hold_signals(void) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, &before);
  return before;
}

static void release_signals(const signal_mask *before) { sigprocmask(SIG_SETMASK, before, NULL); }

bool mc_system_matches(mlirc_context *ctx, const char *pattern, const char *text,
                       const char **fault) {
  regex_t compiled;
  int status = regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB);
  if (status != 0) {
    char message[MAX_FAULT_SIZE];
    regerror(status, &compiled, message, sizeof message);
    *fault = mlirc_format(ctx, "%s", message);
    return false;
  }
  status = regexec(&compiled, text, 0, NULL, 0);
  regfree(&compiled);
  return status == 0;
}

#endif

bool mc_system_shows_colour(FILE *stream) {
  const char *refusal = getenv("NO_COLOR");
  return !(refusal && *refusal) && understands_escapes(stream);
}

// --- Files with no name ---
//
// A file has a hidden name for a moment at most, during which signals wait.

enum { HIDDEN_NAME_SIZE = 64 };

// Room for a hidden name in the folder of `target`.
static char *room_beside(mlirc_context *ctx, const char *target) {
  char *name = mlirc_alloc(ctx, (size_t)folder_length(target) + HIDDEN_NAME_SIZE);
  if (!name)
    errno = ENOMEM;
  return name ? memcpy(name, target, (size_t)folder_length(target)) : NULL;
}

static void choose_name(char *name, unsigned attempt) {
  snprintf(name + folder_length(name), HIDDEN_NAME_SIZE, ".mlirc-%ld-%u.tmp", (long)getpid(),
           attempt);
}

static int create_hidden(char *name, int flags, int mode) {
  for (unsigned attempt = 0;; attempt++) {
    choose_name(name, attempt);
    int descriptor = open(name, O_RDWR | O_CREAT | O_EXCL | O_BINARY | flags, mode);
    if (descriptor >= 0 || errno != EEXIST)
      return descriptor;
  }
}

FILE *mc_system_create_beside(mlirc_context *ctx, const char *target) {
  char *name = room_beside(ctx, target);
  int descriptor = -1;
#ifdef O_TMPFILE
  descriptor = open(*name ? name : ".", O_RDWR | O_TMPFILE, 0666);
#endif
  if (descriptor < 0) {
    signal_mask before = hold_signals();
    descriptor = create_hidden(name, O_TEMPORARY, 0600);
    if (descriptor >= 0 && !O_TEMPORARY)
      remove(name);
    release_signals(&before);
  }
  FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "w+b");
  if (!stream && descriptor >= 0)
    close(descriptor);
  return stream;
}

// Only Linux can give a name to a file that has none, and not on every file system.
static bool link_hidden(FILE *stream, char *name) {
#ifdef O_TMPFILE
  char path[HIDDEN_NAME_SIZE];
  snprintf(path, sizeof path, "/proc/self/fd/%d", fileno(stream));
  choose_name(name, 0);
  return linkat(AT_FDCWD, path, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
#else
  (void)stream, (void)name;
  return false;
#endif
}

// Keeps errno, which says why the file is given up.
static bool give_up(const char *name) {
  int error = errno;
  remove(name);
  errno = error;
  return false;
}

static bool copy_to_hidden(FILE *stream, char *name, int mode) {
  int descriptor = fseek(stream, 0, SEEK_SET) == 0 ? create_hidden(name, 0, mode) : -1;
  if (descriptor < 0)
    return false;
  FILE *copy = fdopen(descriptor, "wb");
  if (!copy) {
    close(descriptor);
    return give_up(name);
  }
  char piece[1 << 16];
  bool copied = true;
  while (copied && !feof(stream)) {
    size_t size = fread(piece, 1, sizeof piece, stream);
    copied = !ferror(stream) && fwrite(piece, 1, size, copy) == size;
  }
  return (fclose(copy) == 0 && copied) || give_up(name);
}

bool mc_system_put_in_place(mlirc_context *ctx, FILE *stream, const char *target) {
  char *name = room_beside(ctx, target);
  if (!name)
    return false;
  struct stat old;
  bool exists = stat(target, &old) == 0;
  signal_mask before = hold_signals();
  bool is_named = link_hidden(stream, name) || copy_to_hidden(stream, name, exists ? 0600 : 0666);
  if (is_named && exists)
    chmod(name, old.st_mode & 0777);
  bool is_placed = is_named && (replace(name, target) || give_up(name));
  release_signals(&before);
  return is_placed;
}
