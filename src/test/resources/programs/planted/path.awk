# A breadth-first search that starts in a millisecond. With -v stack=1 it takes the newest cell, which is a bug.
{ for (c = 1; c <= length($0); c++) { at = "(" NR - 1 ", " c - 1 ")"; sign[at] = substr($0, c, 1); row[at] = NR - 1; col[at] = c - 1; if (sign[at] == "S") start = at } }
END {
    split("-1 0 1 0 -1", step, " ")
    head = tail = 0
    queue[tail++] = path[start] = start
    while (head < tail) {
        cell = stack ? queue[--tail] : queue[head++]
        if (sign[cell] == "G") { print path[cell]; exit }
        for (way = 1; way <= 4; way++) {
            near = "(" row[cell] + step[way] ", " col[cell] + step[way + 1] ")"
            if (near in sign && sign[near] != "#" && !(near in path)) { path[near] = path[cell] " " near; queue[tail++] = near }
        }
    }
    print "No path"
}
