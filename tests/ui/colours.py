"""Contrast as WCAG 2 defines it, seen through several kinds of eyes."""

_LUMINANCE = (0.2126, 0.7152, 0.0722)

# Machado, Oliveira and Fernandes (2009), at full severity, in linear RGB.
EYES = {
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
    "grey": (_LUMINANCE,) * 3,
}


def _dot(one, other):
    return sum(a * b for a, b in zip(one, other, strict=True))


def _luminance(colour, eyes):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3]]
    return _dot(_LUMINANCE, [min(max(_dot(row, linear), 0), 1) for row in EYES[eyes]])


def contrast(one, other, eyes="grey"):
    darker, lighter = sorted(_luminance(colour, eyes) for colour in (one, other))
    return (lighter + 0.05) / (darker + 0.05)
