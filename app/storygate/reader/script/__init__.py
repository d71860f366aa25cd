"""Short-drama scripts."""
