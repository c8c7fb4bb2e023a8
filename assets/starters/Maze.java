import java.util.Scanner;

public class Maze {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int rows = input.nextInt(), cols = input.nextInt(); @sized
        int rows = $ROWS, cols = $COLS; @fixed
        int[][] maze = new int[rows][cols];
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++)
                maze[row][col] = input.nextInt();
        int startRow = input.nextInt(), startCol = input.nextInt(); @given
        int goalRow = input.nextInt(), goalCol = input.nextInt(); @given
        int startRow = $START_ROW, startCol = $START_COL; @corners
        int goalRow = $GOAL_ROW, goalCol = $GOAL_COL; @corners

        // $TO_DO
    }
}
