from bulls_cows.tdd.learn.authoring.input_kinds import list_input_kinds

CODE = b"""def top(items, k):
    return sorted(items)[:k]
class Shelf:
    def has(self, item, items):
        return item in items
"""


def load(name):
    [kind] = [one for one in list_input_kinds("a.py", CODE, {"top", "has"}) if one.name == name]
    names = {}
    exec(kind.edit.apply(CODE), names)
    return names


def test_a_function_goes_wrong_only_on_the_kind_that_its_bug_names():
    top = load("a fault in top when items has an item twice")["top"]
    assert (top([2, 1], 1), top([1, 1], 1)) == ([1], None)


def test_so_does_a_method():
    shelf = load("a fault in has when item is the last of items")["Shelf"]()
    assert (shelf.has(1, [1, 2]), shelf.has(2, [1, 2])) == (True, False)


def test_a_count_is_held_against_the_length_of_a_list_and_not_against_its_items():
    names = [one.name for one in list_input_kinds("a.py", CODE, {"top"})]

    assert "a fault in top when k is the length of items" in names
    assert "a fault in top when k is in items" not in names
    assert not any(" in has" in name for name in names)
