from random import Random

import pytest

from airshot.content.modes import load_mode, mode_names
from airshot.game.formats import examples
from modeplay import mode_file
from soak import OBJECTS, Soak, StrictSoak, wild_mode


def soaked(mode, seed, steps, kind=Soak):
    watched = kind(mode, seed).play(steps)
    assert watched.history == kind(mode, seed, watched=False).play(steps).history
    return watched


@pytest.mark.parametrize("name", mode_names(built_in_only=True))
def test_a_built_in_bears_anything_in_any_phase(name):
    formats = examples(load_mode(name).settings.formats)
    for seed, format in enumerate(dict.fromkeys(["open", formats[-1]])):
        assert soaked(load_mode(name, [("format", format)]), seed, 150, StrictSoak).logged == []


@pytest.mark.parametrize("seed", range(2 * len(OBJECTS)))
def test_any_objects_bear_any_actions_from_any_slot(seed):
    dice = Random(seed)
    objects = list(dict.fromkeys([OBJECTS[seed // 2], dice.choice(OBJECTS)]))
    text = f"teams={dice.choice([0, 2, 3, 8])}\n{wild_mode(seed, objects)}"
    soaked(load_mode(mode_file(text)), seed, 80)
