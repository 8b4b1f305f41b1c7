#include "transport.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_HEADER = 1024, LARGEST_MESSAGE = 1 << 30 };

static void send_message(json_t *message) {
  char *text = json_dumps(message, JSON_COMPACT);
  if (text)
    printf("Content-Length: %zu\r\n\r\n%s", strlen(text), text);
  fflush(stdout);
  free(text);
  json_decref(message);
}

void mc_lsp_reply(json_t *id, json_t *result) {
  send_message(json_pack("{ss sO? so?}", "jsonrpc", "2.0", "id", id, "result", result));
}

void mc_lsp_refuse(json_t *id, rpc_error code, const char *message) {
  send_message(json_pack("{ss sO? s{si so?}}", "jsonrpc", "2.0", "id", id, "error", "code", code,
                         "message", json_string(message)));
}

void mc_lsp_notify(const char *method, json_t *params) {
  send_message(json_pack("{ss ss so}", "jsonrpc", "2.0", "method", method, "params", params));
}

// The size that the next headers state, or -1. A body whose size was not known is still unread, so
// the header is looked for anywhere in a line.
static long read_headers(void) {
  static const char name[] = "Content-Length:";
  char line[LONGEST_HEADER];
  long size = -1;
  while (fgets(line, sizeof line, stdin) && line[strspn(line, "\r")] != '\n')
    for (const char *at = line; *at; at++)
      if (!strncasecmp(at, name, strlen(name))) {
        char *end;
        size = strtol(at + strlen(name), &end, 10);
        size = end != at + strlen(name) && !end[strspn(end, " \r\n")] ? size : -1;
      }
  return size;
}

static json_t *read_body(size_t size) {
  char *body = malloc(size + 1);
  json_error_t error = {.text = "the message is cut off, or memory ran out"};
  json_t *message = body && fread(body, 1, size, stdin) == size
                        ? json_loadb(body, size, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error)
                        : NULL;
  free(body);
  if (!message)
    mc_lsp_refuse(NULL, RPC_PARSE_ERROR, error.text);
  return message;
}

json_t *mc_lsp_receive(void) {
  json_t *message = NULL;
  while (!message) {
    long size = read_headers();
    if (feof(stdin) || ferror(stdin))
      break;
    if (size < 0 || size > LARGEST_MESSAGE)
      mc_lsp_refuse(NULL, RPC_PARSE_ERROR, "a message needs a Content-Length of at most 1 GiB");
    else
      message = read_body((size_t)size);
  }
  return message;
}
