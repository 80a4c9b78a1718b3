"""Guessing the code page of a short list.

General detectors need paragraphs: charset-normalizer misreads 7 of the 25 lists in our tests. A
list may have three accents in all, so each candidate is judged by whether it turns them into
likely letters of one language, in likely places.
"""

from collections import Counter
from collections.abc import Sequence

import regex

_SAMPLE_BYTES = 20_000

_WESTERN = (
    "éèêàçâîôûùëïœ",
    "äöüß",
    "áéíóúñü¿¡",
    "ãõçáéíóúâêôà",
    "àèéìòùíóúïç",
    "åäöæøé",
    "áéíóúýþðæö",
)
# For each code page, the letters beyond ASCII that its languages use most. Earlier pages win ties.
_COMMON_LETTERS = {
    "cp1252": _WESTERN,
    "cp1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíľňóôšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ"),
    "cp1254": ("çğıİöşüâ",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž"),
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,
    "cp1251": ("оеаинтсрвлкмдпуяыьі",),
    "cp1253": ("αοιετσνηυρπκμλςάέίόή",),
    "cp1255": ("יוהלארתבמשנעםדחכק",),
    "cp1256": ("اليیمونرتبةعدسفهكکقح",),
    "cp874": ("านรอกเงมยลวดทสตะปบคหแ\u0e48\u0e49\u0e31\u0e35\u0e34",),
    "cp866": ("оеаинтсрвлкмдпуяыь",),
    "koi8_r": ("оеаинтсрвлкмдпуяыь",),
}
_EAST_ASIAN = ("cp932", "cp949", "gb18030", "cp950")

_PUNCTUATION = "‘’“”„«»–—…•°€£\xa0،؟"
_UNLIKELY = regex.compile(
    r"""(?V1x)
      \p{Ll}[\p{Lu}--\p{ASCII}] | [\p{Ll}--\p{ASCII}]\p{Lu}   # A capital inside a word.
    | [A-Za-z][\p{L}--\p{Latin}] | [\p{L}--\p{Latin}][A-Za-z] # Two scripts in one word.
    | (?<=[\p{Latin}--\p{ASCII}]{2})[\p{Latin}--\p{ASCII}]    # Accent after accent.
    | \p{L}[‘“”„«»…•°€£¿¡]\p{L}                               # Punctuation inside a word.
    | [ςךםןףץة]\p{L} | [כמנצ]\b | (?<![\p{L}\p{M}])[\p{M}ыь]  # A letter in a place it never takes.
    | \b[\p{Ll}&&\p{Greek}--[άέήίόύώΐΰ]]{5,}\b                # Greek without its accent.
    """
)
_GOOD_ENOUGH = 0.5


def guess_code_page(data: bytes, expected: Sequence[str]) -> str | None:
    """The likeliest code page, or None. Those ``expected`` for the language have a head start."""
    first = regex.search(rb"[\x80-\xff]", data)
    start = data.rfind(b"\n", 0, first.start() if first else 0) + 1
    sample = data[start : start + _SAMPLE_BYTES]
    if len(sample) == _SAMPLE_BYTES:
        sample = sample.rpartition(b"\n")[0] or sample
    scores = {}
    for page in dict.fromkeys([*expected, *_COMMON_LETTERS, *_EAST_ASIAN]):
        try:
            scores[page] = _likelihood(sample.decode(page), page) + 0.3 * (page in expected)
        except UnicodeDecodeError:
            continue
    best = max(scores, key=scores.__getitem__)
    if scores[best] >= _GOOD_ENOUGH:
        return best
    mostly_ascii = sum(byte > 127 for byte in sample) < len(sample) / 4
    return next((page for page in [*expected, "cp1252"] if page in scores and mostly_ascii), None)


def _likelihood(text: str, page: str) -> float:
    """The share of the signs beyond ASCII that are common in one language, less any oddities."""
    signs = Counter(sign for sign in text if not sign.isascii())
    if page in _EAST_ASIAN:
        common = sum(count * _east_asian_weight(sign, page) for sign, count in signs.items())
    else:
        alphabets = _COMMON_LETTERS.get(page, ("",))
        common = max(
            sum(count * _weight(sign, letters) for sign, count in signs.items())
            for letters in alphabets
        )
    return (common - len(_UNLIKELY.findall(text))) / max(1, signs.total())


def _weight(sign: str, letters: str) -> float:
    if sign in letters or sign in _PUNCTUATION:
        return 1.0
    return 0.9 if sign.lower() in letters else 0.3 * sign.isalpha()


def _east_asian_weight(sign: str, page: str) -> float:
    """These standards put their punctuation and everyday characters in known rows."""
    code = int.from_bytes(sign.encode(page, "replace"))
    row, column = divmod(code, 256)
    if page == "cp932":
        return float(0x8140 <= code <= 0x9872)
    if page == "cp950":
        return 0.97 * (0xA140 <= code <= 0xC67E)
    # Korean's syllables fill the first half of the rows of Chinese, so Korean wins a tie.
    last_row, weight = (0xC8, 1.0) if page == "cp949" else (0xD7, 0.98)
    return weight * (column >= 0xA1 and (row in (0xA1, 0xA3) or 0xB0 <= row <= last_row))
