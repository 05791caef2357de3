"""Accepts every input. The format asks for an input validator, and the problem has none."""

import sys

sys.exit(42)
