"""Chinese prose."""
