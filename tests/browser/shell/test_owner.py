"""The owner's page. A second loopback address stands in for the home network."""

from contextlib import closing

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from blacktable.server.hosting import network, tunnel
from tests import cloudflared
from tests.browser.pages import LAPTOP, PHONE, button, check_access, shot
from tests.browser.site import Site, serving_in_a_thread
from tests.language.small_server import serving
from tests.serving import PATIENCE, Server


@pytest.fixture
def owned(built_client, devices, tmp_path, monkeypatch):
    """A server of its own, and its owner's link."""
    monkeypatch.setenv("BLACKTABLE_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(network, "best_first", lambda _: [("Wi-Fi", "127.0.0.2")])
    monkeypatch.setattr(tunnel, "SETTLING", 0)
    with (
        serving_in_a_thread(tmp_path) as served,
        closing(Site(served.port, devices, served.registry)) as site,
    ):
        yield site, f"#owner={served.owner_key.current()}", served.port


def test_from_a_lobby_the_owner_lets_friends_in_and_shuts_them_out_again(owned, tmp_path, monkeypatch):
    site, key, port = owned
    lobby = site.devices.new(LAPTOP)
    lobby.goto(f"http://127.0.0.1:{port}/{key}")
    button(lobby.locator("[data-game=black-market]"), "With friends").click()
    assert "owner=" not in lobby.url
    lobby.get_by_label("Your name").fill("Ada")
    button(lobby, "Open the table").click()
    with lobby.expect_popup() as opened:
        lobby.get_by_role("region", name="Invitation").get_by_role("link", name="Owner's page").click()
    page, invitation, code = opened.value, lobby.get_by_label("Invitation link"), lobby.url[-6:]
    home = page.get_by_role("switch", name="Let the home network in")
    share = page.get_by_role("switch", name="Share with friends")

    home.click()
    expect(invitation).to_have_value(f"http://127.0.0.2:{port}/t/{code}")
    from_home = httpx.get(f"http://127.0.0.2:{port}/api/page/server", trust_env=False, timeout=PATIENCE)
    assert from_home.json()["addresses"] == []

    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    share.click()
    expect(page.get_by_role("link", name="Download cloudflared")).to_be_visible()
    shot(page, "owner-laptop")
    # The data folder, as the page says.
    cloudflared.install(tmp_path)
    share.click()
    expect(page.get_by_text("Opening a tunnel")).to_be_visible()
    (tmp_path / "connect").touch()
    expect(invitation).to_have_value(f"{cloudflared.ADDRESS}/t/{code}")
    expect(page.get_by_label("Public address")).to_have_value(f"{cloudflared.ADDRESS}/")
    check_access(page)
    (tmp_path / "die").touch()
    expect(page.get_by_text("no more connections active")).to_be_visible()
    expect(share).not_to_be_checked()

    with connect(
        f"ws://127.0.0.2:{port}/api/page/tables/{code}/live", proxy=None, open_timeout=PATIENCE
    ) as visitor:
        # Without a hello it would be closed anyway, after a while.
        visitor.send('{"type": "hello"}')
        visitor.recv(PATIENCE)
        home.click()
        with pytest.raises(ConnectionClosed):
            list(iter(lambda: visitor.recv(PATIENCE), None))
    with pytest.raises(httpx.ConnectError):
        httpx.get(f"http://127.0.0.2:{port}/", trust_env=False)
    expect(lobby.get_by_text("Only this computer can join")).to_be_visible()


def test_the_owner_is_told_why_the_endpoint_fails(built_client, devices, tmp_path):
    with serving(lambda _: (404, {"error": {"message": "no such model"}})) as (url, _):
        env = {"BLACKTABLE_LLM_URL": url, "BLACKTABLE_LLM_MODEL": "tiny", "BLACKTABLE_MODEL": "base"}
        with Server(tmp_path, env=env | {"BLACKTABLE_MODEL_DOWNLOAD": ""}) as server:
            page = devices.new(LAPTOP)
            page.goto(f"{server.url}/owner#owner={server.key}")
            master = page.get_by_role("region", name="The machine Master")
            expect(master).to_contain_text("no such model")
            expect(master).to_contain_text("tiny (127.0.0.1)")
            expect(button(master, "Download")).to_be_visible()
            shot(page, "owner-endpoint")


def test_on_a_phone_the_owner_takes_a_table_over_keeps_a_backup_and_quits(owned):
    site, key, _ = owned
    table = site.table("mekhane", ["Ada", "Ben", "Cy"])
    page = site.visit("owner", PHONE, locale="de-DE")
    expect(page.get_by_text("blacktable owner-link")).to_be_visible()
    page.goto(f"{site.url}owner{key}")
    expect(page.get_by_text("Gastgeber: Ada")).to_be_visible()
    shot(page, "owner-phone")

    # A wrong link does not cost the right key.
    page.goto(f"{site.url}#owner=wrong")
    page.get_by_role("banner").get_by_role("link", name="Verwaltung").click()
    button(page, "Als Gastgeber übernehmen").click()
    page.get_by_label("Dein Name").fill("Olga")
    page.keyboard.press("Enter")
    expect(page).to_have_url(table.url)
    assert table.events()[-1]["args"] == {"name": "Olga"}

    page.go_back()
    with page.expect_download() as download:
        button(page, "Sicherung herunterladen").click()
    assert download.value.path().read_bytes().startswith(b"SQLite format 3")
    check_access(page)
    button(page, "Blacktable beenden").click()
    button(page.get_by_role("dialog"), "Blacktable beenden").click()
    expect(page.get_by_text("Blacktable ist beendet")).to_be_visible()
