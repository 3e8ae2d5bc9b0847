from bulls_cows.tdd.mutation.mistakes.patterns import PART, compiles


def test_a_pattern_is_read_as_its_parts():
    assert [found[0] for found in PART.finditer(r"^[a-z]+\d{2,3}")] == [
        "^",
        "[a-z]",
        "+",
        r"\d",
        "{2,3}",
    ]


def test_a_pattern_that_python_refuses_or_warns_of_does_not_compile():
    assert [compiles(pattern) for pattern in ("a+", "(", "[[a]")] == [True, False, False]
