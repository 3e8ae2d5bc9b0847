from mygame.get_secret_number import get_secret_number


def test_a_secret_is_four_different_digits():
    for _ in range(1000):
        secret = get_secret_number()
        assert secret.isdigit()
        assert len(secret) == len(set(secret)) == 4
