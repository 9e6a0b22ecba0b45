"""Tests and rolls: preparing one, throwing it, contests, groups and odds."""
