import sys

from pinochle_engine.cli import main

if __name__ == "__main__":
    sys.exit(main())
