"""The course. docs/tutor.md is its manual.

A check passes through three packages: `running` says what pytest did, `judging` what that means
for the lesson, and `explaining` puts it into words.
"""
