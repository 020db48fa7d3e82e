"""Charts of a study. Each shows groups of patients, and none shows a single one."""
