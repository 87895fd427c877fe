"""The two ways in which a check ends early."""


class Invalid(Exception):
    """A rule is broken: damage in a file or plan, a wrong message anywhere else."""


class PastLimit(Exception):
    """The file is past a limit of section 3, and gets no verdict."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Invalid(otherwise)


def limit(amount: int, most: int, what: str) -> None:
    if amount > most:
        raise PastLimit(f"more than {most:,} {what}")
