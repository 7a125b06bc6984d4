"""Skies, grounds and weather. Each is drawn a little differently on every card, by the card's own dice."""

import math
from collections.abc import Callable
from random import Random

from .palettes import Palette

WIDTH, HEIGHT = 300, 420
"""Of the scene, which the frame overlaps."""

Painter = Callable[[Palette, Random], str]


def star(x: float, y: float, size: float, fill: str) -> str:
    return (
        f'<path d="M{x:.0f} {y - size:.1f}q0 {size:.1f} {size:.1f} {size:.1f}q{-size:.1f} 0 '
        f"{-size:.1f} {size:.1f}"
        f'q0 {-size:.1f} {-size:.1f} {-size:.1f}q{size:.1f} 0 {size:.1f} {-size:.1f}" fill="{fill}"/>'
    )


def rays(x: int, y: int, count: int, fill: str, opacity: float) -> str:
    def rim(step: float) -> str:
        angle = math.tau * step / count
        return f"{x + 520 * math.cos(angle):.0f} {y + 520 * math.sin(angle):.0f}"

    wedges = "".join(f"M{x} {y}L{rim(n)} {rim(n + 0.45)}z" for n in range(count))
    return f'<path d="{wedges}" fill="{fill}" opacity="{opacity}"/>'


def _dots(rng: Random, count: int, bottom: int, size: float, colour: str, opacity: float) -> str:
    dots = "".join(f"M{rng.randrange(WIDTH)} {rng.randrange(bottom)}h.1" for _ in range(count))
    return (
        f'<path d="{dots}" stroke="{colour}" stroke-width="{size}" stroke-linecap="round" '
        f'opacity="{opacity}"/>'
    )


def _stars(p: Palette, rng: Random) -> str:
    bright = (star(rng.randrange(WIDTH), rng.randrange(260), rng.uniform(3, 8), p.glow) for _ in range(11))
    return _dots(rng, 60, 300, 1.6, p.glow, 0.7) + "".join(bright)


def _place_in_sky(rng: Random) -> tuple[int, int]:
    return rng.randint(76, 104), rng.randint(84, 112)


def _sun(p: Palette, rng: Random) -> str:
    x, y = _place_in_sky(rng)
    return (
        rays(x, y, 20, p.glow, 0.13)
        + f'<g fill="{p.glow}"><circle cx="{x}" cy="{y}" r="56" opacity=".2"/>'
        + f'<circle cx="{x}" cy="{y}" r="40" opacity=".8"/></g>'
    )


def _moon(p: Palette, rng: Random) -> str:
    x, y = _place_in_sky(rng)
    face = (
        '<path d="M8-39a40 40 0 1 0 27 58a33 33 0 0 1-27-58" opacity=".9"/>'
        if rng.random() < 0.5
        else f'<circle r="40" opacity=".8"/><g fill="{p.far}" opacity=".25"><circle cx="-13" cy="-11" r="9"/>'
        '<circle cx="15" cy="6" r="6"/><circle cx="-4" cy="21" r="5"/></g>'
    )
    moon = f'<g transform="translate({x} {y})" fill="{p.glow}"><circle r="58" opacity=".1"/>{face}</g>'
    return _dots(rng, 40, 260, 1.5, p.glow, 0.6) + moon


def _eclipse(p: Palette, rng: Random) -> str:
    x, y = _place_in_sky(rng)
    return (
        rays(x, y, 36, p.glow, 0.08)
        + f'<g transform="translate({x} {y})" fill="{p.glow}"><circle r="54" opacity=".2"/><circle r="42"/>'
        + f'<circle cx="2" cy="1" r="39" fill="{p.ink}"/></g>'
    )


def _ridge(rng: Random, y: int, rise: int, step: int, fill: str, *, smooth: bool) -> str:
    points = [
        (x, y - (rng.uniform(0.5, 1) if n % 2 else rng.uniform(0, 0.3)) * rise)
        for n, x in enumerate(range(-step - rng.randrange(2 * step), WIDTH + 2 * step, step))
    ]
    line = "".join(f"S{x - step // 2} {h:.0f} {x} {h:.0f}" if smooth else f"L{x} {h:.0f}" for x, h in points)
    return f'<path d="M{points[0][0]} {HEIGHT}{line}V{HEIGHT}z" fill="{fill}"/>'


