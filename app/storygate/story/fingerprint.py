"""Digests that say whether something cached still holds."""

import hashlib
import sys
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from storygate.story.bible import Bible


def digest(*parts: str) -> str:
    hasher = hashlib.blake2b(digest_size=16)
    for part in parts:
        hasher.update(part.encode("utf-16-le", "surrogatepass") + b"\0\0")
    return hasher.hexdigest()


def bible_digest(bible: "Bible") -> str:
    return digest(repr([vars(each) for each in (*bible.entities, *bible.ladders)]))


@cache
def engine_digest() -> str:
    """Changes with any rule, lexicon or weight, so that no release has to remember to raise a version."""
    code = Path(__file__).parents[1].rglob("*.py")
    tables = Path(str(files("storygate_resources"))).rglob("*.toml")
    stats = (path.stat() for path in (Path(sys.executable), *sorted(code), *sorted(tables)))
    return digest(*(f"{stat.st_size}:{stat.st_mtime_ns}" for stat in stats))
