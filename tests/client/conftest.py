import pytest

from airshot.client.render.gpu import Gpu
from airshot.client.screen import Screen


@pytest.fixture(scope="session")
def gpu():
    return Gpu(windowed=False)


@pytest.fixture(scope="session")
def screen(gpu):
    return Screen(gpu)
