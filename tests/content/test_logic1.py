"""A file written for quark loads and plays. The lists here are those of quark 1.19.4."""

from pathlib import Path

import pytest

from airshot.content.arsenals import load_arsenal
from airshot.content.levels import load_level
from airshot.content.mode_file import read_mode_file
from airshot.content.mode_layers import bases_of, layers_of
from airshot.content.modes import load_mode, mode_names
from airshot.content.setup import maps_for
from airshot.game.logic.catalog import mode_catalog
from airshot.script.diagnostics import Report
from airshot.script.layers import merge
from modeplay import Game, faults, logic2_file, logic_file, mode_file

CATALOG = mode_catalog(True, {each.name: each.number for each in load_arsenal(-1).weapons})
NAMES = {
    "event": "reset warmup matchStart roundSetup roundStart live tick timeUp kill stab leave "
    "spectate roundOver plant defuse explode cartCheckpoint delivered capture checkpoint finish",
    "query": "freezeLength roundLength roundsToWin respawnDelay canDamage canHit frozen spawnType "
    "teamLocked canAutoStart",
    "field": "now dt tickRate phase roundNo phaseEnd liveSince roundStartTime lastProgress teams "
    "cfg.timeLimit cfg.scoreLimit cfg.roundsToWin hasHill hasCart stagedSpawns siteCount "
    "pointCount checkpointCount cart.checkpointCount attackers hud.clock hud.overtime "
    "hud.contested hud.drain hud.target hud.owner hud.roundsToWin bomb.state bomb.timer "
    "bomb.carrier bomb.acting cart.dist cart.length cart.checkpoint point.index point.capture",
    "array": "score objTime it found out sought kills deaths freezeUntil race.checkpoint "
    "race.finished teamScore cart.best cart.bestTime cart.completed cart.near pool poolMax",
    "set": "everyone playing team",
    "function": "aliveCount teamCount alive isBot onGround useHeld health team other nearCart "
    "inZone site point checkpoint mapSpawn timerLeft name letter",
    "action": "addScore addTeamScore endRound endRoundNoScore endRoundText endMatch announce log "
    "setClock addTime touchObjective holdOvertime startTimer stopTimer kill damage respawn freeze "
    "bombStep giveBomb cartStep neutralCartStep pointStep raceStep racePractice stalemateDrain "
    "pickSeeker pickRandomIt tagOut passIt startTiebreak tourneyBegin tourneyWalkover "
    "tourneyAdvance pickDuelModifier poolStep winnerStays ballStep",
    "constant": "ranked A B warmup freeze live roundEnd matchEnd carried dropped planted exploded "
    "defused spawn.a spawn.b spawn.any spawn.race spawn.attack spawn.defend rifle rocket knife "
    "sniper laser shotgun sticky crossbow bubble syringe locator dissolved fell bombed drained "
    "hill sites",
    "object": "bomb cart ncart points race drain it tiebreak bracket duelmods pool line ball",
}
WRITABLE = (
    "attackers hud.clock hud.overtime hud.contested hud.drain hud.target hud.owner score objTime "
    "it found out sought teamScore cart.best cart.completed pool"
)
SHARED = (
    "freezeTime roundEndTime matchEndTime warmupCountdown warmupRespawn overtime rounds roundTime "
    "roundTimePerPlayer respawnTime firstToRounds"
)
SUPPLIED = {
    "bomb": "plantTime defuseTime bombFuse bombRadius defuseRange pickupRange bombReturn",
    "cart": "cartRange cartSpeed cartRollback cartIdle cartCheckBonus",
    "points": "captureTime captureDecay",
    "drain": "stalemate drainRate",
    "it": "hideTime tagFreeze",
    "tiebreak": "rpsPickTime rpsRevealTime",
    "pool": "poolPerPlayer",
}
# Each base's objects, and its own params, procs and state.
BASES = {
    "vs": ("drain", ""),
    "arena": ("drain", ""),
    "duel": ("drain duelmods", ""),
    "winner": ("drain line", ""),
    "tourney": ("drain bracket", ""),
    "bomb": ("bomb", ""),
    "race": ("race", ""),
    "surf": ("race", ""),
    "koth": ("", "target hold"),
    "ffa": ("", "matchTime rankedTime decide"),
    "payload": ("cart", "stopwatchLocked"),
    "points": ("points", "pointBonus stopwatchLocked"),
    "npayload": ("ncart", "cartRange cartSpeed"),
    "hide": ("it tiebreak", "payUnfound"),
    "tag": ("it", "lastOne eliminate quit"),
    "power": ("pool", ""),
    "ball": ("ball", ""),
}


