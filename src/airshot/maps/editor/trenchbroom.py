"""The folder that TrenchBroom reads as a game."""

import json

from airshot.maps.editor.catalog import definitions
from airshot.maps.editor.fgd import fgd_text
from airshot.maps.editor.swatches import swatch_wad
from airshot.maps.quake.palette import stand_in_palette
from airshot.maps.source.scenery import SWATCHES

_DEFINITIONS = "Airshot.fgd"
_PALETTE = "gfx/palette.lmp"
_VOLUMES = {"Trigger": "trigger*", "Objective": "airshot_*"}
_SEE_THROUGH = {"Clip": "clip", "Skip": "skip", "Hint": "hint*", "Liquid": "\\**"}


def game_files() -> dict[str, bytes]:
    """By their paths within that folder."""
    palette = stand_in_palette()
    return {
        "GameConfig.cfg": f"{json.dumps(_configuration(), indent=4)}\n".encode(),
        _DEFINITIONS: fgd_text(definitions()).encode(),
        SWATCHES: swatch_wad(palette),
        f"assets/{_PALETTE}": palette,
    }


def _configuration() -> dict[str, object]:
    clear = {"attribs": ["transparent"]}
    return {
        "version": 9,
        "name": "Airshot",
        "fileformats": [{"format": "Valve"}, {"format": "Standard"}],
        "filesystem": {
            "searchpath": "id1",
            "packageformat": {"extension": ".pak", "format": "idpak"},
        },
        "materials": {
            "root": "textures",
            "extensions": [".D"],
            "palette": _PALETTE,
            "attribute": "wad",
        },
        "entities": {"definitions": [_DEFINITIONS], "defaultcolor": "0.6 0.6 0.6 1.0"},
        "tags": {
            "brush": [
                {
                    "name": name,
                    **clear,
                    "match": "classname",
                    "pattern": kinds,
                    "material": "trigger",
                }
                for name, kinds in _VOLUMES.items()
            ],
            "brushface": [
                {"name": name, **clear, "match": "material", "pattern": textures}
                for name, textures in _SEE_THROUGH.items()
            ],
        },
    }
