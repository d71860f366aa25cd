"""Rules about numbers: balances, counts, and figures that are given twice."""
