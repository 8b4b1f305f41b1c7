// The server's life, its open documents, and the table of its methods.
#include "command_line.h"
#include "query.h"
#include "system.h"
#include "transport.h"

#include <mlirc/catalog.h>
#include <mlirc/lsp.h>

typedef enum server_state { NEW, RUNNING, SHUT_DOWN } server_state;

typedef struct server {
  mlirc_context *ctx; // for the documents
  mlirc_tool_def tool;
  server_state state;
  bool has_exited;
  VEC(document) documents;
} server;

typedef struct message {
  server *owner;
  json_t *id; // NULL for a notification
  json_t *params;
  const struct method *method;
} message;

typedef struct method {
  const char *name;
  bool (*handle)(const message *received); // false if the parameters are faulty
  json_t *(*answer)(const query *asked);
  bool has_position;
} method;

// --- Queries ---

typedef struct query_call {
  query asked;
  const mlirc_dialect_def *const *dialects;
  json_t *(*answer)(const query *asked);
  json_t *result;
} query_call;

static bool answer_query(void *user) {
  query_call *call = user;
  mlirc_context *ctx = call->asked.ctx;
  mlirc_context_allow_unregistered(ctx, true);
  mlirc_context_set_threads(ctx, 0);
  bool is_ready = mlirc_register_all_dialects(ctx);
  for (const mlirc_dialect_def *const *each = call->dialects; each && *each; each++)
    is_ready = is_ready && mlirc_register_dialect(ctx, *each);
  mc_query_split(&call->asked);
  call->result = is_ready ? call->answer(&call->asked) : NULL;
  return call->result;
}

// NULL if memory ran out, or a dialect is faulty.
static json_t *ask(const server *self, query asked, json_t *(*answer)(const query *asked)) {
  asked.ctx = mlirc_context_create(NULL);
  query_call call = {asked, self->tool.dialects, answer};
  if (asked.ctx)
    mlirc_protect(asked.ctx, answer_query, &call);
  mlirc_context_destroy(asked.ctx);
  return call.result;
}

static json_t *field_of_document(const message *received, const char *name) {
  return json_object_get(json_object_get(received->params, "textDocument"), name);
}

static document *find_document(const message *received) {
  VEC_EACH(document, each, &received->owner->documents)
    if (json_equal(each->uri, field_of_document(received, "uri")))
      return each;
  return NULL;
}

static bool handle_query(const message *received) {
  query asked = {.source = find_document(received), .params = received->params};
  if (!asked.source ||
      (received->method->has_position &&
       !mc_document_offset(asked.source, json_object_get(asked.params, "position"), &asked.offset)))
    return false;
  json_t *result = ask(received->owner, asked, received->method->answer);
  if (result)
    mc_lsp_reply(received->id, result);
  else
    mc_lsp_refuse(received->id, RPC_INTERNAL_ERROR, "memory ran out, or a dialect is faulty");
  return true;
}

// --- Documents ---

static void publish(const message *received, json_t *diagnostics) {
  if (diagnostics)
    mc_lsp_notify("textDocument/publishDiagnostics",
                  json_pack("{sO sO* so}", "uri", field_of_document(received, "uri"), "version",
                            field_of_document(received, "version"), "diagnostics", diagnostics));
}

static void check(const message *received, const document *changed) {
  publish(received, ask(received->owner, (query){.source = changed}, mc_lsp_diagnostics));
}

static void forget(server *self, document *closed) {
  mc_document_free(closed);
  *closed = vec_pop(&self->documents);
}

static bool open_document(const message *received) {
  server *self = received->owner;
  document opened = {self->ctx, field_of_document(received, "uri")};
  if (!json_is_string(opened.uri) || field_of_document(received, "range") ||
      !mc_document_change(&opened, json_object_get(received->params, "textDocument")))
    return false;
  document *earlier = find_document(received);
  if (earlier)
    forget(self, earlier);
  json_incref(opened.uri);
  vec_push(self->ctx, &self->documents, opened);
  check(received, &opened);
  return true;
}

static bool change_document(const message *received) {
  document *changed = find_document(received);
  json_t *changes = json_object_get(received->params, "contentChanges");
  bool is_valid = changed && json_is_array(changes);
  for (size_t i = 0; is_valid && i < json_array_size(changes); i++)
    is_valid = mc_document_change(changed, json_array_get(changes, i));
  if (is_valid)
    check(received, changed);
  return is_valid;
}

static bool close_document(const message *received) {
  document *closed = find_document(received);
  if (closed) {
    forget(received->owner, closed);
    publish(received, json_array());
  }
  return closed;
}

// --- The server's life ---

static bool initialize(const message *received) {
  enum { SYNC_INCREMENTAL = 2 };
  received->owner->state = RUNNING;
  json_t *capabilities =
      json_pack("{s{sb si} sb sb sb sb s{s[ssssss]}}", "textDocumentSync", "openClose", true,
                "change", SYNC_INCREMENTAL, "definitionProvider", true, "referencesProvider", true,
                "hoverProvider", true, "documentSymbolProvider", true, "completionProvider",
                "triggerCharacters", "%", "^", "@", "#", "!", ".");
  mc_lsp_reply(received->id,
               json_pack("{so s{ss ss}}", "capabilities", capabilities, "serverInfo", "name",
                         received->owner->tool.name, "version", mlirc_version()));
  return true;
}

