"""The clock in the status line."""

import json

from playwright.sync_api import expect

from tests.browser.pages import settle


def test_a_clock_counts_minutes_then_tens_and_then_the_last_seconds(site):
    table = site.table("black-market", ["Ada", "Ben"], start=False)
    table.command("Ada", "configure", timer=600)
    table.start()
    update = table.state("Ada")
    page = table.open("Ada")

    # The page hears this one update, on a device whose clock is an hour fast and moves only when told.
    def greet(socket):
        socket.on_message(
            lambda text: json.loads(text)["type"] == "hello" and socket.send(json.dumps(update))
        )

    page.route_web_socket("**/live*", greet)
    end = update["deadline"] / 1000 + 3600
    page.clock.install(time=end - 7200)
    page.clock.pause_at(update["now"] / 1000 + 3600)
    page.reload()
    settle(page)
    for left, text in [
        (121, "< 3 min"),
        (59, "< 1 min"),
        (41, "< 50 s"),
        (6, "< 10 s"),
        (5, "5 s"),
        (0, "0 s"),
    ]:
        page.clock.set_system_time(end - left + 0.1 - 1)
        page.clock.run_for(1000)
        expect(page.get_by_role("timer")).to_have_text(text)
