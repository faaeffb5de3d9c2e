# Reads the app as text twice. It prints it with short names and bare panics, and writes the
# functions of each piece to the file of that name.
#
# A function belongs to a piece if it is large and its name says so, or if only that piece calls
# it. Small ones are not trusted by name, since the compiler merges those that are alike.

function piece_named(name) {
  if (name ~ /pages(\.\.|[0-9]+)(arrays|builds|origins|saved)|components(\.\.|[0-9]+)share/) return "rest"
  if (name ~ /library(\.\.|[0-9]+)restore|(4edit|6reroll|5ideas|7content|4skip)17h|fmt..Debug/) return "rest"
  # Every game has the user's lists at hand.
  if (name ~ /Arrays|npc(\.\.|[0-9]+)origin|drop_in_place/) return ""
  if (match(name, /games(\.\.|3)(dnd|coc|npc)/)) return substr(name, RSTART + RLENGTH - 3, 3)
  return ""
}

function refer(caller, callee) {
  calls++
  callers[calls] = caller
  callees[calls] = callee
}

function bare(word) {
  sub(/\)+$/, "", word)
  return word
}

function share_out(    changed, at, name, owner, only) {
  for (name in lines) if (lines[name] >= 120) piece[name] = piece_named(name)
  do {
    split("", only)
    for (at = 1; at <= calls; at++) {
      name = callees[at]
      owner = piece[callers[at]]
      if (callers[at] != name) {
        if ((name in only) && only[name] != owner) owner = ""
        only[name] = owner
      }
    }
    changed = 0
    for (name in only) {
      if ((name in lines) && only[name] != "" && piece[name] == "") {
        piece[name] = only[name]
        changed = 1
      }
    }
  } while (changed)
  for (at = 1; at <= count; at++) if (piece[names[at]] != "") print at > piece[names[at]]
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
/^ \(func / { is_panic = $2 ~ /4core9panicking|3std9panicking|(slice_error|slice_index|unwrap|expect)_fail/ }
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

END { share_out() }
