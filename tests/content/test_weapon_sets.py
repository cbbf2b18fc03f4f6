import json

import pytest

from airshot.content.mode_formulas import formula_keys
from airshot.content.modes import load_mode
from airshot.core.errors import InputError
from airshot.game.command import FIRE
from airshot.game.events import BLAST
from airshot.net.welcome import read_welcome, write_welcome
from modeplay import faults, mode_file
from wire import BAD, Wire

SET = """\
[rocket]
damage = 60

[rocket.alt]
drop = 5

[rifle]
remove = true

[mortar]
like = "rocket"
pellets = 3
rideable = false
"""


def with_set(text, keys=""):
    mode_file(text, "guns.toml")
    return mode_file(f"weaponset=guns\n{keys}")


def named(mode):
    return {weapon.name: weapon for weapon in mode.arsenal.weapons}


def test_a_set_changes_only_what_it_names():
    mode = load_mode(with_set(SET, "weapon=mortar,1,2,1\nweapon=0,1,1,1"))
    weapons, standard = named(mode), load_mode("ffa").arsenal_data
    rocket, mortar = weapons["rocket"], weapons["mortar"]
    assert list(weapons) == [*(name for name in standard if name != "rifle"), "mortar"]
    assert (rocket.primary.damage, rocket.alt.damage, rocket.alt.drop) == (60, 60, 5)
    assert (rocket.alt.speed, rocket.primary.drop) == (33.6, 0)
    assert (mortar.number, mortar.look, mortar.alt.pellets, mortar.alt.damage) == (
        11,
        "rocket",
        3,
        120,
    )
    assert mode.arsenal_data["sniper"] == standard["sniper"] and not mode.warnings


def test_a_standard_weapon_made_like_another_keeps_its_place():
    rifle = named(load_mode(with_set('[rifle]\nlike = "crossbow"')))["rifle"]
    assert (rifle.number, rifle.key, rifle.primary.speed, rifle.alt.fov) == (0, 2, 76.5, 70)


def test_the_logic_names_new_and_removed_weapons():
    logic = "mode=ffa\nlogic 1\nslot canHit:\n  return weapon != mortar and weapon != rifle"
    assert faults(with_set(SET, logic)) == []


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SET.replace("\n", "\r\n"),
        SET.replace("\n", "\r"),
        SET.replace(" ", "\N{NO-BREAK SPACE}"),
        SET.replace("\n", "  # why\n\n\t"),
        SET.replace("rocket", "Rocket").replace("damage", "DAMAGE").replace("alt", "Alt"),
        SET.replace("60", '"60.0"').replace("true", '"yes"').replace("false", "0"),
        SET.replace("[rocket.alt]\ndrop = 5", "alt = {drop = 5}"),
        SET.replace("[rocket.alt]\n", "alt."),
    ],
)
def test_a_set_as_people_save_it_is_the_same(text):
    assert load_mode(with_set(text)).label == load_mode(with_set(SET)).label


