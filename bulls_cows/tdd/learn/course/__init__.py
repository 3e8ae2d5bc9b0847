"""The lessons: how they are read from their folders, and the way through each."""
