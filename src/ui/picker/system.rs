//! The system's own file dialog, awaited on a thread so that the window goes on.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use egui::Context;

use crate::app::files::Picking;

#[derive(Debug, PartialEq)]
pub(super) enum Reply {
    Chosen(PathBuf),
    Cancelled,
    /// No dialog was shown, or it broke down.
    Failed,
}

pub(super) fn ask(ctx: &Context, title: String, picking: &Picking) -> Receiver<Reply> {
    let ((reply, replied), ctx) = (mpsc::channel(), ctx.clone());
    let dialog = dialog(title, picking);
    std::thread::spawn(move || {
        let _ = reply.send(pollster::block_on(dialog));
        ctx.request_repaint();
    });
    replied
}

/// rfd reports a missing or broken dialog as Cancel, so on Linux the desktop portal is asked directly.
#[cfg(target_os = "linux")]
fn dialog(title: String, picking: &Picking) -> impl Future<Output = Reply> + use<> {
    use ashpd::desktop::file_chooser::{FileFilter, SelectedFiles};

    let (folder, name) = (picking.folder.clone(), picking.name.clone());
    let extension = picking.output.as_ref().map(|output| output.extension());
    let request = async move {
        let request = match extension {
            Some(extension) => {
                let filter = FileFilter::new(extension).glob(&format!("*.{extension}"));
                let save = SelectedFiles::save_file().title(&*title).current_name(&*name).filter(filter);
                save.current_folder::<PathBuf>(folder)?.send().await?
            }
            None => SelectedFiles::open_file().title(&*title).current_folder::<PathBuf>(folder)?.send().await?,
        };
        Ok(request.response()?.uris().first().map(|uri| uri.as_str().to_owned()))
    };
    async {
        let began = std::time::Instant::now();
        let response = request.await;
        portal_reply(response, began.elapsed())
    }
}

#[cfg(target_os = "linux")]
fn portal_reply(response: ashpd::Result<Option<String>>, waited: std::time::Duration) -> Reply {
    use std::os::unix::ffi::OsStringExt;

    use ashpd::desktop::ResponseError;

    let path_of = |uri: String| {
        let bytes = percent_encoding::percent_decode_str(uri.strip_prefix("file://")?).collect();
        Some(PathBuf::from(std::ffi::OsString::from_vec(bytes)))
    };
    match response {
        Ok(uri) => uri.and_then(path_of).map_or(Reply::Failed, Reply::Chosen),
        Err(ashpd::Error::Response(ResponseError::Cancelled)) => Reply::Cancelled,
        // GTK's portal answers so for Escape, and every portal for a dialog that could not start. Only time tells.
        Err(ashpd::Error::Response(ResponseError::Other)) if waited.as_millis() > 1000 => Reply::Cancelled,
        Err(_) => Reply::Failed,
    }
}

/// The dialog is made on the calling thread, as macOS requires.
#[cfg(any(windows, target_os = "macos"))]
fn dialog(title: String, picking: &Picking) -> impl Future<Output = Reply> + use<> {
    let mut dialog = rfd::AsyncFileDialog::new().set_title(title);
    if let Some(folder) = &picking.folder {
        dialog = dialog.set_directory(folder);
    }
    let chosen: std::pin::Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match &picking.output {
        Some(output) => {
            let extension = output.extension();
            Box::pin(dialog.add_filter(extension, &[extension]).set_file_name(&picking.name).save_file())
        }
        None => Box::pin(dialog.pick_file()),
    };
    async { chosen.await.map_or(Reply::Cancelled, |file| Reply::Chosen(file.path().to_owned())) }
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
fn dialog(_: String, _: &Picking) -> impl Future<Output = Reply> + use<> {
    std::future::ready(Reply::Failed)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::time::Duration;

    use ashpd::Error;
    use ashpd::desktop::ResponseError::{Cancelled, Other};

    use super::*;

    #[test]
    fn a_dialog_that_fails_is_not_taken_for_cancel() {
        let (at_once, later) = (Duration::from_millis(30), Duration::from_secs(4));
        let cases = [
            (Ok(Some("file:///a%20b/%E8%BF%B7.ron".to_owned())), later, Reply::Chosen("/a b/迷.ron".into())),
            (Ok(Some("sftp://host/a.ron".to_owned())), later, Reply::Failed),
            (Err(Error::Response(Cancelled)), at_once, Reply::Cancelled),
            (Err(Error::Response(Other)), later, Reply::Cancelled),
            (Err(Error::Response(Other)), at_once, Reply::Failed),
            (Err(Error::NoResponse), later, Reply::Failed),
        ];
        for (response, waited, wanted) in cases {
            assert_eq!(portal_reply(response, waited), wanted);
        }
    }
}
