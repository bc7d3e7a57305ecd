# Checks that includes point one way. Give it files by their paths from the project's root.
#
# Each of the engine's layers may include the private headers of itself and of those before it.
# Other folders of src/, the examples and the public headers stand on the public API alone. So
# does src/text/, whose helpers for errors and text files any folder of src/ may use.
# src/toolkit/ likewise serves what is built on the engine.
# In src/render/, the renderers for the CPU and the GPU know nothing of each other: hybrid/ joins
# them.

BEGIN {
  count = split("core platform assets effects resources overlay scene frame render engine", layers)
  for (position = 1; position <= count; ++position) rank[layers[position]] = position
  rank["embedded"] = rank["core"]  # Text that the build turns into headers.
  built_on_engine = "(maze|terrain|heightmap|path)"
}

function refuse(reason) {
  printf "%s:%d: %s: %s\n", FILENAME, FNR, header, reason
  failed = 1
}

FILENAME ~ /^(src|include|examples)\// && /^[ \t]*#[ \t]*include[ \t]*["<]/ {
  split($0, pieces, /["<>]/)
  header = pieces[2]
  split(header, header_path, "/")
  split(FILENAME, file_path, "/")
  from = file_path[1] == "src" ? file_path[2] : file_path[1]
  to = header ~ "^embedded/" from "_" ? from : header_path[1]  # A folder's own embedded text.
  # An example's own headers lie beside it.
  is_open = to == "daedal" || to == "hwy" || from == "examples" && header !~ /\//
  is_private = $0 ~ /include[ \t]*"/ && !is_open ||
               (to in rank) || to ~ "^(text|toolkit|" built_on_engine ")$"
  is_engine = (from in rank) || from == "text" ||
              from == "include" && file_path[3] !~ "^" built_on_engine
  is_helper = file_path[1] == "src" && (to == "text" || to == "toolkit" && !is_engine)

  if (header ~ /\.\.\//) {
    refuse("name a header by its path from src/ or include/")
  } else if (is_engine && header ~ "^daedal/" built_on_engine) {
    refuse("the engine may not include what is built on it")
  } else if (from == "render" && header ~ /^render\/[a-z]+\//) {
    if (file_path[3] != header_path[2] && file_path[3] != "hybrid") {
      refuse("in render, only hybrid may include another renderer")
    }
  } else if (is_private && to != from && !is_helper) {
    if (!(from in rank)) refuse(from " may use public headers only")
    else if (!(to in rank) || rank[to] > rank[from]) refuse(from " may not include " to)
  }
}

END { exit failed }
