"""Small pictures, each of one colour, so that a test can tell which one it was given."""

import io

from PIL import Image

COLOURS = {"cat": (200, 0, 0), "cow": (0, 160, 0), "owl": (0, 0, 200), "goat": (200, 200, 0)}


def encoded(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def picture_of(name, format="PNG", size=(40, 30)):
    return encoded(Image.new("RGB", size, COLOURS[name]), format)


def decoded(picture):
    return Image.open(io.BytesIO(picture.data))


def shown_in(picture):
    """The name whose colour a picture has."""
    if picture is None:
        return None
    pixel = decoded(picture).convert("RGB").getpixel((0, 0))
    return next(
        n for n, c in COLOURS.items() if all(abs(a - b) < 9 for a, b in zip(c, pixel, strict=True))
    )


def zoo():
    """A list with a picture alone, a picture with text, an emoji, and text alone."""
    return {
        "cat": picture_of("cat"),
        "cow": ("It moos", picture_of("cow", "JPEG")),
        "owl": "🦉",
        "goat": "It bleats",
    }
