from tests.fixtures import as_terminal, home, pipe_in, started_as_bulls_cows, uninstall
