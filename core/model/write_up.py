"""What a person adds to the report and the slides, and which of their sections to leave out."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Section(StrEnum):
    """The optional sections. The findings are always there, and slides have only the first four."""

    OVERVIEW = auto()
    PROFILE = auto()
    SEGMENTS = auto()
    METHOD = auto()
    PLOT = auto()
    DATA = auto()
    CHOICE = auto()
    QUALITY = auto()


@dataclass(frozen=True)
class WriteUp:
    title: str = ""  # blank for the usual one
    comments: str = ""
    omitted: frozenset[Section] = frozenset()

    def has(self, section: Section) -> bool:
        return section not in self.omitted

    @property
    def paragraphs(self) -> list[str]:
        """The lines of the comments that are not blank."""
        return [line.strip() for line in self.comments.splitlines() if line.strip()]
