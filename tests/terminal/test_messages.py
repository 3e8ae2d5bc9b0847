from bulls_cows import Score
from bulls_cows.terminal.messages import Message, Style, describe_score, join_messages, stressed


def test_a_message_reads_as_its_parts_in_order():
    assert str(Message("Type ", stressed("hint"), ".")) == "Type hint."


def test_each_part_keeps_its_own_style():
    message = Message("Type ", stressed("hint"))
    assert message.spans == [("Type ", None), ("hint", Style.STRESSED)]


def test_a_score_names_both_counts():
    assert str(describe_score(Score(1, 0))) == "1 bull and 0 cows"


def test_messages_are_joined_like_texts():
    assert str(join_messages(" or ", [stressed("hint"), stressed("help")])) == "hint or help"
