"""What every command and button passes through, from arrival to reply."""
