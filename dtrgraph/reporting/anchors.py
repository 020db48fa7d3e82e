"""The ids that sections, scripts and readers' links point at. They are the same in every build."""


def finding_id(number: int) -> str:
    """Findings are numbered from 1 in the audit's order, as in diagrams and in the terminal."""
    return f"finding-{number}"


def check_id(rule: str) -> str:
    return f"check-{rule}"
