local function say(...) io.stdout:write(string.format(...), "\n") end

local function await(condition) assert(vim.wait(60000, condition, 10), "no answer came") end

local function ask(method)
  local answers = vim.lsp.buf_request_sync(0, "textDocument/" .. method,
                                           vim.lsp.util.make_position_params(), 60000)
  return answers[1].result
end

local function session()
  local status
  local client = vim.lsp.start_client({
    cmd = { "mlir-c-lsp" },
    on_exit = function(code) status = code end,
  })
  vim.lsp.buf_attach_client(0, client)
  await(function() return #vim.diagnostic.get(0) > 0 end)
  local first = vim.diagnostic.get(0)[1]
  say("%d:%d: %s", first.lnum + 1, first.col, first.message)

  vim.cmd("%s/missing/sum/")
  await(function() return #vim.diagnostic.get(0) == 0 end)
  say("mended")

  vim.api.nvim_win_set_cursor(0, { 4, 18 })
  local hover, items = ask("hover"), ask("completion").items
  vim.lsp.util.jump_to_location(ask("definition")[1], "utf-16")
  say("defined at %d:%d", unpack(vim.api.nvim_win_get_cursor(0)))
  say("%s", vim.trim(vim.split(hover.contents.value, "\n")[1]))
  say("completed to %s", items[1].label)
  say("symbol %s", ask("documentSymbol")[1].name)

  vim.lsp.stop_client(client)
  await(function() return status end)
  say("exit status %d", status)
end

local passed, fault = pcall(session)
if not passed then say("%s", fault) end
vim.cmd("qall!")
