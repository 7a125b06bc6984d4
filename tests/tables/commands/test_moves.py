from blacktable.tables.commands import kinds, moves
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
