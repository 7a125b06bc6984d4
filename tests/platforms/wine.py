"""Python for Windows under Debian's Wine 8, with Blacktable installed."""

import shutil
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.platforms.installs import KEPT, apt_install, conda_python, outside, run, script, uv, words

# Serving on 3.12 reaches a function of propsys.dll that this Wine lacks.
PYTHON = "3.11"
ENV = {
    "WINEPREFIX": KEPT / "wine",
    "WINEDEBUG": "-all",
    # NumPy crashes on Wine's own ucrtbase. No dialog may open.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b;winedbg.exe,winemenubuilder.exe=d",
}


@dataclass
class Windows:
    home: Path
    """Python's folder."""
    wine: Path
    """Runs a Windows program, with Python's libraries on its PATH."""
    bare_wine: Path

    @property
    def python(self):
        return self.wine, self.home / "python.exe"

    @property
    def blacktable(self):
        return *self.python, "-m", "blacktable"

    def install(self, *requirements):
        machine = ["--python-platform=x86_64-pc-windows-msvc", f"--python-version={PYTHON}"]
        target = self.home / "Lib" / "site-packages"
        uv("pip", "install", *machine, "--target", target, *requirements)


def path(unix):
    return "Z:" + str(unix).replace("/", "\\")


@contextmanager
def windows_with(wheel, folder):
    _prepare_wine()
    home = shutil.copytree(conda_python(PYTHON, "win-64"), folder / "python")
    variables = words(*(f"{name}={value}" for name, value in ENV.items()))
    libraries = words(f"WINEPATH={path(home / 'Library' / 'bin')}")
    # Python for Windows fails on plain files as its streams, so all three are pipes.
    bare = script(folder / "bare", f'exec env {variables} wine "$@" < <(:) > >(cat) 2> >(cat >&2)')
    wine = script(folder / "wine", f'exec env {libraries} {words(bare)} "$@"')
    # Started first and kept, or Wine's own processes would hold the first program's pipes open.
    quiet = {"env": outside(**ENV), "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent"], check=False, **quiet)
    try:
        subprocess.run(["wine", "wineboot"], check=True, **quiet)
        windows = Windows(home, wine, bare)
        windows.install(wheel)
        # The first import compiles every module, which is slow here.
        run(*windows.python, "-c", "import blacktable.cli, blacktable.server.hosting.running")
        yield windows
    finally:
        subprocess.run(["wineserver", "--kill"], check=False, **quiet)
        shutil.rmtree(home, ignore_errors=True)


def _prepare_wine():
    if not (shutil.which("wine") and shutil.which("x86_64-w64-mingw32-ld")):
        apt_install("wine", "wine64", "binutils-mingw-w64-x86-64")
    library = ENV["WINEPREFIX"] / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if library.exists():
        return
    KEPT.mkdir(parents=True, exist_ok=True)
    run("wine", "winecfg", "-v", "win10", **ENV)
    run("wineserver", "--wait", **ENV)
    # Wheels built with Rust take their random numbers from this library, which Wine 8 lacks.
    if not library.exists():
        (KEPT / "random.def").write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        run("x86_64-w64-mingw32-as", "-o", "empty.o", "/dev/null", cwd=KEPT)
        run(
            "x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", library, "empty.o", "random.def", cwd=KEPT
        )
