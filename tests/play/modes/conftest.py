from tests.fixtures import home, started_as_bulls_cows
