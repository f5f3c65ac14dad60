-- Browsers would break a line after the hyphen of -ung, --top or n-gram, and between a formula
-- and its comma.
local function unbroken(content)
  return pandoc.Span(content, { class = "unbroken" })
end

function Inlines(words)
  local kept = pandoc.Inlines({})
  for _, word in ipairs(words) do
    local last = kept[#kept]
    if word.t == "Str" and last and last.t == "Math" and last.mathtype == "InlineMath" then
      kept[#kept] = unbroken({ last, word })
    elseif (word.t == "Str" or word.t == "Code") and word.text:match("^%a?%-+%a%S*$") then
      kept:insert(unbroken({ word }))
    else
      kept:insert(word)
    end
  end
  return kept
end
