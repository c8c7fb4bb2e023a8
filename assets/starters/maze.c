#include <stdio.h>

int maze[$ROWS][$COLS];
int rows, cols, start_row, start_col, goal_row, goal_col;

int main(void) {
    scanf("%d %d", &rows, &cols); @sized
    rows = $ROWS; @fixed
    cols = $COLS; @fixed
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            scanf("%d", &maze[row][col]);
    scanf("%d %d %d %d", &start_row, &start_col, &goal_row, &goal_col); @given
    start_row = $START_ROW; @corners
    start_col = $START_COL; @corners
    goal_row = $GOAL_ROW; @corners
    goal_col = $GOAL_COL; @corners

    // $TO_DO

    return 0;
}
