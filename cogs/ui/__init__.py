"""Embeds, buttons and forms, made from the views in `rules.views`. Nothing here sends or stores."""
