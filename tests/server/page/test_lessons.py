import json

import pytest

from tests.serving import ok

GAMES = "/api/page/games"


@pytest.mark.parametrize(
    ("game", "body", "status"),
    [
        ("chess", {}, 404),
        ("parlour", {}, 404),
        ("mekhane", {"moves": [7]}, 400),
        ("mekhane", {"moves": [None] * 999}, 400),
    ],
)
def test_a_lesson_that_cannot_be_played_is_refused(server, game, body, status):
    assert server.http.post(f"{GAMES}/{game}/lesson", json=body).status_code == status


def test_a_learner_sees_only_the_own_seat_and_gets_its_documents(server):
    shown = ok(server.http.post(f"{GAMES}/mekhane/lesson", json={"language": "de"}))
    view = shown["scenes"][-1]["view"]
    assert [seat["destiny"] for seat in view["seats"]] == [[3, 6], None, None]
    progress = {"progress": json.dumps({"language": "de"})}
    lines = ok(server.http.get(f"{GAMES}/mekhane/lesson/documents/suggestions-3.json", params=progress))
    assert "Ilse" in " ".join(lines["tales"]["lantern"])
