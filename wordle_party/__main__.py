import sys

from wordle_party.cli import main

sys.exit(main())
