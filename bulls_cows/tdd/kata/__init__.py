"""The tutor's lights and slips, on a project of the user's own. docs/kata.md is its manual.

There is no solution to compare with, so nothing here says that a test or the code is right.
"""
