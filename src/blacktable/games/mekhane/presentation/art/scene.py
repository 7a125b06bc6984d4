"""Paints a recipe, such as `night moon sea fog; lighthouse 50 48 78 lit; seagull 17 30 14 ink flip`.

First come a palette and any sky, ground and weather. Then come figures, back to front: an icon, its centre
and size in hundredths of the card, a paint, and perhaps degrees of tilt or `flip`. A figure may instead be
`@bust SKIN HAIR CLOTH FEATURE…`. Recipes can come from packs, so whatever doesn't fit this is left out.
"""

import re
from random import Random

from blacktable.art import SIZE, icon_body

from .backdrops import GROUNDS, HEIGHT, SKIES, WEATHER, WIDTH, Painter
from .palettes import GOLD, PALETTES, RED, Palette
from .portrait import bust

MOST_FIGURES = 12

FIGURE = re.compile(
    r"([a-z0-9-]+) (\d{1,3}) (\d{1,3}) (\d{1,3}) (lit|gold|red|ink|far)(?: (-?\d{1,3}|flip))?"
)
BUST = re.compile(r"@bust ([0-5]) ([0-9a-f]{6}) ([0-9a-f]{6})((?: [a-z]+){0,8})")


def paint(recipe: str, rng: Random) -> str:
    setting, *figures = (part.strip() for part in recipe.split(";"))
    words = dict.fromkeys(setting.split())
    palette = next((PALETTES[word] for word in words if word in PALETTES), PALETTES["night"])

    def layer(painters: dict[str, Painter]) -> str:
        return "".join(painters[word](palette, rng) for word in words if word in painters)

    sky = layer(SKIES)
    if _crowding(figures) + rng.uniform(-1, 1) < 0:
        sky = f'<g transform="matrix(-1 0 0 1 {WIDTH} 0)">{sky}</g>'
    whole = f'width="{WIDTH}" height="{HEIGHT}"'
    return (
        f'<defs>{_inks(palette)}</defs><rect {whole} fill="url(#sky)"/>{sky}{layer(GROUNDS)}'
        '<circle cx="150" cy="205" r="150" fill="url(#halo)"/>'
        f'{layer(WEATHER)}<rect {whole} fill="url(#hatch)"/>'
        + "".join(_figure(figure, f"f{n}", palette) for n, figure in enumerate(figures[:MOST_FIGURES]))
        + f'<rect {whole} fill="url(#dusk)"/>'
    )


def _crowding(figures: list[str]) -> int:
    """Below zero if the sky is fuller on the left, so that the sun or moon should go right."""
    placed = filter(None, map(FIGURE.fullmatch, figures))
    return sum(int(figure[2]) - 50 for figure in placed if int(figure[3]) < 45)


def _figure(recipe: str, key: str, palette: Palette) -> str:
    if portrait := BUST.fullmatch(recipe):
        return bust(int(portrait[1]), portrait[2], portrait[3], portrait[4].split(), palette.ink)
    if not (figure := FIGURE.fullmatch(recipe)) or not (body := icon_body(figure[1])):
        return ""
    x, y, size = (int(number) for number in figure.group(2, 3, 4))
    scale = max(size, 1) / 100 * WIDTH / SIZE
    turn = "scale(-1 1)" if figure[6] == "flip" else f"rotate({figure[6] or 0})"
    place = f"translate({x * WIDTH / 100} {y * HEIGHT / 100}) {turn} scale({scale:.3f}) translate(-256 -256)"

    def coat(fill: str, outline: float = 0, more: str = "") -> str:
        stroke = f' stroke="{fill}" stroke-width="{outline / scale:.0f}"' if outline else ""
        return f'<use href="#{key}" fill="{fill}"{stroke}{more}/>'

    match figure[5]:
        case "far":
            coats = coat(palette.shade, more=' opacity=".35"')
        case "ink":
            coats = coat(palette.shade, 2.4, ' opacity=".55"') + coat(palette.ink)
        case bright:
            # A thick dark coat underneath closes the icon's gaps, as the key block of a woodcut does.
            coats = coat(palette.ink, 4 + size / 11) + coat(f"url(#{bright})")
    shape = body.replace(' fill="currentColor"', "")
    return f'<defs><g id="{key}">{shape}</g></defs><g transform="{place}" stroke-linejoin="round">{coats}</g>'


def _inks(p: Palette) -> str:
    def fade(name: str, top: str, bottom: str, end: int) -> str:
        return (
            f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x2="0" y1="40" y2="{end}">'
            f'<stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/></linearGradient>'
        )

    return (
        fade("sky", p.zenith, p.horizon, 290)
        + fade("lit", "#fffaea", p.shade, SIZE)
        + fade("gold", *GOLD, SIZE)
        + fade("red", *RED, SIZE)
        + f'<radialGradient id="halo"><stop stop-color="{p.glow}" stop-opacity=".4"/>'
        f'<stop offset="1" stop-color="{p.glow}" stop-opacity="0"/></radialGradient>'
        f'<radialGradient id="dusk" r=".75"><stop offset=".6" stop-color="{p.ink}" stop-opacity="0"/>'
        f'<stop offset="1" stop-color="{p.ink}" stop-opacity=".55"/></radialGradient>'
        '<pattern id="hatch" width="4" height="4" patternUnits="userSpaceOnUse" '
        'patternTransform="rotate(-24)">'
        f'<path d="M0 1h4" stroke="{p.ink}" stroke-width=".8" opacity=".16"/></pattern>'
    )


def improvised(name: str, rng: Random, *, person: bool) -> str:
    """A recipe for a card that has only a name: with the icon of one of its words, if there is one."""
    setting = " ".join(rng.choice(list(choices)) for choices in (PALETTES, SKIES, GROUNDS))
    if person:
        hair, cloth = (
            rng.choice(("1b1412", "5b3a22", "b8b4ae", "a8481f")),
            rng.choice(list(PALETTES.values())).far,
        )
        features = (
            f"{rng.choice(('short', 'bob', 'curls'))} {rng.choice(('scarf', 'cravat', 'brim', 'glasses'))}"
        )
        return f"{setting}; @bust {rng.randrange(6)} {hair} {cloth[1:]} {features}"
    words = re.findall(r"[a-z0-9]+", name.lower())
    guesses = ["-".join(words), "-".join(words[1:]), *reversed(words), *(word.rstrip("s") for word in words)]
    emblem = rng.choice(("crystal-ball", "all-seeing-eye", "scroll-unfurled", "locked-chest", "orrery"))
    icon = next((guess for guess in guesses if icon_body(guess)), emblem)
    return f"{setting}; {icon} 50 52 60 lit; candles 18 85 20 gold; raven 82 85 20 ink"
