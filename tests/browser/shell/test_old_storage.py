"""What an earlier release kept in a browser is still there. See tests/saves/record_extras.py."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button
from tests.saves.recordings import WITH_EXTRAS
from tests.saves.unpacking import unpack
from tests.serving import Server


@pytest.mark.slow
@pytest.mark.parametrize("recording", WITH_EXTRAS, ids=lambda path: path.name)
def test_a_browser_keeps_its_name_seat_group_and_presets(devices, tmp_path, recording):
    folder = unpack(recording, tmp_path, "extras")
    then = json.loads((folder / "extras.json").read_text("utf-8"))["browser"]
    page = devices.new()
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(then['storage'])})")
    with Server(folder) as server:
        page.goto(server.url)
        expect(page.get_by_role("link", name="Fridays")).to_be_visible()
        button(page, "Start a group").click()
        expect(page.get_by_label("Your name")).to_have_value("Cy")
        page.goto(f"{server.url}/t/{then['table']}")
        button(page, "Presets").click()
        expect(button(page, "Our box")).to_have_attribute("aria-pressed", "true")
        page.close()
