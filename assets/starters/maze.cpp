#include <iostream>
#include <vector>

int main() {
    int rows, cols; @sized
    std::cin >> rows >> cols; @sized
    const int rows = $ROWS, cols = $COLS; @fixed
    std::vector<std::vector<int>> maze(rows, std::vector<int>(cols));
    for (auto& row : maze)
        for (int& cell : row)
            std::cin >> cell;
    int start_row, start_col, goal_row, goal_col; @given
    std::cin >> start_row >> start_col >> goal_row >> goal_col; @given
    const int start_row = $START_ROW, start_col = $START_COL; @corners
    const int goal_row = $GOAL_ROW, goal_col = $GOAL_COL; @corners

    // $TO_DO
}
