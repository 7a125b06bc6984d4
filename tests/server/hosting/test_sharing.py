"""The tunnel, through a stand-in for cloudflared."""

import time

import httpx
import psutil
import pytest

from blacktable.server.hosting import tunnel
from tests import cloudflared
from tests.serving import Server, eventually, ok


def test_share_invites_once_connected_and_outlives_its_tunnel(tmp_path):
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > "{tmp_path}/opened"\n')
    browser.chmod(0o755)
    env = {"PATH": cloudflared.install(tmp_path), "BROWSER": str(browser), "SSH_CONNECTION": ""}
    (tmp_path / "connect").touch()
    flags = ("--share", "--open", "--limit", "guesses_per_minute=1")
    with Server(tmp_path, *flags, env=env | {"TUNNEL_NAME": "the-hosts-own"}) as server:
        told, opened, invitation = cloudflared.told(tmp_path), tmp_path / "opened", f"{cloudflared.ADDRESS}/"
        assert time.time() - (tmp_path / "told.json").stat().st_mtime >= tunnel.SETTLING
        assert (told["config"].strip(), "TUNNEL_NAME" in told["env"]) == ("{}", False)
        eventually(lambda: opened.exists() and opened.read_text() == f"{server.url}/#owner={server.key}\n")
        assert f"Friends anywhere can join at {invitation}" in server.output
        assert "▀" in server.output
        visitor = ok(server.http.get(f"{told['origin']}/api/page/server"))
        assert (visitor["owner"], visitor["addresses"][0]["url"]) == (False, invitation)

        def guesses(url, header):
            claims = ({header: f"203.0.113.{number}"} for number in (1, 2))
            return [server.http.get(f"{url}/api/v1/tables/BBBBBB", headers=one).status_code for one in claims]

        assert guesses(told["origin"], "Cf-Connecting-Ip") == [404, 404]
        assert guesses(server.url, "Cf-Connecting-Ip") == [404, 429]
        assert guesses(server.url, "X-Forwarded-For") == [429, 429]

        def sharing():
            return ok(server.http.get("/api/page/owner", headers=server.as_owner))["sharing"]

        (tmp_path / "die").touch()
        eventually(
            lambda: sharing() == {"state": "failed", "error": "no more connections active and exiting"}
        )
        assert "no more connections" in server.output
        assert ok(server.http.get("/api/page/server"))["addresses"] == []

        # Again, twice at once, and off before it has connected.
        for name in ("die", "connect", "told.json"):
            (tmp_path / name).unlink()
        for wanted, state in [(True, "opening"), (True, "opening"), (False, "off")]:
            asked = server.http.post("/api/page/owner/sharing", json={"on": wanted}, headers=server.as_owner)
            assert (ok(asked)["sharing"]["state"], ok(asked)["public_url"]) == (state, None)
            told = cloudflared.told(tmp_path)
        assert not psutil.pid_exists(told["pid"])
        with pytest.raises(httpx.ConnectError):
            server.http.get(told["origin"])

        (tmp_path / "told.json").unlink()
        server.http.post("/api/page/owner/sharing", json={"on": True}, headers=server.as_owner)
        told = cloudflared.told(tmp_path)
        assert server.stop() == 0
        assert not psutil.pid_exists(told["pid"])
