"""Computer players and the review of a round. Everything here loads NumPy."""
