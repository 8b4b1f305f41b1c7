"""How soon diagnostics follow an edit, and whether a language server grows as it is used."""

import time
from typing import Any

from lsp_client import Client

TAKES_PARTS = 2  # the protocol's name for a server that needs only what has changed


class Editor:
    """It edits the start of a file, and tells the server in the way that the server asks for."""

    def __init__(self, command: list[str], text: str) -> None:
        self.client, self.text, self.start = Client(*command), text, ""
        self.takes_parts = self.client.initialize()["textDocumentSync"]["change"] == TAKES_PARTS
        self.client.open(text)

    def begin_with(self, start: str) -> Any:
        """The diagnostics."""
        old, self.start = self.start, start
        return (self.client.change((0, 0), (0, len(old)), start) if self.takes_parts
                else self.client.edit(text=start + self.text))

    def make_and_mend_mistake(self) -> None:
        if not self.begin_with("mistake ") or self.begin_with(""):
            raise RuntimeError("the diagnostics don't follow the edit")


def seconds_per_edit(command: list[str], text: str, runs: int) -> float:
    """The edit leaves the file valid, so that no server can stop at an error."""
    editor, times = Editor(command, text), []
    editor.make_and_mend_mistake()
    for run in range(runs):
        before = time.perf_counter()
        editor.begin_with(" " * (run + 1))
        times.append(time.perf_counter() - before)
    editor.client.stop()
    return min(times)


def megabytes_after(command: list[str], text: str, edit_counts: list[int]) -> list[float]:
    editor, sizes = Editor(command, text), []
    for count in edit_counts:
        while editor.client.version < count:
            editor.make_and_mend_mistake()
        sizes.append(editor.client.resident_kilobytes() / 1000)
    editor.client.stop()
    return sizes
