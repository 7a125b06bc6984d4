"""Installing Blacktable as a host would, away from the environment that runs the tests."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
KEPT = ROOT / ".tools" / "platforms"
"""What takes long to fetch and does not depend on our code: other Pythons, and Wine's drive."""

PATIENCE = 3000
"""Seconds, for a test that has to install or build first."""


def outside(**more):
    """The environment of someone who has not activated ours."""
    ours = ("PYTHONPATH", "VIRTUAL_ENV", "UV_PROJECT_ENVIRONMENT", "PYTHONDONTWRITEBYTECODE")
    env = {name: value for name, value in os.environ.items() if name not in ours}
    path = [part for part in env["PATH"].split(os.pathsep) if not part.startswith(sys.prefix)]
    return env | {"PATH": os.pathsep.join(path)} | {name: str(value) for name, value in more.items()}


def run(*command, cwd=None, status=0, **env):
    """Returns its standard output, or its errors if it is meant to fail."""
    done = subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env=outside(**env),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    assert done.returncode == status, f"{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
    return done.stderr if status else done.stdout


def uv(*arguments, **more):
    return run(shutil.which("uv"), *arguments, **more)


def fresh_clone(folder):
    """What a clone would hold if the working tree were committed."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def conda_python(version, platform=None):
    """The folder of a Python from conda-forge."""
    folder = KEPT / f"python-{version}-{platform or 'native'}"
    if not (folder / "complete").exists():
        assert shutil.which("micromamba"), "These tests fetch other Pythons with micromamba. Install it."
        shutil.rmtree(folder, ignore_errors=True)
        wanted = [*(["--platform", platform] if platform else []), f"python={version}"]
        run("micromamba", "create", "--yes", "--quiet", "--prefix", folder, "-c", "conda-forge", *wanted)
        (folder / "complete").touch()
    return folder


def apt_install(*packages):
    apt = [
        *([] if os.geteuid() == 0 else ["sudo"]),
        "env",
        "DEBIAN_FRONTEND=noninteractive",
        "apt-get",
        "-qq",
    ]
    run(*apt, "update")
    run(*apt, "install", "-y", "--no-install-recommends", *packages)


def script(path, text):
    path.write_text(f"#!/bin/bash\n{text}\n")
    path.chmod(0o755)
    return path


def words(*command):
    return shlex.join(map(str, command))


def as_python(path, *command, arguments=True):
    """For `Server(python=…)`: it runs the command in place of `python -m blacktable`."""
    rest = '"${@:3}"' if arguments else ""
    return script(path, f"unset PYTHONPATH VIRTUAL_ENV\nexec {words(*command)} {rest}")


def recording_browser(folder):
    """A program for BROWSER, and a function that lists the addresses it was given."""
    opened = folder / "opened"
    opened.touch()
    # A browser must not inherit the app's libraries.
    program = script(folder / "browser", f'echo "$1${{LD_LIBRARY_PATH:+ with $LD_LIBRARY_PATH}}" >> {opened}')
    return str(program), lambda: opened.read_text().splitlines()
