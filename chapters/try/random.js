// Seeded random numbers, so that a list always gets the same intervals.
Namebook.random = function () {
  const MODULUS = 2 ** 31 - 1,
    MULTIPLIER = 48271; // a Lehmer generator
  let state = 20270101;

  function uniform(low = 0, high = 1) {
    state = (state * MULTIPLIER) % MODULUS;
    return low + ((high - low) * state) / MODULUS;
  }

  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());

  // By Marsaglia and Tsang's rejection method.
  function gamma(shape) {
    if (shape < 1) return gamma(shape + 1) * uniform() ** (1 / shape);
    const centre = shape - 1 / 3;
    for (;;) {
      const drawn = normal(),
        cube = (1 + drawn / Math.sqrt(9 * centre)) ** 3;
      if (cube > 0 && Math.log(uniform()) < drawn ** 2 / 2 + centre * (1 - cube + Math.log(cube)))
        return centre * cube;
    }
  }

  function dirichlet(shapes) {
    const drawn = Float64Array.from(shapes, gamma),
      total = drawn.reduce((sum, each) => sum + each);
    return drawn.map((each) => each / total);
  }

  return { uniform, normal, gamma, dirichlet };
};
