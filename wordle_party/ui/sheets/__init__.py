"""Pages that are laid over a screen: the menu, the help and questions."""
