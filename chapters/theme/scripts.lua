-- The book's own scripts, on every page. Quarto copies them, and links to them by relative paths.
function Meta()
  quarto.doc.add_html_dependency({ name = "namebook", scripts = { "reading.js", "play.js" } })
end
