"""Finds English names."""
