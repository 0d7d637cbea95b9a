# shellcheck shell=bash
# Trunk empties the folder that it builds into, without asking.

BUILT_FILES='^\./(index\.html|sw\.js|licenses\.txt|preview\.png|app\.webmanifest|icons/(icon[-0-9]*|witnesses)\.(png|svg)'
BUILT_FILES+='|(app|loader|chunk[0-9]+|today|extras|number|puzzle|word|words|history|meanings|montserrat)-[0-9a-f]+\.[a-z0-9]+)(\.br|\.gz)?$'

# Stops the script unless the folder is missing, empty, or holds a build of this site and nothing else.
check_site_folder() {
  local files stranger
  [[ -e $1 || -L $1 ]] || return 0
  [[ -d $1 ]] || die "'$1' is not a folder. Nothing was built."
  # Trunk's .stage is what an interrupted build leaves.
  files=$(cd -- "$1" && find . -path ./.stage -prune -o ! -type d ! -name .DS_Store -print) ||
    die "'$1' cannot be read. Nothing was built."
  [[ $files ]] || return 0
  stranger=$(grep -Ev -m 1 "$BUILT_FILES" <<<"$files") ||
    grep -qs Palpite -- "$1/app.webmanifest" || stranger=${files%%$'\n'*}
  [[ ! $stranger ]] ||
    die "Building would erase '$(cd -- "$1" && pwd)', whose ${stranger#./} is not from a build of Palpite. Choose a new or empty folder."
}
