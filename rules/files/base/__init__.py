"""What reading any format needs."""
