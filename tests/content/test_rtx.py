"""What each variable of a Quake server's config does to the match that is played."""

from math import hypot

import pytest

from airshot.cli.arguments import parser
from airshot.cli.server_plan import plan_of
from airshot.content.rtx import wishes_of
from airshot.content.server_config import read_config
from airshot.core.errors import InputError
from airshot.game.board import RUNE
from airshot.game.requests import DROP_AMMO, TOSS_FLAG, TOSS_RUNE, request
from airshot.server.house import House
from grounds import STANDS
from maps.bsp.tiny import tiny_map
from playground import FLOOR, level_of
from quakeplay import LAUNCHER, PLAIN, YARD, Bout
from wire import Wire

WALLED = level_of(PLAIN + "box -50 0 -12 50 50 -10\n")
LIFT = level_of(PLAIN + "entity lift box=-2,0,-2,2,9,2 height=8 speed=4 material=metal\n")


@pytest.fixture
def config(home, monkeypatch):
    monkeypatch.setenv("AIRSHOT_QUAKE_DATA", "")  # so that what a config chooses is undone

    def write(text, name="server.cfg"):
        (home / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return home / name

    return write


@pytest.fixture
def bout(config):
    def begin(text, players=2, level=YARD, **more):
        wishes = wishes_of(read_config(config(text)))
        keys = {key: given.text for key, given in wishes.overrides}
        return Bout(wishes.mode, players, level, **keys, **more)

    return begin


@pytest.fixture
def plan(config):
    def make(text, *flags):
        return plan_of(parser().parse_args(["server", f"--config={config(text)}", *flags]))

    return make


def highest(game, *steps):
    top = 0.0
    for ticks, keys in steps:
        for _ in range(ticks):
            game.play(0, **keys)
            top = max(top, game.feet(0)[1])
    return top * 32


def lying(game, feet=(0.0, 0.0, 0.0)):
    game.go(0, feet)
    game.play(0, 25)
    return game


JUMP = {"buttons": "jump"}


@pytest.mark.parametrize("value, top", [(0, 45), (1, 90)])
def test_doublejump(bout, value, top):
    game = lying(bout(f"set rtx_doublejump {value}"))
    assert highest(game, (1, JUMP), (24, {}), (1, JUMP), (40, {})) == pytest.approx(top, abs=5)


@pytest.mark.parametrize("value", [0, 1])
def test_walljump(bout, value):
    game = lying(bout(f"rtx_doublejump 0; rtx_walljump {value}", level=WALLED), (0.0, 0.0, -3.0))
    game.play(0, 42, forward=1)
    game.play(0, forward=1, **JUMP)
    while game.feet(0)[2] > -9.45:
        game.play(0, forward=1)
    game.play(0, 2, **JUMP)
    assert (game.body(0).motion.velocity[2] > 3) == bool(value)


@pytest.mark.parametrize("value", [0, 1, 3])
def test_elevator_jump(bout, value):
    game = bout(f"rtx_elevator_jump {value}", level=LIFT)
    game.go(0, (0.0, 1.01, 0.0))
    game.play(0, 40)
    game.play(0, **JUMP)
    rise = (270 - 800 * 0.013) / 32 + 4 * value
    assert game.body(0).motion.velocity[1] == pytest.approx(rise, abs=0.05)


@pytest.mark.parametrize("value, left", [(0, 1), (1, 0)])
def test_shootable_grenades(bout, value, left):
    game = lying(bout(f"rtx_shootable_grenades {value}", kit="full"))
    game.play(0, 2, weapon="gl")
    game.play(0, buttons="fire", pitch=-30)
    game.play(0, 130, weapon="sg")
    game.fire_at(0, game.body(0).arms.projectiles[0].position(game.match.now), ticks=3)
    assert len(game.body(0).arms.projectiles) == left


def test_grapple_and_the_weapon_list(bout):
    assert bout("").carried(0) == {"axe", "sg", "hook"}
    assert bout("rtx_grapple 0").carried(0) == {"axe", "sg"}
    assert bout('rtx_grapple 0; rtx_weapons "axe hook"').carried(0) == {"axe"}
    for names, carried in (("axe SG rl coil", {"axe", "sg", "rl"}), ("axe ng", {"axe"})):
        game = bout(f'set rtx_weapons "{names}"', kit="basic")
        game.go(0, LAUNCHER)
        assert game.carried(0) == carried


@pytest.mark.parametrize("throw, pull", [(1.25, 1), (0.5, 0.25)])
def test_hook_speed_and_pull(bout, throw, pull):
    text = f"rtx_hook_speed {throw}\nrtx_hook_pull {pull}"
    game = lying(bout(text, level=WALLED), (0.0, 0.0, 15.0))
    motion, began = game.body(0).motion, game.match.now
    while not motion.hooked:
        game.play(0, buttons="grapple", pitch=10)
    assert (game.match.now - began) / 1000 == pytest.approx(1 / throw, abs=0.05)
    game.play(0, 8, buttons="grapple", pitch=10)
    assert hypot(*motion.velocity) * 32 == pytest.approx(800 * pull, abs=11)


@pytest.mark.parametrize("value, shells", [(0, 25), (1, 5)])
def test_dropitems(bout, value, shells):
    game = bout(f"rtx_dropitems {value}")
    request(game.match, game.seats[0], DROP_AMMO)
    assert game.ammo(0)[0] == shells


def test_mode(plan):
    for theirs, ours in (("", "dm"), ("RA", "ra"), ("ctf", "qctf"), ("race", "qrace")):
        assert plan(f'set rtx_mode "{theirs}"').schedule.first.mode.name == ours


@pytest.mark.parametrize(
    "mode, match, sizes",
    [
        ("dm", "", [0]),
        ("dm", "duel", [1, 1]),
        ("dm", "2on2on2", [2, 2, 2]),
        ("midair", "", [1, 1]),
        ("midair", "ffa", [0]),
        ("ctf", "", [0, 0]),
        ("ctf", "ffa", [0, 0]),
        ("ctf", "3on3on3", [3, 3]),
        ("ra", "4on4", [1, 1]),
    ],
)
def test_match(bout, mode, match, sizes):
    assert bout(f'rtx_mode {mode}; rtx_match "{match}"').match.settings.team_sizes == sizes


@pytest.mark.parametrize("mode, seconds", [("ra", 7), ("ctf", 5), ("dm", 5)])
def test_the_two_countdowns(bout, mode, seconds):
    game = bout(f"rtx_mode {mode}; rtx_ra_countdown 7; rtx_match_countdown 5", live=False)
    game.match.start()
    assert game.until("live") == seconds


@pytest.mark.parametrize("least, lives", [(40, False), (100, True)])
def test_midair_minheight(bout, least, lives):
    game = bout(f"rtx_mode midair; rtx_midair_minheight {least}")
    game.move(1, (0.0, 2.0, 0.0))
    game.body(1).motion.grounded = False
    game.hit(0, 1, 100, "rl")
    assert game.body(1).alive == lives


@pytest.mark.parametrize("height, factor", [(0.0, 9), (5.0, 2)])
def test_midair_knockback(bout, height, factor):
    game = bout("rtx_mode midair; rtx_midair_kb_ground 9; rtx_midair_kb_air 2")
    game.move(1, (0.0, height, 0.0))
    game.body(1).motion.grounded = not height
    game.hit(0, 1, 50, "rl", push=(0.0, 1.0, 0.0), direct=False)
    assert game.body(1).motion.velocity[1] == factor


@pytest.mark.parametrize("limit, phase", [(2, "matchEnd"), (3, "live"), (0, "live")])
def test_capturelimit_and_never_fraglimit(bout, limit, phase):
    game = bout(f"rtx_mode ctf; fraglimit 1; rtx_capturelimit {limit}")
    for stand in [STANDS[1], STANDS[0]] * 2:
        game.go(0, stand)
    assert (game.team_scores, game.phase) == ([2, 0], phase)


def runes(game):
    return {one.weapon: one.feet for one in game.board(0).markers if one.look == RUNE}


@pytest.mark.parametrize("value, speed", [(0, 400), (2, 320)])
def test_runes(bout, value, speed):
    assert not runes(bout("rtx_mode ctf; rtx_runes 1"))
    game = bout(f"rtx_mode ctf; rtx_runes {value}")
    game.go(0, runes(game)[2])
    assert (game.noted("Haste"), game.body(0).physics.speed * 32) == ([0], speed)


@pytest.mark.parametrize("flag, rune", [(0, 1), (1, 0)])
def test_tossing(bout, flag, rune):
    game = bout(f"rtx_mode ctf; rtx_ctf_tossflag {flag}; rtx_ctf_tossrune {rune}")
    game.go(0, runes(game)[2])
    game.go(0, STANDS[1])
    for code in (TOSS_FLAG, TOSS_RUNE):
        request(game.match, game.seats[0], code)
    holds = any("Haste" in line for line in game.board(0).lines)
    assert ("drop" in game.feats(), not holds) == (flag, rune)


@pytest.mark.parametrize("route, x", [(0, 5), (1, 9), (40, 9), (-1, 5)])
def test_race_route_and_stock_movement_whatever_the_config_says(bout, route, x):
    routes = "".join(f"entity route name=r{at} at={at},0,0 via=end\n" for at in (5, 9))
    level = level_of(f"{FLOOR}entity zone name=end box=50,0,0,51,1,1\n{routes}")
    moves = "rtx_doublejump 1; rtx_walljump 1; rtx_grapple 1; rtx_match 2on2"
    game = bout(f"rtx_mode race; rtx_race_route {route}; {moves}", level=level)
    physics = game.body(0).physics
    assert (game.feet(0)[0], game.carried(0)) == (x, {"axe"})
    assert (physics.air_jumps, physics.wall_jump) == (0, False)


def test_timelimit_and_fraglimit(bout):
    assert bout("timelimit 1.5").until("matchEnd", step=100) == 90
    assert bout("timelimit 90").match.rules.round_length() == 5400
    assert bout("timelimit 0").standing.phase_end == 0
    game = bout("fraglimit 1")
    game.frag(0, 1)
    assert game.phase == "matchEnd"


@pytest.mark.parametrize("value, damage", [(1, 0), (2, 20)])
def test_teamplay(bout, value, damage):
    assert bout(f"rtx_match 2on2; teamplay {value}", 4).hit(0, 2, 20) == damage


@pytest.mark.parametrize("value, stays", [(1, False), (3, True)])
def test_deathmatch(bout, value, stays):
    game = bout(f"deathmatch {value}")
    for player in (0, 1):
        game.go(player, LAUNCHER)
    assert ("rl" in game.carried(0), "rl" in game.carried(1)) == (True, stays)


def test_gravity_and_speed(bout):
    physics = bout("sv_gravity 400; sv_maxspeed 400").body(0).physics
    assert (physics.gravity * 32, physics.speed * 32) == (400, 400)


@pytest.mark.parametrize(
    "text, order",
    [
        ('rtx_maplist "rime gables"', "rime gables rime"),
        ('map gables; rtx_maplist "rime gables"; serverinfo nextmap lantern', "gables rime gables"),
        ('map lantern; rtx_maplist "rime gables"', "lantern rime gables"),
        ('map rime; rtx_maplist ""; serverinfo nextmap gables', "rime gables gables"),
        ('map rime; rtx_maplist ""', "rime"),
    ],
)
def test_maplist(plan, text, order):
    schedule = plan(text).schedule
    assert [setup.level.facts.name for setup in [schedule.first, *schedule.cycle]] == order.split()


def test_the_servers_own_settings_and_the_flags_that_win_over_them(plan):
    text = 'hostname "A; B"\nmaxclients 6\nrtx_bot_count 3\nrtx_bot_skill 7\nrtx_mode ra'
    assert plan(text).house == House("A; B", 3, 7, 6, False)
    assert plan(f"{text}\nrtx_bot_alone 1").house.bots_alone
    other = plan(text, "--name=N", "--bots=1", "--skill=0", "--max-players=9", "--mode=vs")
    assert (other.house, other.schedule.first.mode.name) == (House("N", 1, 0, 9, True), "vs")
    assert plan("fraglimit 5", "--set=scorelimit=7").schedule.first.mode.settings.score_limit == 7


def test_bots_leave_an_empty_server_and_make_room_on_a_full_one():
    wire = Wire(level_of("box -3 -1 -3 3 0 3\nspawn any 0 0 0"), "dm")
    wire.server.keep_house(House("", 4, 3, most_players=3, bots_alone=False))

    def bots():
        wire.run(150)
        return [seat.is_bot for seat in wire.match.seats].count(True)

    counts, people = [bots()], []
    for name in "ABC":
        people.append(wire.join(name))
        counts.append(bots())
    assert counts == [0, 2, 1, 0]
    late = wire.connect("D")
    with pytest.raises(InputError, match="full"):
        wire.until(lambda: late.view)
    wire.players.clear()
    wire.until(lambda: not wire.server.peers)
    assert (bots(), wire.match.seats) == (0, [])


CLEAN = 'hostname "Café"\nset rtx_mode ra // a remark\ntimelimit 5\n'


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "  \r\n\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").rstrip(),
        CLEAN.rstrip() + "\x1a",
        CLEAN.upper().replace("CAFÉ", "Café"),
        CLEAN + " # was: rtx_mode ctf; timelimit 3",
        CLEAN.replace(" ", "\t\u00a0"),
        "hostname Café;seta rtx_mode ra//x\nserverinfo timelimit = 5;;timelimit",
        'timelimit 9\ntimelimit "5\nrtx_mode " ra "\nhostname Café',
    ],
)
def test_a_config_however_it_was_saved(config, data):
    wishes = wishes_of(read_config(config(data)))
    overrides = [(key, given.text) for key, given in wishes.overrides]
    assert (wishes.name, wishes.mode, overrides) == ("Café", "ra", [("timelimit", "300")])


