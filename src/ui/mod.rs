pub(crate) fn open_window(_: crate::cli::Launch) -> crate::Result<()> { Ok(()) }
