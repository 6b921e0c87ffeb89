# Draws the plots of solvers.md from its own tables, so that each figure stands once. Run it by `make plots`.
set datafile separator "|"
set border 3 lc "#555555"
set tics nomirror out textcolor "#333333"
set grid lc "#dddddd" dt 1
set style line 1 lc "#0072b2" lw 2 pt 7 ps 0.7
set style line 2 lc "#d55e00" lw 2 pt 9 ps 0.8
set style line 3 lc "#009e73" lw 2 pt 5 ps 0.6

# rows gives the rows of the table whose heading starts with some words, with no commas in numbers and no marks.
rows(heading) = sprintf("< sed -E -n '/^\\| %s \\|/,/^$/ { s/([0-9]),([0-9])/\\1\\2/g; s/\\*|‡//g; s/−/-/g; p }' docs/solvers.md | tail -n +3", heading)

set terminal svg size 720,380 font "sans-serif,13" background "white"
set output "docs/scores.svg"
set title "The 20 standard SameGame positions"
set xlabel "seconds a position, on two cores"
set ylabel "total score"
set logscale x
set xrange [1.5:80]
set yrange [76000:89000]
set xtics (2, 5, 10, 20, 60)
set rmargin 27
unset key
ours = rows("method")." | sed -n -E 's/^\\| ours, ([0-9]+) s[^|]*\\| ([0-9]+).*/\\1|\\2/p'"
peers = rows("method")." | grep -v '^| ours' | sed 's/ [0-9]* to / /'"
# A peer's name is left out where it would lie on the one before.
last = 0
plot peers using (1.5):3:(78.5):(0) with vectors nohead lc "#888888" dt 2, \
	peers using (80):(clear = abs($3 - last) > 500, last = $3, clear ? $3 : NaN):2 with labels left offset 0.5,0 textcolor "#555555", \
	ours using 1:2 with linespoints ls 1

set terminal svg size 720,400 font "sans-serif,13" background "white"
set output "docs/chances.svg"
unset logscale
unset rmargin
set multiplot layout 1,2
set xlabel "the chance that is shown"
set ylabel "games won in 100, less luck"
set xrange [0:100]
set yrange [0:100]
set xtics 20
set pointintervalbox 0
set key top left reverse Left samplen 1
do for [kind in "own careless"] {
	set title kind." positions"
	cells(i) = rows(kind." positions").sprintf(" | cut -d '|' -f %d | tr -d , | awk '/±/ { print $1 \"|\" $3 \"|\" $5 }'", i + 2)
	plot "+" using 1:($1 - 7):($1 + 7) with filledcurves fc "#e8e8e8" title "within 7 points", \
		for [i = 1:3] cells(i) using 1:2:3 with yerrorbars ls i lw 1 title word("'four suits' 'two suits' 'one suit'", i)
}
unset multiplot
