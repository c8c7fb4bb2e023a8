import sys

numbers = iter(map(int, sys.stdin.read().split()))
rows, cols = next(numbers), next(numbers) @sized
rows, cols = $ROWS, $COLS @fixed
maze = [[next(numbers) for _ in range(cols)] for _ in range(rows)]
start = (next(numbers), next(numbers)) @given
goal = (next(numbers), next(numbers)) @given
start = ($START_ROW, $START_COL) @corners
goal = ($GOAL_ROW, $GOAL_COL) @corners

# $TO_DO
