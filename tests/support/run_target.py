#!/usr/bin/env python3
"""Build a program for another platform, and run it under Wine, Node or QEMU.

  run_target.py windows|wasm [CLANG FLAGS] FILE...
  run_target.py linux TRIPLE [CLANG FLAGS] FILE...
  run_target.py mingw [GCC FLAGS] FILE...
  run_target.py wine PROGRAM [ARGUMENT...]      runs a program that is built already

The files are anything that clang takes, and define `main`. MSVC and WebAssembly need no SDK:
runtime/ holds the little that exceptions and printf call for. Linux and MinGW get Debian's
libstdc++. The program's output and exit status become ours.
"""
import fcntl
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

RUNTIME = Path(__file__).resolve().parent / "runtime"
TIMEOUT = 300


def find_wine(name):
    folders = os.environ["PATH"] + ":/usr/lib/wine"
    found = shutil.which(f"{name}64", path=folders) or shutil.which(name, path=folders)
    return found or sys.exit(f"run_target.py: cannot find {name}; install wine64")


def run_logged(command, log, **options):
    """Wine's background processes would hold a pipe open, so output goes to a file."""
    with open(log, "wb") as output:
        return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output,
                              timeout=TIMEOUT, **options).returncode


def wine_environment(wine):
    """Makes the prefix that all tests share, unless an earlier or concurrent one has."""
    default = Path(tempfile.gettempdir()) / f"mlirc-wine-{os.getuid()}"
    home = Path(os.environ.get("MLIRC_WINE_HOME", default))
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    environment = dict(os.environ, WINEPREFIX=str(home / "prefix"), WINEDEBUG="-all", DISPLAY="",
                       WINEDLLOVERRIDES="mscoree=;mshtml=;winedbg.exe=;winemenubuilder.exe=")
    with open(home / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (home / "ready").exists():
            if run_logged([wine, "wineboot", "--init"], home / "log", env=environment):
                sys.exit(f"run_target.py: Wine did not start; see {home / 'log'}")
            (home / "ready").touch()
        # A server that lingers spares the next test Wine's start. This fails if one is running.
        run_logged([find_wine("wineserver"), "-p15"], home / "log", env=environment)
    return environment


def run_windows(arguments, folder):
    library, program = folder / "msvcrt.lib", folder / "test.exe"
    subprocess.run(["llvm-dlltool", "-m", "i386:x86-64", "-d", RUNTIME / "msvcrt.exports",
                    "-l", library], check=True)
    subprocess.run(["clang", "--target=x86_64-pc-windows-msvc", "-Wno-override-module", "-nostdlib",
                    "-fuse-ld=lld", "-Wl,/nodefaultlib,/subsystem:console", *arguments,
                    RUNTIME / "windows.c", library, "-o", program], check=True)
    return run_wine([program], folder)


def run_mingw(arguments, folder):
    program = folder / "test.exe"
    subprocess.run(["x86_64-w64-mingw32-g++", "-static", *arguments, "-o", program], check=True)
    return run_wine([program], folder)


def run_linux(arguments, folder):
    program, processor = folder / "test", arguments[0].split("-")[0]
    emulator = [] if processor == platform.machine() else [f"qemu-{processor}"]
    subprocess.run(["clang++", f"--target={arguments[0]}", "-fuse-ld=lld", "-Wno-override-module",
                    *(["-static"] if emulator else []), *arguments[1:], "-o", program], check=True)
    return subprocess.run([*emulator, program], timeout=TIMEOUT).returncode


def run_wine(command, folder):
    wine, log = find_wine("wine"), folder / "log"
    status = run_logged([wine, *command], log, env=wine_environment(wine))
    sys.stdout.buffer.write(log.read_bytes().replace(b"\r\n", b"\n"))
    return status


def run_wasm(arguments, folder):
    program = folder / "test.wasm"
    subprocess.run(["clang", "--target=wasm32", "-fwasm-exceptions", "-Wno-override-module",
                    "-nostdlib", "-Wl,--no-entry", *arguments, RUNTIME / "wasm.cpp", "-o", program],
                   check=True)
    return subprocess.run(["node", RUNTIME / "wasm.js", program], timeout=TIMEOUT).returncode


def main():
    runners = {"windows": run_windows, "mingw": run_mingw, "wine": run_wine, "wasm": run_wasm,
               "linux": run_linux}
    run = runners.get("".join(sys.argv[1:2]))
    if not run:
        return __doc__
    with tempfile.TemporaryDirectory() as folder:
        try:
            return run(sys.argv[2:], Path(folder))
        except (OSError, subprocess.SubprocessError) as error:
            return f"run_target.py: {error}"


if __name__ == "__main__":
    sys.exit(main())
