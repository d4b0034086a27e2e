"""The catalogues: one .po file for each language. They are model-translated."""
