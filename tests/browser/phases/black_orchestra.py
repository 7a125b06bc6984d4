"""Black Orchestra with five seats. `play` meets each kind of screen; `RARE` has all other prompts."""

from blacktable.games.black_orchestra.model.terms import COMMITTED, EXTREME, HIGH, LOW
from tests.browser.games.orchestra import GAME, scene
from tests.browser.pages import result, settle
from tests.browser.walker import NAMES
from tests.harness import arrange
from tests.harness import play as play_move

ME, *OTHERS = PEOPLE = NAMES[:5]
TEAM = ("olbricht", "stauffenberg", "bonhoeffer", "goerdeler", "tresckow")
PLOT = {"space": "deutschlandhalle", "motivation": COMMITTED, "items": ("poison", "poison", "intel")}
END = "[data-action=end]"
ANSWER = "[data-question] button"


def five(me=None, who="olbricht", actions=3, first=0, luck=(), events=None, bots=0, **others):
    """The reader plays `who`, who is Committed and has the fields in `me`."""
    team = (who, *(other for other in TEAM if other != who))[:5]
    others[who] = {"motivation": COMMITTED, **(me or {})}
    match = scene(5, team, events=events, options={"first": first}, bots=bots, **others)
    match.state.actions = actions
    return arrange(match, *luck)


class Player:
    """The reader's page at a new table."""

    def __init__(self, walk, bots=0, **setup):
        self.walk = walk
        self.table = walk.site.table(GAME, PEOPLE[: 5 - bots], bots, **setup)
        self.page = self.table.open(ME)

    def _control(self, selector):
        self.table.sync(self.page, ME)
        # This ends the guard of the last tap, which saves waiting for it.
        self.page.mouse.move(0, 0)
        return self.page.locator(selector).filter(visible=True).first

    def open(self, *selectors):
        for selector in selectors:
            self._control(selector).click()

    def tap(self, selector, *luck, moves=1):
        if luck:
            self.table.rig(*luck)
        self.walk.tap(self._control(selector), moves)

    def look(self, name, main):
        self._control(main).wait_for()
        self.walk.look(self.page, name, main)


def play(walk):
    for part in (setting_up, a_turn, a_plot_and_a_loss, an_interrogation):
        part(walk).page.context.close()


def setting_up(walk):
    me = Player(walk, options={"conspirators": "chosen", "first": 0})
    me.tap("[data-who=stauffenberg]")
    me.table.play(OTHERS[0], "become", who="beck")
    me.look("choosing", "[data-verb=become]")
    for name, who in zip(OTHERS[1:], TEAM[2:], strict=True):
        me.table.play(name, "become", who=who)
    return me


def a_turn(walk):
    cards = ("cables", "leaflets", "poisoned-meal", "rehearsal")
    match = five(
        {"space": "posen", "cards": cards, "items": ("badge", "poison", "intel")},
        actions=14,
        events=(3, "raid-3", "norway"),
        bots=1,
        stauffenberg={"suspicion": EXTREME},
    )
    del match.state.tiles["posen"]
    me = Player(walk, bots=1, match=_with(match, support=5))
    me.look("turn", END)
    me.open("[data-action=deliver]")
    me.tap("[data-choice=deliver] button")
    me.open(*["[aria-label='More: Stauffenberg']"] * 3)
    me.look("relief", "[data-verb=relieve]")
    me.tap("[data-verb=relieve]")
    me.open(".dock [data-card=cables]")
    me.tap("dialog [data-verb=play]")
    me.look("reorder", "[data-submit]")
    me.tap("[data-submit]")
    me.open("[data-action=conspire]")
    me.look("conspire", "[data-verb=conspire]")
    me.tap("[data-verb=conspire]:last-child", *["target"] * 3)
    me.look("dissent", "[data-verb=undermine]")
    me.tap("[data-verb=rally]")
    me.tap("[data-space=train-station]", moves=0)
    me.look("place", "[data-place] [data-verb=move]")
    me.tap("[data-place] [data-verb=move]")
    me.open("[data-action=move]")
    me.tap("[data-to=zeughaus]")
    me.tap("[data-action=search]", "explosives")
    me.tap("[data-action=procure]")
    me.tap("[data-action=draw]", "alibi")
    me.open("[data-tab=team]", "[data-ask=tresckow]")
    me.tap("[data-wish=calm]")
    me.open("dialog .head button")
    me.look("team", END)
    me.open("[data-tab=map]")
    me.tap(END, moves=0)
    me.tap("[data-confirm]")
    me.open("[data-option=leaflets]")
    me.look("raid", "[data-submit]")
    me.tap("[data-submit]")
    me.look("waiting", ".dock [data-card]")
    return me


