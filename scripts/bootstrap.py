"""Behind `play`, `test` and `package`: get uv, let it set the project up, and run. Standard library only."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOOLS = ROOT / ".tools"
BIN = "Scripts" if os.name == "nt" else "bin"

WANTED = {
    "play": ["--no-dev", "--inexact"],
    "test": ["--all-extras"],
    "package": ["--no-dev", "--group=app", "--no-editable", "--reinstall-package=blacktable"],
}
ONLY_FASTER = ("onnxruntime", "onnx", "ml-dtypes", "uvloop", "httptools", "hf-xet")


def find_uv() -> str:
    """Our own copy, so that its version is known and nothing outside this folder changes."""
    if uv := shutil.which("uv", path=str(TOOLS / "uv" / "bin")) or shutil.which(
        "uv", path=str(TOOLS / "uv" / BIN)
    ):
        return uv
    print("Setting Blacktable up. This happens once, and takes a minute or two.", file=sys.stderr)
    quietly = {"stdout": subprocess.DEVNULL, "check": False}
    install = ["-m", "pip", "install", "--quiet", "uv>=0.9"]
    if subprocess.run([sys.executable, "-m", "venv", TOOLS / "uv"], **quietly).returncode == 0:
        subprocess.run([TOOLS / "uv" / BIN / "python", *install], **quietly)
    else:
        # Debian's Python comes without venv, but may have pip.
        shutil.rmtree(TOOLS / "uv", ignore_errors=True)
        subprocess.run([sys.executable, *install, "--target", TOOLS / "uv"], **quietly)
    for path in (str(TOOLS / "uv" / "bin"), str(TOOLS / "uv" / BIN), None):
        if uv := shutil.which("uv", path=path):
            return uv
    sys.exit("Could not install uv. Check the network; on Debian or Ubuntu, install python3-venv first.")


def install(uv: str, wanted: list) -> int:
    sync = [uv, "sync", "--quiet", "--project", str(ROOT), "--python", sys.executable, *wanted]
    done = subprocess.run(sync, stderr=subprocess.PIPE, check=False)
    said = done.stderr.decode(errors="replace")
    # Markers can't describe every machine that lacks a wheel, such as a Linux without glibc.
    if done.returncode and any(f"`{name}==" in said for name in ONLY_FASTER):
        print("Going on without the libraries that only make things faster.", file=sys.stderr)
        return subprocess.call([*sync, *(f"--no-install-package={name}" for name in ONLY_FASTER)])
    print(said, end="", file=sys.stderr)
    return done.returncode


def main(task: str, *arguments: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before anything has checked)
        sys.exit("Blacktable needs Python 3.11 or later.")
    os.environ.pop("VIRTUAL_ENV", None)
    # The tests start hundreds of Pythons, and each would compile every library again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Trust what the system trusts, as behind a company's proxy.
    os.environ.setdefault("UV_SYSTEM_CERTS", "1")
    if task == "package":
        # An environment of its own, so that no tool for development ends up in the app.
        os.environ["UV_PROJECT_ENVIRONMENT"] = str(TOOLS / "app")
    uv = find_uv()
    if status := install(uv, WANTED[task]):
        return status

    programs = ROOT / os.environ.get("UV_PROJECT_ENVIRONMENT", ".venv") / BIN
    os.environ["PATH"] = os.pathsep.join([str(programs), os.environ["PATH"], str(Path(uv).parent)])
    if task == "play":
        command = [str(programs / "blacktable"), *(arguments or ["serve", "--lan", "--open"])]
    else:
        script = "check.py" if task == "test" else "build_app.py"
        command = [str(programs / "python"), str(ROOT / "scripts" / script), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
