"""The TDD tutor. It returns pages and verdicts; the terminal package draws them."""
