"""Music and effects. The rest of the program needs only `speaker`."""
