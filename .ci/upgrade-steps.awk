# Reads CHANGELOG.md and then japicmp's report. Prints each incompatible change that the newest
# version's "Upgrading" section does not name, and fails if there is one. A member is named as
# Class.member; a constructor, or a class that was removed or changed as a whole, as Class.

FNR == NR {
  if (/^## /) versions++
  if (/^#/) upgrading = versions == 1 && /^### Upgrading/
  else if (upgrading) steps = steps " " $0
  next
}

function demand(name, change) {
  if (steps " " ~ "[^A-Za-z0-9]" name "[^A-Za-z0-9]") return
  sub(/\[\.\]/, ".", name)
  sub(/^\t/, "", change)
  print "CHANGELOG.md has no upgrade step for " name ": " change
  failed = 1
}

# A class that is marked as broken, but none of whose members is.
function finish_class() {
  if (unexplained) demand(class, unexplained)
  unexplained = ""
}

# The fourth character of a mark is "!" for a binary break and "*" for a source break.
/^[-+*=][-+*=][-+*=]/ {
  finish_class()
  class = $0
  sub(/  \(.*/, "", class)
  sub(/.*[.$]/, "", class)
  whole = /^---/
  if (/^...[!*].*\(<- /) demand(class, $0)
  else if (/^...[!*]/) unexplained = $0
}

!whole && /^\t...[!*] [A-Z]+ (METHOD|FIELD|CONSTRUCTOR):/ {
  member = $0
  if (!/FIELD:/) sub(/\([^(]*$/, "", member)
  sub(/.* /, "", member)
  demand(/CONSTRUCTOR:/ ? class : class "[.]" member, $0)
  unexplained = ""
}

END {
  finish_class()
  exit failed
}
