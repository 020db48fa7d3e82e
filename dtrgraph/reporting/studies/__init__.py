"""The sections that a study adds to a report. They show groups, and no single patient."""
