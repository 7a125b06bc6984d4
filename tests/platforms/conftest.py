import shutil

import pytest
from playwright.sync_api import sync_playwright

from blacktable.language.models import download
from tests.browser.pages import Devices
from tests.platforms import wine
from tests.platforms.installs import ROOT, fresh_clone, uv


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    return fresh_clone(tmp_path_factory.mktemp("clone"))


@pytest.fixture(scope="session")
def wheel(clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    uv("build", "--wheel", "--out-dir", folder, clone)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="session")
def plugin(tmp_path_factory):
    """The tutorial's tic-tac-toe, as a wheel."""
    folder = tmp_path_factory.mktemp("plugin")
    uv("build", "--wheel", "--out-dir", folder, ROOT / "examples" / "tic-tac-toe")
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    """The variables that give any process the small model, with no download of its own."""
    download.fetch("base", lambda _: None)
    folder = tmp_path_factory.mktemp("models")
    for each in download.needed("base"):
        shutil.copytree(each.folder(), folder / each.name)
    yield {"BLACKTABLE_MODEL": "base", "BLACKTABLE_MODEL_DIR": str(folder)}
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def windows(wheel, tmp_path_factory):
    with wine.windows_with(wheel, tmp_path_factory.mktemp("windows")) as windows:
        yield windows


@pytest.fixture
def devices():
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    arguments = [
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--no-proxy-server",
        "--disable-gpu",
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=arguments)
        devices = Devices(browser)
        yield devices
        browser.close()
    assert not devices.errors, "\n".join(devices.errors)
