"""The cast and its state at the cursor, and the ways in which the writer sets them."""