static bool shut_down(const message *received) {
  received->owner->state = SHUT_DOWN;
  mc_lsp_reply(received->id, json_null());
  return true;
}

static const method requests[] = {
    {"initialize", initialize},
    {"shutdown", shut_down},
    {"textDocument/definition", handle_query, mc_lsp_definition, true},
    {"textDocument/references", handle_query, mc_lsp_references, true},
    {"textDocument/hover", handle_query, mc_lsp_hover, true},
    {"textDocument/completion", handle_query, mc_lsp_completion, true},
    {"textDocument/documentSymbol", handle_query, mc_lsp_document_symbols},
    {0},
};

static const method notifications[] = {
    {"textDocument/didOpen", open_document},
    {"textDocument/didChange", change_document},
    {"textDocument/didClose", close_document},
    {0},
};

static const method *find_method(const method *table, const char *name) {
  while (table->name && strcmp(table->name, name) != 0)
    table++;
  return table->name ? table : NULL;
}

static void handle_request(const message *received) {
  server_state state = received->owner->state;
  bool is_initialize = received->method && received->method->handle == initialize;
  if (state == NEW && !is_initialize)
    mc_lsp_refuse(received->id, RPC_NOT_INITIALIZED, "'initialize' must come first");
  else if (state == SHUT_DOWN || (state == RUNNING && is_initialize))
    mc_lsp_refuse(received->id, RPC_INVALID_REQUEST, "it is too late for this request");
  else if (!received->method)
    mc_lsp_refuse(received->id, RPC_METHOD_NOT_FOUND, "this server has no such method");
  else if (!received->method->handle(received))
    mc_lsp_refuse(received->id, RPC_INVALID_PARAMS,
                  "this needs the URI of an open document and, if the method has one, a position");
}

// A notification can't be answered, so a faulty one is told of in the client's log.
static void handle_notification(const message *received) {
  enum { LOG_ERROR = 1 };
  if (received->method && received->owner->state == RUNNING && !received->method->handle(received))
    mc_lsp_notify("window/logMessage", json_pack("{si ss+}", "type", LOG_ERROR, "message",
                                                 "faulty parameters in ", received->method->name));
}

static void handle(server *self, json_t *json) {
  message received = {self, json_object_get(json, "id"), json_object_get(json, "params")};
  const char *name = json_string_value(json_object_get(json, "method"));
  bool has_usable_id = json_is_integer(received.id) || json_is_string(received.id);
  if (!name || (received.id && !has_usable_id)) {
    mc_lsp_refuse(has_usable_id ? received.id : NULL, RPC_INVALID_REQUEST,
                  "a message is an object with a 'method', and any 'id' is an integer or a string");
    return;
  }
  received.method = find_method(received.id ? requests : notifications, name);
  self->has_exited = !strcmp(name, "exit");
  if (received.id)
    handle_request(&received);
  else
    handle_notification(&received);
}

// --- The tool ---

typedef struct main_call {
  server *self;
  int argc;
  char **argv;
} main_call;

static void show(const mlirc_diagnostic *diagnostic, void *name) {
  fprintf(stderr, "%s: ", (const char *)name);
  mlirc_diagnostic_render(diagnostic, false, mc_tool_write_error, NULL);
}

static bool serve(server *self) {
  mc_system_use_binary_streams();
  for (json_t *next; !self->has_exited && (next = mc_lsp_receive()); json_decref(next))
    handle(self, next);
  return self->state == SHUT_DOWN;
}

static bool run(void *user) {
  const main_call *call = user;
  const mlirc_tool_def *tool = &call->self->tool;
  bool wants_help = false;
  bool wants_version = false;
  bool unused;
  command_line line = {call->self->ctx};
  mc_command_line_add(&line, "Flags",
                      (const tool_flag[]){
                          {"help", "show this", &wants_help},
                          {"version", "show the version", &wants_version},
                          {"stdio", "changes nothing; some editors pass it", &unused},
                          {0},
                      });
  if (!mc_command_line_read(&line, call->argc, call->argv))
    return false;
  if (line.input)
    mlirc_report(line.ctx, MLIRC_ERROR, NULL, "a language server takes no file; an editor runs it");
  else if (wants_help)
    printf("Usage: %s [FLAGS]\n\n%s\n%s", tool->name, tool->summary ? tool->summary : "",
           mc_command_line_help(&line));
  else if (wants_version)
    printf("%s (mlir-c) %s\n", tool->name, mlirc_version());
  else
    return serve(call->self);
  return !line.input;
}

int mlirc_lsp_main(int argc, char **argv, const mlirc_tool_def *tool) {
  server self = {mlirc_context_create(NULL), tool ? *tool : (mlirc_tool_def){0}};
  if (!self.ctx)
    return 1;
  if (!self.tool.name)
    self.tool.name = argc > 0 ? argv[0] : "lsp";
  mlirc_context_on_diagnostic(self.ctx, show, (void *)self.tool.name);
  bool has_succeeded = mlirc_protect(self.ctx, run, &(main_call){&self, argc, argv});
  VEC_EACH(document, each, &self.documents)
    json_decref(each->uri);
  mlirc_context_destroy(self.ctx);
  return !has_succeeded;
}
