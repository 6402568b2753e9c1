steps = 0
kept = []


def remember(thing):
    kept.append(thing)
