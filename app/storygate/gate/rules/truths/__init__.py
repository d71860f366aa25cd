"""Reveals, knowledge and the laws of the world."""
