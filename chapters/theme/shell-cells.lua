-- A cell that Jupyter runs with %%bash is shown as the commands that a reader would type.
function CodeBlock(block)
  local commands = block.text:match("^%%%%bash\n(.*)")
  if not commands then return nil end
  block.text, block.classes[1] = commands, "sh"
  return block
end
