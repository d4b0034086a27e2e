"""The mid-end: what each screen shows and what each input does, as plain data. No Qt.

A front end needs `midend`, `display`, `page`, `scene` and `palette`, and nothing else from here.
"""
