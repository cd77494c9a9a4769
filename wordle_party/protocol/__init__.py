"""Actions, views and errors: the frozen values that every other part shares."""
