"""QObjects between the chairs and the widgets: whose turn it is, what is typed, and the clock."""
