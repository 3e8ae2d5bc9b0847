"""Ways to play that go beyond one round. Each talks to the player through a Screen."""
