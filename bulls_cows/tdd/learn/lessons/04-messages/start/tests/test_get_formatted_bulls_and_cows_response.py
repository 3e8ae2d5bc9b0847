from mygame.get_formatted_bulls_and_cows_response import get_formatted_bulls_and_cows_response

# Write your tests below.
