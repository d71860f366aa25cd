"""The three consistency checks on entries of episode facts."""
