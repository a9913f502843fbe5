"""Words that the command line prints in English and the screen shows in translation."""

from collections.abc import Callable


def N_(text: str) -> str:  # noqa: N802
    """Marks a text for the translators, to be looked up when it is shown."""
    return text


class Message:
    """A template with `{named}` fields, and their values. A value may be another message."""

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str] = str) -> str:
        values = {k: v.render(translate) if isinstance(v, Message) else v for k, v in self.values.items()}
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.render()
