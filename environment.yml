name: namebook
channels:
  - conda-forge
dependencies:
  # Chapter 4 reproduces its study in Paddle, which has no build for a later Python
  - python=3.13
  - pip
  - quarto=1.9.38
  - font-inter=4.1
  - actionlint=1.7
  # Not 0.9.3: on one thread it trains from unset memory
  - fasttext=0.9.2
