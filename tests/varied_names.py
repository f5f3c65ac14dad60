"""Names of every shape, on which two ways of running a predictor must agree."""

import numpy as np

SIGNS = [
    *"     ,-'’.?*()（）1\t\xa0",
    "😀",
    "я",
    "\u0301",
    "\u0308",
    "\xad",
    "㍿",
    "\0",
    "\U000f0000",
]
PEOPLE = "Anna Nowak Jiří Dvořák Łukasz Ødegård Məmmədov YILMAZ İpek Nguyễn Li O Ó d van der Mc "
PEOPLE += "Berg Brien Dr Prof Herr Jr PhD Md III J Tanaka ski sson al Ｋｉｍ Weiß 王"
PEOPLE += " NOWAK JM GE WU McDONALD J.-P. Ph.D. Junior and et Ltd Bank Unknown nan of the"
PEOPLE += " Sra Ing. St. Иван ПЕТРОВ Ю. محمد 김민준 สมชาย ᏣᎳᎩ"
PEOPLE += " M&uuml;ller &amp; {\\'e} \\ss NA @ <b> aaaa García, , ; /"
PIECES = {
    "chinese-gender": "王 李 欧阳 歐陽 張 麗 娟 秀英 文 静 伟 强 𠮷 㐀 "
    "Wang xiǎo míng Li na Lü Lv an Dr ou yang x "
    "教授 先生 老 总 小 和 不详 、 ; and Mrs A. XM I Lee Hsiao Ch'en Chun Chieh Linda 王伟 王秀英",
    "german-gender": "der Die das eine Haus Tür Frei heit chen ung See Band ß Fuß ball Café ØL x "
    "die Häuser Lehrer Eltern ungen E- Mail -Ei Bio- -up / -/ ; &",
    "surname-origin": PEOPLE,
    "nationality": PEOPLE,
}
PIECES["name-gender"] = f"{PEOPLE} {PIECES['chinese-gender']} Andrea Min-jun Nováková 山田 花子"


def varied_inputs(task):
    rng, pieces = np.random.default_rng(0), PIECES[task].split()

    def name(noise):
        parts = [
            rng.choice(SIGNS if rng.random() < noise else pieces) for _ in range(rng.integers(1, 6))
        ]
        return rng.choice(["", " "]).join(parts)

    names = dict.fromkeys(name(noise) for noise in (0, 0.25, 0.5) for _ in range(900))
    return [*map(str, names), "", "a" * 200, "a" * 201, "王" * 13, "𠮷" * 150]
