"""A desktop that is read from its pixels, since Wine tells a screen reader nothing."""

import struct

from PySide6.QtGui import QImage

from tests.desktop.desktop import Desktop
from tests.desktop.screen import Node, Screen
from tests.desktop.session import wait_until

# Tesseract misses words on coloured cards, so it gets the dark ink and then the light, as black on white.
_DARK_INK = bytes(0 if level < 120 else 255 for level in range(256))
_LIGHT_INK = bytes(0 if level > 225 else 255 for level in range(256))


class Onlooker(Desktop):
    def __init__(self, pictures):
        """Every screen that is waited for is kept in the folder `pictures`."""
        super().__init__()
        self._pictures = pictures
        self._taken = 0

    def glance(self):
        # The framebuffer is an XWD picture, whose rows come last.
        content = self.framebuffer.read_bytes()
        width, height, stride = (struct.unpack_from(">I", content, field * 4)[0] for field in (4, 5, 12))
        rows = content[-height * stride :]
        picture = QImage(rows, width, height, stride, QImage.Format.Format_RGB32)
        picture.save(str(self._latest))
        grey = picture.convertToFormat(QImage.Format.Format_Grayscale8)
        levels, page = bytes(grey.constBits()), self.folder / "page.pgm"
        header = f"P5 {grey.bytesPerLine()} {2 * height} 255\n".encode()
        page.write_bytes(header + levels.translate(_DARK_INK) + levels.translate(_LIGHT_INK))
        text = self.run("tesseract", page, "-", "--psm", "11")
        return Screen([Node(0, "label", line, "", "", False) for line in text.splitlines() if line])

    def wait(self, condition, what):
        """One reading is enough, since a picture is taken at one moment."""
        screen = wait_until(
            lambda: condition(seen := self.glance()) and seen,
            lambda: (
                f"Waited in vain for {what}. See {self._latest}:\n{self.glance()}\n{self.log.read_text()}"
            ),
        )
        self._taken += 1
        return screen

    @property
    def _latest(self):
        return self._pictures / f"{self._taken:02}.png"

    def _start_reader(self):
        self.environment["OMP_THREAD_LIMIT"] = "1"
