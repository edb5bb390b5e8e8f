"""SVG elements, limited to what QtSvg draws faithfully."""

from artwork.palette import EDGE, INK, PAPER


def number(value: float, places: int = 1) -> str:
    return f"{round(value, places) + 0.0:g}"


def document(width: int, height: int, *parts: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 {width} {height}" '
        f'stroke-linejoin="round" stroke-linecap="round">\n{"".join(parts)}</svg>\n'
    )


def card(*parts: str) -> str:
    """A blank card with `parts` printed on it."""
    blank = f'<rect x=".6" y=".6" width="248.8" height="348.8" rx="14" fill="{PAPER}" stroke="{EDGE}"'
    return document(250, 350, blank + ' stroke-width="1.2"/>\n', *parts)


def fill(path: str, colour: str) -> str:
    """An area with no outline."""
    return f'<path d="{path}" fill="{colour}"/>\n' if path else ""


def pierced(path: str, colour: str) -> str:
    """An area whose inner contours are holes."""
    return f'<path d="{path}" fill="{colour}" fill-rule="evenodd"/>\n'


def line(path: str, colour: str = INK, width: float = 0.8) -> str:
    return shape(path, "none", width, colour)


def shape(path: str, colour: str, width: float = 0.9, edge: str = INK) -> str:
    """An outlined area."""
    return f'<path d="{path}" fill="{colour}" stroke="{edge}" stroke-width="{width:g}"/>\n' if path else ""


def place(content: str, x: float, y: float, scale: float = 1, turn: float = 0, *, flip: bool = False) -> str:
    """`content` with its origin at (x, y), mirrored if `flip`, then turned clockwise in degrees."""
    steps = f"translate({number(x, 2)} {number(y, 2)})"
    if turn:
        steps += f" rotate({number(turn)})"
    if scale != 1 or flip:
        steps += f" scale({number(-scale if flip else scale, 3)} {number(scale, 3)})"
    return f'<g transform="{steps}">\n{content}</g>\n'


def both_ways(content: str, name: str) -> str:
    """`content`, and the same again for the player across the table. `name` is unique in its file."""
    return f'<g id="{name}">\n{content}</g>\n<use xlink:href="#{name}" transform="rotate(180 125 175)"/>\n'


def glow(name: str, colour: str) -> str:
    """Defines the fill "url(#name)", which fades from `colour` in the middle of an area to nothing."""
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 1), (0.45, 0.75), (1, 0))
    )
    return f'<defs><radialGradient id="{name}">{stops}</radialGradient></defs>\n'


def both_sides(content: str) -> str:
    """`content` and its mirror image about x = 0."""
    return content + place(content, 0, 0, flip=True)


def circle(x: float, y: float, radius: float, tall: float | None = None) -> str:
    """The path of a circle, or of an ellipse whose vertical radius is `tall`."""
    arc = f"a{number(radius, 2)} {number(tall or radius, 2)} 0 1 0 "
    across = number(2 * radius, 2)
    return f"M{number(x - radius, 2)} {number(y, 2)}{arc}{across} 0{arc}-{across} 0Z"


def box(x: float, y: float, width: float, height: float, radius: float) -> str:
    """The path of a rectangle with round corners."""
    arc, r = f"a{radius:g} {radius:g} 0 0 1 ", f"{radius:g}"
    across, down = f"{width - 2 * radius:g}", f"{height - 2 * radius:g}"
    return (
        f"M{x + radius:g} {y:g}h{across}{arc}{r} {r}v{down}{arc}-{r} {r}"
        f"h-{across}{arc}-{r} -{r}v-{down}{arc}{r} -{r}Z"
    )
