"""How soon diagnostics follow an edit, and whether a language server grows as it is used."""

import time
from pathlib import Path

from lsp_client import Client

# It goes in front of the file's second line, where it is an error, and is then taken out again.
MISTAKE = "mistake "


def toggle_mistake(client: Client) -> None:
    """Makes two edits, and waits for the diagnostics of each."""
    if not client.change((1, 0), (1, 0), MISTAKE) or client.change((1, 0), (1, len(MISTAKE)), ""):
        raise RuntimeError("the diagnostics don't follow the edit")


def start(server: Path, text: str) -> Client:
    client = Client(str(server))
    client.initialize()
    client.open(text)
    return client


def seconds_per_edit(server: Path, text: str, runs: int) -> float:
    """The edit leaves the file valid, so that no server can stop at an error."""
    client, times = start(server, text), []
    for _ in range(runs):
        before = time.perf_counter()
        client.change((1, 0), (1, 0), " ")
        times.append(time.perf_counter() - before)
    toggle_mistake(client)
    client.stop()
    return min(times)


def megabytes_after(server: Path, text: str, edit_counts: list[int]) -> list[float]:
    client, sizes = start(server, text), []
    for count in edit_counts:
        while client.version < count:
            toggle_mistake(client)
        sizes.append(client.resident_kilobytes() / 1000)
    client.stop()
    return sizes
