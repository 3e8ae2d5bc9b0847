from mygame.is_secret_number_valid import is_secret_number_valid

# Write your tests below.
