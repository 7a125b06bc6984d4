"""The route from which the page gets a screen's icons at once."""

import json
from pathlib import Path

from blacktable import art


def test_every_icon_comes_whole_and_an_unknown_one_spoils_no_other(server):
    icons = json.loads(Path(art.__file__).with_name("icons.json").read_bytes())["icons"]
    names, found = ["no-such-icon", *icons], {}
    for start in range(0, len(names), 100):
        found |= server.http.get("/api/page/icons", params={"name": names[start : start + 100]}).json()
    drawn = {name: f'<path fill="currentColor" d="{outline}"/>' for name, outline in found.items()}
    assert drawn == {name: icon["body"] for name, icon in icons.items()}


def test_over_a_hundred_icons_are_refused(server):
    answer = server.http.get("/api/page/icons", params={"name": ["cow"] * 101})
    assert answer.json()["error"]["code"] == "too_large"