def merged_on(base):
    files = bases_of(read_mode_file(Path(logic_file("", base)), Report()), None)[1]
    return merge(layers_of(files, CATALOG), CATALOG, Report())


@pytest.mark.parametrize("kind", NAMES)
def test_the_catalog_is_quarks_and_no_more(kind):
    entries = CATALOG.at(1).entries
    assert {each.name for each in entries if each.kind == kind} == set(NAMES[kind].split())


def test_the_same_names_are_writable_and_reserved():
    catalog = CATALOG.at(1)
    assert {each.name for each in catalog.entries if each.writable} == set(WRITABLE.split())
    kinds = ("field", "array", "set", "function", "action", "constant")
    others = (
        "min max clamp abs sqrt exp f32 f64 int count any first random best names swapTeams steps "
        "points p i victim killer attacker weapon s n ok frozen spawn locked match round"
    )
    assert catalog.reserved - {""} == {*" ".join(map(NAMES.get, kinds)).split(), *others.split()}


@pytest.mark.parametrize("base", BASES)
def test_a_file_inherits_these_names_and_no_others(base):
    objects, own = BASES[base]
    merged = merged_on(base)
    supplied = [SUPPLIED.get(name, "") for name in objects.split()]
    assert set(merged.top.names) == set(" ".join([SHARED, own, *supplied]).split())
    assert {each.key for each in merged.of_kind("use")} >= set(objects.split())


@pytest.mark.parametrize("base", BASES)
def test_each_inherited_proc_can_be_called_in_a_loop_or_replaced(base):
    procs = [each.declaration for each in merged_on(base).in_sight(merged_on(base).top, "proc")]
    takes = {
        proc.name: "who player" if proc.name in ("eliminate", "quit") else "" for proc in procs
    }
    calls = "".join(f"    {name}({'q' if given else ''})\n" for name, given in takes.items())
    assert not faults(logic_file(f"slot live:\n  for q in playing:\n{calls}", base))
    blanks = "".join(
        f"proc {name}{given and f'({given})'}:\n  pass\n" for name, given in takes.items()
    )
    assert not [fault for fault in faults(logic_file(blanks, base)) if "error" in fault]


@pytest.mark.parametrize("base", ["bomb", "payload", "points", "npayload", "ball", "ffa", "tag"])
def test_the_slot_time_up_is_free_since_the_base_heeds_its_clock_in_tick(base):
    path = logic_file("slot roundLength:\n  return 1\nslot timeUp:\n  pass", base)
    game = Game(path, players=3, level=load_level(maps_for(load_mode(path))[0]))
    game.seats[0].score = 1  # a sole leader
    game.wait(1.1, step=100)
    assert game.phase != "live"


@pytest.mark.parametrize("base", mode_names(built_in_only=True))
def test_every_newer_or_private_name_is_free(base):
    merged = merged_on(base)
    names = CATALOG.reserved - CATALOG.at(1).reserved
    names |= {each.declaration.name for each in merged.in_force.values() if " " not in each.key}
    names -= {*merged.top.names, *CATALOG.at(1).reserved}
    locals_ = "".join(f"  {name} = 1\n" for name in sorted(names) if "." not in name)
    assert not faults(logic_file(f"slot live:\n{locals_}", base))


def test_a_files_name_neither_collides_with_a_private_one_nor_captures_it():
    logic = """
        state match distance bool = yes
        param flagReturn int = 7
        timer sides
        proc inherited:
          log("mine ", flagReturn)
        slot timer sides:
          continue = distance
          if continue: inherited()
        slot live:
          startTimer(sides, 1)
    """
    game = Game(logic_file(logic))
    game.wait(1)
    assert game.texts("log") == ["mine 7"]


@pytest.mark.parametrize(
    "logic",
    [
        "slot hud:\n  pass",
        "use orb",
        "timer t[player]",
        "slot tick:\n  x = dice(1, 6)",
        "slot tick:\n  inherited()",
        "slot tick:\n  x = sum(q in playing by 1)",
        "slot tick:\n  for q in playing: continue",
    ],
)
def test_a_newer_word_is_refused_with_the_way_out(logic):
    assert "needs 'logic 2'; 'airshot mode convert'" in faults(logic_file(logic))[0]


