"""What a term may cost: in the steps that a version's limit counts, and in those of the budget."""

from airshot.script.catalog import Catalog, Entry
from airshot.script.terms import Term, is_ranging

_FREE = ("block", "let", "proc", "answer", "do", "join")
# An entry this dear is charged when it runs. The rest are charged ahead, along the dearest path.
_DEAR = 32
_WEIGHTS = {"pow": 20, "exp": 14, "table": 8, "sqrt": 2}
_TEXT_WEIGHT = 12


def worst_case(term: Term, catalog: Catalog) -> int:
    """What a newer layer's text costs is none of an older one's business."""
    if term.op in ("proc", "answer") and term.version > catalog.version:
        return 1
    costs = [worst_case(part, catalog) for part in term.parts]
    if is_ranging(term):
        return 1 + costs[0] + _most_members(term.parts[0], catalog) * sum(costs[1:])
    return _along_dearest_path(term, costs) + (term.op not in _FREE)


def _most_members(members: Term, catalog: Catalog) -> int:
    if members.type == "int" and members.parts and members.parts[0].op == "constant":
        return max(int(members.parts[0].detail), 0)
    return catalog.cells.get(members.type, 1)


def is_dear(entry: Entry) -> bool:
    return entry.kind == "action" or entry.steps >= _DEAR


def prepaid(term: Term) -> int:
    """All but what loops, actions and dear entries charge for themselves."""
    if is_ranging(term):
        return 4 + prepaid(term.parts[0])
    steps = _along_dearest_path(term, [prepaid(part) for part in term.parts])
    if term.op == "entry":
        steps += 0 if is_dear(term.detail) else term.detail.steps
    elif term.op == "join":
        steps += _TEXT_WEIGHT * len(term.parts)
    elif term.op not in _FREE and (term.parts or term.op not in ("constant", "variable")):
        steps += _WEIGHTS.get(term.op, 1)
    return steps


def _along_dearest_path(term: Term, costs: list[int]) -> int:
    if term.op == "if":
        return sum(costs[:-1:2]) + len(costs) // 2 - 1 + max(costs[1::2] + costs[-1:])
    return sum(costs)
