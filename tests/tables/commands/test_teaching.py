from blacktable.tables.commands import kinds
from tests.tables.drafts import ANN, BOB, Drafts, refused


def taught():
    table = Drafts("black-market", start=False)
    table.do(ANN, kinds.Teach, scene=0, anew=True)
    return table


def test_only_the_host_teaches_and_only_a_game_with_a_lesson():
    with refused("not_host"):
        taught().do(BOB, kinds.Teach, scene=None)
    with refused("not_found"):
        Drafts(start=False).do(ANN, kinds.Teach, scene=0)


def test_a_pause_keeps_the_showing_and_stops_its_clock():
    table = taught()
    began = table.record.teaching.began
    table.do(ANN, kinds.Teach, scene=3, paused=True)
    teaching = table.record.teaching
    assert (teaching.began, teaching.scene, teaching.since) == (began, 3, None)


def test_the_deal_or_another_game_ends_the_lesson():
    dealt, changed = taught(), taught()
    dealt.do(ANN, kinds.Start)
    changed.do(ANN, kinds.Configure, game="black-stories")
    assert dealt.record.teaching is changed.record.teaching is None
    with refused("started"):
        dealt.do(ANN, kinds.Teach, scene=0)
