"""Everything the writer has settled that is not text: one immutable collection, saved as JSON records."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar, NamedTuple, TypeVar, cast

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from storygate.story.anchors import Anchor
from storygate.story.book import new_id


class Record(NamedTuple):
    """A decision as it is stored."""

    id: str
    kind: str
    anchor: Anchor | None
    body: str


class Decision(BaseModel):
    """Each subclass names its `kind`. Kinds and fields are part of the file format: add, never rename.

    A subclass that exists once per project gives `id` a fixed default, and is read with `Decisions.single`.
    """

    model_config = ConfigDict(frozen=True, defer_build=True)

    kind: ClassVar[str]
    id: str = Field(default_factory=new_id)
    anchor: Anchor | None = None

    def record(self) -> Record:
        return Record(self.id, self.kind, self.anchor, self.model_dump_json(exclude={"id", "anchor"}))


D = TypeVar("D", bound=Decision)


class Decisions(Mapping[str, Record]):
    """Records by id, parsed only when their kind is asked for."""

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self._records = {record.id: record for record in records}
        self._parsed: dict[str, tuple[Decision, ...]] = {}

    def __getitem__(self, decision_id: str) -> Record:
        return self._records[decision_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._records)

    def __len__(self) -> int:
        return len(self._records)

    def of(self, kind: type[D]) -> tuple[D, ...]:
        """In the order they were made. The same tuple comes back until a decision of that kind changes."""
        if kind.kind not in self._parsed:
            records = (record for record in self._records.values() if record.kind == kind.kind)
            self._parsed[kind.kind] = tuple(filter(None, (_parse(kind, record) for record in records)))
        return cast(tuple[D, ...], self._parsed[kind.kind])

    def find(self, kind: type[D], decision_id: str) -> D | None:
        record = self._records.get(decision_id)
        return _parse(kind, record) if record and record.kind == kind.kind else None

    def single(self, kind: type[D]) -> D:
        """The one decision of a per-project kind, or its defaults."""
        stored = self.of(kind)
        return stored[0] if stored else kind()

    def changed(self, put: Iterable[Decision | Record] = (), remove: Iterable[str] = ()) -> "Decisions":
        added = [item.record() if isinstance(item, Decision) else item for item in put]
        removed = [self._records[decision_id] for decision_id in set(remove) if decision_id in self._records]
        if not added and not removed:
            return self
        result = Decisions()
        result._records = self._records.copy()
        for record in removed:
            del result._records[record.id]
        result._records.update((record.id, record) for record in added)
        stale = {record.kind for record in (*added, *removed)}
        result._parsed = {kind: parsed for kind, parsed in self._parsed.copy().items() if kind not in stale}
        return result


def _parse(kind: type[D], record: Record) -> D | None:
    """A record of the wrong shape has no effect, and stays in the file as it is."""
    try:
        return kind.model_validate_json(record.body).model_copy(update={"id": record.id, "anchor": record.anchor})
    except ValidationError:
        logging.getLogger(__name__).warning("Ignoring the malformed decision %s", record.id)
        return None
