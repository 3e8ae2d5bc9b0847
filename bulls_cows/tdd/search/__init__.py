"""Look for calls on which two versions of some code differ. docs/search.md follows one search.

The search is a coverage-guided differential fuzzer. It starts from the calls that a project's own
tests make, varies them, and runs each variation on both versions. `finder.py` is its entry point.
"""
