"""Run pytest on some files, confined, and say what happened. Nothing here knows of lessons."""
