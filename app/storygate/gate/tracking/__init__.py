"""One file per attribute, each defining TRACKERS: how a claim changes the state. `keeping` is what they share."""
