// The driver's calls to the operating system.
#define _POSIX_C_SOURCE 200809L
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
#define PATH_SEPARATORS "/"
#define O_BINARY 0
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

const char *mc_system_follow_links(mlirc_context *ctx, const char *path) {
  (void)ctx;
  return path;
}

bool mc_system_replace(const char *source, const char *target) {
  if (MoveFileExA(source, target, MOVEFILE_REPLACE_EXISTING))
    return true;
  errno = EACCES;
  return false;
}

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

bool mc_system_replace(const char *source, const char *target) {
  return rename(source, target) == 0;
}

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

FILE *mc_system_create_beside(mlirc_context *ctx, const char *target, const char **name) {
  struct stat old;
  bool exists = stat(target, &old) == 0;
  int descriptor = -1;
  for (unsigned attempt = 0; descriptor < 0; attempt++) {
    *name = mlirc_format(ctx, "%.*s.mlirc-%ld-%u.tmp", folder_length(target), target,
                         (long)getpid(), attempt);
    descriptor = open(*name, O_WRONLY | O_CREAT | O_EXCL | O_BINARY, exists ? 0600 : 0666);
    if (descriptor < 0 && errno != EEXIST)
      return NULL;
  }
  if (exists)
    chmod(*name, old.st_mode & 0777);
  FILE *stream = fdopen(descriptor, "wb");
  if (!stream) {
    close(descriptor);
    remove(*name);
  }
  return stream;
}
