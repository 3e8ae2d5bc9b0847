from mygame.get_formatted_errors_message import get_formatted_errors_message


def test_the_order_of_the_list_does_not_matter():
    message = get_formatted_errors_message(["size", "number"])
    assert message == "Please enter a valid number. Must have 4 digits."
