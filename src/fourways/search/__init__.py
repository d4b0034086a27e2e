"""The computer player and the solver: the only place for Numba. Importing this is cheap."""
