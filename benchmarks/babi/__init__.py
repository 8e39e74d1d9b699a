"""Questions on Weston and others' generated stories."""
