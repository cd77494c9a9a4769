import pytest

from tests.storage.shelves import Shelf


@pytest.fixture
def open_shelf(tmp_path):
    """Each call is another window on the same folders."""
    shelves = []

    def open_one():
        shelves.append(Shelf(tmp_path))
        return shelves[-1]

    yield open_one
    for shelf in shelves:
        shelf.put_away()


@pytest.fixture
def shelf(open_shelf):
    return open_shelf()
