"""The tools for TDD: the tutor, kata, and the marking of a class. They know nothing of `play`."""
