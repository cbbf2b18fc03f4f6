from airshot.core.vec import ZERO
from airshot.world.level import TELEPORT, Volume
from airshot.world.nearby import Nearby
from airshot.world.wreckage import Wreckage


def test_compiled_code_can_read_a_constant_vector():
    assert Nearby(Wreckage([])).count == 0
    assert Volume(TELEPORT).exit_feet == ZERO