def _plain(p: Palette, rng: Random) -> str:
    tufts = "".join(f"M{rng.randrange(WIDTH)} {rng.randint(345, 410)}l-3-7m5 7v-9m2 9l3-7" for _ in range(14))
    return _ridge(rng, 335, 12, 120, p.near, smooth=True) + f'<path d="{tufts}" stroke="{p.far}"/>'


def _hills(p: Palette, rng: Random) -> str:
    return _ridge(rng, 292, 62, 110, p.far, smooth=True) + _plain(p, rng)


def _dunes(p: Palette, rng: Random) -> str:
    fills = (p.shade, p.far, p.near)
    return "".join(_ridge(rng, 280 + 42 * n, 44, 130, fill, smooth=True) for n, fill in enumerate(fills))


def _peaks(p: Palette, rng: Random) -> str:
    far, near = _ridge(rng, 280, 120, 52, p.far, smooth=False), _ridge(rng, 345, 70, 44, p.near, smooth=False)
    return far + near


def _pines(rng: Random, y: int, size: float, fill: str) -> str:
    trees = ""
    for x in range(-10, WIDTH + 20, int(size * 2.1)):
        w, h = size * rng.uniform(0.5, 0.7), size * rng.uniform(1.5, 2.6)
        up = f"l{2 * w:.0f} {-h:.0f}h{-w:.0f}" * 2 + f"l{w:.0f} {-h:.0f}"
        down = f"l{w:.0f} {h:.0f}" + f"h{-w:.0f}l{2 * w:.0f} {h:.0f}" * 2
        trees += f"M{x - 3 * w:.0f} {y}{up}{down}z"
    return f'<path d="{trees}M0 {y - 1}h{WIDTH}V{HEIGHT}H0z" fill="{fill}"/>'


def _forest(p: Palette, rng: Random) -> str:
    return _pines(rng, 300, 16, p.far) + _pines(rng, 345, 13, p.near)


def _town(p: Palette, rng: Random) -> str:
    roofs, windows, x = "", "", -10
    while x < WIDTH:
        width, top = rng.randint(12, 20) * 2, rng.randint(232, 296)
        roofs += (
            f"M{x} {HEIGHT}V{top}l{width // 2} {-rng.choice((0, 16, 22, 48))}L{x + width} {top}V{HEIGHT}z"
        )
        windows += "".join(
            f"M{x + width // 2 - 3} {y}h6v9h-6z" for y in (top + 9, top + 28) if rng.random() < 0.6
        )
        x += width - 1
    return f'<path d="{roofs}" fill="{p.far}"/><path d="{windows}" fill="{p.glow}" opacity=".7"/>' + _ridge(
        rng, 345, 5, 150, p.near, smooth=True
    )


