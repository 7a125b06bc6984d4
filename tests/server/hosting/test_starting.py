"""Starting a server: what it prints, whom it lets in, and its mistakes."""

import re
from pathlib import Path

import psutil
import pytest
import segno

from blacktable.cli import main
from blacktable.cli.welcome import has_browser, qr_code, ssh_line, welcome
from blacktable.server.hosting import network, tunnel
from blacktable.server.messages import Address
from blacktable.server.settings import Settings
from blacktable.server.site import Site
from blacktable.tables.limits import Limits
from tests import cloudflared
from tests.serving import ok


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
    cloudflared.install(tmp_path, cloudflared.NO_ADDRESS)
    assert "gave no address: failed to request" in complaint("--share")
    # It has an address, but a firewall keeps it from connecting. Its last line is no error.
    cloudflared.install(tmp_path, cloudflared.BLOCKED)
    wait_for = tunnel._Output.wait_for

    async def impatient(output, wanted, seconds):
        if wanted is tunnel._CONNECTED:
            await wait_for(output, re.compile("Retrying"), seconds)
            seconds = 0.1
        return await wait_for(output, wanted, seconds)

    monkeypatch.setattr(tunnel._Output, "wait_for", impatient)
    assert "could not connect: Unable to establish connection" in complaint("--share")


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
