"""A changed deck of Black Orchestra, from the lobby to the board."""

from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, button, shot


def events(effect):
    rows = [f"<i>Mutiny</i>,{stage},5,{effect}" for stage in range(1, 8)]
    data = "\n".join(["title,stage,copies,effects", *rows]).encode()
    return {"name": "events.csv", "mimeType": "text/csv", "buffer": data}


def test_a_changed_event_is_checked_previewed_and_shown_with_its_rule(site):
    party = site.table("black-orchestra", ["Ada"], options={"conspirators": "dealt"}, start=False)
    ada = party.open("Ada", LAPTOP)
    button(ada, "Change or print: Events", exact=False).click()
    sheet = ada.get_by_role("dialog")
    sheet.locator("input[type=file]").set_input_files(events("suport +3"))
    expect(sheet.get_by_role("alert")).to_contain_text("Row 2, column 'effects': 'suport' is not an effect")
    sheet.locator("input[type=file]").set_input_files(events("support +3; all-may-draw 1"))
    expect(sheet).to_contain_text("Each free conspirator may draw a card.")
    shot(ada, "orchestra-decks-preview")
    button(sheet, "Play only these").click()
    expect(ada.locator("[data-deck=events]")).to_contain_text("7 cards")
    button(ada, "Start").click()
    expect(ada.locator("main[data-status=playing]")).to_be_visible()
    party.play("Ada", "end")
    expect(ada.locator("main")).to_contain_text("<i>Mutiny</i>")
    expect(ada.locator("main")).to_contain_text("Military Support +3.")
    shot(ada, "orchestra-decks-event")
