//! Any bytes give a board or an error, and its cells come back from the native format.

#![no_main]

use mazelink::link::Board;
use mazelink::maze::Maze;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Maze::from_bytes(bytes) {
        Ok((maze, _)) => assert_eq!(maze.to_ron().parse().map(|saved: Maze| saved.to_string()), Ok(maze.to_string())),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
    match Board::from_bytes(bytes) {
        Ok((board, _)) => {
            assert_eq!(board.to_ron().parse().map(|saved: Board| saved.to_string()), Ok(board.to_string()))
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
