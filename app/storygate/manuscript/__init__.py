"""Manuscripts in and out, and pure functions on their text and chapters."""

from storygate.manuscript.reading import SOURCE_SUFFIXES, Manuscript, read_manuscript

__all__ = ["SOURCE_SUFFIXES", "Manuscript", "read_manuscript"]
