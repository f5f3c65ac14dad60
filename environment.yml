name: namebook
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pip
  # What the numbers depend on
  - numpy=2.5
  - pandas=3.0
  - pyarrow=25
  - scipy=1.18
  - scikit-learn=1.9
  - pytorch-cpu=2.13
  - numba=0.68
  - transformers=5.17
  - optuna=4.8
  - rapidfuzz=3.14
  - rdata=1.1
  - country_converter=1.3.2
  - babel=2.18
  - click=8
  - openpyxl=3.1
  - webencodings=0.5.1
  # The book
  - quarto=1.9.38
  - jupyter=1.1.1
  - matplotlib-base=3.11
  - font-inter=4.1
  - pooch=1.9
  # PaddleNLP fails to import beside later releases of these two
  - setuptools<81
  - huggingface_hub=1.32
  # Checks
  - pytest=9
  - nbmake=1.5.5
  - actionlint=1.7
  - pip:
      # Paddle's wheels stop at 3.2.2 for Linux on Arm, and at 3.0.0 for Intel Macs
      - paddlepaddle==3.3.1; sys_platform == "linux" and platform_machine == "x86_64"
      - paddlepaddle==3.3.1; sys_platform == "darwin" and platform_machine == "arm64"
      - paddlepaddle==3.2.2; sys_platform == "linux" and platform_machine == "aarch64"
      - paddlepaddle==3.0.0; sys_platform == "darwin" and platform_machine == "x86_64"
      - paddlenlp==2.6.1
      - anyascii==0.3.3
      - faker==40.54.0 # its table of surname frequencies
      - pypinyin==0.55.0
      - opencc==1.4.2
      - python-calamine==0.12.0
      # Compiled on Apple silicon. Not fasttext 0.9.3: on one thread it trains from unset memory.
      - fasttext-wheel==0.9.2
      - noto-cjk-sans-otc==0.0.1
      - playwright==1.* # drives the Chromium on PATH, in tests
      - mypy==2.3.0
      - ruff==0.16.9
      - -e .[book]
