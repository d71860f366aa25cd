"""Find and replace, and the list of places found."""
