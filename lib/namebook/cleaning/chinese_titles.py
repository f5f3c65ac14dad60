"""The titles and degrees that are written beside a Chinese name, and the words put in its place."""

import numpy as np

from namebook.compiled import kernel

_IN_LATIN = """prof professor assoc associate asst assistant emeritus dr doctor mr mister mrs ms mx
miss madam madame mme mdm sir dame rev esq jr sr ii iii ph phd dphil mphil md mbbs dds msc bsc mba
mph llb llm cpa cfa laoshi jiaoshou nushi nvshi taitai"""
_IN_CHARACTERS = """先生 女士 小姐 太太 夫人 同志 同学 学长 学姐 师傅 师父 师兄 师姐 师母 老师 教师
教练 导师 讲师 助教 教授 研究员 院士 博士 博士后 博士生 硕士 硕士生 研究生
医生 医师 大夫 护士 律师 法官 警官 工程师 会计师 建筑师 牧师 法师 记者 秘书 助理 老板 老板娘 经理
总经理 总裁 总监 董事 董事长 主任 主管 主席 书记 委员 议员 总理 总统 校长 院长 所长 部长 局长 处长
科长 厂长 队长 组长 会长 省长 市长 县长 镇长 乡长 村长 里长 阿姨 叔叔 伯伯 爷爷 奶奶 婆婆 妈妈 爸爸
哥哥 姐姐 大哥 大姐 大妈 大爷 大叔 某某"""
_NO_NAMES = """姓名 名字 作者 未知 不详 不明 暂无 没有 匿名 佚名 无名 保密 待定 未填 其他 其它
合计 总计 小计 备注 测试 同上 本人 用户 男性 女性 性别"""

TITLES = _IN_LATIN.split()
_WITH_DEPUTIES = [deputy + title for title in _IN_CHARACTERS.split() for deputy in ("", "副")]
HAN_TITLES = sorted(set(_WITH_DEPUTIES), key=lambda title: (-len(title), title))
# These are also found within names, as in 李叔同, so each counts only at an end.
FIRST_TITLES, LAST_TITLES = "老", "总氏姐哥叔嫂婶姨某老"
STAND_INS = [*"无男女", *_NO_NAMES.split()]

_WIDEST = len(HAN_TITLES[0]) + 1
_POINTS = np.array([[*map(ord, title.ljust(_WIDEST, "\0"))] for title in HAN_TITLES])
_PAIRS = np.array([ord(word[0]) << 32 | ord(word.ljust(2, "\0")[1]) for word in STAND_INS])
_WITHIN, _FIRST, _LAST, _STAND_IN = 1, 2, 4, 8
_STARTS = np.zeros(0x10000, np.uint8)  # spares most characters the search
_STARTS[_POINTS[:, 0]] |= _WITHIN
_STARTS[[*map(ord, FIRST_TITLES)]] |= _FIRST
_STARTS[[*map(ord, LAST_TITLES)]] |= _LAST
_STARTS[_PAIRS >> 32] |= _STAND_IN


@kernel(inline="always")
def may_start_title(point: int) -> bool:
    return point < len(_STARTS) and _STARTS[point] & (_WITHIN | _FIRST | _LAST) > 0


@kernel(inline="always")
def is_stand_in(units: np.ndarray, first: int, size: int) -> bool:
    """Whether `units[first:size]` says that there is no name, as 不详 does."""
    point, found = np.int64(units[first]), False
    if size - first <= 2 and point < len(_STARTS) and _STARTS[point] & _STAND_IN:
        for pair in _PAIRS:
            found |= pair == point << 32 | (units[first + 1] if size - first == 2 else 0)
    return found


@kernel(nogil=True)
def title_length(text: np.ndarray, at: int, end: int, is_first: bool, is_last: bool) -> int:
    """Of the longest title in characters that starts at `text[at]`, or 0."""
    for title in _POINTS:
        size = 0
        while title[size] and at + size < end and text[at + size] == title[size]:
            size += 1
        if not title[size]:
            return size
    return int(_STARTS[text[at]] & (_FIRST * is_first | _LAST * is_last) > 0)
