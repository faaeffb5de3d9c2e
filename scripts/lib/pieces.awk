# Reads the app as text twice. It prints it with short names and bare panics, and writes the
# functions of each piece to the file of that name.
#
# The core is what the page can reach without passing a function that is named for a piece. A game
# has what only its own entry points reach, and the rest has whatever is left. Small functions are
# not trusted by name, since the compiler merges those that are alike.

function piece_named(name) {
  if (lines[name] < 60) return ""
  if (name ~ /(pages|components)(\.\.|[0-9]+)(arrays|builds|origins|saved|party|share|card|ideas|print)/) return "rest"
  if (name ~ /sheet(\.\.|[0-9]+)(features|identity|kit|magic|skills|words)|7restore|6export|5group|\.\.group\.\.|decode_group|5party|future_to_promise/) return "rest"
  if (name ~ /(4edit|6reroll|5ideas|cards|7columns|7content|4skip|4save|8download)17h|slice_error|escape_debug|PadAdapter|fmt(\.\.|[0-9]+)Debug|Unexpected/) return "rest"
  # Every game has the user's lists at hand, and derived code is alike from game to game.
  if (name ~ /Arrays|npc(\.\.|[0-9]+)origin|drop_in_place|minicbor..encode|PartialEq/) return ""
  if (match(name, /games(\.\.|3)(dnd|coc|npc)/)) return substr(name, RSTART + RLENGTH - 3, 3)
  return ""
}

function refer(caller, callee) {
  callees[caller, ++calls[caller]] = callee
}

function reach(name, by,    named, at) {
  named = piece_named(name)
  if (by == "core" && named != "") by = named
  if (named == "rest" || (name, by) in reached) return
  reached[name, by] = 1
  if (name in piece) piece[name] = "core"
  else piece[name] = by
  for (at = 1; at <= calls[name]; at++) reach(callees[name, at], by)
}

function bare(word) {
  sub(/\)+$/, "", word)
  return word
}

NR == FNR {
  if (/^ \(func /) {
    current = names[++count] = $2
    short[current] = "$" count
  } else if (/^ \((elem|export|start) /) {
    # The page, or any function, may call what is in a table or is exported.
    for (at = 2; at <= NF; at++) refer("", bare($at))
  } else if ($1 == "(call") {
    refer(current, bare($2))
  }
  if (current != "") lines[current]++
  next
}

# A panic stops the app without a word, so the code that would word one can go.
/^ \(func / { is_panic = $2 ~ /4core9panicking|3std9panicking|(slice_error|slice_index|unwrap|expect)_fail|handle_alloc_error/ }
is_panic && !/^ *\((func|local) / {
  print "(unreachable)"
  is_panic = 0
}

/^ *\((func|call|ref\.func|elem|export|start) / {
  for (at = 2; at <= NF; at++) {
    name = bare($at)
    if (name in short) $at = short[name] substr($at, length(name) + 1)
  }
}

{ print }

END {
  reach("", "core")
  for (at = 1; at <= count; at++) print at > (names[at] in piece ? piece[names[at]] : "rest")
}
