"""A stand-in for cloudflared. It prints what that prints, and notes where it would lead. It opens nothing."""

import json
import os
import sys

from tests.serving import eventually

ADDRESS = "https://four-dark-games.trycloudflare.com"

_START = """
import json, os, pathlib, sys, time
here = pathlib.Path(__file__).parent
assert sys.argv[1] == "tunnel"
flag = lambda name: sys.argv[sys.argv.index(name) + 1]
def log(line):
    print("2026-01-01T20:00:00Z", line, file=sys.stderr, flush=True)
def wait_for(name):
    deadline = time.monotonic() + 200
    while not (here / name).exists() and time.monotonic() < deadline:
        time.sleep(0.02)
config = pathlib.Path(flag("--config")).read_text()
told = {"origin": flag("--url"), "config": config, "env": list(os.environ), "pid": os.getpid()}
(here / "told.part").write_text(json.dumps(told))
(here / "told.part").replace(here / "told.json")
log("INF Requesting new quick Tunnel on trycloudflare.com...")
"""
_ANNOUNCES = f'log("INF |  {ADDRESS}  |")\n'

WORKING = f"""{_ANNOUNCES}
wait_for("connect")
log("INF Registered tunnel connection connIndex=0 location=fra08 protocol=quic")
wait_for("die")
log("ERR no more connections active and exiting")
log("INF Tunnel server stopped")
"""
"""It connects once a file named `connect` is beside it, and ends once one named `die` is."""
BLOCKED = f"""{_ANNOUNCES}
log('ERR Unable to establish connection with Cloudflare edge error="i/o timeout"')
log("INF Retrying connection in up to 2s")
wait_for("die")
"""
NO_ADDRESS = 'print("failed to request quick Tunnel: Post https://api.trycloudflare.com/tunnel")'


def install(folder, script=WORKING):
    """Returns a PATH that has it first."""
    (folder / "cloudflared").write_text(f"#!{sys.executable}\n{_START}{script}")
    (folder / "cloudflared").chmod(0o755)
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


def told(folder):
    eventually((folder / "told.json").exists)
    return json.loads((folder / "told.json").read_text())
