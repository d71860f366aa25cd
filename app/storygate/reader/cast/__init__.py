"""Finds the cast in the prose."""

from storygate.story.bible import Bible
from storygate.story.book import Book


def discover(book: Book) -> Bible:
    return Bible()


def complete(bible: Bible, book: Book) -> Bible:
    return bible
