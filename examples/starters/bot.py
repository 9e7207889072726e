"""A first bot for the egg battle: oscurilandia arena "python3 bot.py" easy"""
import json
import random
import sys


def rate(view, cells):
    """How much we want to throw at each cell. Make this smarter!"""
    return {cell: 0 for cell in cells}


def choose(view, you):
    choice = view.get("choice")
    if choice and choice["player"] == you:  # Between the rounds of a tour.
        return {"type": "choosePlace", "place": choice["places"][0]}

    # The board is a string for each row, with a "." where no egg has landed.
    cells = [
        (row, column)
        for row, signs in enumerate(view["board"])
        for column, sign in enumerate(signs)
        if sign == "."
    ]
    if not cells or view.get("stage") == "parking":  # Hide and seek parks for us.
        return None
    random.shuffle(cells)
    cells.sort(key=rate(view, cells).get, reverse=True)
    if view.get("stage") == "aiming":  # Hide and seek takes several cells at once.
        picks = cells[: view["picksAllowed"]]
        return {"type": "aim", "cells": [{"row": r, "column": c} for r, c in picks]}
    row, column = cells[0]
    return {"type": "throw", "row": row, "column": column}


match = None
for line in sys.stdin:
    turn = json.loads(line)
    if turn["match"] != match:  # A new match. With its seed, the arena can repeat it.
        match = turn["match"]
        random.seed(turn["seed"])
    # Only moves go to standard output. For notes, use print(..., file=sys.stderr).
    print(json.dumps(choose(turn["view"], turn["you"])), flush=True)
