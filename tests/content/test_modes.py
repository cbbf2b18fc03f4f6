import pytest

from airshot.content.modes import load_mode, mode_names
from airshot.core.errors import InputError
from modeplay import Game, faults, logic_file, mode_file

BOUNTY = """\
custommode=Bounty
mode=ffa
gravity=0.8
instagib=1
logic 1
param prize int = 3
slot kill:
  if killer != none: addScore(killer, prize)
"""


def refusal(name, **overrides):
    with pytest.raises(InputError) as raised:
        load_mode(name, list(overrides.items()))
    return str(raised.value)


def test_the_built_ins_load_cleanly():
    modes = {name: load_mode(name) for name in mode_names()}
    assert all(mode.base == name and not mode.warnings for name, mode in modes.items())
    assert [modes[name].needs for name in ("ffa", "koth")] == [[], ["hill"]]


def test_the_users_modes_are_found_by_name_but_never_hide_a_built_in(home):
    (home / "modes").mkdir()
    mode_file(BOUNTY, "modes/Bounty.qmode")
    mode_file(BOUNTY, "modes/koth.qmode")
    mode_file("logic 1\nbase arena", "modes/bare.qlogic")
    assert mode_names()[-2:] == ["bounty", "bare"]
    assert mode_names(built_in_only=True) == mode_names()[:-2]
    assert [load_mode(name).base for name in ("BOUNTY", "koth", "bare")] == ["ffa", "koth", "1v1"]
    assert "did you mean 'bounty'" in refusal("bonty")
    assert "unknown mode 'common'" in refusal("common")


def test_a_file_inherits_its_bases_keys_and_logic():
    game = Game(mode_file(BOUNTY))
    settings = game.match.settings
    assert (settings.teams, settings.title, settings.instagib) == (False, "Free for all", True)
    game.kill(1, 0)
    assert (game.scores, game.standing.phase_end - game.match.now) == ([3, 0], 600_000)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + BOUNTY,
        BOUNTY.replace("\n", "\r\n"),
        BOUNTY.replace("\n", "\r"),
        BOUNTY.replace("\n", " \t\n\n"),
        BOUNTY.rstrip(),
        BOUNTY.replace(" ", "\N{NO-BREAK SPACE}"),
        BOUNTY.replace("gravity=0.8", " Gravity = 0.80"),
        BOUNTY.replace("instagib=1", "# one hit\nINSTAGIB=yes\nspeed=1"),
        BOUNTY.replace("mode=ffa\n", "").replace("logic 1", " Logic  1 # go\n\nbase FFA"),
        BOUNTY.replace("gravity=0.8\ninstagib=1", "instagib=1\ngravity=.8"),
        BOUNTY.replace("  if killer != none: ", "    if (killer!=none): # why\n        "),
    ],
)
def test_a_file_as_people_save_it_is_the_same_mode(text):
    clean, saved = load_mode(mode_file(BOUNTY)), load_mode(mode_file(text))
    assert (saved.label, saved.keys, saved.warnings) == (clean.label, clean.keys, [])


def test_a_title_is_the_same_however_its_accents_and_spaces_are_stored():
    assert load_mode(mode_file("title=Zoe\u0308's\xa0game")).settings.title == "Zo\xeb's game"


def test_the_label_follows_the_rules_and_not_the_name():
    def label(old="", new="", **overrides):
        return load_mode(mode_file(BOUNTY.replace(old, new)), list(overrides.items())).label

    assert label("Bounty", "Prize") == label().replace("Bounty", "Prize")
    assert label("= 3", "= 4") == label(prize="4") != label()
    assert label("0.8", "0.9") == label(gravity="0.9") != label()
    assert label("prize)", "-prize)") != label()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("gravity=0,8", "gravity must be a number, with a point for decimals, not '0,8'"),
        ("gravity=fast", "gravity must be a number"),
        ("gravity=nan", "from 0.1 to 3"),
        ("health=99.5", "a whole number"),
        ("dash=maybe", "0 or 1"),
        ("gravty=1", "unknown key 'gravty'; did you mean 'gravity'?"),
        ("expr.gravty=1", "did you mean 'expr.gravity'?"),
        ("move_fricton=1", "did you mean 'move_friction'?"),
        ("ruleset=9", "choose from vanilla, vampire"),
        ("ruleset=mon", "did you mean 'moon'?"),
        ("size=3", "from 0.5 to 2"),
        ("weapons=4096", "add up those you want from 2 rocket"),
        ("weapons=-1", "add up"),
        ("weapons=rocket,lazer", "did you mean 'laser'?"),
        ("weapon=0,2,1", "write weapon=NAME,RATE,DAMAGE,SPEED"),
        ("weapon=0,0,5,1,1", "a point for decimals"),
        ("weapon=11,1,1,1", "no weapon has the number 11"),
        ("weapon=rockt,1,1,1", "did you mean 'rocket'?"),
        ("weapon=1,20,1,1", "rate must be from 0.1 to 10"),
        ("weaponset=gone", "there is no gone.toml beside the mode"),
        ("gravity 0.8", "expected KEY=VALUE"),
        ("respawnTime=3", "respawnTime is a param"),
        ("mode=kohh", "did you mean 'koth'?"),
        ("mode=common", "unknown base mode"),
        ("title=a\x1b[2J", "plain characters"),
        ("slot tick:", "must begin with the line 'logic 2'"),
        ("logic 3", "must read 'logic 1'"),
        ("logic 1", "name the base mode"),
    ],
)
def test_a_bad_line_is_refused_by_its_number(line, cause):
    path = mode_file(f"# mine\n{line}\n")
    assert refusal(path).startswith(f"{path}:2: ")
    assert cause in refusal(path)


