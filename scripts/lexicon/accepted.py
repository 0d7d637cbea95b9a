"""Writes data/accepted.txt from the VERO dictionary in the folder given as the argument."""

import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wordfreq import word_frequency

DATA = Path(__file__).resolve().parents[2] / "data"
LENGTH = 5
FORBIDDEN_FLAG = "ý"


@dataclass(frozen=True)
class Affix:
    is_prefix: bool
    crosses: bool
    strip: str
    add: str
    condition: re.Pattern[str]

    def apply(self, word: str) -> str | None:
        if not self.condition.search(word):
            return None
        if self.is_prefix:
            return self.add + word[len(self.strip) :] if word.startswith(self.strip) else None
        return word.removesuffix(self.strip) + self.add if word.endswith(self.strip) else None


def read_affixes(path: Path) -> dict[str, list[Affix]]:
    """The rules that can give a short word with no hyphen, by flag."""
    affixes: dict[str, list[Affix]] = defaultdict(list)
    crosses: dict[tuple[str, str], bool] = {}
    for line in path.read_text("utf-8-sig").splitlines():
        if not line.startswith(("PFX ", "SFX ")):
            continue
        kind, flag, *fields = line.split()
        if (kind, flag) not in crosses:
            crosses[kind, flag] = fields[0] == "Y"
            continue
        strip, add = (field.split("/")[0].removeprefix("0") for field in fields[:2])
        if "-" not in add and len(add) <= LENGTH:
            is_prefix = kind == "PFX"
            condition = re.compile(f"^{fields[2]}" if is_prefix else f"{fields[2]}$")
            affixes[flag].append(Affix(is_prefix, crosses[kind, flag], strip, add, condition))
    return affixes


def inflect(stem: str, affixes: list[Affix]) -> Iterator[str]:
    """The stem with an optional suffix and an optional prefix."""
    prefixes = [affix for affix in affixes if affix.is_prefix]
    yield stem
    for affix in affixes:
        if len(stem) - len(affix.strip) + len(affix.add) > LENGTH:
            continue
        if form := affix.apply(stem):
            yield form
            if affix.crosses and not affix.is_prefix:
                yield from filter(None, (p.apply(form) for p in prefixes if p.crosses))


def fold(word: str) -> str:
    letters = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def vero_spellings(folder: Path) -> set[str]:
    affixes = read_affixes(folder / "index.aff")
    allowed: set[str] = set()
    forbidden: set[str] = set()
    for line in (folder / "index.dic").read_text("utf-8-sig").splitlines()[1:]:
        stem, _, flags = line.strip().partition("/")
        forms = inflect(stem, [affix for flag in flags for affix in affixes[flag]])
        (forbidden if FORBIDDEN_FLAG in flags else allowed).update(forms)
    return {word for word in allowed - forbidden if re.fullmatch("[a-z]{5}", fold(word))}


def read_list(name: str) -> list[str]:
    return (DATA / name).read_text("utf-8").split()


def main() -> None:
    spellings = vero_spellings(Path(sys.argv[1]))
    spellings.update(read_list("extras.txt"), read_list("daily.txt"))
    # Later entries win: the most frequent spelling, unless the answer list has its own.
    by_frequency = sorted(sorted(spellings, reverse=True), key=lambda w: word_frequency(w, "pt"))
    shown = {fold(word): word for word in by_frequency + read_list("answers.txt")}
    lines = "".join(f"{shown[key]}\n" for key in sorted(shown))
    (DATA / "accepted.txt").write_text(lines, "utf-8", newline="\n")
    print(f"{len(spellings)} spellings, {len(shown)} words")


if __name__ == "__main__":
    main()
