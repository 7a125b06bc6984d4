"""Strokes and poses, and the Master's silence."""

from tests.server.helpers import on_field, refused
from tests.serving import ok


def test_only_the_master_draws_and_a_latecomer_sees_it_all_after_a_restart_too(server):
    master, guesser, _ = on_field(server, "sketch")
    stream = master.state()["prompt"]["stream"]
    with master.socket() as pen, guesser.socket() as eye:
        eye.send("draw", stream=stream, data="graffiti")
        assert eye.next("error")["error"]["code"] == "no_stream"
        pen.send("draw", stream=stream, data="x" * 17_000)
        assert pen.next("error")["error"]["code"] == "too_large"

        marks = [{"data": "nod", "slot": "pose"}, {"data": [1, 2]}, {"data": "shrug", "slot": "pose"}]
        for mark in marks:
            pen.send("draw", stream=stream, **mark)
        assert [eye.next("marks")["marks"] for _ in marks] == [[mark] for mark in marks]

    whole = {"type": "marks", "stream": stream, "marks": marks[1:], "reset": True}
    assert ok(guesser.request("GET", f"/streams/{stream}")) == whole
    server.kill()
    server.start()
    with server.spectator(master.table).socket() as latecomer:
        assert latecomer.next("marks") == whole

    master.move({"verb": "solved"})
    with master.socket() as pen:
        pen.send("draw", stream=stream, data="afterthought")
        assert pen.next("error")["error"]["code"] == "no_stream"


def test_b17_a_silent_master_can_neither_chat_nor_speak_through_a_name_until_all_are_stuck(server):
    master, guesser, _ = on_field(server, "pantomime")
    with refused("silent"):
        master.do("chat", text="The butler")
    with refused("silent"):
        master.do("rename", name="The butler")
    guesser.do("chat", text="No idea")
    master.move({"verb": "stuck"})
    master.do("chat", text="The butler")
    assert guesser.events()[-1]["args"] == {"name": "Ann", "text": "The butler"}
