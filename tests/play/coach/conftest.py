from tests.fixtures import started_as_bulls_cows, uninstall
