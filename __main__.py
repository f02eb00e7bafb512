"""`python -m centroid_lab`, which is the same as `centroid-lab`."""

import sys

from .main import main

if __name__ == "__main__":
    sys.exit(main())
