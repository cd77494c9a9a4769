"""The QR code, the address and the room code."""

import segno
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from wordle_party.phones.phones import Phones
from wordle_party.text import fill, translate
from wordle_party.ui.theme import Theme
from wordle_party.ui.widgets.labels import Line, Picture
from wordle_party.ui.widgets.layouts import SPRING, Pane, across, down
from wordle_party.ui.widgets.painting import Brush
from wordle_party.ui.widgets.reading import readable

_QUIET_ZONE = 4


class QrCode(Picture):
    def __init__(self, theme: Theme, link: str, side: float) -> None:
        super().__init__(
            theme, fill(translate("Phones", "A QR code for {link}"), link=link), width=side, height=side
        )
        self._modules = segno.make_qr(link, error="m").matrix

    def draw(self, brush: Brush, rect: QRectF) -> None:
        """Black on white in every palette, and on whole pixels, as cameras want it."""
        count = len(self._modules)
        step = self.width() // (count + 2 * _QUIET_ZONE)
        start = (self.width() - step * count) // 2
        brush.slab(rect, self.theme.px(8), QColor("white"))
        brush.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        brush.setBrush(QColor("black"))
        for y, row in enumerate(self._modules):
            brush.drawRects(
                [QRect(start + x * step, start + y * step, step, step) for x, dark in enumerate(row) if dark]
            )


class Invitation(Pane):
    def __init__(self, theme: Theme, phones: Phones, side: float) -> None:
        self.link = phones.link
        code = fill(translate("Phones", "Room code {code}"), code=phones.doorman.room.code)
        lines = [
            Line(theme, text, size=side / 11, bold=True, centred=True) for text in (phones.address, code)
        ]
        readable(lines)
        super().__init__(
            theme, down(theme, across(theme, SPRING, QrCode(theme, phones.link, side), SPRING), *lines, gap=2)
        )
