from mygame.get_bulls_and_cows_count import get_bulls_count, get_cows_count

# Write your tests below.
