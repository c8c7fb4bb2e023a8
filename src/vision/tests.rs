//! Pictures that are drawn here, spoiled, and read back.
