"""The part of a hunt that runs in a worker. It needs only Python and pytest."""
