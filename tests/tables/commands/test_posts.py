"""Posts, in each game that has them, and the link to the call."""

from random import Random

import pytest

from blacktable import games, new_match, text
from blacktable.engine import Posts, Scripted, Seeded
from blacktable.tables.commands import kinds
from blacktable.tables.model.posts import narrowed, posting
from tests.tables.drafts import ANN, BOB, CEM, Drafts, refused

THREE = ("Ann", "Bob", "Cem")


def post(table, person, kind, verb, **fields):
    table.do(person, kinds.PutUp, kind, {"verb": verb, **fields})
    return table.record.posts[-1].id


def possible(table, person):
    reader = table.record.require(person)
    return narrowed(posting(table.record, table.snapshot.match, reader.seat), table.record, reader)


def replies(table):
    return [post.reply for post in table.record.posts]


def play_until(table, done):
    rng = Random(0)
    while not done(match := table.snapshot.match):
        seat, prompt = next((seat, prompt) for seat, prompt in match.prompts().items() if prompt.required)
        table.do(seat, kinds.Play, prompt.id, prompt.sample(rng))


def riddle(field="question", **options):
    wheel = [{"kind": field, "red": 1}] * 13
    table = Drafts("black-stories", THREE, first=0, wheel=wheel, **options)
    table.move(ANN, "spin")
    return table, table.join("Wim", "watcher")


def test_a_promise_is_logged_and_judged_by_its_receiver_and_binds_nobody():
    table = Drafts("black-market", THREE)
    match = table.snapshot.match
    promise = post(table, ANN, "promise", "promise", to=BOB, text=" The next\u202e cow ")
    assert table.log()[-1].args["text"] == "The next cow"
    for other in ANN, CEM:
        with refused("not_now"):
            table.do(other, kinds.Reply, promise, "kept")
    table.do(BOB, kinds.Reply, promise, "broken")
    say = text.Speaker(match.game, names=THREE)
    assert (
        say(table.log()[-1].key, **table.log()[-1].args) == "Ann has broken a promise to Bob: “The next cow”"
    )
    assert table.snapshot.match is match


@pytest.mark.parametrize(
    "fields",
    [{"to": ANN}, {"to": 7}, {"to": True}, {"text": " \u202e"}, {"text": "x" * 101}, {"text": []}, {"x": 1}],
)
def test_only_what_is_offered_can_be_posted(fields):
    with refused("not_now"):
        post(Drafts("black-market"), ANN, "promise", "promise", **{"to": BOB, "text": "Soon"} | fields)


def test_posts_are_few_and_go_with_their_author_or_at_the_hosts_word():
    table = Drafts("black-market", THREE)
    ids = [post(table, BOB, "promise", "promise", to=ANN, text=words) for words in "aabc"]
    assert len(table.record.posts) == 3
    assert not possible(table, BOB).offers
    with refused("too_many"):
        post(table, BOB, "promise", "promise", to=ANN, text="d")
    with refused("not_host"):
        table.do(CEM, kinds.TakeDown, ids[1])
    table.do(BOB, kinds.TakeDown, ids[1])
    table.do(ANN, kinds.TakeDown, ids[2])
    with refused("stale"):
        table.do(ANN, kinds.Reply, ids[2], "kept")
    table.do(ANN, kinds.Remove, BOB)
    assert not table.record.posts


def test_the_dog_may_refuse_a_forfeit_and_repaying_ends_them():
    table = Drafts("black-stories", THREE, first=0)
    assert "forfeit" not in possible(table, BOB).offers

    def lend(draft):
        draft.own_match().state.purses[ANN].debt = 1
        draft.match.replace(draft.before.match)

    table.change(lend)
    forfeit = post(table, BOB, "forfeit", "demand", dog=ANN, text="Bark")
    assert (possible(table, ANN).calling, possible(table, CEM).calling) == ([forfeit], [])
    table.do(ANN, kinds.Reply, forfeit, "refused")
    assert not possible(table, ANN).calling
    table.move(ANN, "repay", chips=1)
    assert not table.record.posts


def test_watchers_ask_only_while_the_master_allows_it_and_a_silent_master_can_answer():
    table, wim = riddle("pantomime")
    for person, kind, verb, fields in (
        (wim, "question", "ask", {"text": "Ill?"}),
        (BOB, "invitation", "invite", {}),
    ):
        with refused("not_now"):
            post(table, person, kind, verb, **fields)
    invitation = post(table, ANN, "invitation", "invite")
    question = post(table, wim, "question", "ask", text="Was he ill?")
    assert (possible(table, ANN).calling, possible(table, BOB).calling) == ([question], [])
    table.do(ANN, kinds.Reply, question, "no")
    table.do(ANN, kinds.TakeDown, invitation)
    assert (replies(table), possible(table, wim).offers) == (["no"], {})
    post(table, ANN, "invitation", "invite")
    table.move(ANN, "solved")
    assert not table.record.posts


