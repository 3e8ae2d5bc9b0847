"""Makes `python -m bulls_cows` work."""

import sys

from bulls_cows.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
