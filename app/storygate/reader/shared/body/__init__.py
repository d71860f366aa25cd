"""Wounds, traits and kinship: what both languages share."""
