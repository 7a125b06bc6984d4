"""The board: thirty places at their true positions, and who starts where."""

from typing import Any

from ..model.board import Condition, Delivery, Entry, Space

BERLIN = (
    "train-station",
    "deutschlandhalle",
    "chancellery",
    "zeughaus",
    "ministry",
    "gestapo-hq",
    "sportpalast",
)

_LINKS = {
    "train-station": ("hannover", "nuremberg", "prague", "posen"),
    "adlerhorst": ("hannover", "nuremberg", "tannenberg", "wolfsschlucht"),
    "nuremberg": ("munich", "prague"),
    "munich": ("tannenberg", "zurich", "berghof", "vienna"),
    "anlage-sued": ("vienna", "warsaw", "auschwitz", "wehrwolf"),
    "prague": ("auschwitz",),
    "wolfsschanze": ("posen", "warsaw", "treblinka", "riga", "borisov"),
    "warsaw": ("posen", "treblinka"),
    "wolfsschlucht": ("paris",),
    "riga": ("stockholm", "wasserburg"),
    "borisov": ("wasserburg", "smolensk"),
}


def _space(
    name: str, stage: int, lat: float, lon: float, offers: Delivery | Entry | None, **kind: Any
) -> Space:
    links = [other for other in BERLIN if name in BERLIN and other != name]
    links += _LINKS.get(name, ())
    links += [other for other, ends in _LINKS.items() if name in ends]
    delivery = offers if isinstance(offers, Delivery) else None
    entry = offers if isinstance(offers, Entry) else None
    return Space(name, stage, lat, lon, tuple(links), name in BERLIN, delivery=delivery, entry=entry, **kind)


def _own(item: str) -> Delivery:
    return Delivery(item, 2)


def _team(item: str) -> Delivery:
    return Delivery(item, 3, team=True)


def _any(only: Condition) -> Delivery:
    return Delivery(None, 2, only=only)


_ABROAD = Entry(suspicion=1)
_CAMP = Entry(motivation=2, suspicion=1)

SPACES = (
    _space("train-station", 1, 52.503, 13.382, None),
    _space("deutschlandhalle", 1, 52.500, 13.270, _own("map")),
    _space("chancellery", 1, 52.511, 13.382, _own("weapons"), fortified=True),
    _space("zeughaus", 1, 52.518, 13.397, _own("keys")),
    _space("ministry", 1, 52.513, 13.384, _own("signature")),
    _space("gestapo-hq", 1, 52.507, 13.383, _own("intel")),
    _space("sportpalast", 1, 52.495, 13.359, _own("badge")),
    _space("hannover", 1, 52.37, 9.73, _any("deputy")),
    _space("adlerhorst", 1, 50.37, 8.62, _own("explosives"), fortified=True),
    _space("nuremberg", 1, 49.45, 11.08, _any("hitler")),
    _space("tannenberg", 1, 48.50, 8.25, _own("poison"), fortified=True),
    _space("munich", 1, 48.14, 11.58, _any("stage")),
    _space("vienna", 2, 48.21, 16.37, _any("stage")),
    _space("berghof", 2, 47.63, 13.04, _any("hitler")),
    _space("zurich", 3, 47.37, 8.54, _ABROAD),
    _space("prague", 3, 50.09, 14.42, _team("signature")),
    _space("posen", 3, 52.41, 16.93, _team("badge")),
    _space("wolfsschanze", 3, 54.08, 21.49, _team("keys"), fortified=True, closes=True),
    _space("warsaw", 3, 52.23, 21.01, _team("intel"), closes=True),
    _space("anlage-sued", 3, 49.87, 21.59, _team("poison"), fortified=True, closes=True),
    _space("wolfsschlucht", 4, 50.00, 4.46, _any("abwehr"), fortified=True, closes=True),
    _space("paris", 4, 48.86, 2.35, Entry(suspicion=-3, support=1), closes=True),
    _space("riga", 4, 56.95, 24.11, _any("civilian"), closes=True),
    _space("stockholm", 4, 59.33, 18.07, _ABROAD, closes=True),
    _space("treblinka", 4, 52.63, 22.05, _CAMP, closes=True),
    _space("auschwitz", 4, 50.04, 19.18, _CAMP, closes=True),
    _space("wasserburg", 5, 57.82, 28.29, _team("weapons"), fortified=True, closes=True),
    _space("borisov", 5, 54.23, 28.50, _team("map"), closes=True),
    _space("smolensk", 5, 54.78, 32.05, _team("explosives"), fortified=True, closes=True),
    _space("wehrwolf", 5, 49.31, 28.49, _any("wehrmacht"), fortified=True, closes=True),
)

LEADER_STARTS = {
    "hitler": "deutschlandhalle",
    "himmler": "gestapo-hq",
    "hess": "hannover",
    "goering": "munich",
    "goebbels": "ministry",
    "bormann": "nuremberg",
}