def test_every_bad_key_is_reported():
    found = faults(mode_file("gravity=a\nspeed=b\nmode=vs\nlogic 1\nslot tick:\n  c()"))
    assert [fault.split()[0] for fault in found] == ["1:0", "2:0", "6:3"]


def test_every_line_that_does_not_parse_is_reported():
    found = faults(logic_file("slot tick:\n  x = = 1\n  x = 2\n  if x = 2: pass"))
    assert [fault.split()[0] for fault in found] == ["4:7", "6:8"]


def test_other_unusable_files(home):
    assert "different bases" in refusal(mode_file("mode=vs\nlogic 1\nbase ffa"))
    assert "no keys and no logic" in refusal(mode_file("# nothing\n"))
    assert "larger than the limit" in refusal(mode_file("#" * 300_000))
    assert "at most 500 keys" in refusal(mode_file("".join(f"zz{n}=1\n" for n in range(9999))))
    assert "no such mode file" in refusal(str(home / "gone.qmode"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("x_editor.layout=3", "unknown key"),
        ("move_wings=3", "unknown key"),
        ("move_crouch_speed=2", "there is no crouch speed"),
        ("expr.air_drift=2", "expr.air_drift has no effect"),
        ("hookpull=2", "without throwhook=1"),
        ("weapon=0,2,1,1\nweapon=rifle,3,1,1", "rifle already has a weapon line"),
        ("timelimit=60", "never reads cfg.timeLimit"),
        ("speed=2\nspeed=3", "also set on line 2"),
        ("custommode=a/b", "becomes 'a_b'"),
    ],
)
def test_a_line_that_does_not_do_what_it_says_gets_a_warning(line, cause):
    [warning] = load_mode(mode_file(f"mode=koth\n{line}\n")).warnings
    assert cause in warning


def test_maps_is_a_list_of_up_to_32_names():
    assert load_mode("ffa").settings.maps == []
    assert load_mode("ffa", [("maps", " a , B,,a,")]).settings.maps == ["a", "B", "a"]
    assert "the most is 32" in refusal("ffa", maps="a," * 33)


def test_overrides_reach_keys_and_the_params_of_every_layer():
    game = Game(logic_file("param loud bool = no"), HEALTH=40, freezetime=0.5, stalemate=1, loud=1)
    game.wait(2)
    assert (game.match.now, game.seats[0].body.health) == (2500, 35)
    assert game.match.mode.warnings == ["--set: loud has no effect: this mode never reads it"]


def test_a_param_named_like_a_key_can_be_set_too():
    path = logic_file("param speed int = 1\nslot roundsToWin:\n  return speed")
    assert Game(path, **{"param.speed": 2}).standing.rounds_to_win == 2
    assert "write param.speed" in load_mode(path, [("speed", "2")]).warnings[0]


@pytest.mark.parametrize(
    ("overrides", "cause"),
    [
        ({"targt": "5"}, "unknown key or param 'targt'; did you mean 'target'?"),
        ({"target": "1.5"}, "target must be a whole number"),
        ({"respawnTime": "soon"}, "respawnTime must be a number"),
        ({"respawnTime": "inf"}, "respawnTime must be from"),
        ({"gravity": "9"}, "gravity must be from 0.1 to 3"),
    ],
)
def test_a_bad_override_is_refused(overrides, cause):
    assert refusal("koth", **overrides).startswith(f"--set: {cause}")
