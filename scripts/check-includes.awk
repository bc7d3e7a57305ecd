# Checks that includes point one way. Give it files by their paths from the project's root.
#
# Each of the engine's layers may include the private headers of itself and of those before it.
# Other folders of src/, the examples and the public headers stand on the public API alone. So
# does src/text/, whose helpers for errors and text files any folder of src/ may use.

BEGIN {
  count = split("core platform assets effects resources overlay scene frame render engine", layers, " ")
  for (position = 1; position <= count; ++position) rank[layers[position]] = position
  rank["embedded"] = rank["core"]  # Text that the build turns into headers.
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
  is_private = $0 ~ /include[ \t]*"/ && to != "daedal" && to != "hwy" || (to in rank)

  if (header ~ /\.\.\//) {
    refuse("name a header by its path from src/ or include/")
  } else if ((from in rank) && header ~ /^daedal\/(maze|terrain|heightmap|path)/) {
    refuse("the engine may not include what is built on it")
  } else if (is_private && to != from && !(to == "text" && file_path[1] == "src")) {
    if (!(from in rank)) refuse(from " may use public headers only")
    else if (!(to in rank) || rank[to] > rank[from]) refuse(from " may not include " to)
  }
}

END { exit failed }
