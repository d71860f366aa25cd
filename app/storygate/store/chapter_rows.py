"""A chapter to its row and back."""

import struct
import zlib

from storygate.story.book import Chapter

SELECT = "SELECT id, title, volume, status, published, checksum, paragraph_ids, CAST(text AS BLOB) FROM chapters"
REPLACE = "INSERT OR REPLACE INTO chapters VALUES (?, ?, ?, ?, ?, ?, ?, CAST(? AS TEXT))"


def encode(text: str) -> bytes:
    # An editor can hand over half of a surrogate pair, and that must not fail a save.
    return text.encode("utf-8", "surrogatepass")


def decode(data: bytes) -> str:
    return data.decode("utf-8", "surrogatepass")


def chapter_of(
    id: str, title: str, volume: str, status: str, published: int, checksum: int, paragraphs: bytes, text: bytes
) -> Chapter:
    # SQLite itself does not notice a zeroed page in the middle of a long value.
    if zlib.crc32(text, zlib.crc32(paragraphs)) != checksum:
        raise ValueError(f"Chapter {id} does not match its checksum")
    paragraph_ids = struct.unpack(f"<{len(paragraphs) // 8}q", paragraphs)
    return Chapter(id, title, decode(text), paragraph_ids, volume, status, bool(published))


def row_of(chapter: Chapter) -> list[object]:
    text = encode(chapter.text)
    paragraphs = struct.pack(f"<{len(chapter.paragraph_ids)}q", *chapter.paragraph_ids)
    labels = chapter.id, chapter.title, chapter.volume, chapter.status, chapter.published
    return [*labels, zlib.crc32(text, zlib.crc32(paragraphs)), paragraphs, text]
