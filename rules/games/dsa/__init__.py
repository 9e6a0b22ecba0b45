"""What DSA 4.1 and DSA5 share. Both build on the 3d20 game in `rules.games.arkania`."""
