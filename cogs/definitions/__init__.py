"""A server's own skills, abilities and templates."""
