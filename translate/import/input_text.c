// Scans LLVM's text for what its parser would crash on, or be slow at.
#include "input_text.h"

#include "llvm_text.h"
#include "spelling.h"

// --- Nesting ---

// The last character of the string or comment that begins here. NULL if it never ends.
static const char *skip_string_or_comment(const char *at) {
  if (*at != '/')
    return strpbrk(at + 1, *at == '"' ? "\"" : "\r\n");
  if (at[1] != '*')
    return at;
  const char *end = strstr(at + 2, "*/");
  return end ? end + 1 : NULL;
}

const char *mc_find_deep_bracket(const char *text) {
  size_t depth = 0;
  for (const char *at = text; (at = strpbrk(at, "([{<>}])\";/")); at++) {
    if (*at == '(' || *at == '[' || *at == '{' || *at == '<') {
      if (++depth > MAX_BRACKET_DEPTH)
        return at;
    } else if (*at == ')' || *at == ']' || *at == '}' || *at == '>') {
      depth -= depth > 0;
    } else if (!(at = skip_string_or_comment(at))) {
      break;
    }
  }
  return NULL;
}

// --- The place of the metadata ---

// Whether a line leaves no string or comment open, and so can be moved.
static bool is_whole(const char *line) {
  const char *at = line + strcspn(line, "\";/\n");
  while (*at == '"') {
    at += 1 + strcspn(at + 1, "\"\n");
    if (*at != '"')
      return false;
    at += 1 + strcspn(at + 1, "\";/\n");
  }
  return *at == '\n';
}

static bool is_heading(const char *line) {
  return *line == '\n' || *line == ';' ||
         ((starts_with(line, "source_filename ") || starts_with(line, "target ")) &&
          is_whole(line));
}

static bool is_node(const char *line) {
  return line[0] == '!' && is_digit(line[1]) && is_whole(line);
}

// LLVM's parser attaches one only to the instructions that come before it.
static bool is_assign_id(const char *line) {
  const char *node = line + strcspn(line, "(\n");
  size_t size = strlen("!DIAssignID");
  return (size_t)(node - line) > size && starts_with(node - size, "!DIAssignID");
}

char *mc_copy_with_metadata_first(mlirc_context *ctx, mlirc_string text) {
  // The lines that name the target must stay first.
  const char *body = text.data;
  while (is_heading(body) && strchr(body, '\n'))
    body = strchr(body, '\n') + 1;

  const char *end = text.data + text.size;
  const char *first = strstr(body, "\n!0 = ");
  if (!first || (size_t)(end - first) < text.size / 8)
    return NULL;
  const char *nodes = first + 1;
  for (const char *line = nodes; line != end; line = strchr(line, '\n') + 1)
    if (*line != '\n' && !is_node(line))
      return NULL;

  char *copy = mlirc_alloc(ctx, text.size + 1);
  if (!copy)
    return NULL;
  size_t heading_size = (size_t)(body - text.data);
  size_t body_size = (size_t)(nodes - body);
  char *next = (char *)memcpy(copy, text.data, heading_size) + heading_size;
  char *last = copy + text.size;
  for (const char *line = nodes, *after = NULL; line != end; line = after) {
    after = strchr(line, '\n') + 1;
    size_t size = (size_t)(after - line);
    if (is_assign_id(line))
      memcpy(last -= size, line, size);
    else
      next = (char *)memcpy(next, line, size) + size;
  }
  memcpy(next, body, body_size);
  return copy;
}
