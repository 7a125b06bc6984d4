"""The shape that a model's reply should have, and the move in one that may not have it."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from blacktable.describing.wording import plain
from blacktable.engine import Field, IllegalMove, Move, Offer, OneOf, Range, SomeOf, Split, Text
from blacktable.engine.offers import refusal
from blacktable.text.cleaning import clean

Aliases = dict[tuple[str, str], Any]
"""The value that a model means, by a field's name and what it wrote there, made `plain`."""

_JSON_TYPES = {str: "string", int: "integer", bool: "boolean", type(None): "null"}
_MOST_BRACES = 200


def schema_of(offers: Sequence[Offer]) -> dict[str, Any]:
    """OpenAI's strict mode wants an object at the root, so the move is under a key."""
    moves = [
        _object({"verb": _enum([offer.verb])} | {name: _schema(f) for name, f in offer.fields.items()})
        for offer in offers
    ]
    return _object({"move": {"anyOf": moves}})


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


def _enum(values: Sequence[Any]) -> dict[str, Any]:
    types = list(dict.fromkeys(_JSON_TYPES[type(value)] for value in values))
    return {"type": types if types[1:] else types[0], "enum": list(dict.fromkeys(values))}


def _schema(field: Field) -> dict[str, Any]:
    match field:
        case OneOf(values):
            return _enum(values)
        case SomeOf(values, least, most):
            items = _enum(values) if values else {"type": "string"}
            return {"type": "array", "items": items, "minItems": least, "maxItems": most}
        case Range(least, most):
            return {"type": "integer", "minimum": least, "maximum": most}
        case Split(total, _, caps):
            items = _schema(Range(0, min(total, max(caps))))
            return {"type": "array", "items": items, "minItems": len(caps), "maxItems": len(caps)}
        case Text():
            # A service may refuse a length, or build a huge grammar for it. A long text is cut instead.
            return {"type": "string"}


def read_move(reply: str, offers: Sequence[Offer], aliases: Aliases) -> Move:
    """The last move in the reply. What is plainly meant is taken. Raises IllegalMove, with the reason."""
    found = list(_moves_in(reply))
    if not found:
        raise IllegalMove('It has no JSON object with a "verb".')
    said = found[-1]
    attempts = []
    for offer in offers:
        if plain(offer.verb) == plain(said["verb"]):
            move: Move = {"verb": offer.verb}
            for name, field in offer.fields.items():
                if name in said:
                    move[name] = _value(name, said[name], field, aliases)
                elif isinstance(field, OneOf) and not field.values[1:]:
                    move[name] = field.values[0]
            attempts.append((move, offer.allows(move)))
    legal = [move for move, allowed in attempts if allowed]
    # With a field left out, a reply may fit several offers.
    if legal and all(move == legal[0] for move in legal):
        return legal[0]
    raise refusal(offers, attempts[0][0] if len(attempts) == 1 else said)


def _moves_in(reply: str) -> Iterator[Move]:
    decoder = json.JSONDecoder(strict=False)
    for brace in list(re.finditer(r"\{", reply))[-_MOST_BRACES:]:
        with suppress(ValueError, RecursionError):
            found = decoder.raw_decode(reply, brace.start())[0]
            if isinstance(found.get("verb"), str):
                yield found


def _value(name: str, said: Any, field: Field, aliases: Aliases) -> Any:
    def meant(item: Any) -> Any:
        listed = OneOf(getattr(field, "values", ())).allows(item)
        return item if listed or not isinstance(item, str) else aliases.get((name, plain(item)), item)

    match field, said:
        case OneOf(), _:
            return meant(said)
        case SomeOf(), _:
            return [meant(item) for item in (said if isinstance(said, list) else [said])]
        case Range(), str() if re.fullmatch(r"-?[0-9]{1,9}", said):
            return int(said)
        case Text(_, most), str():
            # As a table would clean it, so that it is still legal there.
            return _shortened(" ".join(clean(said.encode(errors="replace").decode()).split()), most)
    return said


def _shortened(text: str, most: int) -> str:
    """To whole sentences, if any fits."""
    if len(text) <= most:
        return text
    sentences = re.match(r".*[.!?]", text[:most])
    return sentences[0] if sentences else text[:most].rstrip()
