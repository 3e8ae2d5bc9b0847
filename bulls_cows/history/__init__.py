"""Saved rounds, and the statistics made from them. docs/history.md has the format."""
