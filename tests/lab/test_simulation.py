import pytest

from airshot.content.modes import load_mode
from airshot.lab.simulation import Simulation
from modeplay import logic_file
from playground import level_of

YARD = level_of("box -5 -1 -5 5 0 5")


@pytest.mark.parametrize("place", ["kept", "objTime[first(q in playing)]"])
def test_the_hash_covers_what_the_mode_has_stored(place):
    def hash_with(value):
        logic = f"state match kept f32 = 0\nslot matchStart:\n  {place} = {value}"
        return Simulation(YARD, load_mode(logic_file(logic)), 1, 0, 1).hash()

    assert hash_with(1) == hash_with(1) != hash_with(2)
