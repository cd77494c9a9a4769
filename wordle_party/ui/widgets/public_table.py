"""What the whole room may see of a round: the counts and the news."""

from collections.abc import Callable

from wordle_party import wording
from wordle_party.protocol.views import Phase, View
from wordle_party.text import fill, translate
from wordle_party.ui.theme import Theme
from wordle_party.ui.widgets.labels import Label, caption
from wordle_party.ui.widgets.layouts import SPRING, Card, Pane, Scroll, across, down
from wordle_party.ui.widgets.progress import ProgressLine
from wordle_party.ui.widgets.reading import readable

MOST_NEWS = 30
_MOST_ROOMY_SEATS = 6


def crowded(view: View) -> bool:
    return len(view.present) > _MOST_ROOMY_SEATS


def public_table(theme: Theme, view: View, most_news: int = MOST_NEWS) -> Pane:
    return Pane(theme, down(theme, counts_card(theme, view), (news_card(theme, view, most_news), 1), gap=10))


def counts_card(theme: Theme, view: View, seconds: Callable[[int], int | None] | None = None) -> Card:
    title, roomy = translate("Shield", "The table"), not crowded(view)
    lines = [ProgressLine(theme, view, seat, roomy=roomy, seconds=seconds) for seat in view.present]
    readable(lines)
    scroll = Scroll(theme, down(theme, *lines, SPRING, gap=4 if roomy else 0), title)
    head = across(theme, caption(theme, title), SPRING, caption(theme, wording.goal(view)), margin=4)
    return Card(theme, down(theme, head, (scroll, 1), gap=2, margin=10))


def news_card(theme: Theme, view: View, most: int) -> Card:
    title = translate("Shield", "What just happened")
    newest_first = [wording.news(item, view) for item in reversed(view.news[-most:])]
    if view.phase is Phase.CHOOSING:
        newest_first.insert(0, fill(translate("Shield", "{round} begins."), round=wording.round_title(view)))
    lines = [
        Label(theme, text, size=14 if age else 16, bold=not age, ink="soft_ink" if age else "ink")
        for age, text in enumerate(newest_first)
    ]
    readable(lines)
    scroll = Scroll(theme, down(theme, *lines, SPRING, gap=1), title)
    return Card(theme, down(theme, caption(theme, title), (scroll, 1), gap=2, margin=14), least_height=124)
