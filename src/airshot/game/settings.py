"""A mode's keys: the numbers and switches that stand before its logic."""

from typing import Final, final

from mypy_extensions import i64

from airshot.core.declared import Given, Sheet
from airshot.game.body import MOST_TEAMS
from airshot.game.formats import OPEN, format_name, format_of, offer_names, own_offer
from airshot.game.physics_keys import Physique
from airshot.game.rulesets import RULESETS
from airshot.game.supplies import Supplies
from airshot.script.terms import Term

MOST_MAPS: Final = 32


@final
class Settings:
    def __init__(self, sheet: Sheet, formulas: dict[str, Term] | None = None) -> None:
        whole, switch = sheet.whole, sheet.switch
        self.title: Final = sheet.text("title", "", "The name that menus and scoreboards show.")
        self.brief: Final = sheet.text("brief", "", "What a newcomer should do, in 80 characters.")
        teams = whole("teams", 2, "", 0, MOST_TEAMS, "How many; 0 is everyone for themselves.")
        teams = teams and max(teams, 2)
        size = whole("teamsize", 0, "", 0, 32, "Most on a team; 0 is any.")
        offered = sheet.text("formats", "", "Those that the logic can play, as in `ffa, 2-8`.")
        self.formats: Final = offer_names(offered) or own_offer(teams, size)
        chosen = sheet.text("format", OPEN, "`open`, `ffa`, or locked teams such as `2on2`.")
        self.format: Final = format_name(chosen)
        fits = "A format that is not offered becomes the nearest that is, with a warning."
        self.fits_format: Final = switch("fitformat", False, fits)
        format = format_of(self.format, teams, size)
        self.team_count: Final[i64] = format.teams
        self.teams: Final = format.teams > 0
        self.team_sizes: Final = format.sizes  # without teams, that of the one side
        self.team_size: Final[i64] = max(format.sizes)
        self.locked: Final = format.locked
        named = switch("teamnames", False, "Teams go by their players' names, as teams of one do.")
        self.team_names: Final = named or self.team_size == 1
        self.balance: Final = switch("balance", False, "Bots even out the teams during a match.")
        mates = "1 spares teammates. With 2 they are hurt, and with 0 a team kill is free too."
        self.teamplay: Final[i64] = whole("teamplay", 1, "", 0, 2, mates)
        jumps = "People go ahead of bots in the queue, and take their places."
        self.people_first: Final = switch("peoplefirst", True, jumps)
        waits = "How long a short-handed match waits; 0 plays on."
        self.short_pause: Final[i64] = whole("shortpause", 10, "s", 0, 600, waits)
        draws = "Drawn rounds in a row that end the match; 0 is no limit."
        self.most_draws: Final[i64] = whole("mostdraws", 5, "", 0, 1000, draws)
        spared = "After a spawn; attacking or touching an objective ends it."
        self.protection: Final = sheet.number("protection", 0, "s", 0, 30, spared)
        quick = "Dead this long, fire or jump cuts the wait short; 0 is never."
        self.quick_spawn: Final = sheet.number("quickspawn", 0, "s", 0, 30, quick)
        rings = "A death to the map this soon after an enemy's hit is their kill; 0 is never."
        self.ring_out: Final = sheet.number("ringout", 3, "s", 0, 30, rings)
        own_set = "The mode whose own spawns it uses, if not its base's."
        self.spawn_set: Final = sheet.text("spawnset", "", own_set).lower()
        ents = "The set of `.ent` files that it prefers on Quake maps, such as `ctf`."
        self.entities: Final = sheet.text("entities", "", ents).lower()
        self.players: Final[i64] = whole("players", 8, "", 1, 32, "How many the mode suits.")
        ruleset = sheet.text("ruleset", "", "A ruleset, by name or number.", ("", *RULESETS))
        self.ruleset: Final = RULESETS.get(ruleset)
        ruled: dict[str, bool] = {} if self.ruleset is None else self.ruleset.switches
        self.health: Final = float(whole("health", 100, "hp", 1, 1000, "At spawn, and the most."))
        self.armour: Final = float(whole("armour", 0, "", 0, 1000, "At spawn."))
        absorbs = "Of a player's hit, that armour takes while it lasts."
        self.armour_share: Final = sheet.number("armourshare", 0.6, "", 0, 1, absorbs)
        self.damage: Final = sheet.number("damage", 1, "x", 0, 10, "Multiplies players' damage.")
        hurts = switch("selfdamage", True, "One's own blasts hurt.")
        self.self_damage: Final = ruled.get("selfdamage", hurts)
        kills = switch("instagib", False, "Any hit on another player kills.")
        self.instagib: Final = ruled.get("instagib", kills)
        self.vampire: Final = ruled.get("vampire", switch("vampire", False, "Damage dealt heals."))
        self.regen: Final = switch("regen", False, "10 health a second after 3 s unhurt.")
        self.time_limit: Final[i64] = whole("timelimit", 0, "s", 0, 86400, "0 is the mode's own.")
        self.score_limit: Final[i64] = whole("scorelimit", 0, "", 0, 10000, "0 is the mode's own.")
        self.rounds: Final[i64] = whole("rounds", 0, "", 0, 50, "To win; 0 is the mode's own.")
        self.maps: Final = _map_list(sheet)
        self.items: Final = switch("items", False, "The map's pickups, as with `use items`.")
        self.supplies: Final = Supplies(sheet)
        asks = "Asks the logic for `setGhost`. A file that writes `canHit` does not inherit it."
        self.ghosts: Final = switch("ghosts", False, asks)
        self.shootable: Final = switch("shootable", False, "A grenade or sticky can be shot.")
        factors: dict[str, float] = {} if self.ruleset is None else self.ruleset.factors
        self.physique: Final = Physique(sheet, factors, formulas or {})
        self.physics: Final = self.physique.standard


def settings_from(keys: dict[str, str], formulas: dict[str, Term] | None = None) -> Settings:
    return Settings(Sheet({key: Given(text) for key, text in keys.items()}), formulas)


def _map_list(sheet: Sheet) -> list[str]:
    text = sheet.text("maps", "", f"Up to {MOST_MAPS} maps, with commas, played in turn.")
    return [name.strip() for name in text.split(",") if name.strip()]
