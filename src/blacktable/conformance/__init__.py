"""The checks that every game must pass, ours and anyone's. A failure names its seed and a saved match."""

import tempfile
from collections.abc import Iterator, Mapping
from functools import cache
from random import Random
from typing import Any

import msgspec

from blacktable import games, to_json
from blacktable.agents import Agents, RandomBot, next_bot_move
from blacktable.describing import describe, situation_of
from blacktable.engine import (
    Ask,
    BadSetup,
    Cards,
    Field,
    Game,
    IllegalMove,
    Match,
    Move,
    OneOf,
    Prompt,
    Range,
    Seeded,
    SomeOf,
    Split,
    Text,
    dealing,
)
from blacktable.engine.options import describe_options
from blacktable.engine.saving import steps_of
from blacktable.text import LANGUAGES, Speaker, folder_of

MOST_MOVES = 20_000
_DESCRIBED = 4
"""Descriptions are slow, so they are checked at one moment in this many."""

_steps_of = cache(steps_of)


def setups(game: Game[Any, Any]) -> Iterator[tuple[int, dict[str, Any]]]:
    """Every seat count, and every value of each option (a number's ends) that the game accepts there."""
    variants: list[dict[str, Any]] = [{}]
    for name, info in describe_options(game.options_type).items():
        tried: dict[str, list[Any]] = {"switch": [False, True], "number": [info.min, info.max], "seat": [0]}
        values = tried.get(info.kind) or info.values or []
        variants += [{name: value} for value in values if value not in (None, info.default)]
    for seats in range(game.min_seats, game.max_seats + 1):
        for options in variants:
            try:
                game.start(dealing.prepare(game, seats, options))
            except BadSetup:
                continue
            yield seats, options


