"""Aids to the daily work: notes, tidying and words to avoid."""
