"""Fixtures for tests in a real browser. docs/client.md shows how to use them."""

import shutil
import subprocess

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from blacktable.engine import Seeded
from blacktable.tables.commands import lobby
from blacktable.tables.runtime import presence
from tests.browser.pages import ROOT, SCREENSHOTS, UNSEEN, Devices
from tests.browser.site import HOSTNAME, Site, serving_in_a_thread

BUILT = ROOT / "src" / "blacktable" / "server" / "client" / "index.html"


@pytest.fixture(scope="session")
def built_client():
    """Built again if any source is newer."""
    web = ROOT / "web"
    with FileLock(web / "node_modules" / ".building"):
        sources = [path for path in (web / "src").rglob("*.*") if not path.name.endswith(".gen.ts")]
        sources += (ROOT / "src" / "blacktable" / "text").rglob("*.ftl")
        if not BUILT.exists() or BUILT.stat().st_mtime < max(path.stat().st_mtime for path in sources):
            subprocess.run(
                [shutil.which("npm"), "run", "--silent", "build", "--", "--logLevel=warn"],
                cwd=web,
                check=True,
            )


@pytest.fixture(scope="package")
def chromium(built_client):
    """It ends with these tests, since Playwright holds the thread's event loop."""
    # Loopback under another name is an insecure origin, as a home network is. No other name resolves.
    names = f"MAP {HOSTNAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    arguments = [f"--host-resolver-rules={names}", "--no-proxy-server"]
    arguments += ["--disable-gpu", "--disable-software-rasterizer", "--disable-site-isolation-trials"]
    if UNSEEN:
        # With no memory for tiles, the compositor fills none.
        arguments += ["--force-gpu-mem-available-mb=1", "--log-level=3"]
    # The headless shell draws no window round each page, which saves most of a short test's time.
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=arguments)
        yield browser
        browser.close()


@pytest.fixture
def devices(chromium, request):
    """Fails the test if any page has logged an error. A failed test leaves a picture of each page."""
    failures = request.session.testsfailed
    devices = Devices(chromium)
    yield devices
    try:
        if (request.session.testsfailed > failures or devices.errors) and not UNSEEN:
            for index, page in enumerate(devices.pages()):
                page.screenshot(path=SCREENSHOTS / "failed" / f"{request.node.name}-{index}.png")
    finally:
        devices.close()
    assert not devices.errors, "\n".join(devices.errors)


@pytest.fixture(scope="package")
def threaded_server(built_client, tmp_path_factory):
    with serving_in_a_thread(tmp_path_factory.mktemp("site")) as server:
        yield server


@pytest.fixture
def site(threaded_server, devices):
    site = Site(threaded_server.port, devices, threaded_server.registry)
    yield site
    site.close()


@pytest.fixture(autouse=True)
def steady_tables(monkeypatch):
    """A deal is the same in every run, and no notice about people without a page moves the controls."""
    monkeypatch.setattr(lobby, "Chance", lambda: Seeded(0))
    monkeypatch.setattr(presence, "RECENT", 3600)


@pytest.fixture
def quick_absence(monkeypatch, steady_tables):
    """A test's own requests in someone's name don't keep that person present for long."""
    monkeypatch.setattr(presence, "RECENT", 0.2)
    monkeypatch.setattr(presence, "LINGER", 0.2)
