"""Saved rounds, and the statistics made from them. docs/reference.md has the format."""


class StorageError(Exception):
    """The file cannot be used now. The message says why."""
