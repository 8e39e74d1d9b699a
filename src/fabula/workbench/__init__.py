"""The workbench. The modules here know a story folder and nothing of pages; `page` shows them."""
