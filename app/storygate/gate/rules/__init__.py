"""One file per rule, each defining RULE. A rule only reads the state."""
