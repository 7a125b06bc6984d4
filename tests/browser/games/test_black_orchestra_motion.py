"""What moves on Black Orchestra's map needs no layout, which would hold up a slow phone's next tap."""

from playwright.sync_api import expect

from tests.browser.games.orchestra import GAME, scene
from tests.browser.pages import button, settle

_RECORD = """
    window.glides = [];
    addEventListener('transitionrun', ({ target, propertyName }) => {
        const thing = target.matches('.camera') ? 'camera' : target.dataset.pawn;
        if (target.closest('[data-pannable]')) glides.push([thing, propertyName]);
    });
"""
_GLIDED = "thing => glides.some(([each]) => each === thing)"
_AT_REST = """async () => {
    for (const _ of 'ab') await new Promise(requestAnimationFrame);
    await Promise.allSettled(document.getAnimations().map(each => each.finished));
}"""


def test_the_map_opens_in_place_and_glides_by_transforms_alone(site):
    table = site.table(GAME, match=scene())
    page = table.open("Ada", motion=True)
    page.add_init_script(_RECORD)
    page.reload()
    settle(page)
    page.evaluate(_AT_REST)
    assert not page.evaluate(_GLIDED, "camera")

    space, pawn = page.locator("[data-space=zeughaus]"), page.locator("[data-pawn=olbricht]")
    button(page, "Zoom in").click()
    page.wait_for_function(_GLIDED, arg="camera")
    page.evaluate(_AT_REST)
    page.evaluate("glides = glides.filter(([thing]) => thing !== 'olbricht')")
    table.play("Ada", "move", to="zeughaus")
    expect(pawn).to_have_attribute("data-at", "zeughaus")
    page.wait_for_function(_GLIDED, arg="olbricht")
    page.evaluate(_AT_REST)
    assert {what for _, what in page.evaluate("glides")} == {"transform"}

    here, piece = space.bounding_box(), pawn.locator(".pawn").bounding_box()
    assert 0 < here["x"] - piece["x"] < here["width"]
    assert abs(here["y"] - piece["y"]) < here["height"] / 2
