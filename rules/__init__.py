"""The games: plain functions over immutable values, with no Discord and no storage."""