def test_a_guesser_puts_a_watchers_question_to_the_machine():
    table, wim = riddle(master="machine")
    post(table, BOB, "invitation", "invite")
    question = post(table, wim, "question", "ask", text="Was he ill?")
    assert possible(table, CEM).calling == [question]
    table.move(CEM, "ask", text="Was he ill?")
    assert (replies(table), possible(table, BOB).calling) == ([None, "put"], [])


def test_bets_are_settled_by_each_death_and_by_the_end():
    table = Drafts("mekhane", THREE)
    wim, una = table.join("Wim", "watcher"), table.join("Una", "watcher")
    assert not possible(table, ANN).offers
    play_until(table, lambda match: match.state.chapter == 5)
    state = table.snapshot.match.state
    cast = [state.who(position) for position in state.living()]
    with refused("not_now"):
        post(table, wim, "bet", "bet", on=state.who(state.dead[0]))
    for person, who in zip((wim, una, table.join("Zoe", "watcher")), cast, strict=True):
        bet = post(table, person, "bet", "bet", on=who)
    with refused("too_many"):
        post(table, wim, "bet", "bet", on=cast[1])
    with refused("not_now"):
        table.do(ANN, kinds.TakeDown, bet)
    play_until(table, lambda match: match.state.chapter == 6)
    (lost,) = (post for post in table.record.posts if post.reply)
    assert "bet" in possible(table, lost.by).offers
    play_until(table, lambda match: match.result)
    state = table.snapshot.match.state
    assert replies(table) == ["won" if who == state.who(state.living()[0]) else "lost" for who in cast]
    assert {post.facts["honour"] for post in table.record.posts} == {2}


def test_a_suggestion_is_a_legal_move_and_lasts_until_the_player_acts():
    table = Drafts("black-orchestra", THREE, conspirators="dealt", first=0)
    table.snapshot.match.chance = Scripted((), Seeded(0))
    play_until(table, lambda match: any(prompt.about == "ask-act" for prompt in match.prompts().values()))
    active = table.snapshot.match.state.you.seat
    other = (active + 1) % 3
    for person, move in (other, {"verb": "move", "to": "prison"}), (active, {"verb": "end"}):
        with refused("not_now"):
            post(table, person, "suggestion", **move)
    post(table, other, "suggestion", "end")
    suggestion = post(table, other, "suggestion", "draw")
    post(table, other, "pointing", "point", what="paris")
    assert possible(table, active).calling == [suggestion]
    table.move(active, "draw")
    assert [post.kind for post in table.record.posts] == ["pointing"]


@pytest.mark.parametrize("game", games.installed().values(), ids=lambda game: game.id)
def test_no_offer_of_a_post_depends_on_a_secret(game):
    seats, rng = max(game.min_seats, 3), Random(1)
    match = new_match(game.id, seats, seed=1)
    match.seat_people(range(seats))

    def offers(match):
        kinds = Posts.of(game).kinds.values()
        return [kind.offers(match, seat, ()) for kind in kinds for seat in (None, *range(seats))]

    for _ in range(300):
        if match.result:
            break
        twin = match.clone()
        game.disguise(twin.state, None, rng)
        twin.replace(match)
        assert offers(twin) == offers(match)
        seat, prompt = next((seat, prompt) for seat, prompt in match.prompts().items() if prompt.required)
        match.play(seat, prompt.sample(rng))


@pytest.mark.parametrize(
    "link", ["http://example.org", "javascript:alert(1)", "https://me@example.org", "https://a b", "https://"]
)
def test_a_call_must_be_a_plain_https_link(link):
    with refused("bad_address"):
        Drafts().do(ANN, kinds.Configure, call=link)


def test_the_host_pins_the_call_and_it_follows_to_the_next_table():
    table = Drafts()
    with refused("not_host"):
        table.do(BOB, kinds.Configure, call="https://example.org/call")
    table.do(ANN, kinds.Configure, call=" https://example.org/call ", reactions=False)
    following = table.do(ANN, kinds.PlayAgain).successor.record
    assert (following.call, following.reactions) == ("https://example.org/call", False)