def check_match(
    game: Game[Any, Any], seats: int, seed: int, options: Mapping[str, Any] | None = None, every: int = 1
) -> Match:
    """Play one random match to its end, making all the checks at about one move in `every`."""
    rng = Random(seed)
    people = [seat for seat in range(seats) if rng.random() < 0.5] if seed % 2 else []
    match = dealing.deal(game, dealing.prepare(game, seats, options, people=people), Seeded(seed))
    everyone = range(seats + game.officers(match.state))
    bots = dict.fromkeys(everyone, RandomBot())
    speakers = [
        Speaker(game, match.state.content, [f"P{n}" for n in range(seats)], lang) for lang in LANGUAGES
    ]
    said: set[str] = set()
    count = moments = 0
    chosen = None
    before = match
    try:
        while True:
            # A move that raises leaves the match half changed.
            before, chosen = match.clone(), None
            game.check(match.state)
            _check_words(match, speakers, said)
            if match.result:
                break
            assert count < MOST_MOVES, "the game runs for ever: even random moves must reach a result"
            _check_prompts(match)
            chosen = next_bot_move(match, bots, rng)
            assert chosen, "the game has stalled"
            if rng.randrange(every) == 0:
                viewer = rng.choice([None, *everyone])
                _check_moment(match, viewer, *chosen, rng)
                if moments % _DESCRIBED == 0:
                    say = speakers[moments // _DESCRIBED % len(speakers)]
                    _check_description(match, viewer, say, Random(moments))
                moments += 1
            _play_checking_ids(match, *chosen)
            count += 1
        _check_end(match)
    except Exception as error:
        error.add_note(f"{game.id}, {seats} seats, seed {seed}, options {options}, after {count} moves")
        error.add_note(_save_for_debugging(before, chosen))
        raise
    return match


def _save_for_debugging(match: Match, chosen: tuple[int, Move] | None) -> str:
    """Write the match to a temporary file, and say how to go on from it."""
    try:
        saved = match.save()
        dealing.load(_finder(match.game), saved)
        with tempfile.NamedTemporaryFile(prefix=f"{match.game.id}-", suffix=".match", delete=False) as file:
            file.write(saved)
    except Exception as error:
        return f"The match can't be saved: {error.__cause__ or error!r}"
    next_move = f"\nThe next move was match.play{chosen}" if chosen else ""
    return f"The match is saved for blacktable.load in {file.name}{next_move}"


def _check_moment(match: Match, viewer: int | None, seat: int, move: Move, rng: Random) -> None:
    before = match.snapshot()
    _check_steps(match)
    _check_offers(match, rng)
    _check_refusals(match, seat, move)
    _check_saving(match, viewer, seat, move)
    _check_secrets(match, viewer, seat, move, rng)
    _check_imagining(match, viewer, rng)
    assert match.snapshot() == before, "a refused move, a view or a clone's move changed the match"


def _check_steps(match: Match) -> None:
    state: Any = match.game.state_type
    for kind in {type(step) for step in match.state.steps}.difference(_steps_of(state)):
        base = "Ask" if issubclass(kind, Ask) else "Step"
        raise AssertionError(f"{kind.__name__} can't be saved. Make its base `{base}[{state.__name__}]`.")


def _check_prompts(match: Match) -> None:
    for prompt in match.prompts().values():
        assert prompt.offers, f"{prompt.about} offers nothing. Offer a pass, or don't ask this seat."
        for offer in prompt.offers:
            for name, field in offer.fields.items():
                assert not (fault := _fault_of(field)), f"The field {name!r} of {offer.verb!r} {fault}."
        legal = prompt.default is None or prompt.match(prompt.default)
        assert legal, f"The default of {prompt.about}, {prompt.default}, is not on offer."


def _fault_of(field: Field) -> str | None:
    empty = "allows nothing. Leave the offer out when there is nothing to choose"
    match field:
        case OneOf() | SomeOf() | Split() if not all(isinstance(v, str | int | None) for v in field.values):
            return "lists something other than strings and whole numbers. List ids"
        case OneOf():
            return None if field.values else empty
        case SomeOf() | Range() | Text():
            return None if field.min <= field.max else empty
        case Split():
            return None if field.total <= sum(field.caps) else empty
    return "is no field. Wrap its values in `one_of`, `some_of` or `just`"


def _check_offers(match: Match, rng: Random) -> None:
    """Every offer, and every default, makes a move that succeeds, also after a trip through JSON."""
    for seat, prompt in match.prompts().items():
        moves = [offer.sample(rng) for offer in prompt.offers]
        for move in [*moves, prompt.default] if prompt.default else moves:
            twin = match.clone()
            twin.play(seat, to_json(move))
            match.game.check(twin.state)


def _check_refusals(match: Match, seat: int, move: Move) -> None:
    wrong: list[tuple[int, Any]] = [
        (seat, {"verb": "cheat"}),
        (seat, {**move, "extra": 1}),
        (seat, []),
        (99, move),
    ]
    wrong += [(seat, {**move, name: 0.5}) for name in move]
    for mover, bad in wrong:
        try:
            match.play(mover, bad)
        except IllegalMove:
            continue
        raise AssertionError(f"{bad} was accepted")


def _check_saving(match: Match, viewer: int | None, seat: int, move: Move) -> None:
    """A loaded match and a clone go on alike, and a view does not change once it is made."""
    loaded, twin = dealing.load(_finder(match.game), match.save()), match.clone()
    assert loaded.snapshot() == match.snapshot(), "saving and loading changed the state"
    assert to_json(loaded.prompts()) == to_json(match.prompts()), "saving and loading changed the prompts"
    view = twin.view(viewer)
    sent = msgspec.json.encode(view)
    try:
        msgspec.json.decode(sent, type=match.game.view_type)
    except msgspec.ValidationError as error:
        raise AssertionError(f"the view does not hold what its annotations say: {error}") from None
    assert to_json(loaded.play(seat, move)) == to_json(twin.play(seat, move)), (
        "a loaded match went its own way"
    )
    assert loaded.snapshot() == twin.snapshot(), "a loaded match went its own way"
    assert msgspec.json.encode(view) == sent, "a view shares something mutable with the state: copy it"


def _check_secrets(match: Match, viewer: int | None, seat: int, move: Move, rng: Random) -> None:
    """With all that the viewer can't see changed, it is shown, asked and told the same."""
    state = match.clone().state
    match.game.disguise(state, viewer, rng)
    disguised, real = Match(match.game, state, match.seats, match.chance.copy()), match.clone()
    assert _seen(disguised, viewer) == _seen(real, viewer), (
        f"a secret shows to seat {viewer}: `disguise` changes {_difference(real, disguised, viewer)}. "
        "Hide that, or else keep `disguise` from changing it."
    )
    prompt = disguised.prompts().get(seat)
    if prompt is None or prompt.match(move) is None:
        return
    told = [[event for event in m.play(seat, move) if event.visible_to(viewer)] for m in (real, disguised)]
    if not (real.last.final or disguised.last.final):
        assert told[0] == told[1], f"{move} tells seat {viewer} a secret, without `reveal` or `whisper`"
        assert _seen(disguised, viewer) == _seen(real, viewer), f"{move} shows seat {viewer} a secret"


def _check_description(match: Match, viewer: int | None, say: Speaker, rng: Random) -> None:
    """With all that the viewer can't see changed, and what others were told forgotten, it reads the same."""
    state = match.clone().state
    match.game.disguise(state, viewer, rng)
    disguised = Match(match.game, state, match.seats, match.chance.copy())
    disguised.recent.extend(event for event in match.recent if event.visible_to(viewer))
    real, other = (
        describe(situation_of(m, viewer, say.language), say).splitlines() for m in (match, disguised)
    )
    assert real == other, (
        f"a secret shows in the description for seat {viewer}: {[line for line in real if line not in other]}"
    )


def _check_imagining(match: Match, viewer: int | None, rng: Random) -> None:
    game = match.game
    content = Cards.of(game).open_content(match.state.content)
    state = Agents.of(game).imagine(match.view(viewer), content, rng)
    if state is not None:
        state.content = state.content or content
        imagined = Match(game, state, match.seats, Seeded(0))
        assert _seen(imagined, viewer) == _seen(match, viewer), f"seat {viewer} imagines another game"


def _check_words(match: Match, speakers: list[Speaker], said: set[str]) -> None:
    """Each event and prompt can be put into words, in each language."""
    messages = [(event.key, event.args) for event in match.last.events]
    for seat, prompt in match.prompts().items():
        messages.append((f"{prompt.about}.you", prompt.args or {}))
        if prompt.required:
            messages.append((f"{prompt.about}.wait", {**(prompt.args or {}), "who": [seat]}))
        messages += [(f"verb-{offer.verb}", {}) for offer in prompt.offers]
    for key, args in messages:
        if key not in said:
            said.add(key)
            for say in speakers:
                say(key, **args)
                assert not say.problems, (
                    f"in {say.language}: {say.problems}. Mend the messages in {folder_of(match.game)}; "
                    f"{key} is given {', '.join(f'${name}' for name in args) or 'no arguments'}."
                )


def _play_checking_ids(match: Match, seat: int, move: Move) -> None:
    before = match.prompts()
    taken = before[seat].match(move)
    match.play(seat, move)
    for other, prompt in match.prompts().items():
        if other in before:
            must_change = other == seat and not (taken and taken.repeatable)
            assert prompt.id >= before[other].id + must_change, "a prompt id was used again"


def _check_end(match: Match) -> None:
    result = match.result
    assert result is not None
    assert not match.prompts()
    assert len(result.scores) == match.seats, "each seat has a score, and no officer"
    assert set(result.winners) <= set(range(match.seats))
    assert dealing.load(_finder(match.game), match.save()).result == result


def _seen(match: Match, viewer: int | None) -> Any:
    """A seat's view and prompt, and what everyone is told about who is awaited."""
    prompts = match.prompts()
    own: Prompt | None = prompts.get(viewer) if viewer is not None else None
    awaited = {seat: (prompt.about, prompt.args) for seat, prompt in prompts.items() if prompt.required}
    return to_json([match.view(viewer), own and msgspec.structs.replace(own, id=0), awaited])


def _difference(real: Match, disguised: Match, viewer: int | None) -> str:
    (view, prompt, _), (other_view, other_prompt, _) = _seen(real, viewer), _seen(disguised, viewer)
    if view != other_view:
        keys = [key for key in view if view[key] != other_view.get(key)] if isinstance(view, dict) else []
        return f"its view's {', '.join(keys)}" if keys else "its view"
    return "its prompt" if prompt != other_prompt else "who is awaited, or for what, which everyone learns"


def _finder(game: Game[Any, Any]) -> dealing.Find:
    """So that a game can be checked before it is installed."""
    return lambda game_id: game if game_id == game.id else games.find(game_id)
