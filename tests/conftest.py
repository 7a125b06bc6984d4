import gc
import os
import tempfile

import pytest

from tests.postgres import Postgres

# Several tests run at once, and BLAS's threads would spin while they wait for a core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# At the usual 700, a test process spends a sixth of its time looking for garbage.
gc.set_threshold(50_000)


def pytest_collection_finish():
    """What is imported by now stays to the end, so the collector need not look at it again."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _nothing_of_the_hosts():
    """No test touches the data folder, the model or the endpoint of whoever runs it."""
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("BLACKTABLE_LLM")]:
            patch.delenv(name)
        patch.setenv("BLACKTABLE_DATA_DIR", folder)
        patch.setenv("BLACKTABLE_MODEL", "none")
        yield


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server
