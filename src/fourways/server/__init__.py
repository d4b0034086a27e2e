"""`fourways serve`: rooms for friends elsewhere, with the server as the referee."""
