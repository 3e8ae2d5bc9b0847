import random


def get_secret_number(rng: random.Random | None = None) -> str:
    source = random.Random() if rng is None else rng
    while True:
        secret = str(source.randint(1000, 9999))
        if len(set(secret)) == 4:
            return secret
