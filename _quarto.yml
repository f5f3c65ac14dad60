project:
  type: book
  output-dir: _book
  post-render: python -m tools.after_render

book:
  title: "What’s in a Name?"
  subtitle: "Five studies that classify a string by its letters, rerun, checked and built on"
  search: true
  favicon: chapters/theme/seal.svg
  page-navigation: true
  page-footer:
    center: "Text and code under the MIT licence. The data sets belong to their makers. [How to cite this book](/index.qmd#how-to-cite)."
  chapters:
    - index.qmd
    - part: "Gender of Chinese names"
      chapters:
        - chapters/01-splitting.ipynb
        - chapters/02-naive-bayes.ipynb
        - chapters/03-logistic-regression.ipynb
        - chapters/04-paddle.ipynb
        - chapters/05-first-vs-full.ipynb
        - chapters/06-real-people.ipynb
    - part: "Gender of German nouns"
      chapters:
        - chapters/07-german-models.ipynb
        - chapters/08-german-endings.ipynb
    - part: "Where a name comes from"
      chapters:
        - chapters/09-surname-knn.ipynb
        - chapters/10-surname-rnn.ipynb
        - chapters/11-nationality-models.ipynb
        - chapters/12-nationality-world.ipynb
    - part: "Across the studies"
      chapters:
        - chapters/13-accuracy-and-cost.ipynb
        - chapters/14-uncertainty.ipynb
    - part: "In practice"
      chapters:
        - chapters/15-given-names.ipynb
        - chapters/16-your-own-list.ipynb
        - chapters/17-who-is-wronged.ipynb
    - chapters/references.qmd
  appendices:
    - chapters/try.qmd
    - chapters/predictors.ipynb
    - chapters/data.ipynb
    - chapters/using.qmd
    - chapters/reproducing.ipynb
    - chapters/solutions-chinese.ipynb
    - chapters/solutions-german.ipynb
    - chapters/solutions-origins.ipynb
    - chapters/solutions-across.ipynb
    - chapters/solutions-practice.ipynb
    - chapters/glossary.qmd

bibliography: references.bib
csl: chapters/theme/citations.csl
lang: en-GB

execute:
  enabled: true
  daemon: false # a kept kernel would go on using the library as it was

filters:
  - chapters/theme/chapter-opening.lua
  - chapters/theme/shell-cells.lua
  - chapters/theme/unbroken.lua
  - chapters/theme/scripts.lua

format:
  html:
    theme: [default, chapters/theme/book.scss]
    css: chapters/theme/fonts.css
    html-math-method: mathml
    highlight-style: a11y
    number-depth: 2
    toc-depth: 2
    toc-title: On this page
    tbl-colwidths: false
    code-summary: Code
    code-copy: hover
    lightbox: false
    grid:
      sidebar-width: 280px
      body-width: 830px
      margin-width: 210px
