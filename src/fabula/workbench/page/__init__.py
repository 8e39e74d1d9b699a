"""The workbench in a browser, one module for each part of the page."""
