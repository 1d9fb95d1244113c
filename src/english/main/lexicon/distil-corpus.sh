#!/usr/bin/env bash
# Writes the openly licensed texts from which `senserank distil` makes vectors.bin, one a line.
# Needs Debian 12, and downloads about 220 MB of packages without installing them.
set -euo pipefail
export LC_ALL=C.UTF-8

out=$(realpath -m "${1:?Usage: distil-corpus.sh FOLDER}")
mkdir -p "$out/packages"
cd "$out/packages"
apt-get download dict-foldoc gimp-help-en git gnome-user-docs gnucash-docs libreoffice-help-en-us \
  onboard-data openjdk-17-source python3.11-doc trans-de-en wordnet-base
for package in *.deb; do dpkg -x "$package" .; done
cd usr/share

# Keeps up to $2 distinct lines of mostly letters, in an order that is random but repeatable.
keep() {
  perl -CS -MDigest::MD5=md5_hex -MEncode -ne '
    s/\s+/ /g; s/^[ *-]+| $//g;
    print md5_hex(encode_utf8(lc)), "\t$_\n" if /^.{2,160}$/ && tr/a-zA-Z // > 0.85 * length' |
    sort -u -k1,1 | sed -n "1,$2p" | cut -f2 >"$out/$1.txt"
}
sentences() {
  perl -00 -ne 's/\s+/ /g; print "$_\n" for grep { tr/ // >= 2 } split /(?<=[a-z)][.?!]) (?=[A-Z])/'
}
without_markup() {
  perl -0777 -pe 's/<(script|style|pre|head)\b.*?<\/\1>//gs;
    s/<\/(p|para|h\d|title|td|li|dt|desc|div)>/\n\n/g; s/<[^>]*>|&#?\w+;|\xc2\xb6//g'
}
pages() { find "$@" -type f -regex '.*\.\(html\|page\|xml\)' -exec cat {} + | without_markup | sentences; }
synsets() { grep -hv '^ ' wordnet/data.{noun,verb,adj,adv}; }
translations() {
  sed -n 's/.* :: //p' trans/de-en |
    perl -pe 's/ ?(\[.*?\]|\{.*?\}|<.*?>| \/\S+\/)//g; s/\bsb\./someone/g; s/\bsth\./something/g;
      s/ \| |; /\n/g; s/\xe2\x80\x99/\x27/g; s/(?<=\w)(\/[\w-]+)+//g'
}

synsets | perl -ne '/^(?:\S+ ){4}([^ (]+).*? \| ([^;\n]+)/ and print "$1: $2\n" =~ tr/_/ /r' |
  keep definitions 120000
synsets | grep -o '"[^"]*"' | tr -d '"' | keep examples 50000
translations | grep -E '^\S+( \S+){3,}$' | keep everyday 130000
translations | grep -E '^\S+( \S+){1,2}$' | keep phrases 120000
pages help/C/{gnome-help,gnucash-guide,gnucash-help} gimp/2.0/help/en libreoffice/help/en-US |
  keep manuals 60000
{
  apt-cache dumpavail | sed -n 's/^Description: //p' | awk 'NR % 2'
  zcat dictd/foldoc.dict.dz | tr -d '{}' | sed 's/<[^>]*>//' | sentences
} | keep software 60000
{
  pages doc/python3.11/html/{whatsnew,faq,howto}
  zcat -f doc/git/RelNotes/* | sentences
  unzip -p ../lib/jvm/openjdk-17/lib/src.zip '*.java' | sed -n 's/^ *\(\/\?\*\+\/\?\|\/\/\)//p' |
    perl -pe 's/\{@\w+ #?([^}]*)\}/$1/g; s/^ *@\w+/\n/' | without_markup | sentences | awk 'NR % 5 == 0'
} | keep programming 60000
sed -n '/1-grams/,$s/^[0-9]\+ //p' onboard/models/en_US.lm | keep words 50000
