"""Decide what test runs mean for a lesson. The results are values, not sentences."""
