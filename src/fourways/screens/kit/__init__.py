"""What every screen is made of: the host, commands, forms and charts."""
