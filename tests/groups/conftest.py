import pytest

from tests.server.conftest import with_parlour  # noqa: F401
from tests.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory, with_parlour):  # noqa: F811
    with Server(
        tmp_path_factory.mktemp("groups"), "--limit", "recoveries_per_hour=1000", env=with_parlour
    ) as running:
        yield running
