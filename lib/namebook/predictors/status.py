"""What became of a name. Only the first two come with a label."""

OK, AMBIGUOUS, EMPTY, TOO_LONG, NO_LETTERS, OTHER_SCRIPT, NOT_PINYIN, NO_GIVEN_NAME, UNKNOWN = (
    range(9)
)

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
)
