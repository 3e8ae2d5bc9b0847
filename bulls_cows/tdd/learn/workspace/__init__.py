"""A learner's folder, and what the tutor stores in it."""
