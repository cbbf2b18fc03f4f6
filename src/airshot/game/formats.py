"""A match's format: how many teams of what size, whatever the rules that they play under."""

import re
from typing import Final, NamedTuple

from airshot.core.errors import InputError
from airshot.game.body import MOST_TEAMS
from airshot.game.seat import MOST_SEATS

OPEN: Final = "open"
SOLO: Final = "ffa"
_SIZES: Final = re.compile(r"[0-9]{1,3}(?:(?:on|vs|v)[0-9]{1,3})+")
_USUAL_SIZES: Final = {"2": "123458", "3": "123", "4": "23"}  # by the count of teams
_COUNTS: Final = re.compile(r"([2-8])(?:-([2-8]))?")


class Format(NamedTuple):
    teams: int  # 0 where all play for themselves
    sizes: list[int]  # the most on each side; 0 is any
    locked: bool  # who plays is settled when the match starts


def format_name(text: str) -> str:
    """However it was typed."""
    word = "".join(text.lower().split())
    if word in ("", OPEN, SOLO):
        return word or OPEN
    if word == "duel":
        return "1on1"
    if not _SIZES.fullmatch(word):
        ways = f"{OPEN}, {SOLO} or team sizes such as 2on2"
        raise InputError(f"a format is {ways}, not {text.strip()[:40]!r}")
    sizes = _sizes(word)
    if len(sizes) > MOST_TEAMS or min(sizes) == 0 or sum(sizes) > MOST_SEATS:
        raise InputError(
            f"a format has up to {MOST_TEAMS} teams of 1 or more, and {MOST_SEATS} players in all"
        )
    return "on".join([str(size) for size in sizes])


def offer_names(text: str) -> list[str]:
    """The key `formats`: formats by name, and numbers of teams."""
    names: list[str] = []
    for part in text.replace(",", " ").split():
        span = _COUNTS.fullmatch(part)
        if span is not None:
            low, high = sorted([int(span[1]), int(span[2] or span[1])])
            names += [str(count) for count in range(low, high + 1)]
        elif part.replace("-", "").isdigit():
            raise InputError(f"a number of teams is from 2 to {MOST_TEAMS}, not {part[:40]!r}")
        else:
            names.append(format_name(part))
    return list(dict.fromkeys(names))


def own_offer(teams: int, size: int) -> list[str]:
    """What a mode that lists no formats can be played as."""
    if not teams:
        return [SOLO]
    return ["on".join([str(size)] * teams) if size else str(teams)]


def format_of(name: str, teams: int, size: int) -> Format:
    """`teams` and `size` are the mode's own, which open play keeps."""
    if name == OPEN or (name == SOLO and not teams):
        return Format(teams, [size] * max(teams, 1), False)
    if name == SOLO:
        return Format(0, [0], False)
    sizes = _sizes(name)
    return Format(len(sizes), sizes, True)


def is_offered(name: str, offer: list[str]) -> bool:
    return name == OPEN or name in offer or str(len(_sizes(name))) in offer


def nearest_offered(name: str, offer: list[str]) -> str:
    """The same sides less the last few, or else open play."""
    sizes = [str(size) for size in _sizes(name)]
    shorter = ["on".join(sizes[:count]) for count in range(len(sizes), 1, -1)]
    return next((each for each in shorter if is_offered(each, offer)), OPEN)


def has_teams(offer: list[str], count: int) -> bool:
    if count == 0:
        return SOLO in offer
    return any(name == str(count) or len(_sizes(name)) == count for name in offer)


def examples(offer: list[str]) -> list[str]:
    """For a menu: open play, each format that is named, and usual sizes for each count of teams."""
    names = [OPEN]
    for name in offer:
        sizes = _USUAL_SIZES.get(name, "2")
        names += ["on".join([size] * int(name)) for size in sizes] if name.isdigit() else [name]
    return list(dict.fromkeys(names))


def describe(offer: list[str]) -> str:
    counts = [name for name in offer if name.isdigit()]
    ways = list(dict.fromkeys([OPEN] + [name for name in offer if not name.isdigit()]))
    if counts:
        is_span = len(counts) > 2 and int(max(counts)) - int(min(counts)) == len(counts) - 1
        many = f"{min(counts)} to {max(counts)}" if is_span else " or ".join(counts)
        ways.append(f"with {many} teams, such as {'on'.join(['2'] * int(counts[0]))}")
    return f"{', '.join(ways[:-1])} or {ways[-1]}" if len(ways) > 1 else ways[0]


def _sizes(name: str) -> list[int]:
    return [int(size) for size in re.findall("[0-9]+", name)]
