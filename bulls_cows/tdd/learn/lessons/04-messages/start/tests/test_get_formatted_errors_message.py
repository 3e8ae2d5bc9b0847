from mygame.get_formatted_errors_message import get_formatted_errors_message

# Write your tests below.
