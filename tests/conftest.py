import os

import pytest
from hypothesis import settings

from support.model_server import serving

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_user_folders(tmp_path_factory, monkeypatch):
    """Keeps settings, backups, logs and caches out of the real ones."""
    monkeypatch.setenv("STORYGATE_HOME", str(tmp_path_factory.mktemp("home")))
    for name in ("STORYGATE_BASE_URL", "STORYGATE_MODEL", "STORYGATE_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")


@pytest.fixture
def model_server():
    with serving() as server:
        yield server
