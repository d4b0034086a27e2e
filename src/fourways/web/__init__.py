"""The front end for browsers. It runs under Pyodide, beside the scripts in static/."""
