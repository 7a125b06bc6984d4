"""An update is a difference from the earlier ones, so a page that misses one must start over."""

from playwright.sync_api import expect

from tests.browser.pages import log

# The next update does not reach the page as it was sent.
_SPOIL = """how => {
    const socket = window.sockets.at(-1), hear = socket.onmessage;
    window.spoiled = false;
    socket.onmessage = event => {
        if (typeof event.data === 'string' || window.spoiled) return hear(event);
        window.spoiled = true;
        if (how === 'cut') hear({ data: event.data.slice(0, 20) });
    };
}"""
_KEEP_SOCKETS = """
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); sockets.push(this); }
    };
"""


def test_a_lost_or_damaged_update_mends_itself(site):
    table = site.table("black-market", ["Ada", "Ben"])
    page = table.open("Ben")
    page.add_init_script(_KEEP_SOCKETS)
    page.reload()
    lines = log(page)

    def spoil(how, text):
        page.evaluate(_SPOIL, how)
        table.command("Ada", "chat", text=text)
        page.wait_for_function("() => window.spoiled")

    spoil("lost", "One")
    table.command("Ada", "chat", text="Two")
    expect(lines).to_contain_text("Two")
    spoil("cut", "Three")
    expect(lines).to_contain_text("Three")
    # With nothing after it, the next ping finds the loss.
    spoil("lost", "Four")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(lines).to_contain_text("Four")

    assert [lines.inner_text().count(text) for text in ("One", "Two", "Three", "Four")] == [1] * 4
    assert page.evaluate("sockets.length") >= 4


def test_a_log_longer_than_what_a_socket_remembers_arrives_and_play_goes_on(site, monkeypatch):
    table = site.table("black-market", ["Ada", "Ben"])
    monkeypatch.setattr(site.registry.services.rates, "chats", site.registry.services.rates.moves)
    for line in range(100):
        table.command("Ada", "chat", text=f"{line} " + "李明 é" * 240 + "😀" * 20)
    for line in range(100):
        table.command("Ben", "chat", text=f"{line} " + "ü" * 900)
    page = table.open("Ben")
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    for text in ("Grüße 😀", "And again", "And once more"):
        table.command("Ada", "chat", text=text)
        expect(log(page)).to_contain_text(text)
    assert not sockets
