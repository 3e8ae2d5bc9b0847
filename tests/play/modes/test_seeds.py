from bulls_cows.play.modes.seeds import get_rng


def test_a_text_decides_the_chance_however_its_accents_are_written():
    assert get_rng("Zoë").random() == get_rng("Zoe\u0308").random()


def test_without_one_it_is_left_to_chance():
    assert get_rng(None).random() != get_rng(None).random()
