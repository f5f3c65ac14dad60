-- Start each chapter with a link to its notebook, which tools/after_render.py puts in place.
function Pandoc(page)
  local notebook = quarto.doc.input_file:match("([^/\\]+%.ipynb)$")
  if notebook then
    -- Without the query, Quarto takes this for a link to a chapter and tries to resolve it.
    local link = '<p class="notebook-link"><a href="../notebooks/%s?download" download>Download this chapter’s notebook</a></p>'
    page.blocks:insert(1, pandoc.RawBlock("html", link:format(notebook)))
  end
  return page
end
