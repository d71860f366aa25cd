"""Counting days on a calendar."""

import calendar

from storygate.story.times import YEAR, When

LONGEST_STEP_BACK = 75
"""A date with no year that is further back than this, in days, is next year's."""


def days_between(earlier: When, later: When) -> int | None:
    """Negative where `later` is a little before. None where they are not on one calendar."""
    if earlier.day is None or later.day is None:
        return None
    if earlier.day_of_year is None or later.day_of_year is None:
        return (later.day - earlier.day) % 30
    if not earlier.shares_calendar(later) or (later.era and later.era != earlier.era):
        return None
    lunar = earlier.lunar and later.lunar
    days = (later._replace(lunar=lunar).day_of_year or 0) - (earlier._replace(lunar=lunar).day_of_year or 0)
    if earlier.year is not None and later.year is not None and earlier.era == later.era:
        return days + round((later.year - earlier.year) * YEAR)
    year = 354 if lunar else 365
    return (days + LONGEST_STEP_BACK) % year - LONGEST_STEP_BACK


def days_after(when: When, days: int) -> When | None:
    """None for a lunar date in another month, since a lunar month's length is not known."""
    if when.month is None or when.day is None:
        return None
    month, day = when.month, when.day + days
    if when.lunar:
        return when._replace(day=day) if 0 < day <= 30 else None
    while day > (length := calendar.monthrange(when.year or 2001, month)[1]):
        month, day = month % 12 + 1, day - length
    return when._replace(month=month, day=day) if day > 0 else None
