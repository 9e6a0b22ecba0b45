"""What a game must answer, in terms that no game owns."""
