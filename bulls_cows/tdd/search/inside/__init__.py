"""The part that runs in a worker, beside a user's code. It needs only Python and pytest."""
