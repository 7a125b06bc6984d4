"""A Character's head and shoulders, from a skin tone, two colours and a few named features."""

from collections.abc import Sequence

SKINS = ("#f3d5bd", "#eac29c", "#d9a67c", "#b97f52", "#8a5636", "#66402a")

# In each shape HAIR, CLOTH and SKIN stand for those colours. The face is centred on (150, 195).
_BEHIND = {
    "long": '<path d="M96 180q-22 90-8 142h124q14-52-8-142z" fill="HAIR"/>',
    "bob": '<path d="M150 116c-66 0-70 80-62 128h124c8-48 4-128-62-128z" fill="HAIR"/>',
    "bun": '<circle cx="150" cy="112" r="27" fill="HAIR"/>',
    "curls": '<path d="M100 236a20 20 0 0 1-14-34a22 22 0 0 1 2-42a24 24 0 0 1 22-38a24 24 0 0 1 '
    "40-18a24 24 0 0 1 "
    '40 18a24 24 0 0 1 22 38a22 22 0 0 1 2 42a20 20 0 0 1-14 34z" fill="HAIR"/>',
    "veil": '<path d="M150 104c-74 0-68 110-92 236h184c-24-126-18-236-92-236z" fill="HAIR"/>',
}
_BODY = (
    '<path d="M34 430q4-104 44-122l52-22h40l52 22q40 18 44 122z" fill="CLOTH"/>'
    '<path d="M176 290l46 18q40 18 44 122h-64q8-80-26-140z" fill="#000" opacity=".22" stroke="none"/>'
    '<path d="M130 240v50q20 26 40 0v-50z" fill="SKIN"/>'
    '<path d="M130 250v18q20 12 40-6v-14z" fill="#000" opacity=".2" stroke="none"/>'
    '<path d="M126 286l-14 30 38 44 38-44-14-30-24 44zM150 360v70M84 370l-4 60M216 370l4 60" fill="#0003"/>'
)
_WORN = {
    "veil": '<path d="M150 126c-52 0-56 60-52 100l-10 88q62 52 124 0l-10-88c4-40 0-100-52-100z" '
    'fill="#f3eee2"/>'
    '<path d="M150 352v44m-14-30h28" stroke="#e2b04f" stroke-width="6"/>',
    "scarf": '<path d="M116 272q34 22 68 0l10 28q-14 14-30 16l12 70h-30l-2-68q-24-4-38-18z" fill="#b8432f"/>',
    "pearls": '<path d="M120 296q30 44 60 0M110 302q40 78 80 0" fill="none" stroke="#fff6e4" '
    'stroke-width="8" '
    'stroke-dasharray="0 9"/>',
    "ruff": '<path d="M124 270l-30 8 12 12-14 16 24 2 2 20 20-10 12 16 12-16 20 10 2-20 24-2-14-16 12-12-30-8'
    'q-26 22-52 0z" fill="#f6eedd"/>',
    "cravat": '<path d="M128 272q22 14 44 0v18l-12 10 12 30-22 22-22-22 12-30-12-10z" fill="#f6eedd"/>',
    "braid": '<path d="M62 318l44-18 6 14-44 22zM238 318l-44-18-6 14 44 22zM126 274h48v20q-24 10-48 0z" '
    'fill="#e2b04f"/><path d="M120 352h60m-56 20h52m-48 20h44" stroke="#e2b04f" stroke-width="5"/>',
    "plaits": '<path d="M104 200q-12 60-2 130M196 200q12 60 2 130" fill="none" stroke="HAIR" '
    'stroke-width="19" '
    'stroke-dasharray="1 15"/>',
}
_HEAD = (
    '<path d="M105 190c-14-8-12 26 2 26M195 190c14-8 12 26-2 26" fill="SKIN"/>'
    '<path d="M150 132c-34 0-47 26-46 60 1 40 20 68 46 68s45-28 46-68c1-34-12-60-46-60z" fill="SKIN"/>'
    '<path d="M172 138q26 14 23 56-2 52-38 65 30-40 15-121z" fill="#000" opacity=".12" stroke="none"/>'
    '<g fill="#d9503f" opacity=".2" stroke="none"><circle cx="122" cy="217" r="10"/>'
    '<circle cx="178" cy="217" r="10"/></g>'
    '<path d="M119 195q11-11 22 0-11 7-22 0zM159 195q11-11 22 0-11 7-22 0z" fill="#fbf3e4" '
    'stroke-width="1.6"/>'
    '<path d="M131 194h.1M171 194h.1" stroke-width="8"/>'
    '<path d="M117 183q12-8 24-3M183 183q-12-8-24-3" fill="none" stroke-width="3"/>'
    '<path d="M148 198l-5 20q6 5 13 0" fill="none" stroke-width="1.8"/>'
    '<path d="M137 235q8-5 13-2 5-3 13 2-13 11-26 0z" fill="#a4493f" stroke-width="1.4"/>'
)
_PARTING = '<path d="M102 196c-8-50 16-72 48-72s56 22 48 72q-10-36-48-50-38 14-48 50z" fill="HAIR"/>'
_FRONT = {
    "long": _PARTING,
    "bun": _PARTING,
    "plaits": _PARTING,
    "curls": _PARTING,
    "bob": '<path d="M100 200c-6-52 16-76 50-76s56 24 50 76l-10-28h-80z" fill="HAIR"/>',
    "short": '<path d="M103 192c-12-50 14-72 46-70 36-4 60 22 48 70l-10-32q-34 4-54-12-18 12-30 '
    '44z" fill="HAIR"/>',
    "bald": '<path d="M104 196q-10-26 6-40l4 20zM196 196q10-26-6-40l-4 20z" fill="HAIR"/>',
    "veil": '<path d="M102 170c0-56 96-56 96 0q-48-16-96 0z" fill="#f3eee2"/>',
    "beard": '<path d="M104 200q-4 84 46 92 50-8 46-92-6 26-22 26-12-6-24-3-12-3-24 3-16 0-22-26z" '
    'fill="HAIR"/>'
    '<path d="M139 237q11 7 22 0z" fill="#a4493f"/>',
    "moustache": '<path d="M150 224q-14-6-22 4-8 6-14-2 4 20 36 6 32 14 36-6-6 8-14 2-8-10-22-4z" '
    'fill="HAIR"/>',
    "freckles": '<path d="M122 210h.1m7 4h.1m-10 3h.1m59-7h.1m-7 4h.1m10 3h.1" stroke="#9a5127" '
    'stroke-width="3"/>',
    "lines": '<path d="M120 205q9 5 18 1m24 0q9 4 18-1M134 222l-6 16m38-16l6 16M132 168q18-5 36 0" '
    'fill="none" '
    'stroke-width="1.2"/>',
    "glasses": '<g fill="#fff2" stroke="#e2b04f" stroke-width="3"><circle cx="129" cy="195" r="16"/>'
    '<circle cx="171" cy="195" r="16"/><path d="M145 193h10"/></g>',
    "monocle": '<g fill="#fff4" stroke="#e2b04f"><circle cx="171" cy="195" r="16" stroke-width="6"/>'
    '<path d="M185 204q18 50 4 104" fill="none"/></g>',
    "earrings": '<g fill="none" stroke="#f0c25c" stroke-width="4"><circle cx="101" cy="228" r="12"/>'
    '<circle cx="199" cy="228" r="12"/></g>',
    "fur": '<path d="M94 174q-10-66 56-66t56 66l2 44q-14 4-16-14v-32q-42-10-84 0v32q-2 18-16 14z" '
    'fill="#7b6248"/>'
    '<path d="M104 150q46-14 92 0" fill="none" stroke-dasharray="1 7" stroke-width="4" opacity=".5"/>',
    "cap": '<path d="M98 164q-22-44 48-52 74 0 60 50z" fill="#55604a"/>'
    '<path d="M96 170q40-26 108-8-20 18-108 8z" fill="#3b4434"/>',
    "peak": '<path d="M104 156l-14-30q60-30 120 0l-14 30z" fill="#ece6d6"/>'
    '<path d="M103 150h94v16q-47 24-94 0z" fill="#1b2235"/><circle cx="150" cy="136" r="9" fill="#e2b04f"/>',
    "top": '<path d="M110 156l-6-92q46-12 92 0l-6 92z" fill="#23222a"/><path d="M109 134h82l-1 20h-80z" '
    'fill="#5d2a4a"/><path d="M80 152q70 12 140 0-4 20-70 18-66 2-70-18z" fill="#23222a"/>',
    "brim": '<path d="M108 154q0-56 42-46 42-10 42 46z" fill="#8a6238"/>'
    '<path d="M60 160q90-26 180 0-90 26-180 0z" fill="#74502c"/><path d="M184 146q10-44 40-52-2 36-40 52z" '
    'fill="#efe2c2"/>',
    "turban": '<path d="M102 184c-30-50 4-86 48-86s78 36 48 86q-20-16-48-28-28 12-48 28z" fill="#eee0bf"/>'
    '<path d="M150 156q20-30 50-28M150 156q-30-18-56-10m42 2q14-30 42-42" fill="none" stroke-width="1.5"/>'
    '<circle cx="150" cy="150" r="8" fill="#2f8f86"/>',
    "kerchief": '<path d="M100 186c-8-50 16-68 50-68s58 18 50 68q-16-24-50-26-34 2-50 26z" fill="#b8324a"/>'
    '<path d="M108 174q42-30 84 0" fill="none" stroke="#f0c25c" stroke-width="7" stroke-dasharray="0 12"/>',
}
FEATURES = {*_BEHIND, *_WORN, *_FRONT}


def bust(skin: int, hair: str, cloth: str, features: Sequence[str], ink: str) -> str:
    def layer(shapes: dict[str, str]) -> str:
        return "".join(shapes.get(feature, "") for feature in features)

    figure = layer(_BEHIND) + _BODY + layer(_WORN) + _HEAD + layer(_FRONT)
    painted = figure.replace("HAIR", f"#{hair}").replace("CLOTH", f"#{cloth}").replace("SKIN", SKINS[skin])
    return (
        f'<g stroke="{ink}" stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round">{painted}</g>'
    )
