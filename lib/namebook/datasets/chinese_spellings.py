"""Ways other than pinyin to write Chinese names in Latin letters."""

import re

# Wade-Giles: the irregular syllables, and the rules for the rest.
WHOLE = {"zi": "tzu", "ci": "tz'u", "si": "ssu", "er": "erh", "you": "yu", "yan": "yen"}
WHOLE |= {"ye": "yeh", "yi": "i", "ge": "ko", "ke": "k'o", "he": "ho", "gui": "kuei"}
WHOLE |= {"kui": "k'uei", "zhi": "chih", "chi": "ch'ih", "shi": "shih", "ri": "jih"}
INITIALS = {"zh": "ch", "ch": "ch'", "b": "p", "p": "p'", "d": "t", "t": "t'", "g": "k", "k": "k'"}
INITIALS |= {"j": "ch", "q": "ch'", "x": "hs", "r": "j", "z": "ts", "c": "ts'"}
FINALS = {"ian$": "ien", "ong$": "ung", "(?<=[iu])e$": "eh", "(?<![gkh])uo$|(?<=ch)uo$": "o"}

# How common surnames are written in Hong Kong, Taiwan, Singapore and overseas.
_USUAL = """李lee 王wong 王ong 陈chan 陈tan 张cheung 张teo 张teoh 刘lau 刘liew 刘lew 杨yeung 杨yeo
吴ng 吴goh 吴woo 周chow 周chau 林lam 林lim 梁leung 梁leong 郭kwok 郭kwek 郭quek 许koh 许hui 许shu
蔡choy 蔡chua 谢tse 谢cheah 谢shieh 罗loh 罗law 叶yip 叶ip 叶yap 冯fung 方fong 宋soong 潘poon 萧siu
袁yuen 关kwan 麦mak 莫mok 雷lui 胡foo 苏soh 何hoh 谭tam 徐tsui 崔chui 施sze 邱khoo 邱yau 江kwong
黎lai 廖liaw 温wan 余yee 古koo 钟choong 邝kwong 汤tong 甘kam 游yiu 陆luk 石shek 司szu 英ing
杨yeoh 卢loo"""
USUAL_SPELLINGS = [(entry[0], entry[1:]) for entry in _USUAL.split()]


def wade_giles(syllable: str) -> str:
    """A syllable of pinyin in Wade-Giles, with ü as u. pypinyin's table takes lai for lei."""
    if syllable in WHOLE:
        return WHOLE[syllable]
    for final, written in FINALS.items():
        syllable = re.sub(final, written, syllable)
    return re.sub("|".join(f"^{each}" for each in INITIALS), lambda it: INITIALS[it[0]], syllable)
