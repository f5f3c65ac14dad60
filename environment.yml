name: namebook
channels:
  - conda-forge
dependencies:
  # For chapter 4: PaddleNLP can't be installed on a later Python, and Paddle stops at 3.13
  - python=3.12
  - pip
  - quarto=1.9.38
  - font-inter=4.1
  - actionlint=1.7
  - pip:
      # What the numbers depend on
      - numpy==2.5.* # the last that Numba takes
      - pandas==3.1.*
      - pyarrow==27.*
      - scipy==1.18.*
      - scikit-learn==1.10.*
      - torch==2.16.*
      - numba==0.68.*
      - optuna==5.1.*
      - rapidfuzz==4.1.*
      - rdata==1.1.*
      - country_converter==1.3.2
      - babel==2.19.*
      - anyascii==0.3.3
      - opencc==1.4.2
      # These two are data: the shipped weights learned from these releases' names and readings
      - faker==40.54.0
      - pypinyin==0.55.0
      # Paddle's wheels stop at 3.2.2 for Linux on Arm
      - paddlepaddle==3.3.1; platform_machine != "aarch64"
      - paddlepaddle==3.2.2; platform_machine == "aarch64"
      - paddlenlp==2.6.1 # later ones need NumPy 1, or an old transformers
      # PaddleNLP fails to import beside later releases of the first two, which holds back the third
      - setuptools<81
      - huggingface_hub==1.32.*
      - transformers==5.24.*
      # Peers. Not fasttext 0.9.3: on one thread it trains from unset memory.
      - fasttext-wheel==0.9.2 # compiled on Apple silicon
      - nomquamgender==0.1.4
      - gender-guesser==0.4.0
      # The command
      - click==8.5.*
      - openpyxl==3.1.*
      - python-calamine==0.12.*
      - webencodings==0.6.*
      # The book
      - jupyterlab==4.7.*
      - matplotlib==3.11.*
      - beautifulsoup4==4.15.*
      - countryinfo==1.0.1 # the map's outlines
      - noto-cjk-sans-otc==0.0.1
      - pooch==1.9.*
      # Checks
      - pytest==9.2.*
      - pytest-xdist==3.9.*
      - nbmake==1.5.5
      - playwright==1.64.* # drives the browsers on PATH; later ones can't drive Firefox ESR
      - mypy==2.5.0
      - ruff==0.17.8
      - -e .[book]
