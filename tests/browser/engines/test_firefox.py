"""Each game in Firefox: WebKit's moves by clicking, and a whole match followed from its deal to its end."""

import pytest

from tests.browser.engines import firefox, test_webkit
from tests.browser.engines.test_webkit import (  # noqa: F401
    sit,
    test_black_market_is_bid_on,
    test_black_orchestra_is_moved_across,
    test_black_stories_is_spun_and_sketched,
    test_mekhane_is_told_and_holding_to_read_selects_no_text,
)
from tests.browser.engines.whole_games import SHORT_GAMES, play_through
from tests.harness import scripted
from tests.serving import eventually

pytestmark = [pytest.mark.slow, pytest.mark.timeout(1000)]


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    """Under the name that the shared tests ask for."""
    assert firefox.PROGRAM, "Install Firefox."
    with pytest.MonkeyPatch.context() as patch, firefox.launch(tmp_path_factory.mktemp("firefox")) as browser:
        patch.setattr(test_webkit, "INSECURE_LOOPBACK", firefox.HOSTNAME)
        yield browser


@pytest.mark.parametrize(("game", "seats", "options"), SHORT_GAMES)
def test_a_whole_game_is_shown_without_an_error(webkit, sit, game, seats, options):  # noqa: F811
    table = sit(scripted(game, seats, options=options, people=tuple(range(seats))))

    def caught_up(version):
        shown = "return +document.querySelector('main')?.dataset.version >= arguments[0]"
        eventually(lambda: webkit.run(shown, version))

    play_through(table, caught_up)
    assert webkit.find("[data-result]")
    webkit.shot(f"firefox-{game}-result")
