"""What a server prints when it is ready: where it is, and how friends get in."""

import getpass
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Mapping
from contextlib import suppress

import segno
from rich.console import Console
from rich.text import Text

from blacktable.server import owner_key
from blacktable.server.hosting import network
from blacktable.server.site import Site

_HALF_BLOCKS = " ▄▀█"


def welcome(site: Site, open_browser: bool, show_key: bool = True) -> None:
    settings = site.settings
    host = "127.0.0.1" if network.listens_everywhere(settings.host) else settings.host
    here = network.home_url(host, site.port, settings.base_path)
    console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
    console.print(Text.assemble("Blacktable is at ", (here, "bold")))
    key = site.owner_key.current() or ""
    if show_key:
        own = owner_key.link(settings.public_url or here, key)
        console.print(Text.assemble("Open it as its owner, and keep this link to yourself: ", (own, "bold")))
    else:
        console.print("`blacktable owner-link` prints the link that opens it as its owner.")
    if addresses := site.addresses():
        best, *others = addresses
        who = "Friends on this network" if best.label else "Friends anywhere"
        console.print(Text.assemble(f"{who} can join at ", (best.url, "bold")))
        with suppress(UnicodeEncodeError):
            _HALF_BLOCKS.encode(console.encoding)
            # Its own colours, since a camera wants dark on light whatever the terminal's theme.
            console.print(qr_code(best.url, coloured=console.color_system is not None))
        for other in others:
            console.print(f"Or at {other.url} ({other.label})")
    elif network.listens_everywhere(settings.host):
        console.print("This machine is on no network, so only it can get in.")
    else:
        console.print(
            "Only this machine can get in. Let others in on the owner's page, or add --lan or --share."
        )
    if line := ssh_line(os.environ, host, site.port):
        forwarded = network.home_url("localhost", site.port, settings.base_path)
        console.print(f"To reach it from your own computer, run this there: {line}")
        console.print(f"and open {owner_key.link(forwarded, key) if show_key else forwarded}")
    console.print("Ctrl-C stops it. Every table is kept.")
    if open_browser and has_browser(os.environ):
        threading.Thread(target=webbrowser.open, args=(owner_key.link(here, key),), daemon=True).start()


def qr_code(url: str, coloured: bool) -> Text:
    """Two rows of the code to a line. Without colours it is drawn for a dark terminal."""
    rows = [[bool(dark) == coloured for dark in row] for row in segno.make_qr(url).matrix_iter(border=2)]
    rows.append([not coloured] * len(rows))
    lines = [
        "".join(_HALF_BLOCKS[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
    return Text("\n").join(Text.assemble((line, "black on bright_white")) for line in lines)


def ssh_line(environment: Mapping[str, str], host: str, port: int) -> str | None:
    connection = environment.get("SSH_CONNECTION", "").split()
    if not connection and not environment.get("SSH_TTY"):
        return None
    machine, ssh_port = connection[2:] if len(connection) == 4 else (socket.gethostname(), "22")
    with suppress(OSError, KeyError):
        machine = f"{getpass.getuser()}@{machine}"
    target = f"[{host}]" if ":" in host else host
    return f"ssh -L {port}:{target}:{port} {'' if ssh_port == '22' else f'-p {ssh_port} '}{machine}"


def has_browser(environment: Mapping[str, str]) -> bool:
    """Without a desktop, Python would start a text browser in the server's own terminal."""
    if environment.get("SSH_CONNECTION"):
        return False
    desktop = any(environment.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return desktop or sys.platform in ("win32", "darwin")
