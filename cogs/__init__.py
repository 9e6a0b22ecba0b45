"""Discord's side: one cog for each family of commands, and what they share."""
