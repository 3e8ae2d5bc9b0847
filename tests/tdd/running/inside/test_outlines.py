from bulls_cows.tdd.running.inside.outlines import outline


class Cart:
    def __init__(self):
        self.prices = []
        self.itself = self

    def __eq__(self, other):
        raise AssertionError("The user's code ran.")


def test_two_objects_that_hold_the_same_have_one_outline():
    assert outline(Cart(), {}) == outline(Cart(), {})


def test_a_change_deep_inside_shows_in_the_outline():
    cart = Cart()
    before = outline({"carts": [cart]}, {})

    cart.prices.append(5)

    assert outline({"carts": [cart]}, {}) != before