def a_plot_and_a_loss(walk):
    jailed = {who: {"space": "prison"} for who in TEAM[1:]}
    cards = ("poisoned-meal", "rehearsal", "steady-nerves", "complacency")
    me = Player(walk, match=five({**PLOT, "cards": cards}, **jailed))
    me.open("[data-action=attempt]")
    me.look("planner", "[data-verb=attempt]")
    me.tap("[data-verb=attempt]")
    me.look("roll", "[data-verb=roll]")
    me.tap("[data-verb=roll]", "target", "target", "eagle", "eagle", "1", "2")
    me.look("rolled", "[data-verb=pass]")
    me.tap("[data-verb=reroll][data-option=eagle]", "3")
    me.look("verdict", "[data-continue]")
    me.tap("[data-continue]", moves=0)
    me.table.play(ME, "move", to="gestapo-hq")
    me.open("[data-action=release]")
    me.look("release", "[data-verb=release]")
    me.open("[data-verb=release]")
    me.tap("[data-confirm]", "eagle")
    result(me.page).locator("[data-cause]").wait_for()
    walk.look(me.page, "loss")
    return me


def an_interrogation(walk):
    me = Player(walk, match=five({"space": "prison"}, first=4, events=(1, "investigation", "parade")))
    me.table.rig("eagle", "interrogation-2")
    me.table.play(OTHERS[3], "end")
    me.open("[data-option=c]")
    me.look("interrogation", "[data-verb=confess]")
    me.tap("[data-verb=confess]")
    return me


def _after(match, *moves):
    """The match once these moves, each a seat, a verb and its fields, have been made."""
    for seat, verb, fields in moves:
        play_move(match, seat, verb, **fields)
    return match


def _played(card, **setup):
    return _after(five({"cards": (card,)}, **setup), (0, "play", {"card": card}))


def _event(stage, event, me=None, **setup):
    return _after(five(me, events=(stage, event), **setup), (0, "end", {}))


def _confessed(number, option):
    luck = ("eagle", f"interrogation-{number}")
    match = five({"space": "prison"}, first=4, events=(1, "investigation"), luck=luck)
    return _after(match, (4, "end", {}), (0, "confess", {"option": option}))


def _with(match, **fields):
    for name, value in fields.items():
        setattr(match.state, name, value)
    return arrange(match)


def _recovering():
    match = five({"cards": ("old-notes",)})
    deck = tuple(card for card in match.state.deck if card not in ("coup", "courier"))
    return _after(_with(match, deck=deck, discards=("coup", "courier")), (0, "play", {"card": "old-notes"}))


ABILITY, SHARE, OPTION = "[data-action=ability]", "[data-action=share]", "[data-option]"
FULL = {"cards": ("coup", "alibi", "dinner", "courier"), "items": ("map", "keys", "intel")}
AT_ZEUGHAUS = {who: {"space": "zeughaus"} for who in TEAM[1:]}
ATTEMPT = {"card": "poisoned-meal", "target": "hitler"}

