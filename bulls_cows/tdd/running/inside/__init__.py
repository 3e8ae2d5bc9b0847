"""What runs in the same process as a user's code. It needs only Python and pytest.

The Python may be the project's own, from 3.10 on. Only JSON crosses to it and from it.
"""
