"""Five seats: choosing conspirators, stage 7 with six plots, events, prison, attempts and both endings."""

from blacktable.games.black_orchestra.model.terms import COMMITTED, EXTREME, HIGH, LOW
from tests.browser.games.orchestra import GAME, scene
from tests.browser.phases.black_orchestra import ATTEMPT, PLOT, TEAM, five
from tests.harness import arrange, scripted

HANDS = {
    "stauffenberg": ("berghof", ("briefcase", "leaflets", "alibi", "coup"), ("explosives", "badge", "map")),
    "bonhoeffer": ("ministry", ("witness", "marksman", "delay", "dinner"), ("intel", "keys")),
    "goerdeler": ("deutschlandhalle", ("cables", "parcel", "courier", "new-plan"), ("signature", "poison")),
    "olbricht": ("munich", ("warder", "roadblock", "old-notes", "abduction"), ("weapons",)),
    "tresckow": ("prison", (), ()),
}


def late_in_the_war(*events):
    fields = {
        who: {"space": space, "cards": cards, "items": items, "motivation": COMMITTED, "suspicion": HIGH}
        for who, (space, cards, items) in HANDS.items()
    }
    fields["olbricht"]["suspicion"] = EXTREME
    match = scene(5, tuple(HANDS), events=events, **fields)
    match.state.leaders |= {
        "hitler": "berghof",
        "himmler": "berghof",
        "bormann": "munich",
        "hess": "adlerhorst",
    }
    match.state.support, match.state.dissent = 6, 2
    return arrange(match)


def play(screen):
    for part in (choosing, far_east, stage_seven, prison, attempts):
        part(screen)


def choosing(screen):
    screen.show(scripted(GAME, 5, options={"conspirators": "chosen", "first": 0}))
    screen.play(0, "become", who="beck")
    screen.look("choosing", "[data-who=beck] bdi")
    for seat, who in enumerate(TEAM[1:], 1):
        screen.play(seat, "become", who=who)
    screen.look("first-turn", "[data-actions]", ".leader.hitler")


def far_east(screen):
    screen.show(five({"space": "smolensk"}, events=(6,), goerdeler={"space": "warsaw"}))
    screen.look("far-east", "[data-pawn=olbricht] .pawn", "[data-hitler]", ".pointer")


def stage_seven(screen):
    match = late_in_the_war(7, "raid-7", "documents")
    assert len(match.view(None).plots) == 6
    screen.show(match)
    screen.look("six-plots", "[data-plot] >> nth=5", ".leader.hitler", secrets=["documents"])
    screen.play(0, "conspire", "eagle", "target", "2", dice=3)
    screen.look("conspiring", "[data-report=conspired]")
    screen.play(0, "undermine")
    screen.play(0, "end")
    screen.look("event", "[data-report=event] .raid")
    screen.end_moments()
    screen.look("raid", "[data-event=raid-7]")
    screen.table.autoplay(until=lambda match: match.state.phase == "acting")
    screen.table.sync(screen.page)
    screen.end_moments()
    screen.look("berlin", "[data-pawn=bonhoeffer] .pawn", "[data-hitler]")
    screen.play(1, "end")
    screen.table.sync(screen.page)
    screen.end_moments()
    screen.look("loss", "[data-cause]")


def prison(screen):
    screen.show(five({"space": "prison"}, first=4, events=(1, "investigation", "parade")))
    screen.play(4, "end", "eagle", "interrogation-2")
    screen.table.sync(screen.page)
    screen.end_moments()
    card = screen.table.match.state.content.interrogations["interrogation-2"]
    screen.look("interrogation", ".jailed", secrets=[card.title, "interrogation-2"])


def attempts(screen):
    cards = ("poisoned-meal", "rehearsal")
    screen.show(five({**PLOT, "suspicion": LOW, "cards": cards}))
    screen.play(0, "attempt", **ATTEMPT)
    screen.look("attempt", "[data-attempt=open]")
    screen.table.rig("target", "eagle", "1", "2", "3", "1")
    screen.table.autoplay(until=lambda match: match.state.attempt.outcome)
    screen.look("verdict", "[data-attempt=quiet]")
    screen.play(0, "draw")
    screen.look("after-the-verdict", "[data-actions]")
    assert not screen.page.locator("[data-curtain]").count()

    screen.show(five({**PLOT, "suspicion": LOW, "cards": cards}))
    screen.play(0, "attempt", **ATTEMPT)
    screen.table.rig(*["target"] * 6)
    screen.table.autoplay()
    screen.look("success", "[data-attempt=success]")
    screen.end_moments()
    screen.look("won", "[data-ending=killed]")
