"""Make mutants of any code, try tests on them, and find calls on which two versions differ.

A mutant is what the screen calls a bug. Nothing here knows of lessons or of the screen.
"""
