"""Applies `--set KEY=VALUE` to a mode's params."""

from collections.abc import Mapping
from dataclasses import replace

from airshot.content.mode_keys import key_names
from airshot.core.declared import Given, Sheet
from airshot.core.errors import InputError, unknown
from airshot.script import tree
from airshot.script.diagnostics import Place, Report, place_of
from airshot.script.layers import Merged
from airshot.script.runtime.numbers import INT_MAX

SET = Place("--set")
PARAM_PREFIX = "param."  # names the param where a key has the same name
_LARGEST = {"f32": 3.4e38, "f64": 1e308}


def override_params(merged: Merged, overrides: Mapping[str, Given], report: Report) -> list[str]:
    """Gives the keys of the params that it has set."""
    params = {
        each.declaration.name: each
        for each in [*merged.of_kind("param"), *merged.in_sight(merged.top, "param")]
    }
    by_lower = {name.lower(): name for name in params}
    done = []
    for typed, given in overrides.items():
        name = typed.removeprefix(PARAM_PREFIX)
        name = name if name in params else by_lower.get(name.lower(), name)
        if name not in params:
            known = [*params, *key_names()]
            report.error(place_of(given), unknown("key or param", name, known))
            continue
        param = params[name].declaration
        assert isinstance(param, tree.Value)
        try:
            params[name].declaration = replace(param, value=_literal(param, given))
            done.append(params[name].key)
        except InputError as error:
            report.refuse(error)
    return done


def _literal(param: tree.Value, given: Given) -> tree.Literal:
    name, type = param.name, param.type.name
    sheet = Sheet({name: given})
    if type == "bool":
        return tree.Literal(type, int(sheet.switch(name, False, "")))
    if type in _LARGEST:
        return tree.Literal("f64", sheet.number(name, 0, "", -_LARGEST[type], _LARGEST[type], ""))
    return tree.Literal("int", sheet.whole(name, 0, "", -INT_MAX, INT_MAX, ""))
