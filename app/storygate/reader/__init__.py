"""Turns prose into claims."""
