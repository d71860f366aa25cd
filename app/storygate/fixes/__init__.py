"""Candidate fixes for a finding, the checks that they must pass, and the choice among them."""
