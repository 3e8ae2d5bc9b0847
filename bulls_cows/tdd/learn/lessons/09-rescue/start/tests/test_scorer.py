from mygame.scorer import get_score

# Write your tests below.