def _sea(p: Palette, rng: Random) -> str:
    waves = f'<path d="M0 268h{WIDTH}V{HEIGHT}H0z" fill="{p.far}"/>'
    for n, y in enumerate((282, 302, 328, 360, 396)):
        size = 18 + 8 * n
        crests = f"q{size // 2} {size // 3} {size} 0" * (WIDTH // size + 2)
        waves += (
            f'<path d="M{-rng.randrange(size)} {y}{crests}V{HEIGHT}H-60z" fill="{p.near}" fill-opacity=".45" '
            f'stroke="{p.shade}" stroke-opacity=".55" stroke-width="1.5"/>'
        )
    return waves


def _floor(p: Palette) -> str:
    boards = "".join(f"M{150 + 30 * n} 330L{150 + 62 * n} {HEIGHT}" for n in range(-5, 6))
    return (
        f'<path d="M0 330h{WIDTH}V{HEIGHT}H0z" fill="{p.far}"/>'
        f'<path d="{boards}M0 330h300M0 350h300M0 380h300" stroke="{p.ink}" opacity=".4"/>'
    )


def _hall(p: Palette, rng: Random) -> str:
    window = rng.choice(("V150Q58 70 150 34Q242 70 242 150", "V136a92 92 0 0 1 184 0"))
    courses = "".join(
        f"M0 {y}h46m208 0h46M{14 + y % 44} {y}v22M{264 + y % 44} {y}v22" for y in range(22, 330, 22)
    )
    leads = "".join(f"M{x} 0l200 330M{x + 200} 0l-200 330" for x in range(-160, 300, 40))
    return (
        f'<path d="{leads}" stroke="{p.ink}" opacity=".2"/>'
        f'<path d="M0 0h300v330H0zM58 312{window}V312z" fill="{p.near}" fill-rule="evenodd"/>'
        f'<path d="M58 312{window}V312z" fill="none" stroke="{p.far}" stroke-width="8"/>'
        f'<path d="{courses}" stroke="{p.ink}" opacity=".45"/>{_floor(p)}'
    )


def _curtains(p: Palette, rng: Random) -> str:
    tie = rng.randint(220, 260)
    drape = (
        f'<path d="M0 0h104Q96 {tie - 80} 32 {tie}Q58 300 54 345H0z" fill="{p.near}"/>'
        f'<path d="M78 0Q72 150 26 {tie}Q42 300 38 345M50 0Q48 150 20 {tie}Q26 300 22 345" fill="none" '
        f'stroke="{p.ink}" stroke-width="3" opacity=".5"/><path d="M0 {tie + 6}l36-8" '
        'stroke="#d9a441" stroke-width="5"/>'
    )
    valance = f'<path d="M0 0v34{"q30 30 60 0" * 5}V0z" fill="{p.far}" stroke="#d9a441" stroke-width="2"/>'
    return f'{_floor(p)}{drape}<g transform="matrix(-1 0 0 1 {WIDTH} 0)">{drape}</g>{valance}'


def _cave(p: Palette, rng: Random) -> str:
    def mouth(radius: int, fill: str) -> str:
        rim = " ".join(
            f"{150 + reach * math.cos(angle):.0f} {215 + 1.35 * reach * math.sin(angle):.0f}"
            for angle, reach in ((math.tau * n / 26, radius - rng.uniform(0, 26)) for n in range(26))
        )
        return f'<path d="M0 0h300v{HEIGHT}H0zM{rim}z" fill="{fill}" fill-rule="evenodd"/>'

    return mouth(122, p.far) + mouth(156, p.near) + _ridge(rng, 350, 14, 50, p.near, smooth=False)


def _beams(p: Palette, rng: Random) -> str:
    return rays(150, rng.randint(90, 130), 14, p.glow, 0.16)


def _rain(p: Palette, rng: Random) -> str:
    drops = "".join(f"M{rng.randrange(WIDTH + 20)} {rng.randrange(HEIGHT)}l-8 22" for _ in range(70))
    return f'<path d="{drops}" stroke="{p.glow}" opacity=".35"/>'


def _snow(p: Palette, rng: Random) -> str:
    return _dots(rng, 50, HEIGHT, 2.4, "#fff", 0.7) + _dots(rng, 18, HEIGHT, 4.5, "#fff", 0.8)


def _sparks(p: Palette, rng: Random) -> str:
    return _dots(rng, 36, 360, 2.2, "#ffd27a", 0.8) + _dots(rng, 12, 360, 7, "#ffb347", 0.3)


def _fog(p: Palette, rng: Random) -> str:
    banks = "".join(f"M{rng.randint(-60, 220)} {y}h{rng.randint(90, 170)}" for y in range(220, 400, 13))
    return f'<path d="{banks}" stroke="{p.glow}" stroke-width="17" stroke-linecap="round" opacity=".13"/>'


def _birds(p: Palette, rng: Random) -> str:
    flock = "".join(f"M{x} {rng.randint(60, 170)}q6-7 11 1q5-8 11-1" for x in (26, 58, 205, 232, 256))
    return f'<path d="{flock}" fill="none" stroke="{p.ink}" stroke-width="2" stroke-linecap="round"/>'


SKIES: dict[str, Painter] = {"sun": _sun, "moon": _moon, "stars": _stars, "eclipse": _eclipse}
GROUNDS: dict[str, Painter] = {
    "plain": _plain,
    "hills": _hills,
    "dunes": _dunes,
    "peaks": _peaks,
    "forest": _forest,
    "town": _town,
    "sea": _sea,
    "hall": _hall,
    "curtains": _curtains,
    "cave": _cave,
}
WEATHER: dict[str, Painter] = {
    "beams": _beams,
    "rain": _rain,
    "snow": _snow,
    "sparks": _sparks,
    "fog": _fog,
    "birds": _birds,
}
