"""What every conversation needs: a screen, typed commands, questions and shared phrases."""
