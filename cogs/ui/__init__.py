"""Cards, buttons and forms. Nothing here sends or stores."""
