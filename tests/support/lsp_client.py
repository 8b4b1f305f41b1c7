"""A small client of the Language Server Protocol, for tests and benchmarks."""

import json
import subprocess
from typing import Any

URI = "file:///test.mlir"


class Client:
    def __init__(self, *command: str) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.last_id = 0
        self.version = 0

    def write(self, data: bytes) -> None:
        assert self.process.stdin
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send_bytes(self, body: bytes) -> None:
        self.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def send(self, **fields: Any) -> None:
        self.send_bytes(json.dumps({"jsonrpc": "2.0", **fields}).encode())

    def receive(self) -> Any:
        assert self.process.stdout
        size = int(self.process.stdout.readline().partition(b":")[2])
        self.process.stdout.readline()
        return json.loads(self.process.stdout.read(size))

    def request(self, method: str, params: Any) -> Any:
        """The whole response."""
        self.last_id += 1
        self.send(id=self.last_id, method=method, params=params)
        response = self.receive()
        assert response["id"] == self.last_id, response
        return response

    def initialize(self) -> Any:
        """The server's capabilities."""
        reply = self.request("initialize", {"processId": None, "rootUri": None, "capabilities": {}})
        self.send(method="initialized", params={})
        return reply["result"]["capabilities"]

    def open(self, text: str) -> Any:
        """The diagnostics."""
        document = {"uri": URI, "languageId": "mlir", "version": self.version, "text": text}
        self.send(method="textDocument/didOpen", params={"textDocument": document})
        return self.receive()["params"]["diagnostics"]

    def change(self, start: tuple[int, int], end: tuple[int, int], text: str) -> Any:
        """The diagnostics. Each place is a line and a character."""
        place = {"start": position(*start), "end": position(*end)}
        return self.edit(range=place, text=text)

    def edit(self, **edit: Any) -> Any:
        """The diagnostics. With no range, the text is the whole document."""
        self.version += 1
        self.send(method="textDocument/didChange", params={
            "textDocument": {"uri": URI, "version": self.version}, "contentChanges": [edit]})
        return self.receive()["params"]["diagnostics"]

    def ask(self, method: str, line: int, character: int, **more: Any) -> Any:
        return self.request(f"textDocument/{method}", {
            "textDocument": {"uri": URI}, "position": position(line, character), **more})["result"]

    def resident_kilobytes(self) -> int:
        with open(f"/proc/{self.process.pid}/status") as status:
            return next(int(line.split()[1]) for line in status if line.startswith("VmRSS"))

    def stop(self) -> int:
        """The exit status."""
        self.request("shutdown", None)
        self.send(method="exit")
        self.process.communicate()
        return self.process.returncode


def position(line: int, character: int) -> dict[str, int]:
    return {"line": line, "character": character}
