"""Volumes and chapters: their list, their order and their counts."""
