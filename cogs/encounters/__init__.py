"""Fights: the tracker, turns, attacks and life."""
