import pytest

from bulls_cows.tdd.learn.authoring.wrong_on import _go_wrong, _spoil


@pytest.mark.parametrize("right", [True, False, 0, 7, "", [1]])
def test_it_goes_wrong_on_its_kind_of_input_and_on_no_other(right):
    wrong = _go_wrong(lambda items: right, ("items",), lambda a: len(a) == 0)

    assert wrong([]) != right
    assert wrong(items=[]) != right
    assert wrong([1]) == wrong(5) == right


def test_an_error_goes_missing_and_no_result_becomes_an_error():
    assert _go_wrong(lambda n: 1 / n, ("n",), lambda a: a == 0)(0) is None
    with pytest.raises(RuntimeError):
        _go_wrong(lambda n: None, ("n",), lambda a: a == 0)(0)


def test_a_spoilt_list_still_gives_the_right_result():
    given = [1, 2]
    assert (_spoil(lambda items: items, "items")(given), given) == ([1, 2], [])
