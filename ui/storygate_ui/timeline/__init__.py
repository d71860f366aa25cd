"""The timeline, the ledger charts and the continuity report."""
