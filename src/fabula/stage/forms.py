"""The solids that every shape is built from, each of unit size around the origin, and the colours they come in."""

import re
from functools import cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Solid = tuple[Floats, NDArray[np.int64]]  # vertices, and triangles that run anticlockwise seen from outside

PALETTE = {
    "brick": "b65a35", "wooden": "96623c",
    "bark": "5d4030", "black": "2b2b33", "blue": "3f7fd9", "blush": "f29aa0", "brown": "96623c", "cream": "f7ecd2",
    "gold": "f0b93a", "golden": "f0b93a", "grass": "93c962", "gray": "969ba3", "green": "4fa84f", "grey": "969ba3",
    "ice": "dcf1fa", "ink": "2b2b33", "lime": "9ccf55", "mint": "a5dcc3", "moss": "4b8542", "navy": "2f4382",
    "orange": "ef7f2c", "pine": "2f7a55", "pink": "f7a3c3", "purple": "8450c4", "red": "de4038", "rust": "b65a35",
    "sand": "dcc08e", "silver": "cfd3da", "sky": "82c4ee", "slate": "606775", "steel": "a7b4c2", "straw": "e3bd68",
    "teal": "2e9c9a", "water": "4aaee6", "white": "fbfbf8", "wine": "8a2b3d", "yellow": "fbdc45",
}  # fmt: skip

# Each outline is turned about the y axis: (radius, height) from bottom to top.
_OUTLINES = {
    "rod": [(0, -0.5), (0.5, -0.5), (0.5, 0.5), (0, 0.5)],
    "cone": [(0, -0.5), (0.5, -0.5), (0, 0.5)],
    "cup": [(0, -0.5), (0.38, -0.5), (0.5, 0.5), (0.44, 0.5), (0.34, -0.35), (0, -0.35)],
    "gem": [(0, -0.5), (0.42, -0.28), (0.5, 0.1), (0.28, 0.44), (0, 0.5)],
}


def linear_color(name: str) -> Floats | None:
    """A palette name, `#rgb` or `#rrggbb` in the linear space that glTF wants. None if it is none of these."""
    code = PALETTE.get(name.lower())
    if match := re.fullmatch(r"#([0-9a-f]{3}|[0-9a-f]{6})", name.lower()):
        code = match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1])
    if code is None:
        return None
    srgb = np.array(list(bytes.fromhex(code))) / 255
    return np.asarray(np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4))


@cache
def lathe(outline: tuple[tuple[float, float], ...], sides: int) -> Solid:
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    vertices = np.array([(r * np.sin(a), y, r * np.cos(a)) for r, y in outline for a in angles])
    triangles = []
    for row in range(len(outline) - 1):
        for side in range(sides):
            here, beside = row * sides + side, row * sides + (side + 1) % sides
            if outline[row][0]:
                triangles.append((here, beside, beside + sides))
            if outline[row + 1][0]:
                triangles.append((here, beside + sides, here + sides))
    merged, index = np.unique(vertices.round(6) + 0.0, axis=0, return_inverse=True)
    return merged, index.ravel()[np.array(triangles)]


def solid(form: str, size: Floats) -> Solid:
    """`form` with the given extents. Larger ones get more facets."""
    sides = 6 if size.max() < 0.13 else 10 if size.max() < 2.5 else 16
    if form == "box":
        vertices, triangles = lathe(tuple(_OUTLINES["rod"]), 4)
        vertices = vertices * (np.sqrt(2), 1, np.sqrt(2))
    elif form == "roof":
        vertices = np.array([(x, y, z) for z in (0.5, -0.5) for x, y in ((-0.5, -0.5), (0.5, -0.5), (0, 0.5))])
        triangles = np.array([(0, 1, 2), (3, 5, 4), (0, 3, 4), (0, 4, 1), (1, 4, 5), (1, 5, 2), (2, 5, 3), (2, 3, 0)])
    elif form == "ball":
        angles = np.linspace(0, np.pi, sides * 2 // 3 + 2)
        vertices, triangles = lathe(tuple((round(np.sin(a) / 2, 6), -np.cos(a) / 2) for a in angles), sides)
    elif form == "ring":
        inner = 0.5 - size[1] / size[0]
        middle = (inner + 0.5) / 2
        vertices, triangles = lathe(((inner, 0), (middle, -0.5), (0.5, 0), (middle, 0.5), (inner, 0)), 12)
    else:
        vertices, triangles = lathe(tuple(_OUTLINES[form]), 6 if form == "gem" else sides)
    return vertices * size, triangles


def line(widths: Floats, start: Floats, end: Floats) -> Solid:
    """A rod between two points, which tapers if given two widths."""
    first, last = widths[0] / 2, widths[-1] / 2
    vertices, triangles = lathe(((0, 0), (first, 0), (last, 1), (0, 1)), 5 if widths.max() < 0.07 else 8)
    along = end - start
    across = np.cross(along, (0, 0, 1) if abs(along[2]) < 0.9 * np.linalg.norm(along) else (1, 0, 0))
    across /= np.linalg.norm(across)
    third = np.cross(across, along / np.linalg.norm(along))
    return start + vertices @ np.array([across, along, third]), triangles
