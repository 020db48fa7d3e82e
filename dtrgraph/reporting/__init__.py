"""The report: sections made of `blocks`, put in one frame and rendered to HTML and PDF."""
