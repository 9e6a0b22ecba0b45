"""Making, showing and changing characters, their files, and the party."""
