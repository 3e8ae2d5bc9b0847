from mygame.get_secret_number import get_secret_number

# Write your tests below.
