from tests.server.helpers import every_card, keys, on_field, refused, say, verbs
from tests.serving import eventually, ok, play_until


def said(guest):
    return guest.state()["view"]["said"]


def test_ones_own_moves_are_undone_at_once_with_a_bots_after_them_and_no_id_is_reused(server):
    (ann,) = server.table("parlour", bots=["normal"], options={"in_turn": True})
    seen = []
    for text in ("one", "two"):
        seen.append(ann.state())
        ann.move(say(text))
        eventually(lambda: ann.state()["prompt"])
    for earlier in reversed(seen.copy()):
        assert ann.state()["can_undo"]
        ann.do("undo")
        seen.append(ann.state())
        assert seen[-1]["view"] == earlier["view"]
    for field in (lambda state: state["version"], lambda state: state["prompt"]["id"]):
        assert sorted({field(state) for state in seen}) == [field(state) for state in seen]
    assert not ann.state()["can_undo"]
    with refused("no_undo"):
        ann.do("undo")


def test_crossing_another_persons_move_needs_everyones_consent_and_the_log_says_so(server):
    ann, bob, cem = server.table("parlour", ["Ann", "Bob", "Cem"])
    ann.move(say("oops"))
    bob.move(say("aha"))
    ann.do("undo")
    bob.do("vote", agree=True)
    assert ann.state()["room"]["undo"] == {"by": ann.person, "waiting": [cem.person]}
    with refused("not_seated"):
        server.join(ann.table, "Dana").do("vote", agree=True)
    cem.do("vote", agree=False)
    assert (said(ann), ann.state()["room"]["undo"]) == (["oops", "aha"], None)

    ann.do("undo")
    cem.move(say("too late"))
    with refused("stale"):
        bob.do("vote", agree=True)

    ann.do("undo")
    for guest in (bob, cem):
        guest.do("vote", agree=True)
    assert (said(cem), keys(cem.events())[-1]) == ([], "table-undone-agreed")


def test_undo_never_crosses_chance_or_a_secret_shown(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    for guest, final in [(ann, {"verb": "roll"}), (bob, {"verb": "whisper", "text": "psst"})]:
        ann.move(say("before"))
        guest.move(final)
        with refused("no_undo"):
            ann.do("undo")


def test_an_aside_outlives_an_undo_and_needs_no_vote(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    ann.move(say("oops"))
    assert [offer["verb"] for offer in bob.state()["asides"]] == ["motto"]
    bob.do("aside", move={"verb": "motto", "text": "Onward"})
    with refused("illegal"):
        ann.do("aside", move={"verb": "motto", "text": "Back"})
    ann.do("undo")
    assert (said(ann), ann.state()["view"]["motto"]) == ([], "Onward")


def test_a_replay_leaves_out_what_was_undone_but_not_what_was_said_meanwhile(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    ann.move(say("kept"))
    for _ in range(2):
        ann.move(say("oops"))
        bob.do("chat", text="Really?")
        ann.do("undo")
    ann.move({"verb": "end"})
    frames = ok(ann.request("GET", "/replay"))["frames"]
    assert [frame["view"]["said"] for frame in frames] == [[], ["kept"], ["kept"]]
    assert keys(frames[1]["events"]) == ["said", "chat", "table-undone", "chat", "table-undone"]


def test_a_fatal_card_the_knife_and_the_dice_stand_through_undo_and_a_restart(server):
    ann, *_ = on_field(server, "thirteen", numbers=every_card("7"))
    (spinner, *_) = on_field(server, "question")
    market = server.table("black-market", ["Ann", "Bob"])
    play_until(market, lambda state: state["view"]["turn"] == 2)
    asked = ann.state()["prompt"]["id"]
    ann.move({"verb": "draw"})
    assert ann.state()["view"]["bet"]["standings"][0] == "dead"

    guests = [ann, spinner, *market]
    views = [guest.state()["view"] for guest in guests]
    for restart in (False, True):
        if restart:
            server.kill()
            server.start()
        for guest in guests:
            with refused("no_undo"):
                guest.do("undo")
        with refused("stale"):
            ann.do("move", prompt=asked, move={"verb": "step_out"})
        assert [guest.state()["view"] for guest in guests] == views
    assert "draw" not in verbs(ann.state())
