from tests.fixtures import home, uninstall