def test_exec_runs_in_place_and_what_is_not_applied_is_listed_once(config, plan):
    config("timelimit 1; fraglimit 4; sv_antilag 2; rcon_password hush", "More.cfg")
    text = "fraglimit 9\nexec more.cfg\nexec more.cfg\nexec gone.cfg\ntimelimit 2\nrtx_runes 1\n"
    made = plan(text + "setmaster example.invalid\npassword hush")
    settings = made.schedule.first.mode.settings
    assert (settings.time_limit, settings.score_limit) == (120, 4)
    assert [warning.partition("server.cfg")[2] for warning in made.warnings] == [
        ": not applied: sv_antilag, rcon_password, setmaster, password",
        ": without effect in dm: rtx_runes",
        ": not found, and so not run: gone.cfg",
        ":8: this server has no lock: anyone who can reach its port can join",
    ]


@pytest.mark.parametrize(
    "line, cause",
    [
        ("timelimit 1,5", "timelimit must be a number, with a point for decimals, not '1,5'"),
        ("rtx_mode ctff", "unknown rtx_mode 'ctff'; did you mean 'ctf'?"),
        ("rtx_match 2x2", "a format is open, ffa or team sizes such as 2on2, not '2x2'"),
        (
            "rtx_hook_speed 99",
            "rtx_hook_speed 99 sets hookspeed, and hookspeed must be from 0.1 to",
        ),
        (
            "sv_gravity 8",
            "sv_gravity 8 sets gravity, and gravity must be from 0.1 to 3, not '0.01'",
        ),
        ("deathmatch four", "deathmatch must be a number"),
        ("rtx_weapons coil", "rtx_weapons must have one or more of axe hook"),
        ("maxclients 64", "maxclients must be from 1 to 32, not '64'"),
        ("map dm99", "unknown map 'dm99'; for a Quake map, name your Quake folder"),
        ('rtx_maplist "rime dm99"', "maps: unknown map 'dm99'"),
        ("exec server.cfg", "exec server.cfg goes round in a circle"),
        ("h\0", "is not UTF-8 text"),
    ],
)
def test_a_fault_names_its_file_and_line(plan, line, cause):
    with pytest.raises(InputError) as refusal:
        plan(f"// first\n{line}\n")
    assert f"server.cfg:2: {cause}" in str(refusal.value)


