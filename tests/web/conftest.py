import pytest

from schnap31.cli import web_app
from tests import needs
from tools import chromium


@pytest.fixture(scope="session")
def app():
    return web_app.pack()


@pytest.fixture(scope="session")
def runtime():
    return chromium.runtime() or pytest.skip(
        f"needs a copy of the browser's runtime: set {chromium.RUNTIME_VARIABLE} (docs/web.md)"
    )


@pytest.fixture(scope="module")
def browser(runtime):
    with chromium.launched(needs.program("chromium")) as running:
        yield running
