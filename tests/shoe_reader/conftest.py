import sys

import pytest

from shoe_reader._drivers import find_driver
from tests.shoe_reader.packages import install_example, put_on_path


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A folder of installed packages, with the manual's example in it. All of them are forgotten afterwards."""
    site = tmp_path / "site"
    install_example(site)
    put_on_path(site, monkeypatch)
    yield site
    find_driver.cache_clear()
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(str(site)):
            del sys.modules[name]
