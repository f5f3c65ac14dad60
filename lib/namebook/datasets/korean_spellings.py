"""The many ways to write a Korean name in Latin letters, and the way back to Hangul."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product
from operator import itemgetter

FIRST_SYLLABLE, SYLLABLES = 0xAC00, 11_172
# In Unicode's order. A spelling is repeated to make it likelier. They cover the official system,
# McCune-Reischauer's and what passports have, with weights that are our guess.
INITIALS = "g,k kk n d,d,d,t tt r,r,l m b,b,b,p pp s ss _ j,j,j,j,j,ch jj ch k t p h"
VOWELS = """a,a,a,a,a,a,ah ae,ae,ae,ai ya yae eo,eo,eo,u,u,u,o e,e,ae yeo,yeo,yu,yu,you,you,yo ye
o,o,o,o,o,oh wa wae oe,oi yo u,u,oo,oo wo we wi yu,yu,yoo,yoo,you eu,eu,eu,u ui,ee,ee,i
i,i,i,i,i,i,ee"""
FINALS = "_ k,k,k,g,ck k k n n n t l k m l l l l l m p,b p t t ng t t k t p t"
# Syllables whose usual spellings the parts do not give.
WHOLE = {
    "이": "lee,lee,lee,lee,yi,i,rhee,ri",
    "김": "kim,kim,kim,kim,kim,gim",
    "박": "park,park,park,park,pak,bak",
    "최": "choi,choi,choi,choe",
    "임": "lim,im,yim",
    "우": "woo,woo,u,wu",
    "운": "woon,un",
    "욱": "wook,uk",
    "웅": "woong,ung",
    "신": "shin,sin",
    "식": "sik,sik,shik",
    "실": "sil,shil",
    "심": "shim,sim",
    "시": "si,shi",
    "희": "hee,hee,hee,hui,hi",
    "현": "hyun,hyun,hyun,hyeon,hyeon,hyon",
    "영": "young,young,young,yeong,yeong,yung,yong",
    "연": "yeon,yeon,yeon,youn,yun,yon",
    "혜": "hye,hye,hye,hae,hey",
}
SURNAMES = "김김김김김김김김이이이이이이박박박최최정정강조윤장임한오"  # repeated if common
SURNAMES += "서신권황안송전홍유고문양손배백허남심노하곽성차주우구민류"
JOINS = ["-", "-", "", "", " "]


def romanised(hangul: str, rng: random.Random) -> str:
    """One spelling, drawn at random."""
    return rng.choice(JOINS).join(rng.choice(spellings(syllable)) for syllable in hangul)


@cache
def spellings(syllable: str) -> list[str]:
    if syllable in WHOLE:
        return WHOLE[syllable].split(",")
    if not 0 <= (number := ord(syllable) - FIRST_SYLLABLE) < SYLLABLES:
        return [""]
    places = {INITIALS: number // 588, VOWELS: number // 28 % 21, FINALS: number % 28}
    parts = (table.split()[at].split(",") for table, at in places.items())
    # A vowel takes an h only at the end of a syllable.
    return [re.sub("_|(?<=[ao])h(?=[a-z])", "", "".join(each)) for each in product(*parts)]


def in_hangul(names: Iterable[str], counts: Mapping[str, float]) -> list[str | None]:
    """The likeliest two syllables behind each name, given how common each syllable is."""
    odds: dict[str, dict[str, float]] = {}
    for syllable, count in counts.items():
        for spelling in (ways := spellings(syllable)):
            odds.setdefault(spelling, defaultdict(float))[syllable] += count / len(ways)
    best = {spelling: max(found.items(), key=itemgetter(1)) for spelling, found in odds.items()}

    def likeliest(name: str) -> str | None:
        parts = re.split("[- ]", name.lower())
        cuts = [parts] if parts[1:] else [[name[:at], name[at:]] for at in range(1, len(name))]
        readings = [[best.get(part.lower()) for part in cut] for cut in cuts if len(cut) == 2]
        found = [(one[1] * two[1], one[0] + two[0]) for one, two in readings if one and two]
        return max(found)[1] if found else None

    return list(map(likeliest, names))
