"""Finds Chinese names, which have neither capitals nor spaces to mark them."""
