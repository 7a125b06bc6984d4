import base64
import io
import os
import re

import pytest
from openpyxl.drawing.image import Image as SheetImage
from PIL import Image

from blacktable import packs
from blacktable.packs.pictures import bytes_of
from tests.packs.samples import TALES, picture, read, remarks, said, workbook, zipped

RED = picture()
URI = f"data:image/png;base64,{base64.b64encode(RED).decode()}"
NAMES = [["name"], ["Key"], ["Old rope"]]

WAYS = {
    "named in a cell": ("name,Bild\nKey,\nOld rope,C:\\pics\\a.PNG", {"a.png": RED}),
    "called after the card": ("name\nKey\nOld rope", {"old-rope.png": RED}),
    "in the cell": (f'name,picture\nKey,\nOld rope,"{URI}"', {}),
    "in a ZIP": (zipped({"t.csv": "name,image\nKey\nOld rope,pics/a.png", "pics/a.png": RED}), {}),
    "on the sheet": (workbook(lambda s: s.add_image(SheetImage(io.BytesIO(RED)), "B3"), A=NAMES), {}),
}


@pytest.mark.parametrize("way", WAYS)
def test_each_way_to_give_a_card_its_picture(way):
    data, beside = WAYS[way]
    assert [card.picture for card in read(data, TALES, **beside)] == ["", URI]


def test_a_photograph_is_set_upright_made_small_and_loses_its_tags():
    tags = Image.Exif()
    tags[0x0112], tags[0x010F] = 6, "a camera"
    file = io.BytesIO()
    Image.frombytes("RGB", (1200, 800), os.urandom(1200 * 800 * 3)).save(file, "JPEG", exif=tags)
    (card,) = read("name\nRope", TALES, **{"rope.jpg": file.getvalue()})
    kept = Image.open(io.BytesIO(bytes_of(card.picture)))
    assert kept.width < kept.height <= 720
    assert len(bytes_of(card.picture)) <= 70_000
    assert not kept.getexif()
    assert read(packs.export(TALES, [card], "xlsx").body, TALES) == (card,)


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("b.png", "no picture 'b.png' came with the pack"),
        ("https://example.invalid/a.png", "not fetched from the web"),
        ("data:image/png;base64,???", "data is damaged"),
        ("data:image/svg+xml;base64," + base64.b64encode(b"<svg onload=''/>").decode(), "must be a PNG"),
        (URI[:-60], "picture is damaged"),
    ],
)
def test_what_is_not_a_picture_is_named_and_left_out(cell, message):
    assert re.search(f"Row 2, column 'picture': .*{message}", remarks(f'name,picture\nRope,"{cell}"', TALES))


def test_a_file_finds_pictures_in_its_own_folder_only(tmp_path):
    (tmp_path / "pack" / "pics").mkdir(parents=True)
    (tmp_path / "pack" / "pics" / "a.png").write_bytes(RED)
    (tmp_path / "private.png").write_bytes(RED)
    file = tmp_path / "pack" / "tales.csv"
    file.write_text("name,picture\nRope,pics\\a.png")
    assert packs.read_path(TALES, file).cards[0].picture == URI
    for outside in ("../private.png", tmp_path / "private.png"):
        file.write_text(f"name,picture\nRope,{outside}")
        pack = packs.read_path(TALES, file)
        assert "no picture" in said(pack.notes)
        assert not pack.cards[0].picture
