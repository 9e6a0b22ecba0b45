"""All SQL on the game's data. Nothing here asks who may, or applies a rule."""