def test_limits_count_only_what_the_file_can_see():
    full = [f"state match team{n}[team] int = 0" for n in range(15)]
    full += [f"state match each{n}[player] int = 0" for n in range(15)]
    full += [f"param number{n} int = 0" for n in range(64 - 11)]
    full += [f"timer clock{n}" for n in range(8)]
    logic = "\n".join(full)  # with koth's `hold`, 512 cells
    assert not faults(logic_file(logic, "koth"))
    for more in ("state match x int = 0", "param x int = 0", "timer x"):
        assert "error" in faults(logic_file(f"{logic}\n{more}", "koth"))[0]
        assert load_mode(logic2_file(f"{logic}\n{more}", "koth"))


@pytest.mark.parametrize(
    "logic",
    [
        "slot canHit:\n  addScore(victim, 1)\n  return yes",
        "slot canHit:\n  return holdOvertime()",
        "slot canHit:\n  score[victim] = 1\n  return yes",
        'proc say:\n  log("x")\nslot frozen:\n  say()\n  return no',
        "slot roundOver:\n  endRound(A)",
        "slot warmup:\n  endMatch(A)",
        "slot tick:\n  score[none] = 1",
        "slot tick:\n  attackers = none",
        "slot tick:\n  respawn(none)",
        "slot plant:\n  pass",
    ],
)
def test_what_quark_skips_in_silence_is_a_warning_and_then_an_error(logic):
    assert " warning: " in faults(logic_file(logic, "koth"))[0]
    load_mode(logic_file(logic, "koth"))
    assert " error: " in faults(logic2_file(logic, "koth"))[0]


def test_swap_teams_is_refused():
    assert "error: swapTeams is reserved" in faults(logic_file("slot tick:\n  swapTeams()"))[0]


def test_an_object_away_from_home_gets_a_warning():
    assert "not an object of the base" in faults(logic_file("use drain", "ffa"))[0]
    assert not faults(logic_file("use drain", "vs"))
    assert not faults(logic2_file("use drain\nslot tick:\n  stalemateDrain()", "ffa"))


def test_a_query_can_start_a_timer():
    logic = (
        'timer t\nslot freezeLength:\n  startTimer(t, 1)\n  return 0\nslot timer t:\n  log("due")'
    )
    game = Game(logic_file(logic))
    game.wait(1)
    assert (game.texts("log"), game.match.mode.warnings) == (["due"], [])


def test_a_fifth_slot_falls_back_to_the_inherited_one():
    logic = """
        slot kill:
          kill(first(q in team(B) where alive(q)), killer, weapon)
    """
    game = Game(logic_file(logic, "koth"), players=12)
    game.kill(1, 0)
    assert (sum(seat.deaths for seat in game.seats), game.scores[0]) == (5, 1)
    assert len(game.texts("log")) == 1


AS_SAVED = (
    "custommode=saved\nmode={}\nweapons=0\ngravity=1\nspeed=1\njump=1\nknockback=1\nhealth=100\n"
    "dash=1\ngrapple=1\nselfdamage=1\ninstagib=0\nvampire=0\nregen=0\ntimelimit=0\nscorelimit=0\n"
    "rounds=0\n" + "".join(f"weapon={number},1,1,1\n" for number in range(11)) + "maps=\n"
)


@pytest.mark.parametrize("base", BASES)
def test_the_keys_that_quark_always_writes_change_nothing(base):
    saved, plain = (
        load_mode(mode_file(AS_SAVED.format(base.upper()))),
        load_mode(logic_file("", base)),
    )
    assert (saved.keys, saved.arsenal_data) == (plain.keys, plain.arsenal_data)
    assert not saved.warnings


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("gravity=9", "so this is 3"),
        ("gravty=1", "did you mean 'gravity'"),
        ("theme=dark", "unknown key"),
        ("respawnTime=1", "is a param"),
        ("speed 2", "passed over"),
        ("editor:zoom=2", "passed over"),
        ("weaponset=gone", "standard weapons are used"),
    ],
)
def test_what_quark_forgives_is_a_warning(line, cause):
    [warning] = load_mode(mode_file(f"custommode=x\n{line}\nmode=vs\nlogic 1\n")).warnings
    assert ":2: " in warning and cause in warning


@pytest.mark.parametrize("value", ["0,8", "fast"])
def test_a_number_that_quark_would_misread_is_refused(value):
    assert faults(mode_file(f"custommode=x\ngravity={value}"))[0].startswith("2:0 error: gravity")
