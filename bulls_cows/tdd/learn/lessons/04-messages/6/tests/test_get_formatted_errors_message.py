from mygame.get_formatted_errors_message import get_formatted_errors_message


def test_several_errors_are_joined_by_a_space_in_a_fixed_order():
    message = get_formatted_errors_message(["size", "number"])
    assert message == "Please enter a valid number. Must have 4 digits."
