"""Settings, a member's data, and help."""
