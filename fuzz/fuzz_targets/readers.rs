//! Any bytes give a board or an error, and a board comes back whole from the native format.

#![no_main]

use mazelink::link::Board;
use mazelink::maze::Maze;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Maze::from_bytes(bytes) {
        Ok((maze, _)) => assert_eq!(maze.to_ron().parse(), Ok(maze)),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
    match Board::from_bytes(bytes) {
        Ok((board, _)) => assert_eq!(board.to_ron().parse(), Ok(board)),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
