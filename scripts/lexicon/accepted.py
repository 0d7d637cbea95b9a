"""Writes data/accepted.txt from the VERO dictionary in the folder given as the argument."""

import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from wordfreq import word_frequency

DATA = Path(__file__).resolve().parents[2] / "data"
LENGTH = 5
FORBIDDEN_FLAG = "ý"
# What an infinitive's ending becomes before a pronoun: comprá-lo, vendê-lo, compô-lo.
PRONOUN_ENDINGS = {("ar", "á"), ("er", "ê"), ("or", "ô")}
# Portugal writes vénus and bónus where Brazil writes vênus and bônus.
EUROPEAN_VOWEL = re.compile("[éó](?=[mn][aeiou])")


@dataclass(frozen=True)
class Affix:
    is_prefix: bool
    crosses: bool
    strip: str
    add: str
    condition: re.Pattern[str]

    @property
    def needs_pronoun(self) -> bool:
        return (self.strip, self.add) in PRONOUN_ENDINGS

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


def vero_spellings(folder: Path) -> tuple[set[str], set[str]]:
    """The spellings that stand alone, and those that exist only before a pronoun."""
    affixes = read_affixes(folder / "index.aff")
    whole: set[str] = set()
    bound: set[str] = set()
    forbidden: set[str] = set()
    for line in (folder / "index.dic").read_text("utf-8-sig").splitlines()[1:]:
        stem, _, flags = line.strip().partition("/")
        rules = [affix for flag in flags for affix in affixes[flag]]
        forms = set(filter(is_playable, inflect(stem, rules)))
        if FORBIDDEN_FLAG in flags:
            forbidden |= forms
        elif forms:
            alone = forms.intersection(inflect(stem, [r for r in rules if not r.needs_pronoun]))
            whole |= alone
            bound |= forms - alone
    return whole - forbidden, bound - whole - forbidden


def is_playable(word: str) -> bool:
    """Five lower-case letters, all in Latin-1."""
    return len(word) == LENGTH and max(word) <= "ÿ" and bool(re.fullmatch("[a-z]+", fold(word)))


def in_brazilian(spelling: str) -> str:
    return EUROPEAN_VOWEL.sub(lambda vowel: "ê" if vowel[0] == "é" else "ô", spelling)


def rank(spelling: str) -> tuple[bool, float, float, str]:
    """Brazilian first, then by frequency. A plural too rare to have one goes by its singular's."""
    return (
        spelling != in_brazilian(spelling),
        -word_frequency(spelling, "pt"),
        -word_frequency(spelling.removesuffix("s"), "pt"),
        spelling,
    )


def by_word(spellings: Iterable[str]) -> dict[str, list[str]]:
    """Each word without its accents, and its spellings from the most used to the least."""
    words: dict[str, list[str]] = {}
    for spelling in sorted(spellings, key=rank):
        words.setdefault(fold(spelling), []).append(spelling)
    return words


def read_list(name: str) -> list[str]:
    spellings = (DATA / name).read_text("utf-8").split()
    if bad := [spelling for spelling in spellings if not is_playable(spelling)]:
        sys.exit(f"data/{name}: not five lower-case Latin-1 letters: {' '.join(bad)}")
    return spellings


def read_overrides() -> dict[str, list[str]]:
    """A line of the file has all the spellings of one word, the default first."""
    overrides: dict[str, list[str]] = {}
    for line in (DATA / "overrides.txt").read_text("utf-8").splitlines():
        spellings = list(dict.fromkeys(line.split()))
        words = set(map(fold, spellings))
        if len(words) != 1 or words <= overrides.keys() or not all(map(is_playable, spellings)):
            sys.exit(f'data/overrides.txt: bad or repeated line "{line}"')
        overrides[words.pop()] = spellings
    return overrides


def read_defined() -> list[str]:
    """Every word that is or was an answer. Old games still show those that were dropped."""
    lines = (DATA / "meanings.txt").read_text("utf-8").splitlines()
    return [line.partition("\t")[0] for line in lines]


def main() -> None:
    whole, bound = vero_spellings(Path(sys.argv[1]))
    whole.update(list(map(in_brazilian, whole)), read_list("extras.txt"), read_list("daily.txt"))
    # Later entries win, so a bound form is listed only for a word that has no other spelling.
    words = by_word(bound) | by_word(whole) | read_overrides()
    for answer in read_defined() + read_list("answers.txt"):
        others = [spelling for spelling in words.get(fold(answer), []) if spelling != answer]
        words[fold(answer)] = [answer, *others]
    lines = [f"{spelling}\n" for word in sorted(words) for spelling in words[word]]
    (DATA / "accepted.txt").write_text("".join(lines), "utf-8", newline="\n")
    print(f"{len(lines)} spellings, {len(words)} words")


if __name__ == "__main__":
    main()
