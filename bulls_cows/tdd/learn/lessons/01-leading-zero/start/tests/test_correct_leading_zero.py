from mygame.correct_leading_zero import correct_leading_zero

# Write your tests below.
