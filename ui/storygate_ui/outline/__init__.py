"""The outline: a plan for each chapter."""
