import pytest

from airshot.content.modes import load_mode
from airshot.content.setup import load_schedule, load_setup, maps_for
from airshot.core.errors import InputError

FLOOR = "version 13\nbox -9 -1 -9 9 0 9\nspawn any 0 0 0 0\n"


@pytest.fixture(autouse=True)
def maps(home):
    (home / "maps").mkdir()
    for name in ("alpha", "beta", "gamma", "other"):
        (home / "maps" / f"{name}.qmap").write_text(FLOOR)


@pytest.mark.parametrize(
    ("listed", "chosen", "played"),
    [
        ("", None, "meridian"),
        ("beta", None, "beta"),
        ("beta", "other", "other"),
        (" Alpha , beta.qmap,gamma,", None, "alpha beta gamma alpha"),
        ("alpha,beta,gamma", "beta", "beta gamma alpha beta"),
        ("alpha,beta", "other", "other alpha beta"),
        ("alpha,beta,alpha,gamma", None, "alpha beta alpha gamma alpha"),
    ],
)
def test_the_order_of_play(listed, chosen, played):
    first, cycle = load_schedule(chosen, load_mode("ffa", [("maps", listed)]))
    assert [setup.level.facts.name for setup in [first, *cycle]] == played.split()
    assert load_setup(chosen, "ffa", [("maps", listed)]).level.facts.name == played.split()[0]


def test_a_listed_file_may_lie_beside_the_mode(tmp_path):
    (tmp_path / "yard.qmap").write_text(FLOOR)
    (tmp_path / "tour.qmode").write_text("maps=yard.qmap,alpha\n")
    assert load_setup(None, str(tmp_path / "tour.qmode")).level.facts.name == "yard"


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("meridain", "unknown map 'meridain'; did you mean 'meridian'?"),
        ("alpha", "alpha has no hill, which koth needs"),
        ("broken", "broken.qmap:4: box: the line ends before y0"),
    ],
)
def test_a_fault_in_any_entry_names_the_line(home, entry, cause):
    (home / "maps" / "broken.qmap").write_text(FLOOR + "box 1\n")
    file = home / "tour.qmode"
    file.write_text(f"mode=koth\nmaps=meridian,{entry}\n")
    with pytest.raises(InputError) as error:
        load_schedule(None, load_mode(str(file)))
    assert str(error.value).startswith(f"{file}:2: maps: ") and str(error.value).endswith(cause)


@pytest.mark.parametrize(
    ("mode", "chosen"),
    [("ffa", "meridian"), ("koth", "meridian"), ("1v1", "lantern"), ("payload", "switchback")],
)
def test_with_no_map_named_a_mode_gets_the_one_that_suits_it_best(mode, chosen):
    assert load_setup(None, mode).level.facts.name == chosen


@pytest.mark.parametrize(
    ("logic", "first", "offered"),
    [
        ("", "meridian", "floodlight"),
        ("use ball", "floodlight", "drydock"),
        (
            'slot tick:\n  for p in playing where inZone(p, zone("inn")): endMatch(p, "In")',
            "gables",
            "gables",
        ),
    ],
)
def test_a_mode_without_a_base_is_offered_wherever_its_needs_are_met(home, logic, first, offered):
    (home / "mine.qmode").write_text(f"teams=0\nlogic 2\n{logic}\n")
    names = maps_for(load_mode(str(home / "mine.qmode")))
    assert names[0] == first and offered in names
    assert ("lantern" in names) == (not logic)


def test_a_mode_that_no_map_offers_gets_one_with_what_it_needs(tmp_path):
    path = tmp_path / "rider.qmode"
    path.write_text("mode=ffa\nlogic 2\nuse cart\nslot tick:\n  cartStep()\n")
    level, mode = load_setup(None, str(path))
    assert (mode.needs, mode.lacks(level)) == (["track"], [])