@pytest.mark.parametrize("line", ["deathmatch 0", "deathmatch 5", "teamplay 3", "teamplay 4"])
def test_a_number_that_only_a_mod_knows_is_not_applied(plan, line):
    made = plan(line)
    assert made.schedule.first.mode.label == plan("").schedule.first.mode.label
    assert [each.partition("server.cfg: ")[2] for each in made.warnings] == [f"not applied: {line}"]


@pytest.mark.parametrize(
    "text, words",
    [
        ("\nrtx_maplst rime", "server.cfg:2: rtx_maplst is not applied; did you mean rtx_maplist?"),
        ("rtx_bot_bhop 1", "not applied: rtx_bot_bhop"),
        ("rtx_mode race; teamplay 2", "without effect in qrace: teamplay"),
        ("maxclients 6; rtx_match 4on4", "the 8 players of 4on4 do not fit in 6 seats"),
        ("maxclients 6; rtx_bot_count 7", "7 bots do not fit in 6 seats"),
    ],
)
def test_what_would_pass_unnoticed_gets_one_warning(plan, text, words):
    (warning,) = plan(text).warnings
    assert words in warning


def test_no_fraglimit_is_none_in_ra_too(bout):
    game = bout("rtx_mode ra; fraglimit 0; rtx_ra_countdown 0.1")
    for _ in range(11):
        game.frag(0, 1)
        game.until("roundEnd")
        game.until("live", step=100)
    assert game.standing.round == 12


