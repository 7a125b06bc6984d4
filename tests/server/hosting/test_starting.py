"""Starting a server: what it prints, whom it lets in, and its mistakes."""

import os
import sys
from pathlib import Path

import psutil
import pytest
import segno

from blacktable.cli import main
from blacktable.cli.welcome import has_browser, qr_code, ssh_line, welcome
from blacktable.server.hosting import network
from blacktable.server.messages import Address
from blacktable.server.settings import Settings
from blacktable.server.site import Site
from blacktable.tables.limits import Limits
from tests.server.helpers import refused
from tests.serving import Server, eventually, ok

# It prints what cloudflared prints, and says where it would lead instead of opening anything.
CLOUDFLARED = """
import pathlib, sys, time
assert sys.argv[1] == "tunnel"
pathlib.Path(__file__).with_name("origin").write_text(sys.argv[sys.argv.index("--url") + 1])
print("INF Requesting new quick Tunnel on trycloudflare.com...", file=sys.stderr)
print("INF |  https://four-dark-games.trycloudflare.com  |", file=sys.stderr, flush=True)
time.sleep(300)
"""


def stand_in(folder, script):
    (folder / "cloudflared").write_text(f"#!{sys.executable}\n{script}")
    (folder / "cloudflared").chmod(0o755)
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


def test_share_prints_the_invitation_and_a_tunnelled_visitor_is_never_the_host(tmp_path):
    env = {
        "PATH": stand_in(tmp_path, CLOUDFLARED),
        "BLACKTABLE_MODEL": "base",
        "BLACKTABLE_MODEL_DOWNLOAD": "",
    }
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > "{tmp_path}/opened"\n')
    browser.chmod(0o755)
    env |= {"BROWSER": str(browser), "SSH_CONNECTION": ""}
    with Server(tmp_path, "--share", "--open", "--limit", "guesses_per_minute=1", env=env) as server:
        opened = tmp_path / "opened"
        eventually(lambda: opened.exists() and opened.read_text() == f"{server.url}/\n")
        (tunnel,) = [
            child for child in psutil.Process(server.process.pid).children() if "tunnel" in child.cmdline()
        ]
        through = (tmp_path / "origin").read_text()
        invitation = "https://four-dark-games.trycloudflare.com/"
        assert f"Friends anywhere can join at {invitation}" in server.output
        assert "▀" in server.output
        host, visitor = (ok(server.http.get(f"{url}/api/page/server")) for url in (server.url, through))
        assert (host["local"], visitor["local"], visitor["addresses"][0]["url"]) == (True, False, invitation)

        with refused("not_local"):
            ok(server.http.post(f"{through}/api/page/model", json={"agree": False}))
        for header in ({"X-Forwarded-For": "127.0.0.1"}, {"Host": "rebound.example"}):
            with refused("not_local"):
                ok(server.http.post("/api/page/model", json={"agree": False}, headers=header))
        assert ok(server.http.get("/api/page/model"))["state"] == "missing"
        assert ok(server.http.post("/api/page/model", json={"agree": False}))["state"] == "declined"

        def guesses(url, header):
            claims = ({header: f"203.0.113.{number}"} for number in (1, 2))
            return [
                server.http.get(f"{url}/api/v1/tables/BBBBBB", headers=claim).status_code for claim in claims
            ]

        assert guesses(through, "Cf-Connecting-Ip") == [404, 404]
        assert guesses(server.url, "Cf-Connecting-Ip") == [404, 429]
        assert guesses(server.url, "X-Forwarded-For") == [429, 429]
        assert server.stop() == 0
        assert not tunnel.is_running()


