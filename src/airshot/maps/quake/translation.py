"""The state of one map's entities on their way into a level. The tables act through it."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Protocol

from airshot.core.errors import InputError
from airshot.core.vec import Vec, add
from airshot.maps.classes import MOST, make_entity
from airshot.maps.quake.entities import Record, readable
from airshot.world.convex import Convex
from airshot.world.entity import Entity
from airshot.world.level import Route, Spawn, Volume
from airshot.world.model import Model

_MOST_WARNINGS = 200


class Brushwork(Protocol):
    """The brushes of a map's entities, as its format holds them."""

    def box(self, record: Record) -> tuple[Vec, Vec] | None:
        """Exactly round its brushes, where the map puts them. None if it has none."""

    def model(self, record: Record, entity: int) -> Model:
        """Of one that has a box. The faces drawn for it are to carry `entity`."""


class Shapeless:
    """The `Brushwork` of a sketch."""

    def box(self, record: Record) -> tuple[Vec, Vec]:
        return record.origin, add(record.origin, (1.0, 1.0, 1.0))

    def model(self, record: Record, entity: int) -> Model:
        return Model(*self.box(record), [])


class Translation:
    """`records` are those present in a deathmatch, the world's own first."""

    def __init__(self, records: list[Record], brushwork: Brushwork, file: str) -> None:
        self.records = [records[0], *(record for record in records[1:] if record.in_deathmatch)]
        self.file = file
        self.spawns: list[Spawn] = []
        self.entities: list[Entity] = []
        self.falling: set[int] = set()  # entities that drop to the floor once there is one
        self.fixed: list[Record] = []  # whose brushes become part of the world
        self.illusions: list[Record] = []  # whose brushes are drawn, and stop nothing
        self.routes: list[Route] = []
        self.volumes: list[Volume] = []
        self.triggers: list[Convex] = []  # tagged with places in `volumes`
        self.warnings: list[str] = []
        self.remarks: list[str] = []
        self.unknown = Counter[str]()
        self.unknown_at: dict[str, tuple[str, int]] = {}
        self.killtargets = {record.text("killtarget") for record in self.records} - {""}
        self.kinds = {record.kind for record in self.records}
        self.brushwork = brushwork
        self._counts = Counter[str]()
        self._named: dict[str, list[Record]] = {}
        for record in self.records:
            if name := record.text("targetname"):
                self._named.setdefault(name, []).append(record)

    def of(self, *kinds: str) -> list[Record]:
        return [record for record in self.records if record.kind in kinds]

    def named(self, name: str) -> list[Record]:
        """Those with that `targetname`, in the map's order."""
        return self._named.get(name, [])

    def box(self, record: Record) -> tuple[Vec, Vec] | None:
        """For a class that needs brushes: it warns if there are none."""
        found = self.brushwork.box(record)
        if found is None:
            self.warn(record, "is left out: it has no brushes")
        return found

    def add(
        self,
        record: Record,
        kind: str,
        fields: Mapping[str, str],
        *,
        with_model: bool = False,
        falls: bool = False,
    ) -> Entity | None:
        """Makes one of our entities from fields as a `.qmap` would give them, or warns."""
        if with_model and self.box(record) is None:
            return None
        if not self.has_room(record, kind, MOST[kind]):
            return None
        try:
            entity = make_entity(kind, fields)[0]
        except InputError as error:
            self.warn(record, f"is left out: {error.cause}")
            return None
        if with_model:
            entity = replace(entity, model=self.brushwork.model(record, len(self.entities)))
        if falls:
            self.falling.add(len(self.entities))
        self.entities.append(entity)
        return entity

    def has_room(self, record: Record, kind: str, most: int) -> bool:
        """Counts it as one of that kind, and warns of the first that is too many."""
        self._counts[kind] += 1
        if self._counts[kind] == most + 1:
            self.warn(record, f"is left out, as is every {kind} after the first {most}")
        return self._counts[kind] <= most

    def warn(self, record: Record, cause: str) -> None:
        """`cause` goes on from the name of its class."""
        self._note(self.warnings, record, cause)

    def remark(self, record: Record, cause: str) -> None:
        """A warning for the map's author, which its players need not see."""
        self._note(self.remarks, record, cause)

    def _note(self, notes: list[str], record: Record, cause: str) -> None:
        if len(notes) < _MOST_WARNINGS:
            which = readable(record.kind)
            if not record.line and (place := record.text("model") or record.text("origin")):
                which += f" ({readable(place)})"
            notes.append(str(InputError(f"{which} {cause}", self.file, record.line)))
        elif len(notes) == _MOST_WARNINGS:
            notes.append(f"{self.file}: further warnings are left out")


# From a class of Quake's to what is done for each entity of it, in the map's order.
Table = dict[str, Callable[[Translation, Record], None]]
