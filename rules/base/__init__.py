"""What every rule needs: refusals and their words, limits, dice, settings and tables."""
