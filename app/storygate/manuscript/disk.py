"""Text from a file, and files that appear whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from storygate.story.book import new_id
from storygate.story.errors import StorygateError
from storygate.story.message import Message

MAX_CHARACTERS = 25_000_000
MAX_BYTES = 100_000_000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "gb18030", "cp950", "cp1252"]


def too_large(path: Path) -> StorygateError:
    return StorygateError(
        Message(
            "“{file}” is too large. The limit is {characters} million characters and {megabytes} MB: split it.",
            file=path.name,
            characters=MAX_CHARACTERS // 10**6,
            megabytes=MAX_BYTES // 10**6,
        )
    )


@contextmanager
def named_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = error.strerror or str(error)
        raise StorygateError(
            Message("“{file}” could not be read or written: {reason}", file=str(path), reason=reason)
        ) from error


def read_text(path: Path) -> str:
    """The file's text, with every kind of line ending as a line feed."""
    from charset_normalizer import from_bytes

    with named_errors(path), path.open("rb") as file:
        if path.stat().st_size > MAX_BYTES or len(data := file.read(MAX_BYTES + 1)) > MAX_BYTES:
            raise too_large(path)
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if match is None or "\0\0" in (text := str(match)):
        raise StorygateError(Message("“{file}” is not readable text. Save it as UTF-8 and try again.", file=path.name))
    if len(text) > MAX_CHARACTERS:
        raise too_large(path)
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\0", " ")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft beside the path, which takes its place once the block has ended well."""
    draft = path.with_name(f".storygate-{new_id()}.tmp")
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_bytes(path: Path, data: bytes) -> None:
    with named_errors(path), replacing(path.resolve()) as draft:
        draft.write_bytes(data)
