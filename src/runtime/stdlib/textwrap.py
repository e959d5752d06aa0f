from _model import gap, is_opaque, minor


def dedent(text):
    if is_opaque(text):
        return text
    blanks = None if minor >= 14 else " \t"
    lines = [line if line.strip(blanks) else "" for line in text.split("\n")]
    margins = [line[: len(line) - len(line.lstrip(" \t"))] for line in lines if line]
    shared = min(margins, key=len, default="")
    while not all(margin.startswith(shared) for margin in margins):
        shared = shared[:-1]
    return "\n".join(line[len(shared) :] for line in lines)


def indent(text, prefix, predicate=None):
    wanted = predicate or str.strip
    return "".join(prefix + line if wanted(line) else line for line in text.splitlines(True))


def wrap(
    text,
    width=70,
    *,
    initial_indent="",
    subsequent_indent="",
    break_on_hyphens=True,
    break_long_words=True,
    **others,
):
    import re

    if width <= 0:
        raise ValueError(f"invalid width {width!r} (must be > 0)")
    rest = re.sub(r"[\t-\r]", " ", text.expandtabs()).rstrip(" ")
    lines = []
    while rest:
        margin = subsequent_indent if lines else initial_indent
        room = max(width - len(margin), 1)
        end = len(rest) if len(rest) <= room else rest.rfind(" ", 0, room + 1)
        following = rest[end + 1 :].lstrip(" ").partition(" ")[0]
        if (
            others
            or (break_on_hyphens and "-" in following[:-1])
            or (break_long_words and len(following) > room)
        ):
            gap("This use of textwrap is not modelled; lines were assumed to break only at blanks.")
        if end < 0 or not rest[:end].strip(" "):
            end = len(rest) - len(rest.lstrip(" ").partition(" ")[2])
        lines.append(margin + rest[:end].rstrip(" "))
        rest = rest[end:].lstrip(" ")
    return lines


def fill(text, width=70, **options):
    return "\n".join(wrap(text, width, **options))
