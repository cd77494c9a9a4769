"""The game's facts as sentences."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QDateTime, QLocale

from wordle_party.protocol.boards import Correction, Count, Row, Status
from wordle_party.protocol.tiles import ROWS, Tile
from wordle_party.protocol.verdicts import Verdict
from wordle_party.protocol.views import Event, News, Progress, View
from wordle_party.ui.text import fill, isolated, translate
from wordle_party.words.reasons import credit


def tile_name(tile: Tile) -> str:
    match tile:
        case Tile.GREEN:
            return translate("Tile", "green")
        case Tile.YELLOW:
            return translate("Tile", "yellow")
        case Tile.NONE:
            return translate("Tile", "no tile")


def spelt_out(word: str, tiles: Sequence[Tile | None]) -> str:
    pairs = zip(word, tiles, strict=True)
    return ", ".join(f"{letter} {tile_name(tile)}" if tile else letter for letter, tile in pairs)


def row_name(index: int, content: str) -> str:
    return fill(translate("Board", "Row {number}: {content}"), number=index + 1, content=content)


def marked_row(index: int, row: Row) -> str:
    return row_name(index, row_in_words(row))


def row_in_words(row: Row) -> str:
    return spelt_out(row.word, row.tiles) if row.word else counted(None)


def counted(count: Count | None) -> str:
    if count is None:
        return translate("Board", "lost to the clock")
    green = translate("Board", "%n green", None, count.green)
    yellow = translate("Board", "%n yellow", None, count.yellow)
    return f"{green}, {yellow}"


def points(total: int) -> str:
    return translate("Score", "%n point(s)", None, total)


def average(value: Fraction) -> str:
    return QLocale().toString(round(float(value), 2), "g", 3)


def fractional_points(value: Fraction) -> str:
    if value.denominator == 1:
        return points(int(value))
    return fill(translate("Score", "{number} points"), number=average(value))


def moment(seconds: int) -> str:
    when = QDateTime.fromSecsSinceEpoch(seconds)
    return QLocale().toString(when, translate("History", "d MMM yyyy, HH:mm", "a date, in Qt's notation"))


def listed(names: Sequence[str]) -> str:
    *others, last = map(isolated, names)
    if not others:
        return last
    return translate("Names", "{others} and {last}").format(others=", ".join(others), last=last)


def status(progress: Progress) -> str:
    match progress.status:
        case Status.SOLVED:
            return fill(translate("Board", "solved in row {number}"), number=len(progress.counts))
        case Status.FAILED if len(progress.counts) < ROWS:
            return translate("Board", "gave up")
        case Status.FAILED:
            return translate("Board", "not solved")
        case Status.WAITING | Status.MISMARKED:
            return translate("Board", "waits for the host")
        case Status.GUESSING:
            return ""


def correction(notice: Correction, word: str) -> str:
    place = translate("Board", "{letter} (letter {number})")
    letters = [fill(place, letter=word[index], number=index + 1) for index in notice.positions]
    told = fill(
        translate("Board", "The host corrected row {number}: {letters}."),
        number=notice.row + 1,
        letters=listed(letters),
    )
    if notice.erased:
        return told + " " + translate("Board", "You get %n row(s) back.", None, notice.erased)
    return told


def news(item: News, view: View) -> str:
    return fill(
        _news_template(item),
        name=view.name(item.seat),
        host=view.name(view.host),
        row=item.row + 1,
        count=counted(item.count),
        seconds=item.seconds,
    )


def _news_template(item: News) -> str:
    match item.event:
        case Event.SECRET_CHOSEN:
            return translate("News", "{name} picked the word.")
        case Event.MARKED:
            return translate("News", "{name}: {count}")
        case Event.SOLVED:
            return translate("News", "{name} solved it in row {row}!")
        case Event.RAN_OUT:
            return translate("News", "{name} ran out of time in row {row}.")
        case Event.FAILED:
            return translate("News", "{name} used all six rows.")
        case Event.GAVE_UP:
            return translate("News", "{name} gave up.")
        case Event.ERASED:
            return translate("News", "{host} challenged a guess by {name}, and it was erased.")
        case Event.UPHELD:
            return translate("News", "{host} challenged a guess by {name}, but it stood.")
        case Event.LET_STAND:
            return translate("News", "{host} let a doubtful guess by {name} stand.")
        case Event.TAKEN_BACK:
            return translate("News", "{name} took a guess back.")
        case Event.CORRECTED:
            return translate("News", "{host} corrected row {row} for {name}: {count}")
        case Event.REOPENED:
            return translate("News", "{name} may guess again.")
        case Event.DESK_OPENED:
            return translate("News", "{name} opened the host's desk.")
        case Event.LIMIT_SET if item.seconds is None:
            return translate("News", "{name} lifted the time limit.")
        case Event.LIMIT_SET:
            return translate("News", "{name} set a limit of {seconds} seconds a guess.")
        case Event.LEFT:
            return translate("News", "{name} left the game.")
        case Event.VOIDED:
            return translate("News", "The table voided the round, and nobody scored.")


def outcome(view: View) -> str:
    """Who won, and with what."""
    if not (winners := view.winners):
        return translate("Winner", "No round was finished, so nobody wins")
    score = points(winners[0].total)
    if view.ended_early and (mean := winners[0].average) is not None:
        score = fill(translate("Winner", "{points} a round"), points=fractional_points(mean))
    if len(winners) == 1:
        template = translate("Winner", "{names} wins with {points}")
    else:
        template = translate("Winner", "{names} share the win with {points}")
    return template.format(names=listed([view.name(winner.seat) for winner in winners]), points=score)


def round_title(view: View) -> str:
    hosts = view.hosts
    if view.host not in hosts:
        return translate("Bar", "A void round")
    return fill(
        translate("Bar", "Round {number} of {total}"), number=hosts.index(view.host) + 1, total=len(hosts)
    )


def source(verdict: Verdict) -> str:
    dictionary = credit(verdict.dictionary, translate)
    return fill(translate("Referee", "Checked in {dictionary}."), dictionary=dictionary) if dictionary else ""


def goal(view: View) -> str:
    if view.settings.fast:
        return translate("Score", "Most points wins")
    return translate("Score", "Fewest points wins")
