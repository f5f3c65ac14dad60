-- A chapter opens with a link to its notebook, its lede, and its verdicts.
-- The verdicts are the notebook's last cell, since they need its results.

-- tools/after_render.py puts the notebook in place. Without the query, Quarto would take this for
-- a link to a chapter.
local LINK = '<p class="notebook-link"><a href="../notebooks/%s?download" download>Download this chapter’s notebook</a></p>'

function Pandoc(page)
  local notebook = quarto.doc.input_file:match("([^/\\]+%.ipynb)$")
  if not notebook then return nil end

  local findings = {}
  page = page:walk({ Div = function(div)
    if div.classes:includes("findings") then
      findings = { div }
      return {}
    end
  end })
  return page:walk({ Div = function(div)
    if div.classes:includes("lede") then
      return { pandoc.RawBlock("html", LINK:format(notebook)), div, table.unpack(findings) }
    end
  end })
end
