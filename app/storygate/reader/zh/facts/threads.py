"""Planted clues, and promises that are kept."""

from storygate.reader.shared.threads import read_threads

extract = read_threads
