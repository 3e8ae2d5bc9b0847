"""Approaches that lost. Each one runs, and says why: python -m discarded_examples.move_any_zero"""
