import pytest

from blacktable.tables.commands import kinds, lobby, moves
from tests.games.black_market.test_rules import market
from tests.tables.drafts import ANN, BOB, Drafts, refused


def said(table):
    return table.snapshot.view(None).said


def test_a_move_for_an_earlier_prompt_is_stale():
    table = Drafts()
    prompt = table.snapshot.prompt(0)
    table.move(ANN, "roll")
    with refused("stale"):
        table.do(ANN, kinds.Play, prompt.id, {"verb": "roll"})
    with refused("illegal"):
        table.move(ANN, "cheat")


def test_a_hidden_move_raises_only_its_makers_version_and_is_only_in_its_makers_log():
    table = Drafts()
    ann, bob, spectator = table.versions()
    assert table.move(BOB, "whisper", text="psst").private
    assert table.versions() == [ann, bob + 1, spectator]
    table.move(ANN, "say", text="hello")
    assert [line.key for line in table.log(BOB)][-2:] == ["whispered", "said"]
    assert [line.n for line in table.log(ANN)][-2:] == [len(table.log(ANN)) - 1, len(table.log(ANN))]
    assert "whispered" not in [line.key for line in table.log(ANN)]


def test_a_clock_plays_the_default_once():
    table = Drafts(seconds=5)
    clock = table.record.clocks[0]
    table.change(lambda draft: moves.time_out(draft, 0, clock))
    assert said(table) == ["hm"]
    with refused("stale"):
        table.change(lambda draft: moves.time_out(draft, 0, clock))


def test_ones_own_last_move_is_undone_at_once_but_never_across_chance():
    table = Drafts()
    table.move(ANN, "say", text="oops")
    table.do(ANN, kinds.Undo)
    assert said(table) == []
    table.move(ANN, "roll")
    with refused("no_undo"):
        table.do(ANN, kinds.Undo)


def test_undoing_across_anothers_move_needs_their_vote():
    table = Drafts()
    table.move(ANN, "say", text="one")
    table.move(BOB, "say", text="two")
    table.do(ANN, kinds.Undo)
    table.do(BOB, kinds.Vote, False)
    assert said(table) == ["one", "two"]
    table.do(ANN, kinds.Undo)
    table.do(BOB, kinds.Vote, True)
    assert said(table) == []


def test_an_aside_outlives_an_undo():
    table = Drafts()
    table.move(ANN, "say", text="oops")
    table.do(BOB, kinds.Aside, {"verb": "motto", "text": "Onward"})
    table.do(ANN, kinds.Undo)
    assert (said(table), table.snapshot.view(None).motto) == ([], "Onward")


def test_a_move_that_ends_a_vote_on_an_undo_says_so():
    table = Drafts()
    table.move(ANN, "say", text="one")
    table.move(BOB, "say", text="two")
    table.do(ANN, kinds.Undo)
    table.move(ANN, "say", text="three")
    assert (table.log(BOB)[-1].key, table.log(BOB)[-1].args) == ("table-undo-lapsed", {"name": "Ann"})


def test_a_bots_move_leaves_the_vote_open():
    table = Drafts("black-market", start=False)
    table.do(ANN, kinds.AddBot)
    table.do(ANN, kinds.Start)
    good, lot = next(iter(table.snapshot.match.state.lots.items()))
    table.move(ANN, "bid", good=good, quantity=1, price=lot.base)
    table.move(BOB, "done")
    table.do(ANN, kinds.Undo)
    table.change(lambda draft: moves.play(draft, 2, table.snapshot.prompt(2).id, {"verb": "done"}, None))
    table.do(BOB, kinds.Vote, True)
    assert table.snapshot.match.state.lots[good].bids == ()


def test_whoever_is_outbid_gets_fresh_time(monkeypatch):
    monkeypatch.setattr(lobby, "deal", lambda *_: market(cow=(1, 2)))
    table = Drafts("black-market", names=("Ann", "Bob", "Cem", "Dan"), start=False)
    table.do(ANN, kinds.Configure, timer=30)
    table.do(ANN, kinds.Start)
    table.move(ANN, "bid", good="cow", quantity=1, price=2)
    due = table.record.clocks[0].due
    monkeypatch.setattr("blacktable.tables.model.draft.now", lambda: due - 2000)
    table.move(BOB, "bid", good="cow", quantity=1, price=3)
    assert table.record.clocks[0].due == due + 28_000


def test_free_text_loses_control_and_direction_characters_but_not_its_lines():
    table = Drafts()
    table.move(ANN, "say", text="a\x1b[2J\u202eb\r\nc")
    table.do(BOB, kinds.Aside, {"verb": "motto", "text": "\u2067on\x07ward"})
    assert (said(table), table.snapshot.view(None).motto) == (["a[2Jb\nc"], "onward")


def test_a_command_that_nothing_handles_is_an_error():
    class Unknown(kinds.Keyed, tag="unknown"):
        pass

    with pytest.raises(TypeError, match="Unknown"):
        Drafts().do(ANN, Unknown)
