"""Making a character, at once or step by step."""
