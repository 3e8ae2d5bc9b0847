"""Search for calls on which two versions of some code differ, and write them as tests."""
