"""The ways to play. Each talks to the player through a Screen."""