# By name: a match, and the controls to tap. The last of them plays the move.
RARE = {
    "march": (five, [ABILITY, "[data-verb=march]"]),
    "order": (five, [ABILITY, "[data-use=order]", OPTION, OPTION]),
    "seize": (lambda: five({"space": "zeughaus"}, "tresckow"), [ABILITY, "[data-verb=seize]"]),
    "scout": (lambda: five(who="tresckow"), [ABILITY, OPTION]),
    "inspire": (lambda: five(who="bonhoeffer"), [ABILITY, "[data-verb=inspire]"]),
    "cover": (lambda: five(FULL, "canaris"), [ABILITY, OPTION, OPTION]),
    "foresee": (lambda: five(who="kordt"), [ABILITY, "[data-verb=foresee]"]),
    "give": (lambda: five(FULL), [SHARE, OPTION, OPTION]),
    "take": (lambda: five(goerdeler={"items": ("map", "keys")}), [SHARE, "[data-verb=take]"]),
    "drop": (lambda: five(FULL), [".dock [data-card=coup]", "[data-verb=drop]", "[data-confirm]"]),
    "blend": (
        lambda: _with(five({"space": "nuremberg", "suspicion": HIGH}), event="last-rally"),
        ["[data-action=blend]"],
    ),
    "end": (lambda: five(actions=0), [END]),
    "hurry": (lambda: five({"cards": ("head-start",)}, first=1), [".dock [data-card]", "[data-verb=hurry]"]),
    "summon": (
        lambda: five({"cards": ("urgent-call",)}),
        [".dock [data-card]", "[data-option=hess]", "[data-option=goering]", "[data-submit]", OPTION],
    ),
    "discard": (lambda: _after(five(FULL), (0, "draw", {})), [OPTION, "[data-submit]"]),
    "keep": (lambda: _after(five(who="oster", luck=("coup", "itinerary")), (0, "draw", {})), [OPTION]),
    "recover": (_recovering, [OPTION]),
    "draw": (lambda: _played("ask-around"), ["[data-verb=draw]"]),
    "either": (lambda: _played("leaflets"), ["[data-verb=rally_here]"]),
    "send": (lambda: _played("itinerary"), [OPTION, OPTION]),
    "fetch": (lambda: _played("courier"), [OPTION]),
    "remove": (lambda: _played("cables"), ["[data-use=remove]", "[data-verb=remove]"]),
    "free-prisoner": (
        lambda: _played("warder", goerdeler={"space": "prison"}, tresckow={"space": "prison"}),
        [OPTION],
    ),
    "nearest": (lambda: _event(1, "goebbels-1", {"space": "zeughaus"}), [OPTION]),
    "bargain": (
        lambda: _event(2, "bormann-2", {**FULL, "space": "munich"}, **AT_ZEUGHAUS),
        [OPTION, "[data-submit]"],
    ),
    "skip": (lambda: _event(1, "parade", {"cards": ("quiet-week",)}), ["[data-verb=react]"]),
    "detain": (lambda: _event(1, "party-rally", {"cards": ("delay",)}), ["[data-verb=pass]"]),
    "follow": (lambda: _event(1, "party-rally", {"cards": ("derailment",)}), ["[data-verb=attempt]"]),
    "lend": (
        lambda: _after(
            _with(
                five(
                    {"cards": ("complacency",)}, first=1, stauffenberg={**PLOT, "cards": ("poisoned-meal",)}
                ),
                support=5,
            ),
            (1, "attempt", ATTEMPT),
        ),
        ["[data-verb=react]"],
    ),
    "victim": (lambda: _confessed(1, "a"), [OPTION]),
    "tiles": (
        lambda: _confessed(8, "b"),
        ["[data-option=zeughaus]", "[data-option=munich]", "[data-submit]"],
    ),
    "win": (
        lambda: _after(
            five({**PLOT, "suspicion": LOW, "cards": ("poisoned-meal",)}, luck=["target"] * 4),
            (0, "attempt", ATTEMPT),
        ),
        ["[data-verb=roll]"],
    ),
}


def play_rare(walk, name):
    match, (*first, last) = RARE[name][0](), RARE[name][1]
    me = Player(walk, match=match)
    me.open(*first)
    me.look(name, f"{last}, {ANSWER}")
    me.tap(last)
    settle(me.page)
    if name == "win":
        result(me.page).locator("[data-ending]").wait_for()
        walk.look(me.page, "won")


def read_everything(walk):
    """The tabs and sheets, which make no move."""
    me = Player(walk, bots=1, match=five(FULL, bots=1, events=(5,)))
    me.open("[data-tab=plots]")
    me.look("plots", "[data-plot]")
    me.open("[data-tab=decks]")
    me.look("decks", END)
    sheets = {name: [f"[data-open={name}]"] for name in ("stage", "discards", "places", "tracks")}
    sheets |= {"item": [".dock [data-item]"], "card": [".dock [data-card=alibi]"]}
    for name, controls in (sheets | {"requests": ["[data-tab=team]", "[data-ask]"]}).items():
        me.open(*controls)
        me.look(name, "dialog .head button")
        me.open("dialog .head button")
