"""Slips of the clock and the calendar."""