def test_each_mistake_is_one_clear_line(server, tmp_path, capsys, monkeypatch):
    def complaint(*flags):
        assert main(["serve", "--port", "0", "--db", str(tmp_path / "t.db"), *flags]) == 1
        (line,) = capsys.readouterr().err.splitlines()
        return line

    (tmp_path / "notes.txt").write_text("Not a database, but long enough to look for a header in.\n" * 9)
    assert f"Port {server.port} is in use" in complaint("--port", str(server.port))
    assert "Another Blacktable server" in complaint("--db", str(server.db))
    assert "can't be opened" in complaint("--db", str(tmp_path / "notes.txt"))
    assert "whole address" in complaint("--public-url", "table.example")
    assert "--base-path is /b" in complaint("--public-url", "https://table.example/a", "--base-path", "b")
    assert "base path" in complaint("--base-path", '/"><script>')
    assert "IP address" in complaint("--trusted-proxy", "nginx")
    assert "no limit" in complaint("--limit", "fun=1")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "brew install cloudflared" in complaint("--share")
    stand_in(tmp_path, 'print("failed to request quick Tunnel: Post https://api.trycloudflare.com/tunnel")')
    assert "failed to request" in complaint("--share")


def test_by_default_it_listens_on_loopback_and_offers_no_qr_code(server):
    listening = [c for c in psutil.Process(server.process.pid).net_connections() if c.status == "LISTEN"]
    assert [connection.laddr.ip for connection in listening] == ["127.0.0.1"]
    assert ok(server.http.get("/api/page/server"))["addresses"] == []
    assert "▀" not in server.output


def test_wi_fi_comes_before_cable_vpns_and_virtual_adapters_and_localhost_never(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "Tailscale": "100.101.1.2",
        "vEthernet (WSL)": "192.168.80.1",
        "Ethernet 2": "169.254.3.4",
        "eth0": "10.0.0.7",
        "Wi-Fi": "192.168.1.23",
    }
    monkeypatch.setattr(network, "adapters", adapters.items)
    addresses = network.lan_addresses("0.0.0.0", 8013, "/p")
    assert [address.label for address in addresses] == [
        "Wi-Fi",
        "eth0",
        "vEthernet (WSL)",
        "docker0",
        "Tailscale",
    ]
    assert addresses[0].url == "http://192.168.1.23:8013/p/"
    assert network.lan_addresses("localhost", 8013, "") == network.lan_addresses("::1", 8013, "") == []


def test_on_a_home_network_it_prints_the_best_address_with_its_code_and_offers_the_others(tmp_path, capsys):
    site = Site(Settings(host="0.0.0.0", port=8013, database=str(tmp_path / "t.db"), bot_delay=0))
    site.lan = [Address("http://192.168.1.23:8013/", "Wi-Fi"), Address("http://10.8.0.2:8013/", "tun0")]
    welcome(site, open_browser=False)
    printed = capsys.readouterr().out
    assert "Friends on this network can join at http://192.168.1.23:8013/" in printed
    assert qr_code(site.lan[0].url, coloured=False).plain in printed
    assert "Or at http://10.8.0.2:8013/ (tun0)" in printed


def test_the_machines_own_adapters_are_listed():
    assert "127.0.0.1" in [address for _, address in network.adapters()]


@pytest.mark.parametrize("coloured", [True, False])
def test_the_qr_code_in_the_terminal_is_the_addresss_own(coloured):
    url = "http://192.168.1.23:8013/"
    lines = qr_code(url, coloured).plain.splitlines()
    drawn = [[(block in inked) == coloured for block in line] for line in lines for inked in ("▀█", "▄█")]
    assert drawn[:-1] == [list(map(bool, row)) for row in segno.make_qr(url).matrix_iter(border=2)]


def test_over_ssh_it_says_how_to_forward_the_port_and_opens_no_browser(monkeypatch):
    monkeypatch.setenv("LOGNAME", "ann")
    over_ssh = {"SSH_CONNECTION": "203.0.113.5 50000 203.0.113.9 2222", "DISPLAY": ":0"}
    assert ssh_line(over_ssh, "127.0.0.1", 8013) == "ssh -L 8013:127.0.0.1:8013 -p 2222 ann@203.0.113.9"
    assert ssh_line({}, "127.0.0.1", 8013) is None
    assert (has_browser(over_ssh), has_browser({"DISPLAY": ":0"})) == (False, True)


def test_the_docs_state_every_limit():
    page = (Path(__file__).parents[3] / "docs" / "limits.md").read_text("utf-8")
    for name in Limits.__struct_fields__:
        assert f"| `{name}` | {getattr(Limits(), name):,} |" in page
