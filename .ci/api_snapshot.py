"""Compares the public API, as `cargo doc --no-deps` drew it, with tests/snapshots/api.txt.

A line may be added to the snapshot, but never taken out. With UPDATE_SNAPSHOTS set, the new ones are added.
"""

import html
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "target/doc/sudokulens"
SNAPSHOT = ROOT / "tests/snapshots/api.txt"
DECLARATION = re.compile(r'<pre class="rust item-decl">(.*?)</pre>', re.S)
# Methods, implementations, fields and variants, each under a heading of its own.
MEMBER = re.compile(
    r'<h[34] class="code-header">(.*?)</h[34]>|id="(?:structfield|variant\.\w+\.field)\..*?<code>(.*?)</code>', re.S
)
AUTO_TRAIT = re.compile(r"impl(<.*>)? (Send|Sync) for")


def plain(markup: str) -> str:
    without_tooltips = re.sub(r'<a href="#" class="tooltip".*?</a>', "", markup)
    text = " ".join(html.unescape(re.sub(r"<[^>]*>", "", without_tooltips)).split())
    return text.replace("( ", "(").replace(", )", ")")


def members(markup: str) -> list[str]:
    return [plain(heading or field) for heading, field in MEMBER.findall(markup)]


def promises(page: str) -> Iterator[str]:
    own, _, automatic = page.partition('id="blanket-implementations"')[0].partition('id="synthetic-implementations"')
    inherent, _, traits = own.partition('id="trait-implementations"')
    for declaration in DECLARATION.findall(own):
        head = plain(declaration).split(" {")[0]
        yield head
        # An enum without the attribute can be matched in full, so a new variant would be a break.
        if head.startswith("pub enum") or (head.startswith("pub struct") and "private fields" not in declaration):
            yield plain(declaration)
    yield from (member for member in members(inherent) if not member.startswith("impl"))
    yield from (member for member in members(traits) if member.startswith("impl") and "Structural" not in member)
    yield from (member for member in members(automatic) if AUTO_TRAIT.match(member))


def main() -> None:
    listed = re.findall(r'<li><a href="([^"#]+\.html)">([\w:]+)</a>', (DOCS / "all.html").read_text())
    today = {f"{name}: {line}" for link, name in listed for line in promises((DOCS / link).read_text())}
    promised = set(SNAPSHOT.read_text().splitlines())
    if os.environ.get("UPDATE_SNAPSHOTS"):
        promised |= today
        SNAPSHOT.write_text("".join(f"{line}\n" for line in sorted(promised)))
    problems = [f"promised, and gone: {line}" for line in sorted(promised - today)]
    problems += [f"new, and not in {SNAPSHOT.name}: {line}" for line in sorted(today - promised)]
    print("\n".join(problems) or f"The API keeps its {len(today)} promises.")
    sys.exit(bool(problems) or not today)


if __name__ == "__main__":
    main()
