"""Any game's view in words, under the labels that the page gives it."""

from collections.abc import Iterator
from typing import Any

import msgspec

from blacktable.text import Speaker

from .wording import label, own

_NOT_SHOWN = ("language", "translations")


def view_lines(view: Any, say: Speaker) -> Iterator[str]:
    shown = msgspec.json.decode(msgspec.json.encode(view))
    if not isinstance(shown, dict):
        yield _words("", shown, say)
        return
    for key, value in _entries(shown):
        match key, value:
            case "board", [list(), *_]:
                yield f"{_label(key, say)}:"
                yield from (
                    " ".join("." if c in ("", None) else _words(key, c, say) for c in r) for r in value
                )
            case "seats", list():
                yield f"{_label(key, say)}:"
                yield from (
                    f"- {say.seat(seat)}: {_words(key, each, say)}" for seat, each in enumerate(value)
                )
            case _:
                yield f"{_label(key, say)}: {_words(key, value, say, nested=False)}"


def _entries(fields: dict[str, Any]) -> list[tuple[str, Any]]:
    hidden = _NOT_SHOWN if "translations" in fields else ()
    return [(key, value) for key, value in fields.items() if value is not None and key not in hidden]


def _label(key: str, say: Speaker) -> str:
    return label(say, f"view-{key}", key.replace("_", " ").capitalize())


def _words(key: str, value: Any, say: Speaker, nested: bool = True) -> str:
    match value:
        case {"piece": "card" | "hand" | "stack" | "die" | "token" | "track"}:
            return _piece(key, value, say)
        case None | [] | "":
            return own(say, "none")
        case dict():
            text = "; ".join(f"{_label(k, say)}: {_words(k, each, say)}" for k, each in _entries(value))
            return (f"({text})" if nested else text) if text else own(say, "none")
        case list():
            items = [_words(key, item, say) for item in value]
            return ", ".join(f"[{t}]" if type(v) is list else t for v, t in zip(value, items, strict=True))
        case int() if key == "seat":
            return say.seat(value)
    fallback = own(say, "yes" if value else "no") if isinstance(value, bool) else str(value)
    return label(say, f"view-{key}.value", fallback, value=value)


def _piece(key: str, piece: dict[str, Any], say: Speaker) -> str:
    match piece:
        case {"piece": "card"}:
            return _card(piece, say)
        case {"piece": "hand"}:
            hidden = [own(say, "hidden", count=piece["hidden"])] if piece.get("hidden") else []
            return ", ".join([*(_card(card, say) for card in piece.get("cards", ())), *hidden]) or own(
                say, "none"
            )
        case {"piece": "stack", "size": size}:
            cards = own(say, "cards", count=size)
            return own(say, "stack", cards=cards, top=_card(piece["top"], say)) if "top" in piece else cards
        case {"piece": "die", "value": value}:
            return "?" if value is None else str(value)
        case {"piece": "token", "id": token}:
            name = label(say, f"token-{token}", "") or _words(key, token, say)
            return f"{piece['count']} × {name}" if "count" in piece else name
        case {"value": list(values), "max": most}:
            each = (f"{say.seat(seat)}: {own(say, 'of', value=v, max=most)}" for seat, v in enumerate(values))
            return ", ".join(each)
    return own(say, "of", value=piece["value"], max=piece["max"])


def _card(card: dict[str, Any], say: Speaker) -> str:
    if (card_id := card.get("id")) is None:
        return own(say, "hidden", count=1)
    key = f"card-{card_id}"
    name = card.get("title") or label(say, f"{key}.title", "") or label(say, key, card_id)
    notes = [
        card.get("text") or label(say, f"{key}.text", ""),
        say.seat(card["seat"]) if "seat" in card else "",
    ]
    return name + "".join(f" ({note})" for note in notes if note)
