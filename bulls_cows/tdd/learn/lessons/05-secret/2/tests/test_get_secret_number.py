from mygame.get_secret_number import get_secret_number


def test_secrets_vary():
    different = len({get_secret_number() for _ in range(100)})
    assert different > 50