def test_a_config_deep_in_a_mods_folder_finds_that_games_files(plan, config, home):
    for folder in ("rtx/race/routes", "rtx/configs/modes", "id1/maps", "qw"):
        (home / "quake1" / folder).mkdir(parents=True)
    config(tiny_map(), "quake1/id1/maps/yard.bsp")
    nodes = "race_add_route_node 0 0 24\nrace_add_route_node 99 0 24"
    config(
        f"race_route_add_start\n{nodes}\nrace_route_add_end\x1a",
        "quake1/rtx/race/routes/yard.route",
    )
    config("rtx_mode race", "quake1/rtx/configs/base.cfg")
    config("map yard", "quake1/qw/first.cfg")
    path = config("exec CONFIGS\\base.cfg; exec first", "quake1/rtx/configs/modes/race.cfg")
    made = plan("", f"--config={path}")
    level, mode = made.schedule.first
    assert (mode.name, level.facts.name, len(level.routes), made.warnings) == (
        "qrace",
        "yard",
        1,
        [],
    )


def test_configs_that_multiply_are_refused(config):
    for number in range(9):
        config(f"exec {number + 1}.cfg\n" * 9, f"{number}.cfg")
    with pytest.raises(InputError, match="at most 64 files"):
        read_config(config("exec 0.cfg"))


def test_the_real_configs(quake_maps, config):
    plans = {
        path.stem: plan_of(parser().parse_args(["server", f"--config={path}", "--map=dm4"]))
        for path in (quake_maps.parent / "cfg").iterdir()
    }
    assert len(plans) == 5 and plans["port1"].house.name == "My KTX Server #1"
    whole = plans["server"]
    assert (whole.schedule.first.mode.settings.time_limit, whole.house.most_players) == (1200, 8)
    said = " ".join(whole.warnings)
    assert said.count("download_map_url") == 1 and "http" not in said
    assert said.endswith("pwd.cfg, vip_ip.cfg, listip.cfg")
