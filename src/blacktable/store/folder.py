"""Where this machine keeps its data."""

import os
from pathlib import Path

from platformdirs import user_data_path


def default_database() -> Path:
    return Path(os.environ.get("BLACKTABLE_DATA_DIR") or user_data_path("blacktable", False), "tables.db")
