"""Manuscripts and bibles, in and out."""