def test_a_set_is_the_same_wherever_it_comes_from(home):
    label = load_mode(with_set(SET)).label
    (home / "weapons").mkdir()
    path = (home / "guns.toml").rename(home / "weapons/Theirs.toml")
    inline = "".join(f"wsline={line}\n" for line in SET.splitlines())
    assert label != load_mode("ffa").label
    assert label == load_mode(mode_file("weaponset=theirs")).label
    assert label == load_mode(mode_file("weaponset=absent\n" + inline)).label
    assert label == load_mode(mode_file("wsline=[x]"), [("weaponset", str(path))]).label
    assert label == load_mode("ffa", [("wsline", line) for line in SET.splitlines()]).label
    assert load_mode("ffa").label == load_mode(mode_file(inline), [("weaponset", "")]).label
    assert "did you mean 'theirs'" in faults(mode_file("weaponset=thiers"))[0]
    assert "unknown weapon set" in faults(mode_file(f"weaponset={path}"))[0]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("# nothing", 1, "names no weapon"),
        ("damage = 3", 1, "must stand under a weapon"),
        ("[rocket]\ndamage = 3,5", 2, "a point for decimals"),
        ("[rocket]\nkind = beam", 2, "text in quotes"),
        ("[rocket]\ndamage =", 2, "not valid TOML"),
        ("[rocket]\ndamage = 1\n\nDamage = 2", 4, "already set"),
        ("[rocket]\n[rifle]\n[rocket]", 3, "twice"),
        ("[rocket]\ndamage = [1]", 2, "cannot be a list"),
        ("[rifle]\ndamage = 1\n[rocket]\ndamage = 1e4", 4, "damage must be from 0 to 1000"),
        ("[rocket]\ndamage = nan", 2, "from 0 to 1000"),
        ("[rocket]\ndamage = true", 2, "must be a number"),
        ("[rocket]\n\n[rocket.alt]\ndamge = 1", 4, "did you mean 'damage'?"),
        ("[rocket]\n\nalt = {pellets = 1.5}", 3, "a whole number"),
        ("[rocket.alt]\nkey = 1", 2, "belongs under [rocket]"),
        ("[rocket]\n[rocket.lob]", 2, "only [rocket.alt]"),
        ("[rocket]\nalt = true", 2, "write alt = false"),
        ("[rockt]\ndamage = 1", 1, "did you mean 'rocket'?"),
        ("[rockt]\nremove = true", 1, "did you mean 'rocket'?"),
        ('[gun]\nlike = "snyper"', 2, "did you mean 'sniper'?"),
        ('[gun]\nkind = "hitscn"', 2, "did you mean 'hitscan'?"),
        ('[gun]\nkind = "beam"\nnumber = 3', 3, "taken by sniper"),
        ("[rocket]\nnumber = 20", 2, "keeps its number"),
        ('["my gun"]\nkind = "beam"', 1, "a weapon's name"),
        ('[health]\nkind = "beam"', 1, "already uses the name"),
        ('[where]\nkind = "beam"', 1, "already uses the name"),
        ("".join(f'[w{n}]\nkind = "heal"\n' for n in range(54)), 107, "64 weapons at most"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_names_its_file_and_line(home, text, line, cause):
    inline = "mode=ffa\n" + "".join(f"wsline={each}\n" for each in text.split("\n"))
    for path, place in (
        (with_set(text), f"guns.toml:{line}:"),
        (mode_file(inline, "inline.qmode"), f"inline.qmode:{line + 1}:"),
    ):
        with pytest.raises(InputError) as raised:
            load_mode(path)
        assert place in str(raised.value) and cause in str(raised.value)


@pytest.mark.parametrize(
    ("text", "keys", "cause"),
    [
        ("[rifle]\nblast_radius = 3", "", "2:0 warning: blast_radius has no effect on a hitscan"),
        ("[rocket.alt]\nrange = 3", "", "2:0 warning: range has no effect on a projectile"),
        ("[knife]\nfov = 30", "", "2:0 warning: fov is for an alt fire"),
        (SET, "weapons=2047", "2:0 warning: this leaves out mortar"),
        (SET, "weapons=rifle", "2:0 error: this leaves no weapon"),
        ("[laser]\nremove = true", "ruleset=vampire", "2:0 error: this leaves no weapon"),
        ("a" + ".a" * 5000 + "=1", "", "1:0 error"),
        ("a=" + "[" * 5000, "", "0:0 error: is nested too deeply"),
        ("a=" + "1" * 5000, "", "1:0 error: not valid TOML"),
    ],
    ids=lambda value: value[:30],
)
def test_what_cannot_do_as_it_says_is_reported(text, keys, cause):
    [fault] = faults(with_set(text, keys))
    assert fault.startswith(cause)


def test_a_client_with_no_file_predicts_a_new_weapon(home):
    wire = Wire(mode=with_set(SET, "weapon=mortar,2,1,2"), **BAD)
    (home / "guns.toml").unlink()
    player = wire.join("Ann")
    wire.run(600)
    player.controls.weapon, player.controls.pitch = 11, -1.57
    wire.run(50)
    player.controls.buttons = FIRE
    wire.run(400)
    assert player.body.arms.weapon.primary.speed == 96
    assert player.seat.body.motion.feet[1] > 5
    assert ([blast.weapon for blast in player.heard(BLAST)], player.statistics.corrections) == (
        [11] * 3,
        0,
    )


def test_the_largest_mode_fits_in_the_welcome():
    formula = "max(" + 'ease(1,"in"),' * 38 + "p.air)"
    keys = "".join(f"{key}={formula}\n" for key in formula_keys())

    def copies(count):
        return "".join(f'[w{n}]\nlike = "sticky"\n' for n in range(count))

    wire = Wire(mode=with_set(copies(45), keys))
    assert len(wire.join("Ann").view.scene.arsenal.weapons) == 54
    bloated = copies(53).replace("like", "thrust = 1.2345678901\nspread = 0.1234567890123\nlike")
    assert "too much to send" in faults(with_set(bloated))[0]


@pytest.mark.parametrize(
    "change",
    [
        {"arsenal": {}},
        {"arsenal": ["rocket"]},
        {"arsenal": {"a": []}},
        {"arsenal": {"a": [{"damage": 5}]}},
        {"arsenal": {"a": [{"pellets": "1e9"}]}},
        {"arsenal": {"a": [{"refire": "0"}]}},
        {"arsenal": {"a": [{"look": "../x\x1b"}]}},
        {"arsenal": {"\x1b[2J": [{}]}},
        {"arsenal": {"a": [{}], "b": [{}]}},
        {"keys": {"expr.gravity": "open(1)"}},
        {"keys": {"expr.gravity": "1+" * 9000 + "1"}},
        {"keys": {"size": "100"}},
    ],
)
def test_a_client_refuses_rules_that_no_file_could_give(change):
    wire = Wire()
    welcome = json.loads(write_welcome(wire.match, [])) | change
    with pytest.raises(InputError, match="the server's rules cannot be played") as raised:
        read_welcome(json.dumps(welcome).encode(), 0, [wire.level])
    assert str(raised.value).isprintable()
