"""The ways in which a check ends early."""


class Invalid(Exception):
    """A rule is broken: damage in a file or plan, a wrong message anywhere else."""


class PastLimit(Exception):
    """The file is past a limit of its format, and gets no verdict."""


class WrongUse(Exception):
    """There is nothing to judge at this path. That says nothing about any draw."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Invalid(otherwise)


def limit(amount: int, most: int, what: str) -> None:
    if amount > most:
        raise PastLimit(f"more than {most:,} {what}")
