// JSON-RPC messages on the standard streams, each after a Content-Length header.
#ifndef MLIRC_LSP_TRANSPORT_H
#define MLIRC_LSP_TRANSPORT_H

#include <jansson.h>

#include <stdbool.h>

typedef enum rpc_error {
  RPC_PARSE_ERROR = -32700,
  RPC_INVALID_REQUEST = -32600,
  RPC_METHOD_NOT_FOUND = -32601,
  RPC_INVALID_PARAMS = -32602,
  RPC_INTERNAL_ERROR = -32603,
  RPC_NOT_INITIALIZED = -32002,
} rpc_error;

// The next message, or NULL at the end of the input. What can't be read is answered with an error.
json_t *mc_lsp_receive(void);

// These take over `result` and `params`. A NULL `id` is written as null.
void mc_lsp_reply(json_t *id, json_t *result);
void mc_lsp_refuse(json_t *id, rpc_error code, const char *message);
void mc_lsp_notify(const char *method, json_t *params);

#endif
