import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty user folder, so that no test reads or writes the real one."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("AIRSHOT_HOME", str(folder))
    monkeypatch.delenv("AIRSHOT_QUAKE_DATA", raising=False)
    return folder


@pytest.fixture(scope="session")
def quake_maps():
    data = os.environ.get("AIRSHOT_TEST_DATA")
    if not data:
        pytest.skip("AIRSHOT_TEST_DATA does not name the folder of real Quake maps")
    return Path(data) / "quake" / "maps"
