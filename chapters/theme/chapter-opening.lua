-- A chapter opens with a line on how to run it, its lede, and its verdicts.
-- The verdicts are the notebook's last cell, since they need its results.

-- tools/after_render.py puts the notebooks in place. Without the query, Quarto would take the
-- first link for one to a chapter.
local HOW_TO_RUN = [[
To run this page, type `make lab` in a checkout of [the repository](#repository). Or
<a href="../notebooks/%s?download" download>download its notebook</a>
(or <a href="../notebooks.zip" download>all of them</a>), which needs `pip install ".[book]"`%s.
]]
local LIBRARIES = { paddle = "Paddle", fasttext = "fastText" }

local function how_to_run(notebook)
  local file = assert(io.open(quarto.doc.input_file))
  local settings = quarto.json.decode(file:read("a")).metadata.namebook or {}
  file:close()
  local needs = pandoc.List(settings.needs or {}):map(function(need) return LIBRARIES[need] or need end)
  local last = #needs > 0 and " and " .. needs:remove() or ""
  local others = #needs > 0 and ", " .. table.concat(needs, ", ") or ""
  local line = pandoc.read(HOW_TO_RUN:format(notebook, others .. last))
  return pandoc.Div(line.blocks, { class = "notebook-link" })
end

local function with_opening(page, notebook)
  local findings = {}
  page = page:walk({ Div = function(div)
    if div.classes:includes("findings") then
      findings = { div }
      return {}
    end
  end })
  page.blocks:insert(1, how_to_run(notebook))
  return page:walk({ Div = function(div)
    if div.classes:includes("lede") then return { div, table.unpack(findings) } end
  end })
end

-- A link to #repository leads to $NAMEBOOK_REPOSITORY. Without that, its words stand alone.
local function to_repository(link)
  if link.target ~= "#repository" then return nil end
  link.target = os.getenv("NAMEBOOK_REPOSITORY") or ""
  return link.target == "" and link.content or link
end

function Pandoc(page)
  local notebook = quarto.doc.input_file:match("([^/\\]+%.ipynb)$")
  if notebook then page = with_opening(page, notebook) end
  return page:walk({ Link = to_repository })
end
