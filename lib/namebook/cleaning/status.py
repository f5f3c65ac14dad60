"""What became of a name. The first four come with a label."""

OK, AMBIGUOUS, UNLIKELY, PLURAL = range(4)
EMPTY, PLACEHOLDER, TOO_LONG, NO_LETTERS, OTHER_SCRIPT = range(4, 9)
NOT_PINYIN, NO_GIVEN_NAME, UNKNOWN, SEVERAL_WORDS = range(9, 13)
NO_NAME, SEVERAL_NAMES, NOT_A_NAME = range(13, 16)

WORDS = (
    "ok",
    "ambiguous",
    "unlikely name",
    "plural",
    "empty",
    "placeholder",
    "too long",
    "no letters",
    "unsupported script",
    "not pinyin",
    "no given name",
    "unknown characters",
    "several words",
    "only initials or titles",
    "several names",
    "not a name",
)
