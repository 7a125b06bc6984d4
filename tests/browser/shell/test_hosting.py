"""Pages against a server process of their own, which is killed, put behind nginx, or given a password."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, button, log, my_move, settle, verb
from tests.browser.site import Site
from tests.nginx import nginx
from tests.serving import Server


@pytest.mark.slow
def test_three_pages_outlive_a_server_killed_in_mid_auction(devices, tmp_path):
    with Server(tmp_path) as server, closing(Site(server.port, devices)) as site:
        table = site.table("black-market", ["Ada", "Ben", "Cy"], options={"coins": 99})
        pages = {name: table.open(name, LAPTOP) for name in table.tokens}
        verb(pages["Ada"], "bid").first.click()
        expect(log(pages["Cy"])).to_contain_text("Ada bids")

        server.kill()
        for page in pages.values():
            expect(page.get_by_text("The connection is lost")).to_be_visible()
        server.start()

        for name, page in pages.items():
            expect(page.get_by_text("The connection is lost")).to_have_count(0)
            table.sync(page, name)
            verb(page, "bid").last.click()
            settle(page)
        for page in pages.values():
            bids = log(page).get_by_text("bids for")
            expect(bids).to_have_text([re.compile(name) for name in ("Ada", "Ada", "Ben", "Cy")])
        assert len({log(page).inner_text() for page in pages.values()}) == 1


@pytest.mark.slow
def test_a_password_guards_new_tables_and_a_damaged_one_can_be_deleted(devices, tmp_path):
    with Server(tmp_path, "--password", "öffne dich") as server, closing(Site(server.port, devices)) as site:
        page = site.visit()
        button(page.locator("[data-game=black-market]"), "With bots").click()
        page.get_by_label("Your name").fill("Ada")
        page.get_by_label("password").fill("sesame")
        button(page, "Open the table").click()
        expect(page.get_by_role("alert")).to_have_text("That is not the server's password.")
        page.get_by_label("password").fill("öffne dich")
        button(page, "Open the table").click()
        expect(my_move(page)).to_be_visible()

        server.kill()
        with closing(sqlite3.connect(server.db)) as database, database:
            database.execute("UPDATE journal SET snapshot = x'00'")
        server.start()
        expect(page.get_by_role("heading", level=1)).to_contain_text("damaged")
        button(page, "Delete the table").click()
        button(page, "Go ahead").click()
        expect(page).to_have_url(site.url)


@pytest.mark.slow
def test_everything_works_under_a_path_behind_nginx(devices, tmp_path):
    with Server(tmp_path, "--base-path", "/games/table") as server:
        location = f"""location /games/table/ {{
            proxy_pass http://127.0.0.1:{server.port};
            proxy_http_version 1.1;
            proxy_set_header Host $http_host;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection upgrade;
        }} location / {{ return 404; }}"""
        with (
            nginx(tmp_path, location) as port,
            closing(Site(port, devices, base_path="/games/table/")) as site,
        ):
            # Any file that is sought outside the path is a 404, which fails the test as a console error.
            ada = site.visit()
            button(ada.locator("[data-game=mekhane]"), "With friends").click()
            ada.get_by_label("Your name").fill("Ada")
            button(ada, "Open the table").click()
            invitation = ada.get_by_label("Invitation link").input_value()
            assert invitation == ada.url == f"{site.url}t/{ada.locator('[data-code]').inner_text()}"

            ben = devices.new()
            ben.goto(invitation)
            ben.get_by_label("Your name").fill("Ben")
            button(ben, "Join").click()
            expect(ada.get_by_role("list", name="People")).to_contain_text("Ben")
            button(ada, "Add a bot").click()
            button(ada, "Start").click()
            expect(ben.get_by_role("region", name="Board")).to_be_visible()

            with ben.expect_response(re.compile("/pictures/")) as picture:
                ben.reload()
            assert picture.value.ok
            expect(log(ben)).to_contain_text("Ada starts the game.")

            installed = ben.evaluate(
                """async () => {
                    const { href } = document.querySelector('link[rel=manifest]');
                    const { start_url, icons } = await (await fetch(href)).json();
                    const icon = await fetch(new URL(icons[0].src, href));
                    return [new URL(start_url, href).href, icon.headers.get('content-type')];
                }"""
            )
            assert installed == [site.url, "image/png"]
