"""Hints, reasons and reviews, in words. The solver works out the values."""
