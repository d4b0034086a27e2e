"""The Qt window. This file imports nothing, so that `preflight` can run where Qt cannot."""
