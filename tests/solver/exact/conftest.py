"""These tests need Numba and compile for a while, so they belong to `make test-slow`."""

from importlib.util import find_spec

collect_ignore_glob = [] if find_spec("numba") else ["*.py"]
