"""A pytest plugin that collects the checkout as a plain folder, despite its `__init__.py`.

pytest would import that file under the folder's name, which could hide `main` or `core`.
"""

import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_collect_directory(path, parent):
    return pytest.Dir.from_parent(parent, path=path) if path == parent.config.rootpath else None
