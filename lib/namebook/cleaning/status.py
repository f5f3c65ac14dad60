"""What became of a name. Only the first two come with a label."""

OK, AMBIGUOUS, EMPTY, TOO_LONG, NO_LETTERS, OTHER_SCRIPT = range(6)
NOT_PINYIN, NO_GIVEN_NAME, UNKNOWN, SEVERAL_WORDS, NO_NAME = range(6, 11)

WORDS = (
    "ok",
    "ambiguous",
    "empty",
    "too long",
    "no letters",
    "unsupported script",
    "not pinyin",
    "no given name",
    "unknown characters",
    "several words",
    "only initials or titles",
)
