"""What Tab reaches, and what a screen reader is told of it."""

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from tests.ui.party import Key
from tests.ui.tour import tour


def tab_stops(party):
    """Walks once round the window, and ends where it began."""
    stops = []
    for _ in range(200):
        party.press(Key.Key_Tab)
        if party.window.focusWidget() in stops:
            break
        stops.append(party.window.focusWidget())
    party.press(Key.Key_Backtab)
    return stops


def test_every_stop_has_a_name_a_role_and_a_visible_focus(start):
    for screen, party in tour(start, 2):
        home = party.window.focusWidget()
        assert home.accessibleName(), screen
        for control in party.window.findChildren(QAbstractButton) + party.window.findChildren(QLineEdit):
            assert control.accessibleName() or not control.isVisible(), screen
        for stop in tab_stops(party):
            role = QAccessible.queryAccessibleInterface(stop).role()
            assert stop.accessibleName(), (screen, stop)
            assert role not in (QAccessible.Role.Client, QAccessible.Role.NoRole), (screen, stop)
            stop.setFocus()
            focused = stop.grab().toImage()
            party.window.setFocus()
            assert stop.grab().toImage() != focused, (screen, stop.accessibleName())
        home.setFocus()


def test_tab_goes_through_a_board_in_reading_order(start):
    party = start("Ann,Bo,Cy")
    party.host("train")
    party.enter()
    assert [stop.accessibleName() for stop in tab_stops(party)] == [
        "Q",
        "Cy. 0 points so far",
        "Rows in words",
        "Guess",
        "Host's desk",
        "Menu",
        "Underline",
        "Settings",
        "How to play",
        "Guess 1 of 6, Bo",
    ]


def test_earlier_rows_and_the_alphabet_can_be_read_by_keyboard(start):
    party = start("Ann,Bo")
    party.host("train")
    party.enter()
    party.play("table")
    party.play("today")
    party.press(Key.Key_Up)
    assert party.focus.startswith("Row 2: T green, O no tile")
    party.press(Key.Key_Up)
    assert party.focus.startswith("Row 1: T green, A yellow")
    party.press(Key.Key_Down)
    party.press(Key.Key_Down)
    assert party.focus == "Guess 3 of 6, Bo"
    heard = []
    for key in Key.Key_Tab, Key.Key_Down, Key.Key_Up, Key.Key_Right, Key.Key_Right:
        party.press(key)
        heard.append(party.focus)
    assert heard == ["Q", "A, yellow", "Q", "W", "E, crossed off"]
