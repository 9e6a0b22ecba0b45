"""What happens to a character: life, experience, corrections, and the definitions behind them."""
