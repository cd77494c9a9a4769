"""What a screen reader is given at one moment."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Stop:
    """A place where the focus has been."""

    name: str
    role: str


@dataclass(frozen=True)
class Node:
    depth: int
    role: str
    name: str
    description: str
    text: str
    focused: bool

    def __str__(self):
        text = f" text={self.text!r}" if self.text and self.text != self.name else ""
        return f"{'  ' * self.depth}[{self.role}] {self.name!r}{text}{' FOCUSED' * self.focused}"


@dataclass(frozen=True)
class Screen:
    nodes: list[Node]

    @property
    def names(self):
        return [node.name for node in self.nodes if node.name]

    @property
    def focus(self):
        """The innermost node that has the focus, if any has."""
        return next((node for node in reversed(self.nodes) if node.focused), None)

    def __contains__(self, words):
        return any(words in text for node in self.nodes for text in (node.name, node.description, node.text))

    def __str__(self):
        return "\n".join(map(str, self.nodes))
