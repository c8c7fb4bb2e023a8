//! The system's own file dialog, through rfd, awaited on a thread so that the window goes on.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use egui::Context;
use winit::window::Window;

use crate::app::files::Picking;

/// Nobody sees a dialog and cancels it this soon.
const SOONEST_CANCEL: Duration = Duration::from_millis(400);

#[derive(Debug, PartialEq)]
pub(super) enum Reply {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no dialog to show.
    Missing,
}

/// It is made on the calling thread, as macOS requires. On Linux it shows once it is awaited.
fn dialog(
    parent: &Window,
    title: String,
    picking: &Picking,
) -> Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> {
    let mut dialog = rfd::AsyncFileDialog::new().set_title(title).set_parent(parent);
    if let Some(folder) = picking.folder.as_ref().filter(|folder| folder.is_dir()) {
        dialog = dialog.set_directory(folder);
    }
    match &picking.output {
        _ if picking.wants_folder => Box::pin(dialog.pick_folder()),
        Some(output) => {
            let extension = output.extension();
            Box::pin(dialog.add_filter(extension, &[extension]).set_file_name(&picking.name).save_file())
        }
        None => Box::pin(dialog.pick_file()),
    }
}

/// rfd shows the desktop portal's dialog, or else zenity's. With neither, it answers as if for Cancel.
#[cfg(target_os = "linux")]
fn has_dialog() -> bool {
    let ask_portal = async {
        let bus = zbus::connection::Builder::session()?.method_timeout(Duration::from_secs(5)).build().await?;
        let (portal, path) = (Some("org.freedesktop.portal.Desktop"), "/org/freedesktop/portal/desktop");
        let property = ("org.freedesktop.portal.FileChooser", "version");
        bus.call_method(portal, path, Some("org.freedesktop.DBus.Properties"), "Get", &property).await
    };
    which::which("zenity").is_ok() || pollster::block_on(ask_portal).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn has_dialog() -> bool {
    true
}

/// A dialog that could not start, such as for want of libdbus, also answers as if for Cancel, but at once.
fn reply_for(chosen: Option<PathBuf>, waited: Duration) -> Reply {
    match chosen {
        Some(path) => Reply::Chosen(path),
        None if waited < SOONEST_CANCEL => Reply::Missing,
        None => Reply::Cancelled,
    }
}

pub(super) fn ask(ctx: &Context, parent: &Window, title: String, picking: &Picking) -> Receiver<Reply> {
    let ((sender, replied), ctx) = (mpsc::channel(), ctx.clone());
    let dialog = dialog(parent, title, picking);
    std::thread::spawn(move || {
        let reply = if has_dialog() {
            let began = Instant::now();
            let chosen = pollster::block_on(dialog).map(|file| file.path().to_owned());
            reply_for(chosen, began.elapsed())
        } else {
            Reply::Missing
        };
        let _ = sender.send(reply);
        ctx.request_repaint();
    });
    replied
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dialog_that_never_showed_is_not_taken_for_cancel() {
        let (at_once, later) = (Duration::from_millis(30), Duration::from_secs(2));
        assert_eq!(reply_for(None, at_once), Reply::Missing);
        assert_eq!(reply_for(None, later), Reply::Cancelled);
        assert_eq!(reply_for(Some("迷.ron".into()), at_once), Reply::Chosen("迷.ron".into()));
    }
}
