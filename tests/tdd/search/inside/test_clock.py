import time
from datetime import UTC, date, datetime

import pytest

from bulls_cows.tdd.search.inside.clock import travel

WAYS_TO_READ_THE_YEAR = {
    "today": lambda: date.today().year,
    "now": lambda: datetime.now().year,
    "now in a zone": lambda: datetime.now(UTC).year,
    "utcnow": lambda: datetime.utcnow().year,
    "time": lambda: datetime.fromtimestamp(time.time()).year,
    "time_ns": lambda: datetime.fromtimestamp(time.time_ns() / 10**9).year,
    "gmtime": lambda: time.gmtime().tm_year,
    "strftime": lambda: int(time.strftime("%Y")),
    "asctime": lambda: int(time.asctime()[-4:]),
}


@pytest.mark.parametrize("way", WAYS_TO_READ_THE_YEAR)
def test_every_way_to_read_the_clock_is_in_a_later_year(way):
    this_year = date.today().year

    with travel(1):
        year = WAYS_TO_READ_THE_YEAR[way]()

    assert year > this_year


def test_one_moment_has_another_local_time_after_each_journey():
    hours = set()
    for journeys in (1, 2):
        with travel(journeys):
            hours.add(datetime.fromtimestamp(1_700_000_000).time())

    assert len(hours) == 2


def test_afterwards_all_is_as_it_was():
    before = datetime.now().year, datetime.fromtimestamp(1_700_000_000)

    with travel(3):
        datetime.now()

    assert (datetime.now().year, datetime.fromtimestamp(1_700_000_000)) == before
